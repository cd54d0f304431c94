//! Plays stored games again, and compares.

use tournoi_base::{Message, message};
use tournoi_core::{Forfeit, GameRecord, Match, Played, Schedule, Tallies, Tournament};
use tournoi_store::StoreError;

use crate::persistent::Series;
use crate::{Arena, RunError, pool};

pub enum Finding {
    /// The game as it was played again.
    Same(Box<GameRecord>),
    Differs {
        id: u64,
        reason: Message,
    },
    Skipped {
        id: u64,
        reason: Message,
    },
}

/// The matches that the tournament's format gives for these results, with the ids of the `stored`
/// ones. Games are compared with these, so that a match which was altered shows too. A season
/// has no such format, and is taken at its word.
pub fn expected_schedule(
    tournament: &Tournament,
    stored: Vec<Match>,
    tallies: &Tallies,
) -> Schedule {
    if tournament.settings.pairing.is_open() {
        return Schedule::new(tournament.into(), stored);
    }
    let expected = tournament.next_matches(0, tallies, 0).into_iter().zip(stored);
    let matches = expected.map(|(expected, stored)| Match { games: stored.games, ..expected });
    Schedule::new(tournament.into(), matches.collect())
}

/// Records before `from` are not judged: they only teach the learners of a match what they knew.
pub fn verify(
    arena: &Arena,
    tournament: &Tournament,
    schedule: &Schedule,
    records: impl Iterator<Item = Result<GameRecord, StoreError>> + Send,
    from: u64,
    mut on_finding: impl FnMut(Finding),
) -> Result<(), RunError> {
    let settings = &tournament.settings;
    let mut records = records.peekable();
    let series_of = |record: &GameRecord| {
        let id = record.fixture.id;
        if schedule.contains(id) { schedule.series_of(id).start } else { id }
    };
    let all_series = std::iter::from_fn(move || {
        Some(records.next()?.map(|first| {
            let is_next = |next: &Result<_, _>| {
                next.as_ref().is_ok_and(|next| series_of(next) == series_of(&first))
            };
            let rest: Vec<_> = std::iter::from_fn(|| records.next_if(is_next)?.ok()).collect();
            [vec![first], rest].concat()
        }))
    });
    let examine = |series: Result<Vec<GameRecord>, StoreError>, finish: &dyn Fn(Finding)| {
        // The bots have been through the first `followed` stored games.
        let (series, mut bots, mut followed) = (series?, Series::new(arena), 0);
        for (index, stored) in
            series.iter().enumerate().filter(|(_, stored)| stored.fixture.id >= from)
        {
            let id = stored.fixture.id;
            if !schedule.contains(id) {
                finish(Finding::Differs { id, reason: message!("not-in-schedule") });
                continue;
            } else if decided_by_real_time(&stored.played) {
                finish(Finding::Skipped { id, reason: message!("decided-by-real-time") });
                continue;
            }
            for earlier in &series[followed..index] {
                bots.rehearse(earlier, settings.opening(&earlier.fixture).len())?;
            }
            let fixture = schedule.fixture(id);
            let opening = settings.opening(&fixture);
            let finding = judge(tournament, stored, bots.play(fixture, opening)?);
            followed = index + 1;
            if !matches!(&finding, Finding::Same(again) if again.played.cut_short == stored.played.cut_short)
            {
                (bots, followed) = (Series::new(arena), 0);
            }
            finish(finding);
        }
        Ok(())
    };
    pool::for_each_with_several(arena.machine(), all_series, examine, |findings| {
        findings.into_iter().for_each(&mut on_finding);
        Ok(())
    })
}

fn judge(tournament: &Tournament, stored: &GameRecord, again: GameRecord) -> Finding {
    let id = stored.fixture.id;
    match difference(stored, &again) {
        None => Finding::Same(Box::new(again)),
        Some(_) if !tournament.settings.limits.fuel => {
            Finding::Skipped { id, reason: message!("went-another-way") }
        }
        Some(_) if decided_by_real_time(&again.played) => {
            Finding::Skipped { id, reason: message!("guard-stopped-it") }
        }
        Some(reason) => Finding::Differs { id, reason },
    }
}

fn decided_by_real_time(played: &Played) -> bool {
    played.forfeits.iter().any(|forfeit| !forfeit.failure.reproducible)
}

fn difference(stored: &GameRecord, again: &GameRecord) -> Option<Message> {
    if stored.fixture != again.fixture {
        return Some(message!("other-players-or-seeds"));
    }
    let (stored, again) = (&stored.played, &again.played);
    let [was, now] = [stored, again].map(verdict);
    first_change(message!("move-differs"), &stored.moves, &again.moves)
        .or_else(|| first_change(message!("fuel-differs"), &stored.fuel, &again.fuel))
        .or_else(|| (was != now).then(|| message!("verdict-differs", was = was, now = now)))
}

fn first_change<T: PartialEq + ToString>(
    what: Message,
    stored: &[T],
    again: &[T],
) -> Option<Message> {
    let ply = (0..stored.len().max(again.len())).find(|&ply| stored.get(ply) != again.get(ply))?;
    let shown = |all: &[T]| {
        all.get(ply).map_or(message!("value-missing"), |one| Message::Verbatim(one.to_string()))
    };
    Some(what.with("number", ply + 1).with("was", shown(stored)).with("now", shown(again)))
}

/// Leaves out the fuel of a failed move: where a stack overflows depends on the processor.
fn verdict(played: &Played) -> Message {
    let mut parts = vec![Message::verbatim(played.verdict)];
    parts.extend(played.winner.map(|seat| message!("for-player", seat = seat)));
    parts.extend(
        played.score.as_ref().map(|score| Message::join(score.iter().map(Message::verbatim), "-")),
    );
    parts.extend(played.forfeits.iter().map(|Forfeit { seat, ply, failure, .. }| {
        message!("forfeit-at-ply", kind = failure.kind.to_string(), seat = seat, ply = ply)
    }));
    Message::join(parts, " ")
}
