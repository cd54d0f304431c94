//! Imports, late hand-ins, members, source code, marks, and the log of it all.

use serde_json::{Value, json};

use super::site::{ADMIN, CRASHES, GOOD, Site};
use crate::round_trip::with_cases;
use crate::support::{assert_has, component, lowest};

fn log(site: &Site) -> String {
    site.cli(0, ADMIN, "contest log l1").stdout
}

#[test]
fn a_download_is_previewed_then_handed_in_once() {
    let site = Site::start(with_cases("hand-ins").0, "", Some(ADMIN));
    site.cli(0, ADMIN, "contest create l1 --roster roster.csv --games 2");
    let versions = || {
        [1, 2].map(|group| {
            site.get(ADMIN, &format!("/groups/{group}/submissions"))["items"]
                .as_array()
                .unwrap()
                .len()
        })
    };
    assert_has(
        site.cli(0, ADMIN, "contest import l1 each-member.zip --dry-run").stdout,
        "enters once",
    );
    assert_eq!(versions(), [0, 0]);
    // Group 2 has the same file in the first two.
    for (file, counts) in [("each-member", [1, 1]), ("canvas", [2, 1]), ("other-archives", [3, 2])]
    {
        for _ in 0..2 {
            site.cli(0, ADMIN, &format!("contest import l1 {file}.zip"));
            assert_eq!(versions(), counts, "{file}");
        }
        let played = site.cli_json(ADMIN, "contest run l1 --wait");
        assert!(played["standings"].as_array().unwrap().iter().all(|row| row["forfeits"] == 0));
    }
    assert_has(site.cli(0, ADMIN, "contest import l1 anonymous.zip").stdout, "matches no group");
    site.cli(1, ADMIN, "contest import l1 roster.csv");
    assert_eq!(versions(), [3, 2]);
}

#[test]
fn a_late_hand_in_plays_only_while_it_is_accepted() {
    let site = Site::new();
    let [a, _] = site.contest("l1", json!({"games_per_pair": 2}));
    site.hand_in(&a, "in-time.wasm", component("", "unreachable"));
    site.cli(0, ADMIN, &format!("contest extend l1 --deadline {}", jiff::Timestamp::now()));
    site.upload(&a, "late.wasm", lowest()).assert_refused(403, "too-late");
    site.cli(0, ADMIN, "contest set l1 --late-hand-ins on");
    assert_eq!(site.hand_in(&a, "late.wasm", lowest())["late"]["accepted"], false);
    let played = || site.cli_json(ADMIN, "contest run l1 --wait")["lineup"][0]["version"].clone();
    assert_eq!(played(), 1);
    site.cli(1, ADMIN, "versions --group A --play 2");
    site.cli(0, ADMIN, "versions --group A --play 1");
    site.cli(0, ADMIN, "contest accept-late l1 --group A");
    assert_eq!(played(), 2);
    let book = site.cli(0, ADMIN, "gradebook --mark '20 - ceil(late_hours)' --for moodle").stdout;
    assert_has(book, "zoe.A@example.org,,19\nzoe.B@example.org,,20");
    site.cli(0, ADMIN, "contest accept-late l1 --group A --undo");
    assert_eq!((played(), &site.get(ADMIN, "/groups/1")["choice"]), (json!(1), &json!(1)));
    site.cli(0, ADMIN, "versions --group A --play latest");
    site.cli(0, ADMIN, "contest extend l1 --group A --deadline 2990-01-01");
    assert_eq!(played(), 2);
    site.api(ADMIN, "PUT /groups/1/deadline", json!({"deadline": ""})).json();
    let copy = site.api(ADMIN, "POST /submissions/2/function", json!({"function": "ia"})).json();
    assert_eq!((played(), &copy["late"]["accepted"]), (json!(1), &json!(false)));
    assert_has(log(&site), "Accepted the late version 2");
}

