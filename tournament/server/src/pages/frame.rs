//! What surrounds every page: who is signed in, and the contest's tabs.

use axum::http::Uri;
use axum::response::Redirect;
use jiff::Timestamp;
use tournoi_base::{Locale, Worded};
use tournoi_contest::{History, deadline, opponents};
use tournoi_core::Reference;
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::encode;

use crate::access::role::Role;
use crate::app::App;
use crate::call::Call;
use crate::disk::Room;
use crate::headers::query_values;
use crate::http::{assets, projector};
use crate::present;
use crate::refusal::Result;
use crate::text::PageWords;

pub(super) struct Frame {
    pub(super) role: Role,
    pub(super) contest: Option<ContestView>,
    /// Whether the caller's group is in that contest.
    pub(super) is_entered: bool,
    /// Whether the caller is the organiser, or an assistant of that contest.
    pub(super) runs: bool,
    /// What the tournament that is shown calls the caller's group, which may have been renamed since.
    pub(super) own_bot: Option<String>,
    /// The tournament that the tabs keep to, if it is not the current one.
    pub(super) tournament: Option<u64>,
    /// That tournament, or the current one, if it is private and the caller may not see it.
    pub(super) hidden: Option<u64>,
    /// Whether the staff are showing this page to a room. It then holds only what is public.
    pub(super) is_presenting: bool,
    history: History,
    room: Room,
    uri: Uri,
}

pub(super) fn contest_url(name: &str, tab: &str) -> String {
    format!("/c/{}{tab}", encode(name))
}

pub(super) fn to_contest(name: &str, tab: &str) -> Redirect {
    Redirect::to(&contest_url(name, tab))
}

/// To a page that confirms what was done, with the message `done-WHAT`.
pub(super) fn done(url: &str, what: &str) -> Redirect {
    Redirect::to(&format!("{url}?done={what}"))
}

pub(super) fn group_url(id: u64) -> String {
    format!("/groups/{id}")
}

impl Frame {
    pub(super) fn of(app: &App, role: &Role, uri: &Uri) -> Self {
        Self {
            role: role.clone(),
            contest: None,
            is_entered: false,
            runs: role.is_organiser(),
            own_bot: None,
            tournament: None,
            hidden: None,
            is_presenting: false,
            history: History::default(),
            room: app.room(),
            uri: uri.clone(),
        }
    }

    pub(super) fn plain(call: &Call) -> Self {
        Self::of(&call.app, &call.role, &call.uri)
    }

    pub(super) fn in_contest(call: &Call, name: &str) -> Result<Self> {
        let contest = call.contest(name)?;
        let is_entered = call.role.group().is_some_and(|group| group.contest == contest.id);
        let history = call.db.history(contest.id)?;
        let runs = call.role.runs(contest.id);
        Ok(Self {
            contest: Some(present::contests::with_history(call, contest, &history)?),
            history,
            is_entered,
            runs,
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
        format!("{}/contests/{}{rest}", tournoi_views::api::PREFIX, encode(&self.contest().name))
    }

    /// A tab that shows results.
    pub(super) fn results(&self, tab: &str) -> String {
        self.url(tab) + &self.tournament.map(|id| format!("?tournament={id}")).unwrap_or_default()
    }

    /// A group comes for its own.
    pub(super) fn own_forfeits(&self) -> String {
        let url = self.results("/forfeits");
        let joint = if self.tournament.is_some() { '&' } else { '?' };
        if self.is_entered { format!("{url}{joint}own=true") } else { url }
    }

    pub(super) fn is_at(&self, url: &str) -> bool {
        url.split('?').next() == Some(self.uri.path())
    }

    /// This page, with one parameter set.
    pub(super) fn with(&self, key: &str, value: impl std::fmt::Display) -> String {
        let pairs = self.uri.query().unwrap_or_default().split('&');
        let kept = pairs.filter(|pair| {
            !["", "lang", "done", key].contains(&pair.split('=').next().unwrap_or_default())
        });
        format!("?{}{key}={value}", kept.map(|pair| format!("{pair}&")).collect::<String>())
    }

    pub(super) fn is_projected(&self) -> bool {
        projector::is_on(&self.uri) == Some(true)
    }

    /// What the pages call the tournament with this id.
    pub(super) fn number(&self, tournament: &u64) -> usize {
        self.history.number(*tournament)
    }

    /// Those that have finished, the latest first.
    pub(super) fn finished(&self) -> Vec<u64> {
        self.history.finished().map(|edition| edition.tournament).collect()
    }

    pub(super) fn league_frozen_at(&self) -> Option<Timestamp> {
        self.contest().league_freeze.filter(|&freeze| freeze <= Timestamp::now())
    }

    pub(super) fn deadline(&self) -> Option<Timestamp> {
        self.deadline_in(self.contest(), self.is_entered)
    }

    /// With the extension of the caller's group, if it `is_entered` there.
    pub(super) fn deadline_in(&self, contest: &ContestView, is_entered: bool) -> Option<Timestamp> {
        let extension = self.role.group().filter(|_| is_entered).and_then(|group| group.extension);
        deadline::extended(contest.deadline, extension)
    }

    /// Only the organiser can act on a disk that is low. Everyone must know of a full one.
    pub(super) fn room_warning(&self, t: &Locale) -> Option<Worded> {
        present::troubles::room_warning(self.room)
            .map(|warning| t.word(&warning))
            .filter(|_| self.room == Room::Full || self.role.is_organiser())
    }

    pub(super) fn confirmation(&self, t: &Locale) -> Option<Worded> {
        let what = query_values(&self.uri, "done").next()?;
        t.knows("done", what).then(|| t.pick("done", what))
    }

    /// It leads back here.
    pub(super) fn sign_in_url(&self) -> String {
        format!("/sign-in?next={}", encode(self.uri.path()))
    }

    pub(super) fn is_own(&self, bot: &str) -> bool {
        self.own_bot.as_deref() == Some(bot)
    }

    /// An assistant's own, or else the organiser's title.
    pub(super) fn staff_name(&self, t: &Locale) -> String {
        match &self.role {
            Role::Assistant(assistant) => assistant.name.clone(),
            _ => t.say("organiser").to_string(),
        }
    }

    pub(super) fn is_signed_in(&self) -> bool {
        !matches!(self.role, Role::Anonymous)
    }

    pub(super) fn opponents(&self) -> Vec<Reference> {
        self.contest().rules().map(opponents::offered).unwrap_or_default()
    }

    pub(super) fn asset(&self, name: &str) -> String {
        format!("/assets/{name}?v={}", *assets::VERSION)
    }
}
