//! Hand-ins as teachers get them.

use std::io::{Cursor, Write};

use serde_json::json;

use crate::python::LOWEST;
use crate::support::{User, assert_has, lowest};

const BOT: &[u8] = LOWEST.as_bytes();

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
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
fn a_zip_may_have_a_wrapper_clutter_and_a_report() {
    let user = User::new();
    let bot = format!(
        "import glob\nfrom outils import POIDS\nassert glob.glob('*.csv') and POIDS == '7'\n{LOWEST}"
    );
    let files: &[(&str, &[u8])] = &[
        ("Groupe 7/code/ia7.py", bot.as_bytes()),
        ("Groupe 7/code/ia0.py", BOT),
        ("Groupe 7/code/appli_awale.py", b"from ia7 import ia\nthis is not Python"),
        ("Groupe 7\\code\\outils.py", b"POIDS = open('data/poids.txt').read()"),
        ("Groupe 7/code/data/poids.txt", b"7"),
        ("Groupe 7/code/ouvertures.csv", b""),
        ("Groupe 7/code/rapport.pdf", &vec![0; 30 << 20]),
        ("Groupe 7/code/__pycache__/ia7.cpython-311.pyc", b""),
        ("Groupe 7/code/env/pyvenv.cfg", b""),
        ("Groupe 7/code/env/lib/ia_other.py", BOT),
        ("Groupe 7/.DS_Store", b""),
        ("__MACOSX/Groupe 7/code/._ia7.py", b"\0\x05"),
    ];
    user.write("g7.zip", zip(files));
    let report = user.json("check g7.zip");
    assert_eq!(
        report["files"],
        json!([
            "ia7.py",
            "appli_awale.py",
            "ia0.py",
            "outils.py",
            "data/poids.txt",
            "ouvertures.csv"
        ])
    );
    assert_has(&report["skipped"], "rapport.pdf");
}

#[test]
fn a_flat_folder_has_only_its_bots_entered() {
    let user = User::new();
    user.write("tp/ia1.py", format!("import awale, ia_outils\n{LOWEST}"));
    user.write("tp/ia2.py", BOT);
    user.write("tp/ia3.py", "def meilleur_coup(jeu, joueur): pass");
    user.write("tp/awale.py", "");
    user.write("tp/ia_outils.py", "");
    user.write("tp/appli_awale.py", "from ia1 import ia");
    user.write("tp/images/plateau.png", "");
    let (names, said) = class(&user, "tp");
    assert_eq!(names, ["ia1", "ia2", "ia3!"]);
    assert_has(&said, "Took ia1: ia1.py, awale.py, ia_outils.py");
    assert_has(&said, "Skipped appli_awale.py");
}

#[test]
fn the_courses_example_never_stands_in_for_a_groups_bot() {
    let user = User::new();
    for (path, content) in [
        ("groups/a/ia5.py", &b"def mon_ia(jeu, joueur): pass"[..]),
        ("groups/b/minimax.py", BOT),
        ("groups/c/ia_outils.py", b""),
        ("groups/d/rendu.zip", &zip(&[("ia4.py", BOT)])),
        ("groups/d/appli_awale.py", b""),
        ("groups/e/rapport.pdf", b""),
        (
            "flat/ia3.py",
            b"from ia0 import ia\nfor n in 1, 2: open(f'poids{n}.txt')\nopen('Notes.TXT')",
        ),
        ("flat/dupont.py", BOT),
        ("flat/appli_awale.py", b"import dupont"),
    ] {
        user.write(path, content);
    }
    for path in [
        "groups/a/ia0.py",
        "groups/b/ia0.py",
        "groups/ia0.py",
        "flat/ia0.py",
        "flat/poids1.txt",
        "flat/poids2.txt",
        "flat/notes.txt",
    ] {
        user.write(path, BOT);
    }
    user.write("groups/c/ia0.py", format!("import ia_outils\n{LOWEST}"));
    let (names, said) = class(&user, "groups");
    assert_eq!(names, ["a!", "b", "c", "d", "e!", "ia0"]);
    assert_has(said, "Took b: minimax.py");
    assert_eq!(class(&user, "flat").0, ["dupont", "ia3"]);
}

