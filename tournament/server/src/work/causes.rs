//! A whole tournament's forfeits, gathered by bot and cause.

use std::collections::HashMap;

use tournoi_core::{GameRecord, Kind, Tournament};
use tournoi_store::{Selection, Store, StoreError};

#[derive(Clone)]
pub(crate) struct Cause {
    pub(crate) entrant: usize,
    pub(crate) kind: Kind,
    /// The bot's seat in the first game.
    pub(crate) seat: u8,
    /// In ascending order.
    pub(crate) games: Vec<u64>,
}

/// In the order of their first games.
pub(super) fn gather(db: &Store, tournament: &Tournament) -> Result<Vec<Cause>, StoreError> {
    let (mut causes, mut index_of) = (Vec::new(), HashMap::new());
    for record in db.games(tournament, Selection::Forfeited) {
        let GameRecord { fixture, played } = record?;
        for forfeit in played.forfeits {
            let (seat, kind) = (forfeit.seat, forfeit.failure.kind);
            let entrant = fixture.players[usize::from(seat) - 1];
            let index =
                *index_of.entry((entrant, forfeit.failure.signature())).or_insert_with(|| {
                    causes.push(Cause { entrant, kind, seat, games: Vec::new() });
                    causes.len() - 1
                });
            causes[index].games.push(fixture.id);
        }
    }
    Ok(causes)
}
