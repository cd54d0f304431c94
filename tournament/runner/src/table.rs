//! The one loop for a person's games, in the terminal and in the browser.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tournoi_core::referee::Referee;
use tournoi_core::{
    Failure, Fixture, GameError, GameRecord, MAX_SEED, Played, Player, Ply, Position, Reference,
    Settings, Stop, Turn, Unplayed,
};

use crate::persistent::PersistentBot;
use crate::{Arena, RunError};

/// A hint looks deeper until one search has taken this long.
const HINT_TIME: Duration = Duration::from_millis(150);
const MAX_HINT_DEPTH: u32 = 16;

/// Entrant 0 is a person. Entrant 1 is a bot, or a second person at the same keyboard.
pub struct Table<'a> {
    pub settings: &'a Settings,
    /// The person's in the first game. Seats swap after each game.
    pub first_seat: u8,
    /// It holds the bot alone.
    pub opponent: Option<&'a Arena>,
}

/// How the people at a table are shown the game, and asked.
pub trait People {
    fn begin_game(&mut self, fixture: &Fixture) -> Result<(), RunError>;
    fn decide(&mut self, prompt: &Prompt) -> Result<Decision, RunError>;
    /// Gives whether they want another game. `after` is how the bot failed on hearing the result.
    fn end_game(&mut self, record: GameRecord, after: Option<Failure>) -> Result<bool, RunError>;
}

/// A person is to move.
#[derive(Clone, Serialize, Deserialize)]
pub struct Prompt {
    /// With the secret ones.
    pub moves: Vec<i32>,
    pub can_undo: bool,
    /// If it was just asked for. A game with secrets has none, since it would give them away.
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub number: i32,
    /// How many moves ahead the search looked.
    pub depth: u32,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Decision {
    /// A legal move.
    Play(i32),
    Hint,
    /// Takes back the latest move that a person chose, and all that followed it.
    Undo,
    Leave,
}

/// The game that has `number` others before it at its table.
pub fn fixture(settings: &Settings, first_seat: u8, number: u32) -> Fixture {
    let id = u64::from(number) + 1;
    let players =
        if (id + u64::from(first_seat)).is_multiple_of(2) { vec![0, 1] } else { vec![1, 0] };
    Fixture { number, ..Fixture::friendly(id, players, (settings.seed + id) & MAX_SEED) }
}

impl Table<'_> {
    /// Until the people leave.
    pub fn run(&self, people: &mut dyn People) -> Result<(), RunError> {
        let mut bot = self.opponent.map(|arena| PersistentBot::new(arena, 0));
        for number in 0.. {
            let fixture = fixture(self.settings, self.first_seat, number);
            people.begin_game(&fixture)?;
            let Some(played) = self.play(&fixture, bot.as_mut(), people)? else { break };
            let bot_seat = 2 - fixture.players[0] as u8;
            let heard = bot.as_mut().map(|bot| bot.hear(bot_seat, fixture.game_seed, &played));
            if !people.end_game(GameRecord { fixture, played }, heard.transpose()?.flatten())? {
                break;
            }
        }
        Ok(())
    }

    /// `None` if the people leave.
    fn play(
        &self,
        fixture: &Fixture,
        mut bot: Option<&mut PersistentBot<'_>>,
        people: &mut dyn People,
    ) -> Result<Option<Played>, RunError> {
        let game = self.settings.rules()?;
        let opening =
            Referee::after_opening(game.start(fixture.game_seed)?, self.settings.opening(fixture))?;
        let mut moves = numbers(opening.history());
        let sitting = RefCell::new(Sitting {
            table: self,
            people,
            game_seed: fixture.game_seed,
            opening: moves.len(),
            stopped_by: None,
        });
        loop {
            let (mut first, mut second) = (Person(&sitting), Person(&sitting));
            let second: &mut dyn Player = match &mut bot {
                Some(bot) => bot.player(fixture.seeds[1 - fixture.players[0]]),
                None => &mut second,
            };
            let mut players: [&mut dyn Player; 2] = [&mut first, second];
            players.rotate_left(fixture.players[0]);
            let played = Referee::new(game.start(fixture.game_seed)?, &moves)?.play(&mut players);
            match sitting.borrow_mut().stopped_by.take().transpose()? {
                Some(Interruption::BackTo(earlier)) => moves = earlier,
                Some(Interruption::Leaving) => return Ok(None),
                None => return Ok(Some(played?)),
            }
        }
    }
}

enum Interruption {
    BackTo(Vec<i32>),
    Leaving,
}

/// What the people of one game share.
struct Sitting<'a> {
    table: &'a Table<'a>,
    people: &'a mut dyn People,
    game_seed: u64,
    opening: usize,
    stopped_by: Option<Result<Interruption, RunError>>,
}

struct Person<'a, 'game>(&'a RefCell<Sitting<'game>>);

impl Player for Person<'_, '_> {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        let mut sitting = self.0.borrow_mut();
        sitting.stopped_by = Some(match sitting.ask(turn) {
            Ok(Ok(number)) => return Ok(number),
            Ok(Err(interruption)) => Ok(interruption),
            Err(error) => Err(error),
        });
        Err(Stop::Unplayed(Unplayed::Interrupted))
    }
}

impl Sitting<'_> {
    fn ask(&mut self, turn: &Turn<'_>) -> Result<Result<i32, Interruption>, RunError> {
        let last_choice = self.last_choice(turn)?;
        let mut prompt =
            Prompt { moves: numbers(turn.all_moves), can_undo: last_choice.is_some(), hint: None };
        loop {
            prompt.hint = match (self.people.decide(&prompt)?, last_choice) {
                (Decision::Play(number), _) => return Ok(Ok(number)),
                (Decision::Leave, _) => return Ok(Err(Interruption::Leaving)),
                (Decision::Undo, Some(ply)) => {
                    return Ok(Err(Interruption::BackTo(prompt.moves[..ply].to_vec())));
                }
                (Decision::Hint, _) if !self.table.settings.rules()?.hides() => {
                    Some(hint(turn.position)?)
                }
                (Decision::Undo | Decision::Hint, _) => None,
            };
        }
    }

    /// The latest move that a person chose: neither a pass, the opening, nor the bot's.
    fn last_choice(&self, turn: &Turn<'_>) -> Result<Option<usize>, GameError> {
        let mut position = self.table.settings.rules()?.start(self.game_seed)?;
        let mut last = None;
        for (ply, played) in turn.all_moves.iter().enumerate() {
            let is_a_persons = played.seat == turn.seat || self.table.opponent.is_none();
            if ply >= self.opening && is_a_persons && position.pass()?.is_none() {
                last = Some(ply);
            }
            position.play(played.number)?;
        }
        Ok(last)
    }
}

fn numbers(history: &[Ply]) -> Vec<i32> {
    history.iter().map(|ply| ply.number).collect()
}

fn hint(position: &dyn Position) -> Result<Hint, GameError> {
    let mut depth = 1;
    loop {
        let began = Instant::now();
        let number = position.search(Reference::AlphaBeta(depth))?;
        if began.elapsed() >= HINT_TIME || depth == MAX_HINT_DEPTH {
            return Ok(Hint { number, depth });
        }
        depth += 1;
    }
}
