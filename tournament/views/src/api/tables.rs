//! A person against a bot.

use serde::{Deserialize, Serialize};
use strum::Display;
use tournoi_core::Kind;
use utoipa::ToSchema;

use super::games::GameInFull;

#[derive(Deserialize, ToSchema)]
pub struct NewTable {
    /// A reference opponent, such as `ref:greedy`, or `group:ID`.
    pub opponent: String,
    /// With more than two seats: the bots that follow `opponent`, in order of play. If there is
    /// none, `opponent` takes every other seat.
    #[serde(default)]
    pub other_opponents: Vec<String>,
    /// The person's seat, from 1.
    pub seat: u8,
    /// How many random moves start each game. Each opening is played from every seat.
    #[serde(default)]
    pub openings: u32,
}

#[derive(Deserialize, ToSchema)]
pub struct NewMove {
    #[serde(rename = "move")]
    pub number: i32,
    /// If given, the move is refused unless exactly this many came before it.
    pub ply: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub struct OpenTable {
    pub id: u32,
    pub opponent: String,
}

#[derive(Serialize, ToSchema)]
pub struct TableView {
    pub id: u32,
    pub contest: String,
    /// The bot that plays after the person.
    pub opponent: String,
    pub seat: u8,
    /// In seat order.
    pub seats: Vec<TableSeat>,
    pub phase: TablePhase,
    /// How many moves were played before the person and the bot joined in.
    pub opening: usize,
    pub can_undo: bool,
    /// False in a game with secrets, or with more than two seats.
    pub can_hint: bool,
    /// If it was asked for on this turn.
    pub hint: Option<HintView>,
    /// Those that the person has seen.
    pub moves: Vec<i32>,
    /// The notation of the latest move.
    pub latest: Option<String>,
    /// The moves since the end of the person's previous turn, as the person saw them.
    pub recent: Vec<RecentMove>,
    /// What the person is asked to do, if the game has words for that.
    pub task: Option<String>,
    /// The person had no move, and the referee passed for them, since they last played.
    pub passed: bool,
    pub board: Vec<i32>,
    pub svg: String,
    /// The board before the latest move, if that was the bot's in a game of two seats.
    pub previous_svg: Option<String>,
    /// Empty unless it is the person's turn.
    pub legal_moves: Vec<LegalMove>,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Once it is over.
    pub game: Option<GameInFull>,
}

#[derive(Serialize, ToSchema)]
pub struct TableSeat {
    pub name: String,
    /// As far as the person may know them, if the game counts them as it goes. In the end, the score.
    pub points: Option<i32>,
    /// Once the game is over.
    pub place: Option<u8>,
    /// If it has forfeited. With more than two seats, a stand-in then plays for it.
    pub forfeit: Option<Kind>,
}

#[derive(Serialize, ToSchema)]
pub struct RecentMove {
    pub seat: u8,
    /// What it did, to follow its player's name.
    pub text: String,
    pub stand_in: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, ToSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TablePhase {
    Yours,
    Thinking,
    Won,
    Lost,
    Drawn,
    /// By the server's fault.
    Broken,
}

#[derive(Serialize, ToSchema)]
pub struct HintView {
    #[serde(rename = "move")]
    pub number: i32,
    pub notation: String,
    /// How many moves ahead the search looked.
    pub depth: u32,
}

#[derive(Serialize, ToSchema)]
pub struct LegalMove {
    #[serde(rename = "move")]
    pub number: i32,
    pub notation: String,
    /// The words on its button, if the game has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// Buttons with the same heading share a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<String>,
}
