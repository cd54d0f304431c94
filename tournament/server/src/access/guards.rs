//! What a caller may reach. Each guard gives the rows that it guards, or refuses the request.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::http::request::Parts;
use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_base::{Message, message};
use tournoi_contest::challenge::Challenge;
use tournoi_contest::practice::Practice;
use tournoi_contest::{Contest, Edition, Group, Quotas, Submission, lineup};
use tournoi_core::Entrant;
use tournoi_store::contests::Audience;

use super::games::StoredGame;
use super::role::Role;
use crate::app::App;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::state::tables::Table;

impl Call {
    pub(crate) fn require_signed_in(&self) -> Result<()> {
        match self.role {
            Role::Anonymous => Err(sign_in_first()),
            _ => Ok(()),
        }
    }

    fn require(&self, is_allowed: bool, otherwise: Message) -> Result<()> {
        self.require_signed_in()?;
        if is_allowed { Ok(()) } else { Err(Refusal::forbidden(otherwise)) }
    }

    pub(crate) fn require_organiser(&self) -> Result<()> {
        self.require(self.role.is_organiser(), message!("organiser-only"))
    }

    /// For what belongs to no one contest, but is needed to run any.
    pub(crate) fn require_staff(&self) -> Result<()> {
        self.require(self.role.is_staff(), message!("organiser-only"))
    }

    /// For the organiser, and not for an assistant.
    pub(crate) fn owned_contest(&self, name: &str) -> Result<Contest> {
        self.require_organiser()?;
        self.contest(name)
    }

    /// For the organiser, and the contest's assistants.
    pub(crate) fn organised_contest(&self, name: &str) -> Result<Contest> {
        self.require_staff()?;
        let contest = self.contest(name)?;
        self.require(self.role.runs(contest.id), message!("another-contest")).map(|()| contest)
    }

    /// For anyone, unless it is private.
    pub(crate) fn edition(&self, tournament: u64) -> Result<Edition> {
        let edition = self.edition_even_if_private(tournament)?;
        match self.may_see(&edition) {
            true => Ok(edition),
            false => Err(Refusal::forbidden(message!("not-revealed"))),
        }
    }

    /// Its results must not be shown. Tournaments that `tournoi run` put in the same file belong to
    /// no contest, and are not found.
    pub(crate) fn edition_even_if_private(&self, tournament: u64) -> Result<Edition> {
        let found = self.db.edition(tournament)?;
        found.ok_or_else(|| Refusal::missing(message!("no-tournament", id = tournament)))
    }

    pub(crate) fn organised_edition(&self, tournament: u64) -> Result<Edition> {
        self.require_staff()?;
        let edition = self.edition_even_if_private(tournament)?;
        self.require(self.role.runs(edition.contest), message!("another-contest")).map(|()| edition)
    }

    /// A boss is not found, since it has no members, link or deadline to change.
    pub(crate) fn organised_group(&self, id: u64) -> Result<(Group, Contest)> {
        self.require_staff()?;
        Some(self.own_group(id)?).filter(|(group, _)| group.boss.is_none()).ok_or_else(not_found)
    }

    /// For anyone, unless the league is private. Gives whose view of it the caller has.
    pub(crate) fn league_audience(&self, contest: &Contest) -> Result<Audience> {
        match self.role.runs(contest.id) {
            true => Ok(Audience::Insiders),
            false if contest.terms.plain.league_private => {
                Err(Refusal::forbidden(message!("league-is-private")))
            }
            false => Ok(Audience::Public),
        }
    }

    /// For its two groups, and the staff.
    pub(crate) fn own_challenge(&self, id: u64) -> Result<(Challenge, Contest)> {
        self.require_signed_in()?;
        let challenge = self.db.challenge(id)?.ok_or_else(not_found)?;
        let contest = self
            .contest_by_id(self.db.season(challenge.tournament)?.ok_or_else(not_found)?.contest)?;
        let is_own = [Some(challenge.group), challenge.opponent]
            .into_iter()
            .flatten()
            .any(|group| self.role.acts_for(group, contest.id));
        self.require(is_own, message!("another-group")).map(|()| (challenge, contest))
    }

    /// For its members and its contest's staff.
    pub(crate) fn own_group(&self, id: u64) -> Result<(Group, Contest)> {
        let group = self.db.group(id)?;
        let is_own = group
            .as_ref()
            .map_or(self.role.is_staff(), |group| self.role.acts_for(id, group.contest));
        self.require(is_own, message!("another-group"))?;
        let group = group.ok_or_else(not_found)?;
        let contest = self.contest_by_id(group.contest)?;
        Ok((group, contest))
    }

