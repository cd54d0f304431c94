//! What a gradebook needs of a bot, beyond its tournament's games.

use serde::{Deserialize, Serialize};

use crate::Tally;

#[derive(Clone, Serialize, Deserialize)]
pub struct Assessment {
    /// `None` unless the bot has an `awale.py` of its own.
    pub own_awale_is_right: Option<bool>,
    /// Against each opponent of the ladder.
    pub ladder: Vec<Tally>,
}
