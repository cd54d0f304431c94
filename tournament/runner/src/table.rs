//! The one loop for a person's games, in the terminal and in the browser.

mod sitting;

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use tournoi_core::referee::Referee;
use tournoi_core::{
    Failure, Fixture, Forfeit, Game, GameRecord, Kind, MAX_SEED, Played, Player, Settings,
    conformance,
};

use crate::persistent::PersistentBot;
use crate::{Arena, RunError};
use sitting::{Interruption, Person, Sitting, numbers};

/// Entrant 0 is a person. The others are bots, or else more people at the same keyboard.
pub struct Table<'a> {
    pub settings: &'a Settings,
    /// The person's in the first game. Everyone moves on one seat after each game.
    pub first_seat: u8,
    /// It holds the bots alone: one for each other seat, or one for them all.
    pub opponents: Option<&'a Arena>,
}

/// How the people at a table are shown the game, and asked.
pub trait People {
    fn begin_game(&mut self, fixture: &Fixture) -> Result<(), RunError>;
    fn decide(&mut self, prompt: &Prompt) -> Result<Decision, RunError>;
    /// Gives whether they want another game. `after` is how bots failed on hearing the result.
    fn end_game(&mut self, record: GameRecord, after: Vec<Failure>) -> Result<bool, RunError>;
}

/// A person is to move.
#[derive(Clone, Serialize, Deserialize)]
pub struct Prompt {
    /// With the secret ones.
    pub moves: Vec<i32>,
    pub can_undo: bool,
    /// If it was just asked for. A game with secrets has none, since it would give them away.
    pub hint: Option<Hint>,
    pub stand_ins: Vec<StandIn>,
}

/// A seat that has forfeited, in a game that went on.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct StandIn {
    pub seat: u8,
    /// The number of moves played before.
    pub ply: usize,
    pub kind: Kind,
}

impl StandIn {
    pub fn after(forfeits: &[Forfeit]) -> Vec<Self> {
        let one = |Forfeit { seat, ply, failure, .. }: &Forfeit| Self {
            seat: *seat,
            ply: *ply,
            kind: failure.kind,
        };
        forfeits.iter().map(one).collect()
    }

    pub fn plays(&self, seat: u8, ply: usize) -> bool {
        self.seat == seat && self.ply <= ply
    }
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
    let seats = usize::from(settings.seats);
    let mut players = Vec::from_iter(0..seats);
    players.rotate_right((usize::from(first_seat) - 1 + number as usize) % seats);
    Fixture { number, ..Fixture::friendly(id, players, (settings.seed + id) & MAX_SEED) }
}

/// Where this entrant sits, in a [`fixture`].
pub fn seat_of(fixture: &Fixture, entrant: usize) -> u8 {
    1 + fixture.players.iter().take_while(|&&other| other != entrant).count() as u8
}

/// `None` if the game has hints.
pub fn why_no_hint(game: &dyn Game) -> Option<Message> {
    if game.hides() {
        Some(message!("hint-would-tell"))
    } else {
        (game.seats() > 2).then(|| message!("hint-needs-two-seats"))
    }
}

pub fn why_no_undo(game: &dyn Game) -> Message {
    if game.seats() > 2 { message!("nothing-fair-to-undo") } else { message!("nothing-to-undo") }
}

/// Whether a table has a use for this many bots.
pub fn check_bot_count(game: &dyn Game, bots: usize) -> Result<(), Message> {
    let others = usize::from(game.seats()) - 1;
    match bots <= 1 || bots == others {
        true => Ok(()),
        false => Err(message!("table-wrong-bot-count", others = others, bots = bots)),
    }
}

impl Table<'_> {
    /// Until the people leave.
    pub fn run(&self, people: &mut dyn People) -> Result<(), RunError> {
        let game = self.settings.rules()?;
        let undo_may_tell = game.seats() > 2 && (game.hides() || conformance::has_dice(game)?);
        let bot = |index: usize| {
            self.opponents.map(|arena| PersistentBot::new(arena, index % arena.entrants.len()))
        };
        let mut bots = Vec::from_iter((0..usize::from(game.seats()) - 1).filter_map(bot));
        for number in 0.. {
            let fixture = fixture(self.settings, self.first_seat, number);
            people.begin_game(&fixture)?;
            let Some(played) = self.play(&fixture, &mut bots, undo_may_tell, people)? else {
                break;
            };
            let mut failures = Vec::new();
            for (entrant, bot) in (1..).zip(&mut bots) {
                failures.extend(bot.hear(
                    seat_of(&fixture, entrant),
                    fixture.game_seed,
                    &played,
                )?);
            }
            if !people.end_game(GameRecord { fixture, played }, failures)? {
                break;
            }
        }
        Ok(())
    }

    /// `None` if the people leave.
    fn play(
        &self,
        fixture: &Fixture,
        bots: &mut [PersistentBot<'_>],
        undo_may_tell: bool,
        people: &mut dyn People,
    ) -> Result<Option<Played>, RunError> {
        let game = self.settings.rules()?;
        let opening =
            Referee::after_opening(game.start(fixture.game_seed)?, self.settings.opening(fixture))?;
        let mut moves = numbers(opening.history());
        let sitting = RefCell::new(Sitting {
            game,
            people,
            game_seed: fixture.game_seed,
            opening: moves.len(),
            has_bots: !bots.is_empty(),
            undo_may_tell,
            forfeits: Vec::new(),
            stopped_by: None,
        });
        let index_of = |entrant| usize::from(seat_of(fixture, entrant)) - 1;
        loop {
            let mut persons =
                Vec::from_iter((bots.len()..fixture.players.len()).map(|_| Person(&sitting)));
            let mut players: Vec<&mut dyn Player> =
                persons.iter_mut().map(|person| person as _).collect();
            for (entrant, bot) in (1..).zip(bots.iter_mut()) {
                players.push(bot.player(fixture.seeds[index_of(entrant)]));
            }
            players.rotate_right(index_of(0));
            let referee = Referee::new(game.start(fixture.game_seed)?, &moves)?
                .with_seeds(&fixture.seeds)
                .with_forfeits(sitting.borrow().forfeits.clone());
            let played = referee.play(&mut players);
            match sitting.borrow_mut().stopped_by.take().transpose()? {
                Some(Interruption::BackTo(earlier)) => moves = earlier,
                Some(Interruption::Leaving) => return Ok(None),
                None => return Ok(Some(played?)),
            }
        }
    }
}
