use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What the server allows each group.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
pub struct Quotas {
    pub upload_bytes: u64,
    pub submissions: u32,
    pub practices: u32,
    /// In any 24 hours.
    #[serde(default)]
    pub challenges: u32,
    /// Games against a person, open at once.
    pub open_games: u32,
    pub check_budget_ms: u64,
}

impl Quotas {
    /// Hand-ins, practice games or challenges that one group may have waiting.
    pub const WAITING: usize = 3;
    /// For a practice game, or a whole challenge.
    pub const PRACTICE_MINUTES: u64 = 10;
    pub const OPEN_GAMES_IN_ALL: usize = 64;
    pub const IDLE_GAME_MINUTES: u64 = 15;
    pub const GROUPS: usize = 500;
    /// For a roster in a spreadsheet's own file, which may hold pictures.
    pub const WORKBOOK_BYTES: u64 = 8 << 20;
    /// For a course site's download.
    pub const DOWNLOAD_BYTES: u64 = 512 << 20;
    /// For any other request but a hand-in.
    pub const FORM_BYTES: u64 = 1 << 20;
}
