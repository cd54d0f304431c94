//! Notation, explanations, boards and drawings.

use std::collections::HashMap;

use tournoi_base::message;

use super::sample::{Checked, Sample, for_each_position};
use crate::{Game, GameError};

pub(super) fn notation(game: &dyn Game, samples: &[Sample]) -> Checked {
    // Reading a plugin's move takes an instance.
    let mut read = HashMap::new();
    for_each_position(game, samples, |position, _| {
        for legal in position.legal_moves()? {
            let text = position.move_text(legal)?;
            let is_one_word =
                tournoi_games::list_items(&text).eq([&text]) && !text.contains(['#', '"']);
            let problem = if is_one_word {
                match read.entry(text.clone()).or_insert_with(|| game.parse_move(&text)) {
                    Ok(number) if *number == legal => continue,
                    Ok(_) if text.parse::<i32>().is_ok() => message!("notation-is-another-number"),
                    Ok(number) => message!("notation-reads-as-another", number = number.to_owned()),
                    Err(GameError(why)) => message!("notation-is-not-read", why = why.clone()),
                }
            } else {
                message!("notation-is-not-one-word")
            };
            let text = format!("{text:?}");
            return Ok(Some(message!(
                "move-is-written",
                number = legal,
                text = text,
                problem = problem
            )));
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
                return Ok(Some(message!("why-illegal-is-silent", number = number)));
            }
        }
        Ok(None)
    })
}

pub(super) fn boards(game: &dyn Game, samples: &[Sample]) -> Checked {
    let start = game.start(0)?;
    if game.hides() || game.set_up(&start.view(start.to_move()?)?, start.to_move()?).is_err() {
        return Ok(Some(message!("not-set-up-from-board")));
    }
    for_each_position(game, &samples[..3], |position, _| {
        let seat = position.to_move()?;
        let board = position.view(seat)?;
        let again = match game.set_up(&board, seat) {
            Ok(again) => again,
            Err(GameError(why)) => return Ok(Some(message!("from-view-refuses", why = why))),
        };
        let differs =
            again.view(seat)? != board || again.legal_moves()? != position.legal_moves()?;
        Ok(differs.then(|| message!("from-view-differs", board = format!("{board:?}"))))
    })
}

pub(super) fn pictures(game: &dyn Game, samples: &[Sample]) -> Checked {
    for_each_position(game, samples, |position, latest| {
        for seat in [None].into_iter().chain((1..=game.seats()).map(Some)) {
            if position.draw_for(seat)?.trim().is_empty() {
                return Ok(Some(message!("drawing-is-empty")));
            }
            position.svg_for(seat, latest)?;
        }
        let left_out = position.unsafe_svg(latest)?.join(", ");
        Ok((!left_out.is_empty()).then(|| message!("picture-loses-parts", parts = left_out)))
    })
}

/// Two deals, or two secret moves, that give a seat the same board must give it the same drawing.
pub(super) fn secrets(game: &dyn Game, samples: &[Sample]) -> Checked {
    const PLIES: usize = 8;
    const DEALS: u64 = 200;
    if !game.hides() {
        return Ok(Some(message!("game-hides-nothing")));
    }
    let mut dealt = HashMap::new();
    for seed in 0..DEALS {
        let position = game.start(seed)?;
        for seat in 1..=game.seats() {
            let shown = (position.draw_for(Some(seat))?, position.svg_for(Some(seat), None)?);
            let (other_seed, other) = dealt
                .entry((seat, position.to_move()?, position.view(seat)?))
                .or_insert((seed, shown.clone()));
            if *other != shown {
                return Err(GameError(message!(
                    "deal-shows-secret",
                    first_seed = *other_seed,
                    second_seed = seed,
                    seat = seat,
                    first = other.0,
                    second = shown.0
                )));
            }
        }
    }
    for (sample, ply) in samples[..3]
        .iter()
        .flat_map(|sample| (0..sample.moves.len().min(PLIES)).map(move |ply| (sample, ply)))
    {
        let mut seen = HashMap::new();
        for &number in sample.observed[ply].legal_moves.iter().take(PLIES) {
            let mut position = sample.reach(game, ply)?;
            let hidden_from = position.hidden_from(number)?;
            position.play(number)?;
            for seat in hidden_from {
                let shown = (position.draw_for(Some(seat))?, position.svg_for(Some(seat), None)?);
                let board = (seat, position.view(seat)?);
                if *seen.entry(board).or_insert_with(|| shown.clone()) != shown {
                    let problem = message!("drawing-shows-secret", number = number, seat = seat);
                    return Err(sample.complain(game, ply, problem));
                }
            }
        }
    }
    Ok(None)
}
