//! What is withheld from an answer that anyone may ask for.
//!
//! Whatever a bot wrote is for its group and the organiser. The server's own failures, which may
//! name its files, and all that a bot could be tuned to, are for the organiser alone.

use tournoi_base::{Message, message};
use tournoi_contest::Edition;
use tournoi_core::GameRecord;

use crate::call::Call;

impl Call {
    /// Whether the caller may read what this entrant's bot wrote, and why it disputed a result.
    pub(crate) fn may_read(&self, edition: &Edition, entrant: usize) -> bool {
        self.role.acts_for(edition.lineup[entrant].group)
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

    pub(crate) fn for_organiser<T>(&self, secret: T) -> Option<T> {
        self.role.is_organiser().then_some(secret)
    }

    /// Why the server failed, or else to ask the organiser.
    pub(crate) fn readable_cause(&self, why: Message) -> Message {
        self.for_organiser(why).unwrap_or_else(|| message!("ask-organiser"))
    }
}
