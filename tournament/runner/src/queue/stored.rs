//! Plays a stored tournament, for `run` and the server alike.

use std::thread;
use std::time::Duration;

use tournoi_base::message;
use tournoi_core::{GameRecord, Match, Tournament};
use tournoi_host::Interrupt;
use tournoi_store::Store;

use super::{Lane, Queue, Session, UnstoredResults};
use crate::RunError;

const RETRY_STORING_AFTER: Duration = Duration::from_secs(1);

pub enum Event<'a> {
    Stored(&'a [GameRecord]),
    /// A machine or the disk failed. It is tried again, unless the listener returns an error.
    Trouble(RunError),
}

impl Queue {
    /// Has the games that the database lacks played, and stores them. Gives whether none was set aside.
    ///
    /// A game depends only on its fixture, and with learning on its match's earlier games. So a
    /// tournament that was cut off resumes to the same result.
    pub fn play_tournament(
        &self,
        store: &Store,
        tournament: &Tournament,
        interrupt: &Interrupt,
        mut tell: impl FnMut(Event<'_>) -> Result<(), RunError>,
    ) -> Result<bool, RunError> {
        let mut matches = store.matches(tournament.id)?;
        let mut unpaired = tournament.settings.game_count(tournament.entrants.len());
        loop {
            let games: u64 = matches.iter().map(Match::game_count).sum();
            unpaired = unpaired.saturating_sub(games);
            let mut session = Session::new(tournament.into(), matches);
            session.resume(store, tournament.id, unpaired)?;
            self.play(session, interrupt, |results| {
                keep(store, tournament.id, results, interrupt, &mut tell)
            })?;
            let is_whole = store.set_aside(tournament.id)?.is_empty();
            if !is_whole || !tournament.settings.pairing.format().follows_results() {
                return Ok(is_whole);
            }
            matches = store.add_next_matches(tournament)?;
            if matches.is_empty() {
                let tallies = store.tallies(tournament.id)?;
                return match tallies.games_played() == tournament.game_count(&tallies) {
                    true => Ok(true),
                    false => Err(RunError::Host(message!("results-do-not-add-up"))),
                };
            }
        }
    }

    /// The same for one match of a season, in the background. A game that would be set aside ends it,
    /// as [`RunError::Died`].
    pub fn play_match(
        &self,
        store: &Store,
        season: &Tournament,
        one: &Match,
        interrupt: &Interrupt,
        mut tell: impl FnMut(Event<'_>) -> Result<(), RunError>,
    ) -> Result<(), RunError> {
        let mut session = Session::new(season.into(), vec![one.clone()]);
        session.lane = Lane::Background;
        session.resume(store, season.id, 0)?;
        self.play(session, interrupt, |mut results| {
            let given_up = std::mem::take(&mut results.set_aside).pop();
            keep(store, season.id, results, interrupt, &mut tell)?;
            given_up.map_or(Ok(()), |game| Err(RunError::Died(game.reason)))
        })
    }
}

fn keep(
    store: &Store,
    tournament: u64,
    UnstoredResults { records, set_aside, trouble, .. }: UnstoredResults,
    interrupt: &Interrupt,
    tell: &mut impl FnMut(Event<'_>) -> Result<(), RunError>,
) -> Result<(), RunError> {
    if !records.is_empty() || !set_aside.is_empty() {
        let write = || {
            store.add_games(tournament, &records)?;
            set_aside.iter().try_for_each(|game| store.add_set_aside(tournament, game))
        };
        // Giving up would abandon every game in progress, and some take hours.
        while let Err(error) = write() {
            tell(Event::Trouble(error.into()))?;
            if interrupt.is_raised() {
                return Err(RunError::Interrupted);
            }
            thread::sleep(RETRY_STORING_AFTER);
        }
        tell(Event::Stored(&records))?;
    }
    trouble.map_or(Ok(()), |why| tell(Event::Trouble(RunError::Host(why))))
}
