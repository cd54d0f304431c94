//! What a private tournament has shown so far.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use tournoi_contest::EditionState;
use tournoi_contest::reveal::RevealOrder;
use tournoi_core::Standing;
use utoipa::ToSchema;

use crate::bracket::BracketView;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct RevealView {
    pub tournament: u64,
    pub state: EditionState,
    /// False once all of it is shown.
    pub private: bool,
    pub order: RevealOrder,
    /// How many rounds or places are shown.
    pub step: usize,
    /// How many there are. It is 0 until the tournament has finished.
    pub steps: usize,
    /// After the rounds that are shown, or else the last places.
    pub standings: Vec<Standing>,
    /// For a knockout that is shown by rounds.
    pub bracket: Option<BracketView>,
    /// The id of the game that is being shown. Anyone may replay it.
    pub game: Option<u64>,
}

/// What is left out stays as it is.
#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RevealChange {
    /// Another one starts again from nothing.
    pub order: Option<RevealOrder>,
    /// How many rounds or places to show. 0 hides a tournament, even one that was public.
    pub step: Option<usize>,
    /// Makes all of it public.
    pub all: bool,
    /// The id of one of its games, to show it.
    pub game: Option<u64>,
}

impl RevealView {
    /// How far it has come.
    pub fn progress(&self) -> Message {
        let shown = match (self.private, self.state, self.order) {
            (false, ..) => message!("reveal-is-whole"),
            (_, EditionState::Running, _) => message!("reveal-is-playing"),
            _ if self.step == 0 => message!("reveal-shows-nothing"),
            (.., RevealOrder::Rounds) => message!("reveal-shows-rounds"),
            (.., RevealOrder::Places) => message!("reveal-shows-places"),
        };
        shown.with("step", self.step).with("steps", self.steps)
    }
}
