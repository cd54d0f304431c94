//! Commands in French. What programs read stays in English.

use std::io::Write;
use std::process::Stdio;

use crate::server::site::{ADMIN, Site};
use crate::support::{User, assert_has, component, lowest, root};

const RUN: &str = "run illegal.wasm crashes.wasm lowest.wasm --games 2 --seed 1";

fn user_with_a_tournament() -> User {
    let user = User::new();
    user.write("illegal.wasm", component("", "i32.const 9"));
    user.write("crashes.wasm", component("", "unreachable"));
    user.write("lowest.wasm", lowest());
    user.write(
        "board.txt",
        std::fs::read(root().join("catan/tests/data/catan-board.txt")).unwrap(),
    );
    user.ok(RUN);
    user
}

/// All that it prints, with ordinary spaces.
#[track_caller]
fn in_french(user: &User, status: i32, line: &str) -> String {
    let ran = user.expect(status, &format!("--lang fr {line}"));
    (ran.stdout + &ran.stderr).replace('\u{a0}', " ")
}

#[test]
fn results_and_errors_are_in_french() {
    let user = user_with_a_tournament();
    for (status, line, expected) in [
        (0, "standings", "rang  bot      victoires  défaites"),
        (0, "games", "illegal : coup interdit"),
        (0, "forfeits", "== crashes : plantage, 3 fois =="),
        (0, "forfeits --bot lowest", "Aucun forfait de « lowest » dans le tournoi 1."),
        (0, "replay 1", "gagne par forfait."),
        (0, "verify", "6 parties identiques"),
        (0, "rules awale --moves 1", "Au joueur 2 de jouer."),
        (0, "duel ref:alphabeta:4 lowest.wasm --seed 1", "est plus fort que lowest"),
        (0, "depths --max-depth 1 -o chart.svg", "profondeur  algorithme"),
        (0, "catan board.txt -o board.svg", "Meilleurs sommets libres :"),
        (0, "check lowest.wasm", "sans aucun forfait"),
        (1, "check illegal.wasm", "Pour reproduire"),
        (0, RUN, "Pour savoir pourquoi : `tournoi forfeits`."),
        (2, "run lowest.wasm", "erreur : il faut deux bots"),
        (
            2,
            "catan none.txt",
            "impossible de lire none.txt : ce fichier ou ce dossier n’existe pas",
        ),
    ] {
        let printed = in_french(&user, status, line);
        assert_has(&printed, expected);
        let english = [" the ", " is ", " of ", " and ", "as player"];
        assert!(!english.iter().any(|word| printed.contains(word)), "{line}\n{printed}");
    }
    assert_has(String::from_utf8(user.read("chart.svg")).unwrap(), "profondeur du joueur 2");
    assert_has(String::from_utf8(user.read("board.svg")).unwrap(), ">minerai<");
}

#[test]
fn json_and_csv_are_the_same_in_both_languages() {
    let user = user_with_a_tournament();
    let tables = ["standings", "games", "forfeits", "catan board.txt -o board.svg"];
    let others = [
        "replay 1 --review",
        "verify 1",
        "rules awale",
        "check illegal.wasm --seed 1",
        "check crashes.wasm --seed 1 --moves 1",
        "duel ref:alphabeta:4 lowest.wasm --seed 1",
    ];
    let json = tables.iter().chain(&others).map(|line| format!("{line} --format json"));
    let csv = tables.iter().map(|line| format!("{line} --format csv"));
    let sheets = ["gradebook", "standings --dialect semicolon"].map(str::to_owned);
    for line in json.chain(csv).chain(sheets) {
        let [english, french] = ["en", "fr"].map(|code| user.run(&format!("{line} --lang {code}")));
        assert!(!english.stdout.is_empty(), "{line}\n{}", english.stderr);
        assert_eq!(english.stdout, french.stdout, "{line}");
    }
}