#[test]
fn an_assistant_changes_members_and_marks_and_the_log_says_who() {
    let mut site = Site::new();
    let [a, _] = site.contest("l1", json!({"games_per_pair": 2}));
    site.hand_in(&a, "low.wasm", lowest());
    let added = site.cli_json(ADMIN, "contest add-assistant l1 --assistant 'TA 1'");
    let assistant = added["token"].as_str().unwrap();
    for line in [
        "set l1 --move-time 1s",
        "run l1 --wait",
        "rename-group l1 --group A --to '=Les A'",
        "add-member l1 --group B --name 'New One' --idnumber 007",
        "add-member l1 --group B --name 'Gone Soon'",
        "remove-member l1 --student 'gone soon'",
        "formula l1 '10 + 10 * wins / games'",
        "set-mark l1 --student 007 --mark 12,5 --reason 'Was ill'",
        "set-member l1 --student 007 --group '=Les A' --email new@example.org",
    ] {
        site.cli(0, assistant, &format!("contest {line}"));
    }
    site.cli(1, assistant, "contest add-member l1 --group B --email NEW@example.org");
    site.stop(rustix::process::Signal::TERM);
    site.start_again(Some(ADMIN));

    let own = site.get(&a.token, "/groups/1");
    assert_eq!((&own["name"], &own["playing"]), (&json!("=Les A"), &json!(1)));
    assert!(!own.to_string().contains("Was ill"));
    let moodle = site.cli(0, assistant, "gradebook --for moodle").stdout;
    assert_eq!(
        Vec::from_iter(moodle.lines().skip(1)),
        ["zoe.A@example.org,,20", "new@example.org,007,12.5", "zoe.B@example.org,,10"]
    );
    assert_has(site.cli(0, assistant, "contest marks l1").stdout, "Was ill");

    let entries = site.cli_json(ADMIN, "contest log l1")["log"].as_array().unwrap().clone();
    let by_assistant =
        entries.iter().filter(|one| one["by"] == json!({"role": "assistant", "name": "TA 1"}));
    assert_eq!(by_assistant.count(), 9);
    for part in ["low.wasm", "2m", "1s", "Reason: Was ill"] {
        assert_has(log(&site), part);
    }
    site.cli(0, ADMIN, "contest revoke-assistant l1 --assistant 'TA 1'");
    assert_eq!(site.api(assistant, "GET /contests/l1/groups", Value::Null).status, 401);
    site.cli(0, ADMIN, "contest erase l1 --yes");
    site.stop(rustix::process::Signal::TERM);
    let file = String::from_utf8_lossy(&site.user.read("tournoi.db")).into_owned();
    assert!(!file.contains("Was ill") && !file.contains("TA 1"));
}

#[test]
fn source_is_read_compared_and_linked_from_a_forfeit() {
    let site = Site::new();
    let [a, b] = site.contest("l1", json!({"games_per_pair": 2}));
    let [earlier] = site.contest("2025", json!({}));
    let search = std::fs::read_to_string(
        crate::support::root().join("tournament/cli/tests/class/apart/07.py"),
    )
    .unwrap();
    site.hand_in(&a, "ia.py", GOOD);
    site.hand_in(&a, "ia.py", format!("# <script>\n{CRASHES}"));
    site.hand_in(&b, "ia.py", search.replace("semer", "sow"));
    site.hand_in(&earlier, "ia.py", &search);

    let changes = site.cli(0, &a.token, "source --version 2 --against 1").stdout;
    assert_has(&changes, "1 - import random, awale");
    assert_has(&changes, "1 + # <script>");
    let source = site.page(&a.token, "/submissions/2/source");
    assert!(
        source.contains(r#"<span class="keyword">raise</span>"#) && !source.contains("# <script>")
    );
    site.cli(0, ADMIN, "contest run l1 --wait");
    for path in ["/submissions/2", "/c/l1/forfeits", "/games/1"] {
        let page = site.page(&a.token, path);
        let anchor =
            page.split("/submissions/2/source#").nth(1).expect(path).split('"').next().unwrap();
        assert_has(&source, &format!(r#"id="{anchor}" data-number="4"#));
    }

    let pair = &site.cli_json(ADMIN, "similar --contest l1 --earlier 2025")["pairs"][0];
    assert_eq!((&pair["bots"], &pair["code"]), (&json!(["B", "2025/A"]), &json!(1.0)));
}
