//! Which file of a hand-in plays, and the starter projects that students hand in around it.

use serde_json::json;

use crate::support::{User, assert_has, lowest};

const OWN: &str = "import tournoi\ndef ia(jeu, joueur):\n    return tournoi.legal_moves()[0]\n";

#[test]
fn an_unchanged_starter_never_wins_over_the_students_own_bot() {
    for locale in ["en", "fr"] {
        let user = User::new();
        user.ok(&format!("new bot --locale {locale}"));
        let alone = user.json("check bot --player 1");
        assert_eq!(
            (&alone["is_starter"], &alone["python"]["own_awale"]),
            (&true.into(), &false.into())
        );
        assert_has(
            user.ok("check bot --player 1"),
            "ia1.py is the starter project's bot, unchanged",
        );

        user.write("bot/mon_bot.py", OWN);
        let report = user.json("check bot --player 1");
        assert_eq!(
            (&report["files"][0], &report["other_bots"]),
            (&"mon_bot.py".into(), &json!(["ia1.py"]))
        );
        assert_has(user.expect(0, "run bot ref:random --games 1").stderr, "mon_bot.py plays, but");
        assert_eq!(user.json("check bot:ia1.py:ia --player 1")["files"][0], "ia1.py");
        assert_has(user.shell(true, "python3 bot/tester.py --games 1"), "\nmon_bot.py ");

        user.write("bot/mon_bot.py", OWN.replace("):", ")"));
        assert_has(
            user.expect(1, "check bot").stdout,
            "SyntaxError: expected ':' (mon_bot.py, line 2)",
        );
        for (source, plays) in [
            (format!("\"\"\"Mon bot\n{OWN}"), "mon_bot.py"),
            (OWN.replace("def", " def"), "mon_bot.py"),
            ("from moteur import choisir as ia".to_owned(), "mon_bot.py"),
            ("from ia1 import ia\nprint(ia)".to_owned(), "ia1.py"),
        ] {
            user.write("bot/mon_bot.py", &source);
            assert_has(user.run("check bot --player 1").stdout, &format!("Plays    {plays}"));
        }
        std::fs::remove_file(user.path("bot/mon_bot.py")).unwrap();
        for (name, source, plays) in
            [("ia_outils.py", "def note(jeu): pass", "ia1.py"), ("test_bot.py", OWN, "test_bot.py")]
        {
            user.write(&format!("bot/{name}"), source);
            assert_eq!(user.json("check bot --player 1")["files"][0], plays);
            std::fs::remove_file(user.path(&format!("bot/{name}"))).unwrap();
        }
        user.write("bot/mine.wasm", lowest());
        assert_eq!(user.json("check bot --player 1")["files"][0], "mine.wasm");
    }
}

#[test]
fn a_tie_is_refused_with_the_way_to_choose() {
    let user = User::new();
    for (folder, files, content) in
        [("py", ["a.py", "b.py"], OWN.into()), ("wasm", ["a.wasm", "b.wasm"], lowest())]
    {
        files.iter().for_each(|file| user.write(&format!("{folder}/{file}"), &content));
        assert_has(user.expect(1, &format!("check {folder}")).stdout, "FOLDER:FILE.py:ia");
        assert_eq!(
            user.json(&format!("check {folder}:{}:ia --player 1", files[1]))["files"][0],
            files[1]
        );
    }
}

#[test]
fn a_french_project_its_tester_and_its_exported_test_speak_french() {
    let user = User::new();
    user.ok("new bot --locale fr");
    user.ok("new devoir --skeleton --locale fr");
    for readme in ["bot/README.md", "devoir/README.md"] {
        assert_has(String::from_utf8(user.read(readme)).unwrap(), "## Les règles\n\nL’awalé");
    }
    let said = user.shell(true, "python3 bot/tester.py");
    assert_has(&said, "ia1.py reçoit une liste");
    assert_has(&said, "Aucun forfait.");
    assert_has(
        user.shell(false, "python3 devoir/tester.py"),
        "donne     NotImplementedError: écrivez joue",
    );

    user.write("nine.py", "# The other player.\ndef ia(jeu, joueur):\n    return 9\n");
    user.forfeits_of("nine.py");
    user.ok("forfeits --export out --locale fr");
    let test = String::from_utf8(user.read("out/nine/test_game_1_illegal_move.py")).unwrap();
    assert_has(&test, "nine a fait forfait (coup interdit) : la partie 1 contre Hasard");
    assert_has(&test, "Raison : a renvoyé 9");
    assert_eq!(user.read("out/nine/nine.py"), user.read("nine.py"));
    assert_has(user.shell(false, "python3 out/nine/test_game_1_illegal_move.py"), "ia a renvoyé 9");
}

#[test]
fn hints_name_what_is_really_wrong() {
    let user = User::new();
    let told = |bot: &str| user.expect(1, &format!("check {bot}")).stdout;
    user.write("alone/ia.py", "import outils\ndef ia(jeu, joueur):\n    return outils.best(jeu)\n");
    assert_has(told("alone/ia.py"), "If `outils.py` is one of your files");

    user.write("bare/ia1", "def ia(jeu, joueur):\n    return 1\n");
    for bot in ["bare/ia1", "bare"] {
        let text = told(bot);
        assert!(text.contains("does not end in .py") && !text.contains("ompile"), "{text}");
    }

    user.write("own/ia.py", "import awale\ndef ia(jeu, joueur):\n    return 1\n");
    user.write("own/awale.py", "def joue(jeu, joueur, trou)\n    pass\n");
    let text = told("own");
    assert!(text.contains("awale.py, line 1") && !text.contains("referee"), "{text}");
}
