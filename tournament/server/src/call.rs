//! One request: who makes it, and what they may reach.

use std::net::IpAddr;
use std::ops::Deref;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use jiff::Timestamp;
use tournoi_base::Locale;
use tournoi_intake::normalise;
use tournoi_store::contests::{Contest, Group, Run};

use crate::Origin;
use crate::app::{App, Reader};
use crate::refusal::{Refusal, Result};

#[derive(Clone, Debug)]
pub(crate) enum Role {
    Anonymous,
    Group(Group),
    Organiser,
}

#[derive(Clone)]
pub(crate) struct Call(pub(crate) Arc<Context>);

pub(crate) struct Context {
    pub(crate) app: Arc<App>,
    pub(crate) db: Reader,
    pub(crate) role: Role,
    pub(crate) locale: Locale,
    pub(crate) uri: Uri,
    /// The server's address, as it goes in links.
    pub(crate) origin: Origin,
    /// The caller's.
    pub(crate) address: IpAddr,
    /// When the last byte came.
    pub(crate) arrived_at: Timestamp,
}

impl Deref for Call {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.0
    }
}

impl<S: Sync> FromRequestParts<S> for Call {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        parts
            .extensions
            .get()
            .cloned()
            .ok_or_else(|| Refusal::internal("a route is outside the gate"))
    }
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

    /// Whether they may see this group's files, output and tracebacks.
    pub(crate) fn acts_for(&self, group: u64) -> bool {
        self.is_organiser() || self.group().is_some_and(|own| own.id == group)
    }
}

impl Call {
    /// Refuses a stranger, and then anyone for whom `allowed` is false.
    pub(crate) fn require(&self, allowed: bool, code: &str) -> Result<()> {
        match self.role {
            Role::Anonymous => Err(Refusal::new(StatusCode::UNAUTHORIZED, "sign-in-first")),
            _ if allowed => Ok(()),
            _ => Err(Refusal::forbidden(code)),
        }
    }

    pub(crate) fn require_organiser(&self) -> Result<()> {
        self.require(self.role.is_organiser(), "organiser-only")
    }

    /// Anyone may read a contest.
    pub(crate) fn contest(&self, name: &str) -> Result<Contest> {
        let found = self.db.contest_named(&normalise(name))?;
        found.ok_or_else(|| Refusal::missing("no-contest").with("name", name))
    }

    pub(crate) fn contest_by_id(&self, id: u64) -> Result<Contest> {
        self.db.contest(id)?.ok_or_else(|| Refusal::missing("not-found"))
    }

    pub(crate) fn organised_contest(&self, name: &str) -> Result<Contest> {
        self.require_organiser()?;
        self.contest(name)
    }

    /// For its members and the organiser.
    pub(crate) fn own_group(&self, id: u64) -> Result<(Group, Contest)> {
        self.require(self.role.acts_for(id), "another-group")?;
        let group = self.db.group(id)?.ok_or_else(|| Refusal::missing("not-found"))?;
        let contest = self.contest_by_id(group.contest)?;
        Ok((group, contest))
    }

    pub(crate) fn organised_group(&self, id: u64) -> Result<(Group, Contest)> {
        self.require_organiser()?;
        self.own_group(id)
    }

    /// Tournaments that `tournoi run` put in the same file belong to no contest, and stay private.
    pub(crate) fn run(&self, tournament: u64) -> Result<Run> {
        self.db
            .run(tournament)?
            .ok_or_else(|| Refusal::missing("no-tournament").with("id", tournament))
    }
}
