//! Notation, explanations, boards and drawings.

use std::collections::HashMap;

use super::sample::for_each_position;
use super::{Checked, Sample};
use crate::{Game, GameError};

pub(super) fn notation(game: &dyn Game, samples: &[Sample]) -> Checked {
    // Reading a plugin's move takes an instance.
    let mut read = HashMap::new();
    for_each_position(game, samples, |position, _| {
        for legal in position.legal_moves()? {
            let text = position.move_text(legal)?;
            if !tournoi_games::list_items(&text).eq([&text]) || text.contains(['#', '"']) {
                return Ok(Some(format!(
                    "move {legal} is written {text:?}. Write it as one word, with none of , ; ( ) [ ] # \""
                )));
            }
            let problem = match read.entry(text.clone()).or_insert_with(|| game.parse_move(&text)) {
                Ok(number) if *number == legal => continue,
                Ok(_) if text.parse::<i32>().is_ok() => "Logs list moves by their numbers, so a notation that is a number must be the move's own".to_owned(),
                Ok(number) => format!("But `parse_move` reads that as move {number}"),
                Err(why) => format!("But `parse_move` does not read it: {why}"),
            };
            return Ok(Some(format!("move {legal} is written {text:?}. {problem}")));
        }
        Ok(None)
    })
}

pub(super) fn explanations(game: &dyn Game, samples: &[Sample]) -> Checked {
    for_each_position(game, samples, |position, _| {
        let legal = position.legal_moves()?;
        let near = legal
            .iter()
            .take(10)
            .flat_map(|number| [number.wrapping_sub(1), number.wrapping_add(1)]);
        for number in
            near.chain([-1, 0, 1000, i32::MIN, i32::MAX]).filter(|number| !legal.contains(number))
        {
            if position.why_illegal(number)?.english().trim().is_empty() {
                return Ok(Some(format!(
                    "`why_illegal` says nothing about {number}, which a bot may return"
                )));
            }
        }
        Ok(None)
    })
}

pub(super) fn boards(game: &dyn Game, samples: &[Sample]) -> Checked {
    let start = game.start(0)?;
    if game.hides() || game.set_up(&start.view(start.to_move()?)?, start.to_move()?).is_err() {
        return Ok(Some("it is not set up from a board, which only --board needs"));
    }
    for_each_position(game, &samples[..3], |position, _| {
        let seat = position.to_move()?;
        let board = position.view(seat)?;
        Ok(match game.set_up(&board, seat) {
            Err(why) => Some(format!("`from_view` refuses a board that `view` gave: {why}")),
            Ok(again) => (again.view(seat)? != board || again.legal_moves()? != position.legal_moves()?)
                .then(|| format!("`from_view` makes another position of {board:?} than the one that `view` wrote so")),
        })
    })
}

pub(super) fn pictures(game: &dyn Game, samples: &[Sample]) -> Checked {
    for_each_position(game, samples, |position, latest| {
        for seat in [None, Some(1), Some(2)] {
            if position.draw_for(seat)?.trim().is_empty() {
                return Ok(Some(
                    "the drawing is empty, so a forfeit log would show no board".to_owned(),
                ));
            }
            position.svg_for(seat, latest)?;
        }
        let left_out = position.unsafe_svg(latest)?.join(", ");
        Ok((!left_out.is_empty()).then(|| format!("pages show only plain shapes and text, and leave these out of the picture: {left_out}")))
    })
}

/// Two deals, or two secret moves, that give a seat the same board must give it the same drawing.
pub(super) fn secrets(game: &dyn Game, samples: &[Sample]) -> Checked {
    const PLIES: usize = 8;
    const DEALS: u64 = 200;
    if !game.hides() {
        return Ok(Some("it hides nothing"));
    }
    let mut dealt = HashMap::new();
    for seed in 0..DEALS {
        let position = game.start(seed)?;
        for seat in [1, 2] {
            let shown = (position.draw_for(Some(seat))?, position.svg_for(Some(seat), None)?);
            let (other_seed, other) = dealt
                .entry((seat, position.to_move()?, position.view(seat)?))
                .or_insert((seed, shown.clone()));
            if *other != shown {
                return Err(GameError(format!(
                    "with the seeds {other_seed} and {seed}, player {seat} starts with one board, but is shown more than it holds:\n\n{}\n\n{}",
                    other.0, shown.0 ).into()));
            }
        }
    }
    for (sample, ply) in samples[..3]
        .iter()
        .flat_map(|sample| (0..sample.moves.len().min(PLIES)).map(move |ply| (sample, ply)))
    {
        let mut seen = HashMap::new();
        for &number in sample.facts[ply].legal_moves.iter().take(PLIES) {
            let mut position = sample.reach(game, ply)?;
            let Some(&seat) = position.hidden_from(number)?.first() else { continue };
            position.play(number)?;
            let shown = (position.draw_for(Some(seat))?, position.svg_for(Some(seat), None)?);
            if *seen.entry(position.view(seat)?).or_insert_with(|| shown.clone()) != shown {
                let problem = format!(
                    "after the secret move {number}, player {seat}'s drawing tells more than their board does"
                );
                return Err(sample.complain(game, ply, &problem));
            }
        }
    }
    Ok(None)
}
