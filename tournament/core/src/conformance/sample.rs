//! The random games that the checks go through.

use tournoi_base::{Message, message};
use tournoi_games::Random;

use crate::game::views;
use crate::{Ending, Game, GameError, Ply, Position};

/// Of a longer game, only so many positions are examined.
const POSITIONS_EACH: usize = 50;
/// A longer command is of no use to paste.
const MOVES_SHOWN: usize = 200;

/// With the reason, if the check was skipped.
pub(super) type Checked = Result<Option<Message>, GameError>;

/// All that bots and standings learn of a position.
#[derive(Debug, PartialEq)]
pub(super) struct Observed {
    pub(super) views: Vec<Vec<i32>>,
    pub(super) legal_moves: Vec<i32>,
    seat: u8,
    ending: Option<Ending>,
}

pub(super) struct Sample {
    pub(super) seed: u64,
    pub(super) moves: Vec<i32>,
    /// At the start, and after each move.
    pub(super) observed: Vec<Observed>,
}

impl Observed {
    pub(super) fn of(game: &dyn Game, position: &dyn Position) -> Result<Self, GameError> {
        Ok(Self {
            views: views(game, position)?,
            legal_moves: position.legal_moves()?,
            seat: position.to_move()?,
            ending: position.ending()?,
        })
    }
}

impl Sample {
    pub(super) fn play(game: &dyn Game, seed: u64) -> Result<Self, GameError> {
        let mut position = game.start(seed)?;
        let mut random = Random::new(!seed);
        let mut sample =
            Self { seed, moves: Vec::new(), observed: vec![Observed::of(game, &*position)?] };
        while let Some(number) = random.pick(position.legal_moves()?.into_iter()) {
            position.play(number)?;
            sample.moves.push(number);
            sample.observed.push(Observed::of(game, &*position)?);
        }
        if sample.moves.is_empty() {
            return Err(sample.complain(game, 0, message!("over-before-first-move")));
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

    pub(super) fn complain(&self, game: &dyn Game, ply: usize, problem: Message) -> GameError {
        let drawing =
            self.reach(game, ply).and_then(|position| position.draw()).unwrap_or_default();
        let scene = scene(game, Some(&drawing), self.seed, &self.moves[..ply]);
        GameError(Message::join([problem, scene], "\n"))
    }
}

/// Shows a position, if it could be drawn, and the command that reaches it.
pub fn scene(game: &dyn Game, drawing: Option<&str>, seed: u64, moves: &[i32]) -> Message {
    let drawing = match drawing {
        Some(drawing) => {
            Message::Verbatim(drawing.lines().map(|line| format!("  {line}\n")).collect())
        }
        None => Message::join(
            [Message::verbatim("  "), message!("scene-undrawable"), Message::verbatim("\n")],
            "",
        ),
    };
    let listed = |moves: &[i32]| moves.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
    let file = game.file().map_or(game.name(), |file| &file.plugin.origin);
    let seats = game.has_choice_of_seats().then(|| format!(" --seats {}", game.seats()));
    let command = format!("tournoi rules {file:?}{} --game-seed {seed}", seats.unwrap_or_default());
    let way = match moves.len() {
        0 => message!("scene-command", command = command),
        1..=MOVES_SHOWN => {
            message!("scene-command", command = format!("{command} --moves \"{}\"", listed(moves)))
        }
        count => message!("scene-last-moves", seed = seed, moves = listed(&moves[count - 20..])),
    };
    let heading = message!("scene-heading", count = moves.len());
    Message::join([heading, Message::default(), drawing, way], "\n")
}

/// `examine` is given each position and the move that led to it, and names any problem.
pub(super) fn for_each_position(
    game: &dyn Game,
    samples: &[Sample],
    mut examine: impl FnMut(&dyn Position, Option<Ply>) -> Result<Option<Message>, GameError>,
) -> Checked {
    for sample in samples {
        let mut position = game.start(sample.seed)?;
        let mut latest = None;
        let stride = sample.moves.len().div_ceil(POSITIONS_EACH);
        for ply in 0..=sample.moves.len() {
            if Observed::of(game, &*position)? != sample.observed[ply] {
                return Err(sample.complain(game, ply, message!("game-did-not-repeat")));
            }
            let next = sample.moves.get(ply);
            if (ply % stride == 0 || next.is_none())
                && let Some(problem) = examine(&*position, latest)?
            {
                return Err(sample.complain(game, ply, problem));
            }
            if let Some(&number) = next {
                latest = Some(Ply { seat: position.to_move()?, number });
                position.play(number)?;
            }
        }
    }
    Ok(None)
}

/// Bots are asked for fewer boards than the samples were, and a replay asks for drawings too.
pub(super) fn repeats(game: &dyn Game, samples: &[Sample]) -> Checked {
    for sample in samples {
        let mut position = game.start(sample.seed)?;
        for (ply, observed) in sample.observed.iter().enumerate() {
            match sample.moves.get(ply) {
                Some(&number) if position.legal_moves()? == observed.legal_moves => {
                    position.play(number)?
                }
                None if Observed::of(game, &*position)? == *observed => {}
                _ => return Err(sample.complain(game, ply, message!("game-did-not-repeat"))),
            }
        }
    }
    for_each_position(game, samples, |position, _| position.draw().map(|_| None))
}
