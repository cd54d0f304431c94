use tempfile::TempDir;
use tournoi_core::{Bot, Entrant, Limits, Reference, Settings};

use super::*;

fn session_of_two_games() -> (Session, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::create(&folder.path().join("tournoi.db")).unwrap();
    let entrants = ["a", "b"].map(|name| Entrant {
        name: name.into(),
        origin: "ref:random".into(),
        bot: Bot::Reference { name: Reference::Random },
    });
    let settings = Settings::new("awale", 2, 7, Limits::default());
    let tournament =
        store.add_tournament(settings, "test", entrants.into(), &HashMap::new()).unwrap();
    let schedule = tournament.schedule(&Default::default());
    (Session::new(&store, &tournament, schedule).unwrap(), folder)
}

fn take_batch(session: &mut Session) -> Option<u64> {
    session.take(true).map(|(batch, _)| batch.ticket.batch)
}

#[test]
fn a_lost_game_is_still_played_alone_after_a_worker_fails() {
    let (mut session, _folder) = session_of_two_games();
    for batch in [(); 2].map(|()| take_batch(&mut session).unwrap()) {
        session.end(batch, Ending::Lost);
    }
    let failed = take_batch(&mut session).unwrap();
    session.end(failed, Ending::Failed("the disk is full".into()));

    let culprit = take_batch(&mut session).unwrap();
    assert_eq!(take_batch(&mut session), None);
    session.end(culprit, Ending::Lost);
    assert!(take_batch(&mut session).is_some());
    assert_eq!((session.harvest().set_aside.len(), session.games_left), (1, 1));
}

#[test]
fn a_failing_machine_sets_no_game_aside() {
    let (mut session, _folder) = session_of_two_games();
    for _ in 0..4 * MAX_STRIKES {
        let batch = take_batch(&mut session).unwrap();
        session.end(batch, Ending::Failed("the disk is full".into()));
    }
    let harvest = session.harvest();
    assert_eq!(harvest.trouble.as_deref(), Some("the disk is full"));
    assert_eq!((harvest.set_aside.len(), harvest.is_last, session.games_left), (0, false, 2));
}
