//! A person against a bot.

use serde::{Deserialize, Serialize};
use strum::Display;
use utoipa::ToSchema;

use super::games::GameInFull;

#[derive(Deserialize, ToSchema)]
pub struct NewTable {
    /// A reference opponent, such as `ref:greedy`, or `group:ID`.
    pub opponent: String,
    /// The person's seat: 1 or 2.
    pub seat: u8,
    /// How many random moves start each game. Each opening is played from both seats.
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
    pub opponent: String,
    pub seat: u8,
    pub phase: TablePhase,
    /// How many moves were played before the person and the bot joined in.
    pub opening: usize,
    pub can_undo: bool,
    /// False in a game with secrets.
    pub can_hint: bool,
    /// If it was asked for on this turn.
    pub hint: Option<HintView>,
    /// Those that the person has seen.
    pub moves: Vec<i32>,
    /// The notation of the latest move.
    pub latest: Option<String>,
    /// The person had no move, and the referee passed for them, since they last played.
    pub passed: bool,
    pub board: Vec<i32>,
    pub svg: String,
    /// The board before the latest move, if that was the bot's.
    pub previous_svg: Option<String>,
    /// Empty unless it is the person's turn.
    pub legal_moves: Vec<LegalMove>,
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// Once it is over.
    pub game: Option<GameInFull>,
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
}
