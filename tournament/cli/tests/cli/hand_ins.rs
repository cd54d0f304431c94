//! Hand-ins as teachers get them, played. The rules for finding them are tested in `intake/tests`.

use std::io::{Cursor, Write};

use crate::python::LOWEST;
use crate::support::{User, assert_has, lowest};

const BOT: &[u8] = LOWEST.as_bytes();

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each entrant's name, with a `!` if it forfeits, and what the command printed on the way.
fn class(user: &User, from: &str) -> (Vec<String>, String) {
    let said = user.expect(0, &format!("run --from '{from}' --games 2")).stderr;
    let name = |row: &serde_json::Value| {
        format!("{}{}", row["bot"].as_str().unwrap(), if row["forfeits"] == 0 { "" } else { "!" })
    };
    let mut names: Vec<String> = user.list("standings").iter().map(name).collect();
    names.sort();
    (names, said)
}

#[test]
fn a_bare_file_brings_what_it_imports_and_names_and_nothing_else() {
    let user = User::new();
    let source = "import os, outils\nfrom lib.deep import x\nW = open(os.path.join('data', 'w.txt')).read() + open('b.json').read()\n\
        NAMES = ['ia2.py', 'store', 'old.db', '../secret.txt', 'link.txt', '.env', 'groupe3/ia3.py']\n\
        assert not any(map(os.path.exists, NAMES))\ntry: import ia2\nexcept ImportError: pass\nelse: 1 / 0\n";
    user.write("tp/ia1.py", format!("{source}{LOWEST}"));
    for file in [
        "outils.py",
        "lib/y.py",
        "data/w.txt",
        "data/other.txt",
        "b.json",
        "unused.py",
        "old.db",
        "../secret.txt",
        ".env",
    ] {
        user.write(&format!("tp/{file}"), "");
    }
    user.write("tp/lib/deep.py", "from . import y\nx = 1");
    user.write("tp/ia2.py", BOT);
    user.write("tp/groupe3/ia3.py", BOT);
    std::os::unix::fs::symlink("../secret.txt", user.path("tp/link.txt")).unwrap();
    user.ok("run ref:random ref:greedy --db tp/store");

    let said = user.expect(0, "run tp/ia1.py tp/ia2.py tp/groupe3 --db tp/store").stderr;
    assert_has(&said, "Took ia1: ia1.py, outils.py, lib/deep.py, lib/y.py, b.json, data/w.txt\n");
    assert_has(&said, "ia2.py (another entrant)");
    assert_has(user.ok("forfeits --db tp/store"), "No forfeit");
}

#[test]
fn a_folder_for_each_group() {
    let user = User::new();
    user.write("tp/rendus/Équipe A/ia.py", BOT);
    user.write("tp/rendus/B/bot.wasm", lowest());
    user.write("tp/rendus/C/ia_v1.py", BOT);
    user.write("tp/rendus/C/ia_v2.py", BOT);
    user.write("tp/rendus/D/rapport.pdf", "");
    user.write("tp/rendus/F/ia.py", "def meilleur_coup(jeu, joueur): pass");
    user.write("tp/rendus/sujet.pdf", "");
    user.write("tp/rendus/E.zip", zip(&[("joueur.py", BOT)]));
    let (names, said) = class(&user, "tp");
    assert_eq!(names, ["B", "C!", "D!", "E", "F!", "Équipe A"]);
    assert_has(&said, "several files could be the bot: ia_v1.py, ia_v2.py");
    assert_has(&said, "it holds rapport.pdf");
    assert_has(&said, "Skipped sujet.pdf (not a bot)");
}

#[test]
fn an_archive_that_leads_out_of_itself_is_refused_and_writes_nothing() {
    let user = User::new();
    user.write("in/bot.zip", zip(&[("ia.py", BOT), ("../escaped.py", b"")]));
    assert_has(user.expect(1, "check in/bot.zip").stdout, "leads out of it");
    assert_eq!(["", "in"].map(|folder| user.path(folder).read_dir().unwrap().count()), [1, 1]);
    assert_has(user.expect(1, "run --from in/bot.zip").stderr, "leads out of it");
    user.expect(2, "run --from absent");
}