#[test]
fn the_flag_wins_over_the_systems_locale_and_released_flags_keep_their_meaning() {
    let user = user_with_a_tournament();
    let on_a_french_computer = |line: &str| {
        let mut command = user.command(line);
        let output = command.env_remove("LANGUAGE").env("LC_ALL", "fr_FR.UTF-8").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_has(on_a_french_computer("standings"), "Tournoi 1");
    assert_has(on_a_french_computer("standings --lang=en"), "Tournament 1");

    let page = || String::from_utf8(user.read("report.html")).unwrap();
    on_a_french_computer("report");
    assert_has(page(), "<html lang=\"en\"");
    for line in ["report --lang fr", "--lang fr report"] {
        user.ok(line);
        assert_has(page(), "<html lang=\"fr\"");
    }

    let source = |folder: &str| user.read(&format!("{folder}/bot.c"));
    user.ok("new english --lang c");
    user.ok("new french --lang c --locale fr");
    assert_has(user.ok("--lang fr new flagged --lang c"), "fonction");
    assert!(source("flagged") == source("french") && source("french") != source("english"));
}

#[test]
fn help_and_usage_errors_are_in_french() {
    let user = User::new();
    for (status, line, expected) in [
        (0, "--help", "Commandes :"),
        (0, "check --help", "Utilisation : tournoi check [OPTIONS] <BOT>"),
        (0, "run -h", "--move-time <DURÉE>"),
        (0, "help contest run", "Attend la fin"),
        (2, "chek", "Vouliez-vous dire check ?"),
        (2, "check", "erreur : il manque <BOT>"),
        (2, "check a.py --sead 1", "Vouliez-vous dire --seed ?"),
        (2, "check a.py --budget long", "écrivez un nombre et une unité"),
        (2, "games --format xml", "valeurs possibles : table, json, csv"),
        (2, "replay x", "il faut un nombre entier"),
        (2, "run --resume --games 2", "ne peut pas être utilisé avec --games"),
    ] {
        assert_has(in_french(&user, status, line), expected);
    }
}

#[test]
fn a_person_plays_in_french_and_the_record_stays_english() {
    let user = User::new();
    let mut command = user.command("play --lang fr --game hexapawn --record games.json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let typed =
        "annuler aide RÈGLES plateau c1c2 annuler a1a2 b3b2 conseil c1b2 c3c2 b2b3 oui quitter";
    child.stdin.take().unwrap().write_all(typed.replace(' ', "\n").as_bytes()).unwrap();
    let printed = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let printed = printed.replace('\u{a0}', " ");
    for text in
        ["aucun coup à annuler", "trois pions", "Conseil : c1b2", "Personne A gagne", "Partie 2"]
    {
        assert_has(&printed, text);
    }
    assert!(!printed.contains("n’est pas un coup"), "{printed}");
    assert_has(String::from_utf8(user.read("games.json")).unwrap(), r#"["Person A","Person B"]"#);
}

#[test]
fn a_server_refuses_in_french_and_its_json_stays_english() {
    let site = Site::new();
    let [group, _] = site.contest("l1", serde_json::json!({"games_per_pair": 2}));
    site.user.write("illegal.wasm", component("", "i32.const 9"));
    assert_has(
        site.cli(0, &group.token, "submit illegal.wasm --lang fr").stdout,
        "La version 1 est acceptée",
    );
    assert_has(site.cli(0, ADMIN, "contest status l1 --lang fr").stdout, "rien n’a été rendu");
    site.cli(0, ADMIN, "contest run l1 --wait");

    let name = site.get(&group.token, "/me")["group"]["name"].to_string();
    let plan = format!("contest replay-group l1 --group {name} --dry-run");
    assert_has(site.cli(0, ADMIN, &format!("{plan} --lang fr")).stderr, "La version 1 jouera");
    for format in ["table", "json"] {
        let line = format!("contest status none --lang fr --format {format}");
        assert_has(site.cli(2, ADMIN, &line).stderr, "Aucun concours");
    }
    for line in [
        format!("{plan} --format json"),
        format!("versions --group {name} --format json"),
        format!("versions --group {name} --format csv"),
        "contest status l1 --format csv".to_owned(),
        "contest list --format csv".to_owned(),
        "forfeits --format json".to_owned(),
        "standings --format json".to_owned(),
    ] {
        let [english, french] =
            ["en", "fr"].map(|code| site.cli(0, ADMIN, &format!("{line} --lang {code}")).stdout);
        assert_eq!(english, french, "{line}");
    }
}
