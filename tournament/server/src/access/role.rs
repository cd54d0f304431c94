//! Who makes a request.

use tournoi_contest::Group;

use crate::app::{App, Reader};
use crate::refusal::Result;

#[derive(Clone, Debug)]
pub(crate) enum Role {
    Anonymous,
    Group(Group),
    Organiser,
}

impl Role {
    pub(crate) fn of_token(app: &App, db: &Reader, hash: &str) -> Result<Option<Self>> {
        if hash == app.organiser_token_hash {
            return Ok(Some(Self::Organiser));
        }
        Ok(db.group_with_token(hash)?.map(Self::Group))
    }

    pub(crate) fn is_organiser(&self) -> bool {
        matches!(self, Self::Organiser)
    }

    pub(crate) fn group(&self) -> Option<&Group> {
        if let Self::Group(group) = self { Some(group) } else { None }
    }

    pub(crate) fn group_id(&self) -> Option<u64> {
        self.group().map(|group| group.id)
    }

    /// Whether they may see this group's files, output and tracebacks.
    pub(crate) fn acts_for(&self, group: u64) -> bool {
        self.is_organiser() || self.group().is_some_and(|own| own.id == group)
    }
}
