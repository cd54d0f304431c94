//! Which tournament is graded, and what its exports say.

use serde_json::{Value, json};

use super::site::{ADMIN, Group, Site, eventually};
use crate::support::{assert_has, component, lowest};

fn crashes() -> Vec<u8> {
    component("", "unreachable")
}

/// A trial in which A crashes, and then a final in which it does not. C never has a bot.
fn trial_and_final(site: &Site) -> [Group; 3] {
    let groups = site.contest("l1", json!({"games_per_pair": 2, "move_time": "1s"}));
    site.hand_in(&groups[0], "first.wasm", crashes());
    site.hand_in(&groups[1], "low.wasm", lowest());
    site.cli(0, ADMIN, "contest run l1 --wait --seed 1");
    site.hand_in(&groups[0], "second.wasm", lowest());
    site.cli(0, ADMIN, "contest set l1 --move-time 2s");
    site.cli(0, ADMIN, "contest run l1 --wait --seed 2");
    groups
}

fn graded(site: &Site) -> Value {
    site.cli_json(ADMIN, "contest grade l1")["graded"].clone()
}

#[test]
fn a_replay_in_a_trial_says_what_will_play_and_changes_no_grade() {
    let site = Site::new();
    trial_and_final(&site);
    let book = site.cli(0, ADMIN, "gradebook").stdout;

    let plan =
        site.cli(0, ADMIN, "contest replay-group l1 --group A --tournament 1 --dry-run").stderr;
    for part in
        ["Version 2 will play, in place of version 1", "1 s a move", "have changed", "no grade"]
    {
        assert_has(&plan, part);
    }
    assert_has(
        site.cli(1, ADMIN, "contest replay-group l1 --group C --reason x").stderr,
        "no accepted bot",
    );
    site.api(
        ADMIN,
        "POST /tournaments/1/disputes",
        json!({"group": 1, "reason": "x", "version": 1}),
    )
    .assert_refused(409, "another-version-plays");
    assert_eq!(site.get("", "/contests/l1")["latest"]["id"], 2);

    site.cli(0, ADMIN, "contest replay-group l1 --group A --tournament 1 --reason x --wait");
    assert_eq!([graded(&site), site.cli_json("", "standings")["tournament"].clone()], [2, 2]);
    assert_eq!(site.cli(0, ADMIN, "gradebook").stdout, book);
    assert_eq!(site.user.json("standings")["tournament"], 2);

    for (id, note) in [(1, "was replaced by tournament 3"), (3, "is a replay of tournament 1")] {
        for command in ["gradebook", "standings --format csv"] {
            let line = format!("{command} --tournament {id}");
            for ran in [site.cli(0, ADMIN, &line), site.user.expect(0, &line)] {
                assert_has(ran.stdout, note);
                assert_has(ran.stderr, note);
            }
        }
        assert_has(site.page("", &format!("/api/v1/tournaments/{id}/standings.csv")), note);
    }
    assert_has(site.page(ADMIN, "/api/v1/tournaments/1/report.html"), "Tournament 3 has replaced");
}

#[test]
fn a_chosen_tournament_stays_graded_until_its_own_replay() {
    let site = Site::new();
    trial_and_final(&site);
    site.cli(0, ADMIN, "contest grade l1 --tournament 2");
    site.cli(0, ADMIN, "contest run l1 --wait");
    assert_eq!(graded(&site), 2);
    assert_has(site.cli(0, ADMIN, "gradebook").stderr, "tournament 2, the graded one");
    assert_has(site.page("", "/c/l1"), "Grades come from tournament 2");
    assert_has(site.page(ADMIN, "/c/l1/grades"), "/tournaments/2/report.html");

    site.cli(0, ADMIN, "contest replay-group l1 --group A --reason x --wait");
    assert_eq!(graded(&site), 4);
    site.cli(0, ADMIN, "contest grade l1 --current");
    assert_eq!(graded(&site), 3);
    site.cli(2, ADMIN, "contest grade l1 --tournament 9");
}

