//! A whole tournament's forfeits, gathered by bot and cause.

use std::collections::HashMap;

use tournoi_core::{GameRecord, Kind, Tournament};
use tournoi_store::{Selection, Store, StoreError};

/// The games that one bot forfeited for one cause.
#[derive(Clone)]
pub(crate) struct RepeatedForfeit {
    pub(crate) entrant: usize,
    pub(crate) kind: Kind,
    /// The bot's seat in the first game.
    pub(crate) seat: u8,
    /// In ascending order.
    pub(crate) games: Vec<u64>,
}

/// In the order of their first games.
pub(super) fn gather(
    db: &Store,
    tournament: &Tournament,
) -> Result<Vec<RepeatedForfeit>, StoreError> {
    let mut causes = Vec::new();
    let mut index_of = HashMap::new();
    for record in db.games(tournament, Selection::Forfeited) {
        let GameRecord { fixture, played } = record?;
        for forfeit in played.forfeits {
            let seat = forfeit.seat;
            let kind = forfeit.failure.kind;
            let entrant = fixture.players[usize::from(seat) - 1];
            let index =
                *index_of.entry((entrant, forfeit.failure.signature())).or_insert_with(|| {
                    causes.push(RepeatedForfeit { entrant, kind, seat, games: Vec::new() });
                    causes.len() - 1
                });
            causes[index].games.push(fixture.id);
        }
    }
    Ok(causes)
}