    pub(crate) fn own_submission(&self, id: u64) -> Result<(Submission, Group, Contest)> {
        self.require_signed_in()?;
        let submission = self.db.submission(id)?.ok_or_else(not_found)?;
        let (group, contest) = self.own_group(submission.group)?;
        Ok((submission, group, contest))
    }

    pub(crate) fn own_practice(&self, id: u64) -> Result<(Practice, Submission, Group)> {
        self.require_signed_in()?;
        let practice = self.db.practice(id)?.ok_or_else(not_found)?;
        let (submission, group, _) = self.own_submission(practice.submission)?;
        Ok((practice, submission, group))
    }

    /// For the group whose bot had this seat, and the organiser.
    pub(crate) fn require_own_seat(&self, game: &StoredGame, seat: u8) -> Result<()> {
        self.require(game.is_readable(self, seat), message!("another-group"))
    }

    /// For the person who opened it, and not even for the organiser.
    pub(crate) fn own_table(&self, id: u32) -> Result<Arc<Table>> {
        self.require_signed_in()?;
        let Some(table) = self.app.tables.find(|table| table.id == id).pop() else {
            let own = self.role.contest().map(|id| self.contest_by_id(id)).transpose()?;
            let contest = own.map(|contest| contest.name);
            return Err(Refusal { contest, ..Refusal::missing(message!("table-closed")) });
        };
        self.require(table.seating.owner == self.role.caller(), message!("another-player"))?;
        Ok(table)
    }

    pub(crate) fn own_tables(&self, contest: &Contest) -> Vec<Arc<Table>> {
        let owner = self.role.caller();
        self.app
            .tables
            .find(|table| table.seating.contest == contest.id && table.seating.owner == owner)
    }

    /// The groups' bots that the caller may face: their own, and any that has finished a public tournament.
    pub(crate) fn playable_bots(&self, contest: &Contest) -> Result<Vec<(Group, Entrant)>> {
        let history = self.db.history(contest.id)?;
        let finished = history.finished().find(|edition| self.may_see(edition));
        let results = finished.map(|edition| self.results(edition)).transpose()?;
        let public = |group: &Group| {
            let played = &results.as_ref()?.tournament.entrants[finished?.entrant_of(group.id)?];
            Some(Entrant { name: group.name.clone(), ..played.clone() })
        };
        let mut bots = Vec::new();
        for group in self.db.groups(contest.id)? {
            let bot = match self.role.acts_for(group.id, contest.id) {
                true => Some(lineup::enter(&group, &self.db.submissions(group.id)?).0),
                false => public(&group),
            };
            bots.extend(
                bot.filter(|entrant| entrant.bot.digest().is_some()).map(|bot| (group, bot)),
            );
        }
        Ok(bots)
    }
}

pub(crate) fn is_hand_in(request: &Parts) -> bool {
    request.method == "POST" && request.uri.path().ends_with("/submissions")
}

/// A large body is refused before it is read, unless its sender may send one.
pub(crate) fn body_limit(app: &App, request: &Parts, role: &Role) -> Result<u64> {
    let path = request.uri.path();
    let is_api = path.starts_with("/api/");
    let ends_in =
        |ends: &[&str]| request.method == "POST" && ends.iter().any(|end| path.ends_with(end));
    let for_staff = match () {
        // A form may carry a game plugin.
        () if ends_in(&["/plugins", "/new", "/settings"]) => Some(MAX_WASM_BYTES),
        () if ends_in(&["/bosses"]) => Some(app.config.quotas.upload_bytes),
        () if ends_in(&["/imports", "/import", "/import-preview"]) => Some(Quotas::DOWNLOAD_BYTES),
        () if ends_in(&["/rosters", "/roster-preview"]) || (ends_in(&["/groups"]) && !is_api) => {
            Some(Quotas::WORKBOOK_BYTES)
        }
        () => None,
    };
    match (role, for_staff) {
        (Role::Anonymous, _) if is_hand_in(request) => Err(sign_in_first()),
        _ if is_hand_in(request) => Ok(app.config.quotas.upload_bytes),
        (Role::Organiser | Role::Assistant(_), Some(limit)) => Ok(limit),
        (Role::Anonymous, Some(_)) if is_api => Err(sign_in_first()),
        (Role::Group(_), Some(_)) if is_api => Err(Refusal::forbidden(message!("organiser-only"))),
        _ => Ok(Quotas::FORM_BYTES),
    }
}

fn sign_in_first() -> Refusal {
    Refusal::new(StatusCode::UNAUTHORIZED, message!("sign-in-first"))
}

fn not_found() -> Refusal {
    Refusal::missing(message!("not-found"))
}
