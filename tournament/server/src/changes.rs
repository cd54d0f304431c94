//! Writes a contest's log of who changed what.

use tournoi_base::Message;
use tournoi_contest::staff::Change;

use crate::call::Call;
use crate::refusal::{Refusal, Result};

impl Call {
    pub(crate) fn change(&self, contest: u64, what: Message) -> Result<Change> {
        let by = self.role.author().ok_or_else(|| Refusal::internal("a stranger made a change"))?;
        Ok(Change { contest, at: self.arrived_at, by, what })
    }

    /// Logs what the caller has just done, and tells the contest's watchers.
    pub(crate) fn did(&self, contest: u64, what: Message) -> Result<()> {
        let change = self.change(contest, what)?;
        // The change itself is made, so its request must not be said to have failed.
        if let Err(error) = self.app.writer.add_change(&change) {
            tracing::error!(by = %change.by.mention(), "the log lacks \"{}\": {error}", change.what);
        }
        self.app.changed(contest);
        Ok(())
    }
}
