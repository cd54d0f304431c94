//! What a form was showing when it was filled in. Saving it must not undo a change made since.

use std::collections::BTreeMap;
use std::fmt;

use tournoi_base::{Message, message};
use tournoi_views::labelled;

use crate::refusal::{Refusal, Result};

/// Each value, by the key of its label. The form carries them in a field named `seen`.
pub(super) struct Seen(BTreeMap<&'static str, String>);

impl Seen {
    pub(super) fn new(values: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        Self(values.into_iter().collect())
    }

    /// A program that posts a form may have `sent` nothing.
    pub(super) fn require_unchanged(&self, sent: Option<&str>) -> Result<()> {
        let Some(sent) = sent else { return Ok(()) };
        let before: BTreeMap<String, String> = serde_json::from_str(sent)
            .map_err(|_| Refusal::invalid(message!("bad-address-or-form")))?;
        let changes = labelled::changes(|label| before.get(label), &self.0);
        if changes.is_empty() {
            return Ok(());
        }
        Err(Refusal::conflict(message!("changed-elsewhere", changes = Message::join(changes, " "))))
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(&self.0).map_err(|_| fmt::Error)?)
    }
}
