//! Who makes a request.

use tournoi_contest::Group;
use tournoi_contest::staff::{Assistant, Author};

use crate::app::{App, Reader};
use crate::caller::Caller;
use crate::refusal::Result;

#[derive(Clone, Debug)]
pub(crate) enum Role {
    Anonymous,
    Group(Group),
    Assistant(Assistant),
    Organiser,
}

impl Role {
    pub(crate) fn of_token(app: &App, db: &Reader, hash: &str) -> Result<Option<Self>> {
        if hash == app.organiser_token_hash {
            return Ok(Some(Self::Organiser));
        } else if let Some(group) = db.group_with_token(hash)? {
            return Ok(Some(Self::Group(group)));
        }
        Ok(db.assistant_with_token(hash)?.map(Self::Assistant))
    }

    pub(crate) fn is_organiser(&self) -> bool {
        matches!(self, Self::Organiser)
    }

    /// The organiser, or an assistant of any contest.
    pub(crate) fn is_staff(&self) -> bool {
        matches!(self, Self::Organiser | Self::Assistant(_))
    }

    /// The organiser, or an assistant of this contest.
    pub(crate) fn runs(&self, contest: u64) -> bool {
        self.is_organiser() || (self.is_staff() && self.contest() == Some(contest))
    }

    /// The one that their token is for.
    pub(crate) fn contest(&self) -> Option<u64> {
        match self {
            Self::Group(Group { contest, .. }) | Self::Assistant(Assistant { contest, .. }) => {
                Some(*contest)
            }
            Self::Anonymous | Self::Organiser => None,
        }
    }

    pub(crate) fn group(&self) -> Option<&Group> {
        if let Self::Group(group) = self { Some(group) } else { None }
    }

    pub(crate) fn caller(&self) -> Option<Caller> {
        match self {
            Self::Anonymous => None,
            Self::Group(group) => Some(Caller::Group(group.id)),
            Self::Assistant(assistant) => Some(Caller::Assistant(assistant.id)),
            Self::Organiser => Some(Caller::Organiser),
        }
    }

    /// As the log names them. A stranger changes nothing.
    pub(crate) fn author(&self) -> Option<Author> {
        match self {
            Self::Anonymous => None,
            Self::Group(group) => Some(Author::Group(group.name.clone())),
            Self::Assistant(assistant) => Some(Author::Assistant(assistant.name.clone())),
            Self::Organiser => Some(Author::Organiser),
        }
    }

    /// Whether they may see the files, output and tracebacks of this group, which is in `contest`.
    pub(crate) fn acts_for(&self, group: u64, contest: u64) -> bool {
        self.runs(contest) || self.caller() == Some(Caller::Group(group))
    }
}
