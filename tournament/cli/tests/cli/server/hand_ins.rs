//! Submissions, their checks, and practice.

use serde_json::{Value, json};

use super::site::{ADMIN, BROKEN, CRASHES, GOOD, Group, LOOPS, Site, eventually};
use crate::support::{User, assert_has, lowest};

#[test]
fn only_a_bot_that_cannot_start_is_rejected_and_every_version_is_kept() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    let submit = |status, source| {
        site.user.write("ia.py", source);
        site.cli(status, &group.token, "submit ia.py")
    };
    assert_has(submit(0, GOOD).stdout, "Version 1 is accepted. It will play.");
    let rejected = submit(1, BROKEN).stdout;
    assert_has(&rejected, "SyntaxError");
    assert_has(&rejected, "Version 1 still plays.");
    let warned = submit(0, CRASHES);
    assert_has(warned.stdout, "ia.py\", line 3");
    assert_has(warned.stderr, "warning: the bot forfeited");

    assert_eq!(site.cli_json(&group.token, "versions")["playing"], 3);
    assert_has(site.cli(1, &group.token, "versions --play 2").stderr, "accepted version");
    assert_eq!(site.cli_json(&group.token, "versions --play 1")["playing"], 1);
    assert_has(submit(0, GOOD).stdout, "Version 1 plays instead");
    assert_eq!(site.cli_json(&group.token, "versions --play latest")["playing"], 4);

    let files = site.api(ADMIN, "GET /contests/l1/hand-ins", Value::Null).unzip();
    assert!(files.contains(&("A/v2/ia.py".to_owned(), BROKEN.into())));
    assert_has(String::from_utf8_lossy(&files.last().unwrap().1), "ready,yes,A/v4/ia.py");
}

#[test]
fn submit_sends_a_bot_with_the_files_that_it_uses() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    site.user.write("helper.py", GOOD.replace("def ia", "def choose"));
    site.user.write(
        "ia1.py",
        "from helper import choose\ndef ia(jeu, joueur): return choose(jeu, joueur)",
    );
    site.user.write("mine.py", "import ia1\ndef ia(jeu, joueur): return ia1.ia(jeu, joueur)");
    site.user.write("folder/ia.py", GOOD);
    site.user.write("low.wasm", lowest());
    for (bot, entry, count) in [
        ("ia1.py", "ia1.py", 2),
        ("mine.py", "mine.py", 3),
        ("folder", "ia.py", 1),
        ("low.wasm", "low.wasm", 1),
    ] {
        let verdict = site.cli_json(&group.token, &format!("submit {bot}"));
        let files = verdict["report"]["files"].as_array().unwrap();
        assert_eq!(
            json!([verdict["status"], files[0], files.len()]),
            json!(["ready", entry, count])
        );
    }
    site.cli(2, &group.token, "submit none.py");
    site.cli(2, ADMIN, "submit ia1.py");
}

#[test]
fn a_hand_in_reaches_no_file_of_the_servers() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    let source = format!(
        "names = ['{}', '../../etc/hostname', 'server.log']\n{GOOD}",
        site.user.path("server.log").display()
    );
    let verdict = site.hand_in(&group, "../../ia.py", source);
    assert_eq!(
        json!([verdict["file_name"], verdict["report"]["files"]]),
        json!(["ia.py", ["ia.py"]])
    );
    site.upload(&group, "..", GOOD).assert_refused(422, "bad-file-name");
}

#[test]
fn a_contest_takes_only_its_languages() {
    let site = Site::start(User::with_bots(&["greedy"]), "", Some(ADMIN));
    let [group] = site.contest("l1", json!({"languages": ["rust"]}));
    assert_eq!(site.hand_in(&group, "bot.wasm", site.user.read("greedy.wasm"))["language"], "rust");
    assert_has(&site.hand_in(&group, "ia.py", GOOD)["failure"]["reason"], "accepts only rust");
    assert_eq!(site.hand_in(&group, "bot.wasm", lowest())["status"], "rejected");
}

#[test]
fn the_deadline_binds_groups_until_it_is_extended() {
    let site = Site::new();
    let [late, extended] =
        site.contest("l1", json!({"deadline": "2020-01-01 18:00", "time_zone": "Europe/Paris"}));
    site.upload(&late, "low.wasm", lowest()).assert_refused(403, "too-late");
    assert_has(site.upload(&late, "low.wasm", lowest()).text(), "1 Jan 2020, 18:00 CET");
    site.api(&late.token, "PUT /groups/1/choice", json!({})).assert_refused(403, "too-late");
    let on_behalf =
        site.hand_in(&Group { token: ADMIN.to_owned(), ..late.clone() }, "low.wasm", lowest());
    assert_eq!(json!([on_behalf["by_organiser"], on_behalf["accepted"]]), json!([true, true]));

    site.cli(0, ADMIN, "contest extend l1 --group B --deadline 2990-01-01");
    assert_eq!(site.upload(&extended, "low.wasm", lowest()).status, 200);
    assert_eq!(site.upload(&late, "low.wasm", lowest()).status, 403);
    site.cli(0, ADMIN, "contest extend l1 --deadline 2990-01-01");
    assert_eq!(site.upload(&late, "low.wasm", lowest()).status, 200);
}

