//! What surrounds every page: who is signed in, and the contest's tabs.

use axum::http::Uri;
use axum::response::Redirect;
use tournoi_core::Reference;

use crate::api::contests::ContestView;
use crate::api::practices;
use crate::call::{Call, Role};
use crate::http::ASSETS_VERSION;
use crate::http::download::encode;
use crate::refusal::Result;

pub(super) struct Frame {
    pub(super) role: Role,
    pub(super) contest: Option<ContestView>,
    /// Whether the caller's group is in that contest.
    pub(super) is_entered: bool,
    /// The tournament that the tabs keep to, if it is not the current one.
    pub(super) tournament: Option<u64>,
    uri: Uri,
}

pub(super) fn contest_url(name: &str, tab: &str) -> String {
    format!("/c/{}{tab}", encode(name))
}

pub(super) fn to_contest(name: &str, tab: &str) -> Redirect {
    Redirect::to(&contest_url(name, tab))
}

pub(super) fn to_group(id: u64) -> Redirect {
    Redirect::to(&format!("/groups/{id}"))
}

impl Frame {
    pub(super) fn of(role: &Role, uri: &Uri) -> Self {
        Self {
            role: role.clone(),
            contest: None,
            is_entered: false,
            tournament: None,
            uri: uri.clone(),
        }
    }

    pub(super) fn plain(call: &Call) -> Self {
        Self::of(&call.role, &call.uri)
    }

    pub(super) fn in_contest(call: &Call, name: &str) -> Result<Self> {
        let contest = call.contest(name)?;
        let is_entered = call.role.group().is_some_and(|group| group.contest == contest.id);
        Ok(Self {
            contest: Some(ContestView::new(call, contest)?),
            is_entered,
            ..Self::plain(call)
        })
    }

    pub(super) fn showing(self, tournament: Option<u64>) -> Self {
        let current = self.contest().current;
        Self { tournament: tournament.filter(|_| tournament != current), ..self }
    }

    pub(super) fn contest(&self) -> &ContestView {
        self.contest.as_ref().expect("only a contest's pages ask")
    }

    pub(super) fn url(&self, tab: &str) -> String {
        contest_url(&self.contest().name, tab)
    }

    pub(super) fn api(&self, rest: &str) -> String {
        format!("{}/contests/{}{rest}", crate::api::PREFIX, encode(&self.contest().name))
    }

    /// A tab that shows results.
    pub(super) fn results(&self, tab: &str) -> String {
        self.url(tab) + &self.tournament.map(|id| format!("?tournament={id}")).unwrap_or_default()
    }

    /// A group comes for its own.
    pub(super) fn own_forfeits(&self) -> String {
        let (url, joint) =
            (self.results("/forfeits"), if self.tournament.is_some() { '&' } else { '?' });
        if self.is_entered { format!("{url}{joint}own=true") } else { url }
    }

    pub(super) fn is_at(&self, url: &str) -> bool {
        url.split('?').next() == Some(self.uri.path())
    }

    /// This page, with one parameter set.
    pub(super) fn with(&self, key: &str, value: impl std::fmt::Display) -> String {
        let pairs = self.uri.query().unwrap_or_default().split('&');
        let kept = pairs.filter(|pair| {
            !["", "lang", key].contains(&pair.split('=').next().unwrap_or_default())
        });
        format!("?{}{key}={value}", kept.map(|pair| format!("{pair}&")).collect::<String>())
    }

    pub(super) fn is_projected(&self) -> bool {
        self.uri.query().is_some_and(|query| query.split('&').any(|pair| pair == "projector=on"))
    }

    pub(super) fn is_own(&self, bot: &str) -> bool {
        self.is_entered && self.role.group().is_some_and(|group| group.name == bot)
    }

    pub(super) fn is_signed_in(&self) -> bool {
        !matches!(self.role, Role::Anonymous)
    }

    pub(super) fn opponents(&self) -> Vec<Reference> {
        self.contest().rules().map(practices::opponents).unwrap_or_default()
    }

    pub(super) fn asset(&self, name: &str) -> String {
        format!("/assets/{name}?v={}", *ASSETS_VERSION)
    }
}
