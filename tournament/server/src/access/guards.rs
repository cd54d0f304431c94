//! What a caller may reach. Each guard gives the rows that it guards, or refuses the request.

use std::sync::Arc;

use axum::http::StatusCode;
use axum::http::request::Parts;
use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_base::{Message, message};
use tournoi_contest::practice::Practice;
use tournoi_contest::{Contest, Edition, Group, Quotas, Submission, lineup};
use tournoi_core::{Entrant, GameRecord};

use super::role::Role;
use crate::app::App;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::state::tables::Table;

impl Call {
    pub(crate) fn require_signed_in(&self) -> Result<()> {
        match self.role {
            Role::Anonymous => Err(sign_in_first()),
            Role::Group(_) | Role::Organiser => Ok(()),
        }
    }

    fn require(&self, is_allowed: bool, otherwise: Message) -> Result<()> {
        self.require_signed_in()?;
        if is_allowed { Ok(()) } else { Err(Refusal::forbidden(otherwise)) }
    }

    pub(crate) fn require_organiser(&self) -> Result<()> {
        self.require(self.role.is_organiser(), message!("organiser-only"))
    }

    pub(crate) fn organised_contest(&self, name: &str) -> Result<Contest> {
        self.require_organiser()?;
        self.contest(name)
    }

    pub(crate) fn organised_group(&self, id: u64) -> Result<(Group, Contest)> {
        self.require_organiser()?;
        self.own_group(id)
    }

    /// For its members and the organiser.
    pub(crate) fn own_group(&self, id: u64) -> Result<(Group, Contest)> {
        self.require(self.role.acts_for(id), message!("another-group"))?;
        let group = self.db.group(id)?.ok_or_else(not_found)?;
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
    pub(crate) fn require_own_seat(
        &self,
        edition: &Edition,
        record: &GameRecord,
        seat: u8,
    ) -> Result<()> {
        self.require(self.readable_seats(edition, record)(seat), message!("another-group"))
    }

    /// For the person who opened it, and not even for the organiser.
    pub(crate) fn own_table(&self, id: u32) -> Result<Arc<Table>> {
        self.require_signed_in()?;
        let Some(table) = self.app.tables.find(|table| table.id == id).pop() else {
            let own =
                self.role.group().map(|group| self.contest_by_id(group.contest)).transpose()?;
            let contest = own.map(|contest| contest.name);
            return Err(Refusal { contest, ..Refusal::missing(message!("table-closed")) });
        };
        self.require(table.seating.owner == self.role.group_id(), message!("another-player"))?;
        Ok(table)
    }

    pub(crate) fn own_tables(&self, contest: &Contest) -> Vec<Arc<Table>> {
        let owner = self.role.group_id();
        self.app
            .tables
            .find(|table| table.seating.contest == contest.id && table.seating.owner == owner)
    }

    /// The groups' bots that the caller may face: their own, and any that has finished a tournament.
    pub(crate) fn playable_bots(&self, contest: &Contest) -> Result<Vec<(Group, Entrant)>> {
        let history = self.db.history(contest.id)?;
        let finished =
            history.finished().next().map(|edition| self.results(edition)).transpose()?;
        let public = finished.as_ref().map_or(&[][..], |results| &results.tournament.entrants);
        let mut bots = Vec::new();
        for group in self.db.groups(contest.id)? {
            let bot = match self.role.acts_for(group.id) {
                true => Some(lineup::enter(&group, &self.db.submissions(group.id)?).0),
                false => public.iter().find(|one| one.name == group.name).cloned(),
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
    let takes_plugin = request.method == "POST"
        && ["/plugins", "/new", "/settings"].iter().any(|end| path.ends_with(end));
    match role {
        Role::Anonymous if is_hand_in(request) || (takes_plugin && path.starts_with("/api/")) => {
            Err(sign_in_first())
        }
        _ if is_hand_in(request) => Ok(app.config.quotas.upload_bytes),
        // A form may carry a game plugin.
        Role::Organiser if takes_plugin => Ok(MAX_WASM_BYTES),
        Role::Group(_) if takes_plugin && path.starts_with("/api/") => {
            Err(Refusal::forbidden(message!("organiser-only")))
        }
        _ => Ok(Quotas::FORM_BYTES),
    }
}

fn sign_in_first() -> Refusal {
    Refusal::new(StatusCode::UNAUTHORIZED, message!("sign-in-first"))
}

fn not_found() -> Refusal {
    Refusal::missing(message!("not-found"))
}
