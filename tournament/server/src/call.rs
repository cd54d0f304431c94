//! One request, as its handler sees it.

use std::net::IpAddr;
use std::ops::Deref;
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::Uri;
use axum::http::request::Parts;
use jiff::Timestamp;
use tournoi_base::{Locale, message};
use tournoi_contest::{Contest, Edition};
use tournoi_intake::normalise;

use crate::access::role::Role;
use crate::address::Origin;
use crate::app::{App, Reader};
use crate::refusal::{Refusal, Result};
use crate::state::results::Results;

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

/// What anyone may read. `access` guards the rest.
impl Call {
    pub(crate) fn contest(&self, name: &str) -> Result<Contest> {
        let found = self.db.contest_named(&normalise(name))?;
        found.ok_or_else(|| Refusal::missing(message!("no-contest", name = name)))
    }

    pub(crate) fn contest_by_id(&self, id: u64) -> Result<Contest> {
        self.db.contest(id)?.ok_or_else(|| Refusal::missing(message!("not-found")))
    }

    pub(crate) fn results(&self, edition: &Edition) -> Result<Arc<Results>> {
        Ok(self.app.results.get(&self.db, edition)?)
    }
}