#[test]
fn a_folder_for_each_group() {
    let user = User::new();
    user.write("tp/rendus/Équipe A/ia.py", BOT);
    user.write("tp/rendus/B/bot.wasm", lowest());
    user.write("tp/rendus/C/ia_v1.py", BOT);
    user.write("tp/rendus/C/ia_v2.py", BOT);
    user.write("tp/rendus/D/rapport.pdf", "");
    user.write("tp/rendus/E.zip", zip(&[("joueur.py", BOT)]));
    let (names, said) = class(&user, "tp");
    assert_eq!(names, ["B", "C!", "D!", "E", "Équipe A"]);
    assert_has(&said, "several files could be the bot: ia_v1.py, ia_v2.py");
    assert_has(&said, "it holds rapport.pdf");
}

#[test]
fn moodles_download_with_zips_inside() {
    let user = User::new();
    let files: &[(&str, &[u8])] = &[
        ("Zoé_11_assignsubmission_file_/rendu.zip", &zip(&[("rendu/ia1.py", BOT)])),
        ("Zoé_11_assignsubmission_file_/rapport.pdf", b""),
        ("Zoé_11_assignsubmission_onlinetext_/onlinetext.html", b""),
        ("Groupe_2_12_assignsubmission_file/ia2.py", BOT),
        ("Groupe 3_13_assignsubmission_file_ia3.py", &[b"import outils\n", BOT].concat()),
        ("Groupe 3_13_assignsubmission_file_outils.py", b""),
        ("Groupe 4_14_assignsubmission_file_/cut.zip", &zip(&[("ia4.py", BOT)])[..50]),
    ];
    user.write("L1-Rendu-42.zip", zip(files));
    let (names, said) = class(&user, "L1-Rendu-42.zip");
    assert_eq!(names, ["Groupe 3", "Groupe 4!", "Groupe_2", "Zoé"]);
    assert_has(said, "cut.zip is not a sound zip file");
}

#[test]
fn archives_past_a_limit_are_refused_and_write_nothing() {
    let names: Vec<String> = (0..20_001).map(|index| index.to_string()).collect();
    let crowd: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let nested = (0..3).fold(zip(&[("ia.py", BOT)]), |inner, _| zip(&[("inner.zip", &inner)]));
    let mut liar = zip(&[("ia.py", &vec![b'#'; 1 << 20])]);
    let listing = liar.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    liar[listing + 24..listing + 28].copy_from_slice(&10_u32.to_le_bytes());

    for (archive, reason) in [
        (zip(&[("ia.py", BOT), ("zeros", &vec![0; 257 << 20])]), "over the limit of 256 MiB"),
        (zip(&[("ia.py", b"open('big')"), ("big", &vec![0; 17 << 20])]), "size limit of 16 MiB"),
        (zip(&crowd), "more than 20000 files"),
        (nested, "more than 3 archives deep"),
        (zip(&[(&format!("{}ia.py", "a/".repeat(17)), BOT)]), "more than 16 deep"),
        (zip(&[("ia.py", BOT), ("../escaped.py", b"")]), "leads out of it"),
        (liar, "cannot unpack ia.py"),
    ] {
        let user = User::new();
        user.write("in/bot.zip", archive);
        assert_has(user.expect(1, "check in/bot.zip").stdout, reason);
        assert_eq!(["", "in"].map(|folder| user.path(folder).read_dir().unwrap().count()), [1, 1]);
    }
    let user = User::new();
    user.write("class.zip", zip(&crowd));
    assert_has(user.expect(1, "run --from class.zip").stderr, "more than 20000 files");
    user.expect(2, "run --from absent");
}
