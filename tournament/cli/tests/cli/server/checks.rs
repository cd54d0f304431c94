//! Verdicts on a server: the quick one, the long one, and those after a change of terms.

use serde_json::{Value, json};
use tournoi_kit::files::{text, zipped};

use super::site::{ADMIN, GOOD, Group, Site, eventually};
use crate::support::{assert_has, component, lowest, root};

fn case(name: &str) -> Vec<u8> {
    std::fs::read(root().join("tournament/cli/tests/slow-or-stuck").join(name)).unwrap()
}

fn once(site: &Site, submission: &Value, status: &str) -> Value {
    let path = format!("/submissions/{}", submission["id"]);
    eventually(|| Some(site.get(ADMIN, &path)).filter(|now| now["status"] == status))
}

#[test]
fn an_unproven_bot_is_checked_on_until_it_is_ready_or_forfeits() {
    let site = Site::with("--check-budget 1ms");
    let [a, b] = site.contest("l1", json!({"move_time": "2ms"}));
    let [slow, loops] = [(&a, "uses_its_time.py"), (&b, "loops_on_second_move.py")]
        .map(|(group, name)| site.upload(group, name, case(name)).json());
    assert_eq!(once(&site, &slow, "ready")["report"]["complete"], true);
    assert_has(&once(&site, &loops, "forfeits")["failure"]["place"], "loops_on_second_move.py:");

    let readiness = site.get(ADMIN, "/contests/l1/readiness");
    let row = &readiness["groups"][1];
    assert_eq!(
        (&row["group"]["name"], &readiness["estimate"]["slowest"][0]["bot"]),
        (&"A".into(), &"A".into())
    );
    assert!((1.7e6..1.9e6).contains(&row["expected_move_ns"].as_f64().unwrap()), "{row}");
    assert_has(site.page(&a.token, &format!("/groups/{}", a.id)), "90% of the limit");
}

#[test]
fn bots_whose_moves_were_cut_off_make_a_tournament_of_many_hours() {
    let site = Site::with("--check-budget 3s --jobs 2");
    for group in site.contest::<3>("l1", json!({})) {
        let verdict = site.hand_in(&group, "ia.py", case("uses_its_time.py"));
        assert_eq!((&verdict["status"], &verdict["accepted"]), (&"unproven".into(), &true.into()));
    }
    let readiness = site.get(ADMIN, "/contests/l1/readiness");
    let hours = |seconds: &Value| seconds.as_f64().unwrap() / 3600.0;
    assert!(hours(&readiness["estimate"]["low_seconds"]) > 5.0, "{readiness}");
    assert_eq!(readiness["counted_at_limit"], 3);
    let smaller = readiness["smaller_limits"].as_array().unwrap();
    assert_eq!(smaller.len(), 4);
    assert!(
        smaller
            .iter()
            .all(|limit| 2.0 * hours(&limit["longest_seconds"])
                < hours(&readiness["longest_seconds"]))
    );

    // Long checks do not hold a tournament up.
    site.cli(0, ADMIN, "contest run l1");
    eventually(|| (site.get(ADMIN, "/contests/l1")["latest"]["state"] == "running").then_some(()));
}

#[test]
fn a_bot_that_is_still_starting_displaces_no_working_one_and_a_tournament_waits_to_know() {
    let site = Site::new();
    let [a, b] = site.contest("l1", json!({"move_time": "1s", "games_per_pair": 2}));
    for group in [&a, &b] {
        site.hand_in(group, "low.wasm", lowest());
    }
    let endless_start = "(func $start (loop $again (br $again))) (start $start)";
    let stuck = site.hand_in(&a, "bot.wasm", component(endless_start, "(call $lowest)"));
    // As its quick check would have left it under a long limit, after 20 s.
    site.user.sql(
        "UPDATE submissions SET findings = json_set(findings, '$.is_starting', json('true'),
         '$.is_complete', json('false'), '$.failure', NULL) WHERE NOT accepted",
    );
    let verdict = site.verdict(&stuck);
    assert_eq!((&verdict["status"], &verdict["accepted"]), (&"unproven".into(), &Value::Null));
    let results = site.cli_json(ADMIN, "contest run l1 --wait");
    assert_eq!(results["lineup"][0]["version"], 1);
    assert_eq!(site.verdict(&stuck)["status"], "rejected");
}

