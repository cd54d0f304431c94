//! What the server's JSON API takes and gives. The server and the commands that call it share these.

pub mod challenges;
pub mod contests;
pub mod games;
pub mod groups;
pub mod imports;
pub mod league;
pub mod marks;
pub mod paging;
pub mod readiness;
pub mod reveal;
pub mod server;
pub mod source;
pub mod staff;
pub mod submissions;
pub mod tables;
pub mod terms;
pub mod tournaments;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use tournoi_base::Message;
use utoipa::ToSchema;

pub const PREFIX: &str = "/api/v1";

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ErrorBody {
    /// In the language of `Accept-Language`.
    pub error: String,
    /// A name that stays the same between releases.
    pub code: String,
    /// The same refusal as a `code` with `arguments`, for a client to word in its own language.
    #[serde(default)]
    #[schema(value_type = Option<Object>)]
    pub message: Option<Message>,
}

/// For one part of an address or a header.
pub fn encode(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');
    utf8_percent_encode(text, ESCAPED).to_string()
}
