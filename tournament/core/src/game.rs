//! Games as the referee sees them: chosen at run time, in integers, and able to fail.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tournoi_base::{Locale, Message};

use crate::lookahead::{Lookahead, Status};
use crate::{Effort, Ply, Reference};

/// A game refused its input or could not answer. Never a bot's fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GameError(pub Message);

/// Names a game plugin in a store.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plugin {
    pub digest: String,
    /// What to type after `--game`.
    pub origin: String,
}

pub struct PluginFile {
    pub plugin: Plugin,
    pub wasm: Vec<u8>,
}

/// The most seats that a game may have.
pub const MAX_SEATS: u8 = 6;

/// A game for one number of seats. [`registry::seated`](crate::registry::seated) gives another.
pub trait Game: Send + Sync {
    fn name(&self) -> &str;

    /// Its name, for a person to read.
    fn title(&self) -> &str;

    /// The rules, for a person to read. A plugin's are in its author's language.
    fn description(&self, locale: Locale) -> &str;

    /// `None` for a built-in game.
    fn file(&self) -> Option<&PluginFile> {
        None
    }

    fn is_plugin(&self) -> bool {
        self.file().is_some()
    }

    fn seats(&self) -> u8 {
        2
    }

    /// The numbers of seats that its rules allow.
    fn seat_range(&self) -> RangeInclusive<u8> {
        2..=2
    }

    /// The same rules for another number of seats in [`Game::seat_range`].
    fn with_seats(&self, _seats: u8) -> Option<&'static dyn Game> {
        None
    }

    /// False only if every seed surely gives the same game. A plugin cannot say.
    fn may_have_dice(&self) -> bool {
        self.is_plugin()
    }

    /// Whether to sample few random games: a plugin's moves are slow, and a large table's are many.
    fn is_slow_to_sample(&self) -> bool {
        self.is_plugin() || self.seats() > 2
    }

    /// Whether `--seats` has more than one value.
    fn has_choice_of_seats(&self) -> bool {
        self.seat_range().len() > 1
    }

    /// Whether a seat is ever kept from seeing part of the position, or a move.
    fn hides(&self) -> bool;

    /// False if each seed gives another board, so that no list of moves suits every game.
    fn takes_openings(&self) -> bool {
        true
    }

    /// The symbols of its picture that need explaining: each as SVG, with its meaning.
    fn legend(&self) -> Vec<(String, Message)> {
        Vec::new()
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Position>, GameError>;

    /// The position with this board and this seat to move.
    fn set_up(&self, board: &[i32], seat: u8) -> Result<Box<dyn Position>, GameError>;

    /// The number of the move written `text`, legal or not.
    fn parse_move(&self, text: &str) -> Result<i32, GameError>;

    /// The moves in one word of a transcript.
    fn split_moves<'a>(&self, word: &'a str) -> Vec<&'a str>;
}

/// A game in progress. Seats are numbered from 1.
pub trait Position: Send {
    fn to_move(&self) -> Result<u8, GameError>;

    /// The board as `seat` sees it.
    fn view(&self, seat: u8) -> Result<Vec<i32>, GameError>;

    /// In ascending order, and empty once the game is over.
    fn legal_moves(&self) -> Result<Vec<i32>, GameError>;

    /// The move that the referee plays without asking, if the player has no other.
    fn pass(&self) -> Result<Option<i32>, GameError>;

    /// Plays a move, or says why it is illegal and changes nothing.
    fn play(&mut self, number: i32) -> Result<(), GameError>;

    fn ending(&self) -> Result<Option<Ending>, GameError>;

    /// The seats that would not see this legal move, in ascending order.
    fn hidden_from(&self, number: i32) -> Result<Vec<u8>, GameError>;

    /// As one seat sees it, or else for spectators, who see everything.
    fn draw_for(&self, seat: Option<u8>) -> Result<String, GameError>;

    /// The picture that `tournoi_games::svg` describes, safe in a page. `latest` led here.
    fn svg_for(&self, seat: Option<u8>, latest: Option<Ply>) -> Result<String, GameError>;

    fn draw(&self) -> Result<String, GameError> {
        self.draw_for(None)
    }

    fn svg(&self, latest: Option<Ply>) -> Result<String, GameError> {
        self.svg_for(None, latest)
    }

    /// The elements and attributes that had to be taken out of the picture.
    fn unsafe_svg(&self, _latest: Option<Ply>) -> Result<Vec<String>, GameError> {
        Ok(Vec::new())
    }

    /// Set by a game that has more to tell people than its picture and its notation.
    fn narrator(&self) -> Option<&dyn Narrator> {
        None
    }

    /// The seat whose turn it is. Another may have to move within it, as when it must discard.
    fn turn_of(&self) -> Result<u8, GameError> {
        self.narrator().map_or_else(|| self.to_move(), |narrator| Ok(narrator.turn_of()))
    }

    /// A copy to search in, which cannot disturb this position.
    fn lookahead(&self) -> Result<(Box<dyn Lookahead + '_>, Status), GameError>;

    /// The notation of a legal move.
    fn move_text(&self, number: i32) -> Result<String, GameError>;

    fn why_illegal(&self, number: i32) -> Result<Message, GameError>;

    /// What is unusual here, if it is something that bots often get wrong.
    fn oddity(&self) -> Result<Option<Message>, GameError>;

    /// The number of lines of `depth` moves.
    fn perft(&self, depth: u32) -> Result<u64, GameError>;

    /// The move that a searching reference opponent plays here.
    fn search(&self, reference: Reference) -> Result<i32, GameError>;

    /// With perfect play: 1, 0 or -1 for the player to move, and a move that keeps it. `None` if
    /// that takes more nodes to find.
    fn solve(&self, nodes: u64) -> Result<Option<(i32, Option<i32>)>, GameError>;

    /// What a reference opponent's search finds, and costs.
    fn probe(&self, reference: Reference) -> Result<Effort, GameError>;
}

/// Each seat's board, in order.
pub(crate) fn views(game: &dyn Game, position: &dyn Position) -> Result<Vec<Vec<i32>>, GameError> {
    (1..=game.seats()).map(|seat| position.view(seat)).collect()
}

/// Puts a position into words. A `viewer` is a seat, or `None` for spectators, who see everything.
pub trait Narrator {
    fn turn_of(&self) -> u8;

    /// In seat order.
    fn points(&self, viewer: Option<u8>) -> Vec<i32>;

    /// What a legal move does, to follow its player's name. It tells how the dice fall, so it is
    /// only for a move that has been chosen.
    fn story(&self, viewer: Option<u8>, number: i32) -> Option<Message>;

    /// What the seat to move is asked to do.
    fn task(&self) -> Message;

    /// How a legal move is offered. `None` if it is a click on the picture.
    fn button(&self, number: i32) -> Option<Button>;

    /// Whether its player learns nothing from this legal move, and so may take it back.
    fn reveals_nothing(&self, number: i32) -> bool;
}

pub struct Button {
    /// Buttons with the same heading share a row.
    pub heading: Option<Message>,
    pub label: Message,
}

/// How a game that was played out ended. With more than two seats, the winner is first, and the
/// others are placed by score, the highest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winner: Option<u8>,
    pub score: Vec<i32>,
}