#[test]
fn a_change_of_terms_has_every_version_checked_again_and_costs_no_group_its_bot() {
    let site = Site::new();
    let [a, b] = site.contest("l1", json!({"games_per_pair": 2}));
    let sleeps = GOOD.replace("    return", "    __import__('time').sleep(1)\n    return");
    let versions = [(); 4].map(|()| site.hand_in(&a, "ia.py", &sleeps));
    site.hand_in(&b, "ia.py", GOOD);
    for (flags, status) in [
        ("--move-time 500ms", "forfeits"),
        ("--move-time 2m", "ready"),
        ("--game-time 3s", "forfeits"),
        ("--game-time off", "ready"),
    ] {
        site.cli(0, ADMIN, &format!("contest set l1 {flags}"));
        versions
            .iter()
            .for_each(|version| assert_eq!(site.verdict(version)["status"], status, "{flags}"));
    }
    let forget = "UPDATE submissions SET report = json_set(report, '$.seed', 99)";
    for (flags, is_checked_again) in [
        ("--learning on", true),
        ("--fuel off", true),
        ("--real-time 3m", true),
        ("--games 4", false),
    ] {
        site.user.sql(forget);
        site.cli(0, ADMIN, &format!("contest set l1 {flags}"));
        versions.iter().for_each(|version| {
            assert_eq!(site.verdict(version)["report"]["seed"] != 99, is_checked_again, "{flags}")
        });
    }

    site.cli(0, ADMIN, "contest set l1 --fuel on");
    site.upload(&a, "ia.py", GOOD).json();
    let results = site.cli_json(ADMIN, "contest run l1 --at-once --wait");
    assert!(
        results["standings"].as_array().unwrap().iter().all(|row| row["forfeits"] == 0),
        "{results}"
    );
}

#[test]
fn only_a_bots_group_and_the_organiser_read_what_it_printed() {
    let site = Site::new();
    let [a, b]: [Group; 2] = site.contest("l1", json!({"games_per_pair": 4}));
    site.hand_in(&a, "ia.py", case("prints.py"));
    site.hand_in(&b, "ia.py", "def ia(jeu, joueur):\n    return next(t for t in range(1, 7) if jeu[t + 7 * joueur - 7])\n");
    site.cli(0, ADMIN, "contest run l1 --wait");
    for (token, may_read) in [(ADMIN, true), (&a.token, true), (&b.token, false), ("", false)] {
        for path in ["/games/1", "/games/4", "/api/v1/games/1", "/api/v1/games/4?review=true"] {
            assert_eq!(site.page(token, path).contains("MARK"), may_read, "{path}");
        }
        assert_eq!(
            site.cli(0, token, "replay 2 --output --contest l1").stdout.contains("MARK"),
            may_read
        );
    }
    for path in [
        "/api/v1/tournaments/1/report.html",
        "/api/v1/tournaments/1/games",
        "/api/v1/contests/l1/events",
    ] {
        assert!(!site.page(ADMIN, path).contains("MARK"), "{path}");
    }
    let table = site
        .api(
            &b.token,
            "POST /contests/l1/tables",
            json!({"opponent": format!("group:{}", a.id), "seat": 2}),
        )
        .json();
    let path = format!("/api/v1/tables/{}", table["id"]);
    loop {
        let now = eventually(|| {
            Some(site.page(&b.token, &path)).filter(|now| !now.contains("\"thinking\""))
        });
        assert!(!now.contains("MARK"));
        let now: Value = serde_json::from_str(&now).unwrap();
        if !now["game"].is_null() {
            break;
        }
        site.api(
            &b.token,
            &format!("POST /tables/{}/moves", table["id"]),
            json!({"move": now["legal_moves"][0]["move"]}),
        )
        .json();
    }
}

#[test]
fn a_group_is_told_which_file_plays_and_can_choose_another() {
    let site = Site::new();
    let [a, _] = site.contest("l1", json!({}));
    let starter = site
        .send("GET", "/api/v1/contests/l1/starters/python", &[("accept-language", "fr")], &[])
        .unzip();
    let (_, starter) = starter.into_iter().find(|file| file.0.ends_with("/ia1.py")).unwrap();
    assert_has(String::from_utf8_lossy(&starter), "Faites mieux");
    let zip = |files| zipped("", &files).unwrap();

    let verdict = site.hand_in(
        &a,
        "bot.zip",
        zip(vec![("ia1.py".into(), starter), text("mon_bot.py", GOOD)]),
    );
    assert_eq!(
        (&verdict["entry"], &verdict["candidates"]),
        (&"mon_bot.py".into(), &json!(["ia1.py:ia"]))
    );
    assert_has(site.page(ADMIN, "/c/l1/readiness"), "mon_bot.py was taken");
    let choose = |verdict: &Value, file: &str| {
        let route = format!("POST /submissions/{}/function", verdict["id"]);
        site.verdict(&site.api(&a.token, &route, json!({"function": format!("{file}:ia")})).json())
    };
    assert_eq!(choose(&verdict, "ia1.py")["is_starter"], true);

    let tie = site.hand_in(&a, "bot.zip", zip(vec![text("a.py", GOOD), text("b.py", GOOD)]));
    assert_eq!(
        (&tie["status"], &tie["candidates"]),
        (&"rejected".into(), &json!(["a.py:ia", "b.py:ia"]))
    );
    assert_eq!(choose(&tie, "b.py")["status"], "ready");
}
