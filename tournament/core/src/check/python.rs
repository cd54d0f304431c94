//! What a check says about a Python bot, beyond its games.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message, message_field};
use utoipa::ToSchema;

message_field!(awale_difference, awale_difference_message: Option<Message>);
message_field!(slow_start, slow_start_message: Option<Message>, omitted);
message_field!(gives, gives_message: Message);

#[derive(Clone, Default, Deserialize, Serialize, ToSchema)]
pub struct Facts {
    /// The type of `jeu`.
    pub board: String,
    pub own_awale: bool,
    /// Where each wrong function of its own `awale.py` first disagrees with the referee, or why
    /// that file could not be judged.
    #[serde(flatten, with = "awale_difference")]
    #[schema(value_type = awale_difference::Fields, inline)]
    pub awale_difference: Option<Message>,
    /// A verdict for each function of its own `awale.py`.
    #[serde(default)]
    pub awale_functions: Vec<FunctionVerdict>,
    /// Modules that it imports and the arena does not have. Importing them is no error.
    #[serde(default)]
    pub absent_modules: Vec<String>,
    /// If it was still being imported when its check ended: the line that was running.
    #[serde(flatten, with = "slow_start")]
    #[schema(value_type = slow_start::Fields, inline)]
    pub slow_start: Option<Message>,
}

#[derive(Clone, Deserialize, Serialize, ToSchema)]
pub struct FunctionVerdict {
    pub function: String,
    /// Null if it agreed with the referee on every call that was tried.
    pub difference: Option<Difference>,
}

/// The first call on which a function disagrees with the referee.
#[derive(Clone, Deserialize, Serialize, ToSchema)]
pub struct Difference {
    /// With its board and other arguments.
    pub call: String,
    /// Its answer, the board that it leaves, or its error.
    #[serde(flatten, with = "gives")]
    #[schema(value_type = gives::Fields, inline)]
    pub gives: Message,
    pub expected: String,
}

/// One function's time, on the bot's clock. It comes from samples, so small shares are rough.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct FunctionShare {
    pub function: String,
    /// For a library's function that the bot calls, its module's file.
    pub file: String,
    /// Where the function starts. Null for a library's.
    pub line: Option<usize>,
    /// In its own lines, and in the built-in functions that they call.
    pub own_ns: u64,
    pub own_share: f64,
    /// With all the functions that it calls.
    pub total_ns: u64,
    pub total_share: f64,
}

impl Difference {
    pub fn message(&self) -> Message {
        message!("call-differs", call = self.call, gives = self.gives, expected = self.expected)
    }
}
