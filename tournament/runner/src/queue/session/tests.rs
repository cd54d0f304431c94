use tournoi_core::referee::Referee;
use tournoi_core::{Limits, Reference, Settings};

use super::faults::MAX_STRIKES;
use super::*;

fn session_of(games: u32) -> Session {
    let entrants = [Reference::Random, Reference::Greedy].map(Entrant::reference);
    let settings = Settings::new("awale", games, 7, Limits::default());
    Session::new(
        GameContext::friendly(&settings, &entrants),
        Match::numbered(vec![vec![0, 1]], games, 1),
    )
}

fn take_batch(session: &mut Session) -> Option<u64> {
    session.take(true).map(|taken| taken.ticket.batch)
}

#[test]
fn a_game_that_may_repeat_waits_and_is_then_copied_or_played() {
    let mut session = session_of(6);
    let ids = |session: &mut Session| -> Vec<u64> {
        std::iter::from_fn(|| session.take(false)).flat_map(|taken| taken.series).collect()
    };
    assert_eq!(ids(&mut session), [1, 2]);
    for (id, is_repeatable) in [(1, true), (2, false)] {
        let [mut first, mut second] = [1, 2].map(|seed| Reference::Greedy.player(seed));
        let start = session.schedule.settings().rules().unwrap().start(0).unwrap();
        let played =
            Referee::new(start, &[]).unwrap().play(&mut [&mut *first, &mut *second]).unwrap();
        session.accept(GameRecord {
            fixture: session.schedule.fixture(id),
            played: Played { is_repeatable, ..played },
        });
    }
    assert_eq!(ids(&mut session), [4, 6]);
    let comparison = session.take_comparison().unwrap();
    let copies = comparison.copies().unwrap();
    session.settle(comparison, copies);
    let stored = session.collect().records;
    let stored: Vec<_> = stored.iter().map(|one| (one.fixture.id, one.played.repeat_of)).collect();
    assert_eq!(stored, [(1, None), (2, None), (3, Some(1)), (5, Some(1))]);
    assert_eq!((ids(&mut session), session.games_left), (vec![], 2));
}

#[test]
fn a_lost_game_is_still_played_alone_after_a_worker_fails() {
    let mut session = session_of(2);
    for batch in [(); 2].map(|()| take_batch(&mut session).unwrap()) {
        session.end(batch, BatchEnd::Lost);
    }
    let failed = take_batch(&mut session).unwrap();
    session.end(failed, BatchEnd::Failed(message!("database-full")));

    let culprit = take_batch(&mut session).unwrap();
    assert_eq!(take_batch(&mut session), None);
    session.end(culprit, BatchEnd::Lost);
    assert!(take_batch(&mut session).is_some());
    assert_eq!((session.collect().set_aside.len(), session.games_left), (1, 1));
}

#[test]
fn a_failing_machine_sets_no_game_aside() {
    let mut session = session_of(2);
    for _ in 0..4 * MAX_STRIKES {
        let batch = take_batch(&mut session).unwrap();
        session.end(batch, BatchEnd::Failed(message!("database-full")));
    }
    let results = session.collect();
    assert_eq!(results.trouble, Some(message!("database-full")));
    assert_eq!((results.set_aside.len(), results.is_last, session.games_left), (0, false, 2));
}
