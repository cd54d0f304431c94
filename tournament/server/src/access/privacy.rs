//! What is withheld from an answer that anyone may ask for.
//!
//! Whatever a bot wrote is for its group and the contest's staff. All that a bot could be tuned to
//! is for that staff. The server's own failures, which may name its files, are for the organiser.

use tournoi_base::{Message, message};
use tournoi_contest::Edition;
use tournoi_contest::season::Owner;
use tournoi_core::GameRecord;

use crate::call::Call;

impl Call {
    /// Whether the caller may know its results.
    pub(crate) fn may_see(&self, edition: &Edition) -> bool {
        !edition.is_private() || self.role.runs(edition.contest)
    }

    /// Whether the caller may read what the bot of this owner wrote.
    pub(crate) fn may_read_owner(&self, contest: u64, owner: Owner) -> bool {
        owner.group.is_some_and(|group| self.role.acts_for(group, contest))
    }

    /// Whether the caller may read what this entrant's bot wrote, and why it disputed a result.
    pub(crate) fn may_read(&self, edition: &Edition, entrant: usize) -> bool {
        self.may_read_owner(edition.contest, edition.owner(entrant))
    }

    /// The same, for each seat of a game.
    pub(crate) fn readable_seats(
        &self,
        edition: &Edition,
        record: &GameRecord,
    ) -> impl Fn(u8) -> bool + use<> {
        let players = record.fixture.players.iter();
        let seats: Vec<bool> = players.map(|&entrant| self.may_read(edition, entrant)).collect();
        move |seat| seats[usize::from(seat) - 1]
    }

    pub(crate) fn for_staff<T>(&self, contest: u64, secret: T) -> Option<T> {
        self.role.runs(contest).then_some(secret)
    }

    /// Why the server failed, or else to ask the organiser.
    pub(crate) fn readable_cause(&self, why: Message) -> Message {
        if self.role.is_organiser() { why } else { message!("ask-organiser") }
    }
}