#[test]
fn a_rerun_after_an_extension_never_takes_the_seed_of_a_trial() {
    let site = Site::new();
    let terms = json!({"games_per_pair": 2, "deadline": "2990-01-01"});
    let [a, _] = site.contest("l1", terms);
    site.hand_in(&a, "low.wasm", lowest());
    site.cli(0, ADMIN, "contest run l1 --wait --seed 1");
    site.cli(0, ADMIN, &format!("contest extend l1 --deadline {}", jiff::Timestamp::now()));
    site.cli(0, ADMIN, "contest run l1 --wait --seed 2");
    site.cli(0, ADMIN, "contest replay-group l1 --group A --tournament 1 --reason x --wait");
    site.cli(0, ADMIN, "contest set l1 --start-at-deadline on");

    let past =
        site.api(ADMIN, "PUT /groups/2/deadline", json!({"deadline": jiff::Timestamp::now()}));
    past.assert_refused(422, "extension-is-over");
    site.cli(0, ADMIN, "contest extend l1 --group B --deadline 2990-01-01");
    site.end_extension(2);
    eventually(|| (site.get("", "/contests/l1")["latest"]["id"] == 4).then_some(()));
    assert_eq!(site.get("", "/tournaments/4")["seed"], 2);
}

#[test]
fn the_versions_that_played_are_downloaded_and_play_alike() {
    let site = Site::new();
    let [a, ..] = trial_and_final(&site);
    site.hand_in(&a, "third.wasm", crashes());
    let played = |id: u64| {
        let path = format!("/api/v1/contests/l1/hand-ins?tournament={id}");
        let files = site.send_as(ADMIN, "GET", &path, "", &[]).unzip();
        files
            .into_iter()
            .find(|(name, _)| name.starts_with("A/") && name.ends_with(".wasm"))
            .unwrap()
    };
    assert_eq!(
        [played(1), played(2)],
        [("A/first.wasm".to_owned(), crashes()), ("A/second.wasm".to_owned(), lowest())]
    );

    site.cli(0, ADMIN, "contest hand-ins l1 --graded -o graded.zip");
    site.user.ok("run --from graded.zip --games 2 --seed 2 --db local.db");
    let (local, served) = (site.user.list("games --db local.db"), site.get("", "/games/7"));
    assert_eq!((local.len(), &local[0]["moves"]), (2, &served["moves"]));
    assert_eq!(site.get("", "/games/1")["versions"], json!([1, 1]));
    assert_eq!(site.get("", "/tournaments/1/forfeits?bot=A")["items"][0]["version"], 1);
}

#[test]
fn each_contest_counts_its_own_tournaments_and_every_table_has_a_form_for_excel() {
    let site = Site::new();
    trial_and_final(&site);
    let [_, _] = site.contest("l2", json!({}));
    assert_has(site.cli(0, ADMIN, "contest run l2 --wait").stderr, "Tournament 3 (number 1 on");
    assert_has(site.page("", "/c/l2"), "Tournament 1");
    assert_has(site.page(ADMIN, "/api/v1/tournaments/3/report.html"), "Tournament 1");

    let get = |path: &str| site.send_as(ADMIN, "GET", &format!("/api/v1{path}"), "", &[]);
    let index = get("/contests/l1/hand-ins?dialect=excel").unzip().pop().unwrap().1;
    let tables =
        ["/tournaments/2/standings.csv?dialect=excel", "/contests/l1/links.csv?dialect=excel"];
    for table in tables.map(|path| get(path).body).into_iter().chain([index]) {
        assert!(table.starts_with(b"\xff\xfe") && table.windows(2).any(|pair| pair == b"\t\0"));
    }
    let plain = get("/tournaments/2/standings.csv").text();
    assert!(plain.starts_with(
        "\u{feff}rank,bot,wins,losses,draws,forfeits,rating,rating_low,rating_high\r\n"
    ));
    assert!(plain.contains(",-") && !plain.contains('\''), "{plain}");
}

#[test]
fn forfeits_are_counted_over_the_whole_tournament() {
    let site = Site::new();
    let [a, _, _] = site.contest("l1", json!({"games_per_pair": 400}));
    site.hand_in(&a, "low.wasm", lowest());
    site.cli(0, ADMIN, "contest run l1 --wait");
    for token in ["", ADMIN] {
        let page = site.page(token, "/c/l1/forfeits");
        assert_eq!(page.matches("And in 799 other games").count(), 2);
        assert!(!page.contains("Download as a test"));
    }
}
