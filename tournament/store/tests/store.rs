use std::collections::HashMap;

use tournoi_core::referee::Referee;
use tournoi_core::{
    Bot, Entrant, GameRecord, Limits, Pairing, Reference, Schedule, Settings, Tournament, registry,
};
use tournoi_store::{Problem, Selection, Store};

fn add_tournament(store: &Store, games_per_pair: u32) -> Tournament {
    let limits = Limits::default();
    let settings = Settings::new("awale", games_per_pair, 7, limits);
    let entrants = ["Zoé", "x'); DROP TABLE games; --"].map(|name| Entrant {
        name: name.into(),
        origin: "ref:random".into(),
        bot: Bot::Reference { name: Reference::Random },
    });
    store.add_tournament(settings, "test", entrants.into(), &HashMap::new()).unwrap()
}

fn play(store: &Store, tournament: &Tournament) -> Vec<GameRecord> {
    let schedule = Schedule::new(tournament.into(), store.matches(tournament.id).unwrap());
    let play = |id| {
        let fixture = schedule.fixture(id);
        let [mut first, mut second] =
            [0, 1].map(|seat| Reference::Random.player(fixture.seeds[seat]));
        let referee = Referee::new(registry::GAMES[0].start(0).unwrap(), &[]).unwrap();
        GameRecord { played: referee.play(&mut [&mut *first, &mut *second]).unwrap(), fixture }
    };
    schedule.ids().map(play).collect()
}

#[test]
fn games_come_back_whole_and_count_once() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tournoi.db");
    let store = Store::create(&path).unwrap();
    add_tournament(&store, 10);
    let tournament = add_tournament(&store, 600);
    let records = play(&store, &tournament);
    store.add_games(tournament.id, &records[200..]).unwrap();
    assert_eq!(
        store.finished(store.span(tournament.id).unwrap()).unwrap(),
        [[false; 200], [true; 200], [true; 200]].concat()
    );
    store.add_games(tournament.id, &records).unwrap();
    drop(store);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);

    let store = Store::open(&path).unwrap();
    assert_eq!(store.tournament(None).unwrap(), tournament);
    assert_eq!([10, 11].map(|game| store.tournament_of_game(game).unwrap().id), [1, 2]);
    let stored: Result<Vec<_>, _> = store.games(&tournament, Selection::All).collect();
    assert_eq!(stored.unwrap(), records);
    let counts: Vec<u64> =
        store.tallies(2).unwrap().0.values().map(|tally| tally.games()).collect();
    assert_eq!(counts, [600, 600]);
}

#[test]
fn closing_leaves_one_file_though_a_reader_is_still_held() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tournoi.db");
    let store = Store::create(&path).unwrap();
    let tournament = add_tournament(&store, 2);
    let games = play(&store, &tournament);
    let reader = store.reader().unwrap();
    assert_eq!(reader.tournament(None).unwrap(), tournament);

    store.close();
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
    for error in [
        reader.tournament(None).err(),
        store.add_games(tournament.id, &games).err(),
        store.reader().err(),
    ] {
        assert!(matches!(error.unwrap().problem, Problem::Closed));
    }
    assert_eq!(Store::open(&path).unwrap().tournament(None).unwrap(), tournament);
}

#[test]
fn a_later_round_takes_the_next_free_ids_and_its_games_stay_apart_from_anothers() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::create(&folder.path().join("tournoi.db")).unwrap();
    let settings = Settings {
        pairing: Pairing::Swiss { rounds: 2 },
        ..Settings::new("awale", 2, 7, Limits::default())
    };
    let entrants = (1..=4).map(|depth| Entrant::reference(Reference::Minimax(depth))).collect();
    let swiss = store.add_tournament(settings, "test", entrants, &HashMap::new()).unwrap();
    let between = add_tournament(&store, 2);
    assert_eq!(store.add_next_matches(&swiss).unwrap(), []);
    for tournament in [&swiss, &between] {
        store.add_games(tournament.id, &play(&store, tournament)).unwrap();
    }
    assert_eq!(store.add_next_matches(&swiss).unwrap().len(), 2);
    store.add_games(swiss.id, &play(&store, &swiss)).unwrap();

    let games = store.games(&swiss, Selection::All).map(|game| game.unwrap().fixture);
    let ids: Vec<_> = games.map(|fixture| (fixture.id, fixture.number)).collect();
    assert_eq!(ids, [(1, 0), (2, 1), (3, 0), (4, 1), (7, 0), (8, 1), (9, 0), (10, 1)]);
    assert_eq!([4, 5, 7].map(|id| store.tournament_of_game(id).unwrap().id), [1, 2, 1]);
    assert_eq!(store.distinct(&swiss).unwrap().len(), 4);
    assert_eq!(store.add_next_matches(&swiss).unwrap(), []);
}