#[test]
fn each_quota_has_its_refusal() {
    let site =
        Site::with("--max-upload 100KiB --max-submissions 4 --max-practices 4 --check-budget 1h");
    let [group, looper] = site.contest("l1", json!({"move_time": "1h"}));
    site.upload(&group, "big.py", vec![b'#'; 101 << 10]).assert_refused(413, "too-large");
    site.user.write("big.py", vec![b'#'; 1 << 20]);
    assert_has(site.cli(1, &group.token, "submit big.py").stderr, "limit of 100 KiB");
    let practise = || {
        site.api(
            &group.token,
            "POST /groups/1/practices",
            json!({"opponent": "ref:greedy", "seat": 2}),
        )
    };
    practise().assert_refused(409, "no-accepted-version");
    for _ in 0..4 {
        site.hand_in(&group, "low.wasm", lowest());
        let path = format!("/practices/{}", practise().json()["id"]);
        eventually(|| site.get(&group.token, &path)["game"]["plies"].as_array().map(drop));
    }
    site.upload(&group, "low.wasm", lowest()).assert_refused(429, "too-many-submissions");
    practise().assert_refused(429, "too-many-practices");

    (0..3).for_each(|_| drop(site.upload(&looper, "ia.py", LOOPS).json()));
    site.upload(&looper, "ia.py", LOOPS).assert_refused(429, "too-many-unchecked");
}

#[test]
fn endless_loops_and_a_long_tournament_hold_up_no_check() {
    let site = Site::with("--jobs 1 --check-budget 1h");
    site.start_endless_tournament("long");
    let [first, second, third, patient] = site.contest("l1", json!({"move_time": "1h"}));
    let looping = [first, second, third].map(|group| site.upload(&group, "ia.py", LOOPS).json());
    assert_eq!(site.hand_in(&patient, "ia.py", GOOD)["status"], "ready");
    assert!(
        looping
            .iter()
            .all(|one| site.get(ADMIN, &format!("/submissions/{}", one["id"]))["status"]
                == "checking")
    );
    assert_eq!(site.get("", "/tournaments/1")["state"], "running");
}

#[test]
fn a_loop_that_outlasts_the_check_is_accepted_with_a_warning() {
    let site = Site::with("--check-budget 1s");
    let [group] = site.contest("l1", json!({}));
    assert_eq!(site.hand_in(&group, "ia.py", LOOPS)["status"], "unproven");
    assert_has(site.page(&group.token, "/submissions/1"), "endless loop");
}

#[test]
fn a_downloaded_test_shows_the_forfeit_and_then_the_fix() {
    let site = Site::new();
    let [group, other] = site.contest("l1", json!({"games_per_pair": 2}));
    site.hand_in(&group, "ia.py", CRASHES);
    site.hand_in(&other, "low.wasm", lowest());
    site.cli(0, ADMIN, "contest run l1 --wait");
    for path in ["/games/2/tests/2", "/submissions/1/tests/0"] {
        let files = site.api(&group.token, &format!("GET {path}"), Value::Null).unzip();
        files.iter().for_each(|(name, content)| site.user.write(name, content));
        let (folder, test) = files[0].0.split_once('/').unwrap();
        assert_has(
            site.user.shell(false, &format!("cd {folder} && python3 -B {test}")),
            "SECRET-REASON",
        );
        site.user.write(&format!("{folder}/ia.py"), GOOD);
        site.user.shell(true, &format!("cd {folder} && python3 -B {test}"));
    }
}

#[test]
fn the_servers_own_fault_rejects_nobody() {
    let mut user = User::new();
    let sound = std::mem::replace(&mut user.cache, "/dev/null/cache".into());
    let mut site = Site::start(user, "", Some(ADMIN));
    let [group] = site.contest("l1", json!({}));
    let submission = site.upload(&group, "ia.py", GOOD).json();
    let trouble =
        eventually(|| site.get(ADMIN, "/submissions/1")["trouble"].as_str().map(str::to_owned));
    assert_has(trouble, "/dev/null/cache");
    let seen = site.get(&group.token, "/submissions/1");
    assert_eq!(
        json!([seen["status"], seen["trouble"]]),
        json!(["checking", "If it lasts, tell the organiser."])
    );

    site.stop(rustix::process::Signal::TERM);
    site.user.cache = sound;
    site.start_again(Some(ADMIN));
    assert_eq!(site.verdict(&submission)["status"], "ready");
}

#[test]
fn a_start_up_that_outlasts_the_check_is_still_rejected() {
    let site = Site::with("--check-budget 100ms");
    let [group] = site.contest("l1", json!({"move_time": "1s"}));
    let verdict =
        site.hand_in(&group, "ia.py", format!("for _ in range(10_000_000): pass\n1 / 0\n{GOOD}"));
    assert_eq!(
        json!([verdict["status"], verdict["failure"]["cause"]]),
        json!(["rejected", "ZeroDivisionError"])
    );
}

#[test]
fn new_languages_have_hand_ins_checked_again() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({"languages": ["other"]}));
    let versions =
        [site.hand_in(&group, "low.wasm", lowest()), site.hand_in(&group, "ia.py", GOOD)];
    site.cli(0, &group.token, "versions --play 1");
    site.cli(0, ADMIN, "contest set l1 --languages python");
    assert_eq!(versions.map(|one| site.verdict(&one)["status"].clone()), ["rejected", "ready"]);
    assert_eq!(site.get(ADMIN, "/groups/1")["playing"], 2);
}
