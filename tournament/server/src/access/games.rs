//! Who may replay a stored game.

use tournoi_base::message;
use tournoi_contest::season::Owner;
use tournoi_core::{GameRecord, Pairing, Tournament};
use tournoi_store::Problem;

use crate::call::Call;
use crate::refusal::{Refusal, Result};

/// A game of a tournament, of the league or of a challenge.
pub(crate) struct StoredGame {
    pub(crate) contest: u64,
    pub(crate) tournament: Tournament,
    pub(crate) record: GameRecord,
    /// By seat.
    pub(crate) owners: Vec<Owner>,
}

impl StoredGame {
    /// Whether the caller may read what the bot in this seat wrote.
    pub(crate) fn is_readable(&self, call: &Call, seat: u8) -> bool {
        call.may_read_owner(self.contest, self.owners[usize::from(seat) - 1])
    }
}

impl Call {
    /// A game that the caller may not see is not found, since that it was played may be a result.
    pub(crate) fn visible_game(&self, id: u64) -> Result<StoredGame> {
        let missing = || Refusal::missing(message!("no-game", id = id));
        let record = match self.db.game(id) {
            Err(error) if matches!(error.problem, Problem::NotFound(_)) => return Err(missing()),
            record => record?,
        };
        let tournament = self.db.tournament_of_game(id)?;
        let players = record.fixture.players.iter();
        let (contest, owners, is_visible) = match self.db.edition(tournament.id)? {
            Some(edition) => {
                let was_shown =
                    edition.reveal.as_ref().is_some_and(|reveal| reveal.games.contains(&id));
                let owners = players.map(|&entrant| edition.owner(entrant)).collect();
                (edition.contest, owners, was_shown || self.may_see(&edition))
            }
            None => {
                let contest = self
                    .contest_by_id(self.db.season(tournament.id)?.ok_or_else(missing)?.contest)?;
                let owners = players.map(|&entrant| self.db.season_owner(tournament.id, entrant));
                let owners: Vec<Owner> = owners.collect::<std::result::Result<_, _>>()?;
                let is_public = match (tournament.settings.pairing, self.league_audience(&contest))
                {
                    (Pairing::League, Ok(audience)) => self.db.league_shows(id, audience)?,
                    _ => false,
                };
                let is_own = owners.iter().any(|&owner| self.may_read_owner(contest.id, owner));
                (contest.id, owners, is_public || is_own)
            }
        };
        is_visible.then_some(StoredGame { contest, tournament, record, owners }).ok_or_else(missing)
    }
}
