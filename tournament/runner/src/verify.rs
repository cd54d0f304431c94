//! Plays stored games again, and compares.

use tournoi_core::{Forfeit, GameRecord, Played, Schedule, Tournament};
use tournoi_store::StoreError;

use crate::lasting::Match;
use crate::{Arena, RunError, pool};

pub enum Finding {
    /// The game as it was played again.
    Same(Box<GameRecord>),
    Differs {
        id: u64,
        reason: String,
    },
    Skipped {
        id: u64,
        reason: &'static str,
    },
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
    let mut records = records.peekable();
    let run_of = |record: &GameRecord| {
        (record.fixture.id - tournament.first_game_id) / tournament.settings.games_in_a_row()
    };
    let runs = std::iter::from_fn(move || {
        Some(records.next()?.map(|first| {
            let is_next = |next: &Result<_, _>| {
                next.as_ref().is_ok_and(|next| run_of(next) == run_of(&first))
            };
            let rest: Vec<_> = std::iter::from_fn(|| records.next_if(is_next)?.ok()).collect();
            [vec![first], rest].concat()
        }))
    });
    let examine = |run: Result<Vec<GameRecord>, StoreError>, finish: &dyn Fn(Finding)| {
        // The bots have been through the first `followed` stored games.
        let (run, mut bots, mut followed) = (run?, Match::new(arena), 0);
        for (index, stored) in
            run.iter().enumerate().filter(|(_, stored)| stored.fixture.id >= from)
        {
            let id = stored.fixture.id;
            if !schedule.ids().contains(&id) {
                finish(Finding::Differs {
                    id,
                    reason: "the results before it do not lead to it".to_owned(),
                });
                continue;
            } else if decided_by_real_time(&stored.played) {
                finish(Finding::Skipped { id, reason: "it was decided by real time" });
                continue;
            }
            for earlier in &run[followed..index] {
                bots.rehearse(earlier, tournament.opening(earlier.fixture.id).len())?;
            }
            let finding =
                judge(tournament, stored, bots.play(schedule.fixture(id), tournament.opening(id))?);
            followed = index + 1;
            if !matches!(&finding, Finding::Same(again) if again.played.cut_short == stored.played.cut_short)
            {
                (bots, followed) = (Match::new(arena), 0);
            }
            finish(finding);
        }
        Ok(())
    };
    pool::for_each_run(arena.machine(), runs, examine, |findings| {
        findings.into_iter().for_each(&mut on_finding);
        Ok(())
    })
}

fn judge(tournament: &Tournament, stored: &GameRecord, again: GameRecord) -> Finding {
    let id = stored.fixture.id;
    match difference(stored, &again) {
        None => Finding::Same(Box::new(again)),
        Some(_) if !tournament.settings.limits.fuel => {
            Finding::Skipped { id, reason: "fuel was off, and on real time it went another way" }
        }
        Some(_) if decided_by_real_time(&again.played) => {
            Finding::Skipped { id, reason: "the real-time guard stopped it on this machine" }
        }
        Some(reason) => Finding::Differs { id, reason },
    }
}

fn decided_by_real_time(played: &Played) -> bool {
    played.forfeits.iter().any(|forfeit| !forfeit.failure.reproducible)
}

fn difference(stored: &GameRecord, again: &GameRecord) -> Option<String> {
    if stored.fixture != again.fixture {
        return Some("its players or seeds are not those of the schedule".to_owned());
    }
    let (stored, again) = (&stored.played, &again.played);
    let first_change = |what: &str, stored: Vec<String>, again: Vec<String>| {
        let ply =
            (0..stored.len().max(again.len())).find(|&ply| stored.get(ply) != again.get(ply))?;
        let [was, is] = [&stored, &again].map(|all| all.get(ply).map_or("missing", String::as_str));
        Some(format!("{what} {} was {was}, and is now {is}", ply + 1))
    };
    if stored.moves != again.moves {
        first_change("move", texts(&stored.moves), texts(&again.moves))
    } else if stored.fuel != again.fuel {
        first_change("the fuel of move", texts(&stored.fuel), texts(&again.fuel))
    } else {
        let (was, is) = (verdict(stored), verdict(again));
        (was != is).then(|| format!("the verdict was {was}, and is now {is}"))
    }
}

fn texts(numbers: &[impl ToString]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}

/// Leaves out the fuel of a failed move: where a stack overflows depends on the processor.
fn verdict(played: &Played) -> String {
    let mut parts = vec![played.verdict.name().to_owned()];
    parts.extend(played.winner.map(|seat| format!("for player {seat}")));
    parts.extend(played.score.as_deref().map(|score| texts(score).join("-")));
    parts.extend(played.forfeits.iter().map(|Forfeit { seat, ply, failure, .. }| {
        format!("({} by player {seat} at ply {ply})", failure.kind)
    }));
    parts.join(" ")
}
