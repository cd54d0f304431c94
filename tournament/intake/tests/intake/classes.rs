//! A whole class, in a folder or a zip.

use std::fs;

use tournoi_intake::{BotSource, Intake, IntakeError, NamedBot, gather};

use crate::{BOT, bot_after, told, zip};

fn on_disk(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, content) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

/// A folder and a zip of the same files must give the same class.
#[track_caller]
fn assert_class(files: &[(&str, &[u8])], expected: &[&str]) -> Intake {
    let [_, zipped] = [on_disk(files), on_disk(&[("class.zip", &zip(files))])].map(|folder| {
        let intake = gather(&[], Some(folder.path()), None).unwrap();
        let mut lines: Vec<String> = intake
            .hand_ins
            .iter()
            .map(|one| format!("{}: {}", one.name, told(&one.taken)))
            .collect();
        lines.sort();
        assert_eq!(lines, expected);
        intake
    });
    zipped
}

#[test]
fn a_flat_folder_has_only_its_bots_entered() {
    let files: &[(&str, &[u8])] = &[
        ("ia1.py", &bot_after("import awale, ia_outils")),
        ("ia2.py", BOT),
        ("ia3.py", b"def meilleur_coup(jeu, joueur): pass"),
        ("awale.py", b""),
        ("ia_outils.py", b""),
        ("appli_awale.py", b"from ia1 import ia"),
        ("images/plateau.png", b""),
    ];
    let intake =
        assert_class(files, &["ia1: ia1.py awale.py ia_outils.py", "ia2: ia2.py", "ia3: ia3.py"]);
    let skipped: Vec<&str> = intake.skipped.iter().map(|one| &*one.path).collect();
    assert_eq!(skipped, ["appli_awale.py", "awale.py", "ia_outils.py", "images"]);
}

#[test]
fn the_courses_example_never_stands_in_for_a_groups_bot() {
    let files: &[(&str, &[u8])] = &[
        ("a/ia5.py", b"def mon_ia(jeu, joueur): pass"),
        ("a/ia0.py", BOT),
        ("b/minimax.py", BOT),
        ("b/ia0.py", BOT),
        ("c/ia_outils.py", b""),
        ("c/ia0.py", &bot_after("import ia_outils")),
        ("d/rendu.zip", &zip(&[("ia4.py", BOT)])),
        ("d/appli_awale.py", b""),
        ("e/rapport.pdf", b""),
        ("ia0.py", BOT),
    ];
    let refused = "e: no .py file in it defines ia, and it has no .wasm file; it holds rapport.pdf";
    assert_class(
        files,
        &[
            "a: ia5.py ia0.py",
            "b: minimax.py ia0.py",
            "c: ia0.py ia_outils.py",
            "d: ia4.py",
            refused,
            "ia0: ia0.py",
        ],
    );
}

#[test]
fn a_loose_bot_takes_the_example_that_it_imports_and_the_data_that_it_names() {
    let files: &[(&str, &[u8])] = &[
        ("ia3.py", b"from ia0 import ia\nfor n in 1, 2: open(f'poids{n}.txt')\nopen('Notes.TXT')"),
        ("dupont.py", BOT),
        ("appli_awale.py", b"import dupont"),
        ("ia0.py", BOT),
        ("poids1.txt", b""),
        ("poids2.txt", b""),
        ("notes.txt", b""),
    ];
    assert_class(
        files,
        &["dupont: dupont.py", "ia3: ia3.py ia0.py notes.txt poids1.txt poids2.txt"],
    );
}

#[test]
fn moodles_download_with_zips_inside() {
    let files: &[(&str, &[u8])] = &[
        ("Zoé_11_assignsubmission_file_/rendu.zip", &zip(&[("rendu/ia1.py", BOT)])),
        ("Zoé_11_assignsubmission_file_/rapport.pdf", b""),
        ("Zoé_11_assignsubmission_onlinetext_/onlinetext.html", b""),
        ("Groupe_2_12_assignsubmission_file/ia2.py", BOT),
        ("Groupe 3_13_assignsubmission_file_ia3.py", &bot_after("import outils")),
        ("Groupe 3_13_assignsubmission_file_outils.py", b""),
        ("Groupe 4_14_assignsubmission_file_/cut.zip", &zip(&[("ia4.py", BOT)])[..50]),
    ];
    assert_class(
        files,
        &[
            "Groupe 3: ia3.py outils.py",
            "Groupe 4: cut.zip is not a sound zip file",
            "Groupe_2: ia2.py",
            "Zoé: ia1.py",
        ],
    );
}

#[test]
fn canvas_gives_one_hand_in_for_each_uploader() {
    let files: &[(&str, &[u8])] = &[
        ("unzoe_101_5001_ia1-2.py", &bot_after("import outils")),
        ("unzoe_101_5002_outils-1.py", b""),
        ("deuxloic_LATE_102_5003_mon_rendu.zip", &zip(&[("ia2.py", BOT)])),
        ("anon_Ab12x_5004_ia3.py", BOT),
        ("trois_103_text.html", b""),
    ];
    assert_class(files, &["anon Ab12x: ia3.py", "deuxloic: ia2.py", "unzoe: ia1.py outils.py"]);
    assert_class(
        &[("g_1_21_ia.py", BOT), ("g_2_22_ia.py", BOT)],
        &["g_1_21_ia: g_1_21_ia.py", "g_2_22_ia: g_2_22_ia.py"],
    );
}

#[test]
fn a_source_is_refused_unless_its_built_file_is_beside_it() {
    let files: &[(&str, &[u8])] = &[("a.c", b""), ("a.wasm", b"\0asm"), ("b.rs", b"")];
    assert_class(files, &["a: a.wasm", "b: this is source code, not a compiled bot"]);
}

#[test]
fn a_parsed_path_is_never_read_as_an_argument() {
    let folder = on_disk(&[("ia.py", BOT)]);
    let bot = |file: &str| NamedBot {
        name: Some("a=b".to_owned()),
        source: BotSource::Path(folder.path().join(file), None),
    };
    assert_eq!(gather(&[bot("ia.py")], None, None).unwrap().hand_ins[0].name, "a=b");
    assert!(matches!(gather(&[bot("ia.py:ia")], None, None), Err(IntakeError::Missing(_))));
}
