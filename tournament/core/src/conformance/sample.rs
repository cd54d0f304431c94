//! The random games that the checks go through.

use tournoi_games::Random;

use super::Checked;
use crate::{Ending, Game, GameError, Ply, Position};

/// Of a longer game, only so many positions are examined.
const POSITIONS_EACH: usize = 50;
/// A longer command is of no use to paste.
const MOVES_SHOWN: usize = 200;

/// All that bots and standings learn of a position.
#[derive(Debug, PartialEq)]
pub(super) struct Facts {
    pub(super) views: [Vec<i32>; 2],
    pub(super) legal_moves: Vec<i32>,
    seat: u8,
    ending: Option<Ending>,
}

pub(super) struct Sample {
    pub(super) seed: u64,
    pub(super) moves: Vec<i32>,
    /// At the start, and after each move.
    pub(super) facts: Vec<Facts>,
}

impl Facts {
    pub(super) fn of(position: &dyn Position) -> Result<Self, GameError> {
        Ok(Self {
            views: [position.view(1)?, position.view(2)?],
            legal_moves: position.legal_moves()?,
            seat: position.to_move()?,
            ending: position.ending()?,
        })
    }
}

impl Sample {
    pub(super) fn play(game: &dyn Game, seed: u64) -> Result<Self, GameError> {
        let (mut position, mut random) = (game.start(seed)?, Random::new(!seed));
        let mut sample = Self { seed, moves: Vec::new(), facts: vec![Facts::of(&*position)?] };
        while let Some(number) = random.pick(position.legal_moves()?.into_iter()) {
            position.play(number)?;
            sample.moves.push(number);
            sample.facts.push(Facts::of(&*position)?);
        }
        if sample.moves.is_empty() {
            return Err(sample.complain(game, 0, "the game is over before its first move"));
        }
        Ok(sample)
    }

    pub(super) fn reach(
        &self,
        game: &dyn Game,
        ply: usize,
    ) -> Result<Box<dyn Position>, GameError> {
        let mut position = game.start(self.seed)?;
        self.moves[..ply].iter().try_for_each(|&number| position.play(number))?;
        Ok(position)
    }

    pub(super) fn complain(&self, game: &dyn Game, ply: usize, problem: &str) -> GameError {
        let drawing =
            self.reach(game, ply).and_then(|position| position.draw()).unwrap_or_default();
        GameError(
            format!("{problem}\n{}", scene(game, &drawing, self.seed, &self.moves[..ply])).into(),
        )
    }
}

/// Shows a position, and the command that reaches it.
pub fn scene(game: &dyn Game, drawing: &str, seed: u64, moves: &[i32]) -> String {
    let drawing: String = drawing.lines().map(|line| format!("  {line}\n")).collect();
    let listed = |moves: &[i32]| moves.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
    let (count, file) = (moves.len(), game.file().map_or(game.name(), |file| &file.plugin.origin));
    let way = match count {
        0 => format!("See it with: tournoi rules {file:?} --game-seed {seed}"),
        1..=MOVES_SHOWN => format!(
            "See it with: tournoi rules {file:?} --game-seed {seed} --moves \"{}\"",
            listed(moves)
        ),
        _ => format!(
            "The game's seed is {seed}, and its last moves were {}.",
            listed(&moves[count - 20..])
        ),
    };
    format!(
        "The position after {count} {}:\n\n{drawing}\n{way}",
        if count == 1 { "move" } else { "moves" }
    )
}

/// `examine` is given each position and the move that led to it, and names any problem.
pub(super) fn for_each_position(
    game: &dyn Game,
    samples: &[Sample],
    mut examine: impl FnMut(&dyn Position, Option<Ply>) -> Result<Option<String>, GameError>,
) -> Checked {
    for sample in samples {
        let (mut position, mut latest) = (game.start(sample.seed)?, None);
        let stride = sample.moves.len().div_ceil(POSITIONS_EACH);
        for ply in 0..=sample.moves.len() {
            if Facts::of(&*position)? != sample.facts[ply] {
                return Err(sample.complain(game, ply, DIFFERS));
            }
            let next = sample.moves.get(ply);
            if (ply % stride == 0 || next.is_none())
                && let Some(problem) = examine(&*position, latest)?
            {
                return Err(sample.complain(game, ply, &problem));
            }
            if let Some(&number) = next {
                latest = Some(Ply { seat: position.to_move()?, number });
                position.play(number)?;
            }
        }
    }
    Ok(None)
}

const DIFFERS: &str = "the same seed and moves gave another position the second time. Only `play` may \
    change the position, and nothing may depend on the clock";

/// Bots are asked for fewer boards than the samples were, and a replay asks for drawings too.
pub(super) fn repeats(game: &dyn Game, samples: &[Sample]) -> Checked {
    for sample in samples {
        let mut position = game.start(sample.seed)?;
        for (ply, facts) in sample.facts.iter().enumerate() {
            match sample.moves.get(ply) {
                Some(&number) if position.legal_moves()? == facts.legal_moves => {
                    position.play(number)?
                }
                None if Facts::of(&*position)? == *facts => {}
                _ => return Err(sample.complain(game, ply, DIFFERS)),
            }
        }
    }
    for_each_position(game, samples, |position, _| position.draw().map(|_| None))
}
