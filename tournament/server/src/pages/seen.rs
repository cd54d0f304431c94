//! What a form was showing when it was filled in. Saving it must not undo a change made since.

use std::collections::BTreeMap;
use std::fmt;

use tournoi_base::Locale;
use tournoi_views::words::join;

use crate::refusal::{Refusal, Result};

/// Each value, by the key of its label. The form carries them in a field named `seen`.
pub(super) struct Seen(BTreeMap<&'static str, String>);

impl Seen {
    pub(super) fn new(values: impl IntoIterator<Item = (&'static str, String)>) -> Self {
        Self(values.into_iter().collect())
    }

    /// A program that posts a form may have `sent` nothing.
    pub(super) fn require_unchanged(&self, t: Locale, sent: Option<&str>) -> Result<()> {
        let Some(sent) = sent else { return Ok(()) };
        let before: BTreeMap<String, String> =
            serde_json::from_str(sent).map_err(|_| Refusal::invalid("bad-address-or-form"))?;
        let shown = |value: &str| match value {
            "" => t.say("no-value").to_string(),
            "true" => t.say("ticked").to_string(),
            "false" => t.say("unticked").to_string(),
            _ => value.to_owned(),
        };
        let change = |(label, now): (&&str, &String)| {
            let before = before.get(*label).filter(|before| *before != now)?;
            let change = t.say("one-change").with("field", t.say(label));
            Some(change.with("before", shown(before)).with("now", shown(now)))
        };
        match join(self.0.iter().filter_map(change), " ") {
            changes if changes.is_empty() => Ok(()),
            changes => Err(Refusal::conflict("changed-elsewhere").with("changes", changes)),
        }
    }
}

impl fmt::Display for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(&self.0).map_err(|_| fmt::Error)?)
    }
}
