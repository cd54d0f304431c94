//! One file, by its name and its bytes.

use tournoi_base::Locale;
use tournoi_intake::{Content, Taken, take_file};

use crate::{BOT, bot_after, told, zip};

fn take(name: &str, bytes: &[u8]) -> Taken {
    take_file(name, bytes, None).unwrap()
}

#[test]
fn an_upload_reaches_no_file_on_the_disk() {
    let taken =
        take("src/ia.py", &bot_after("open('Cargo.toml'); open('src/lib.rs'); open('ia.py')"));
    assert_eq!(taken.files, ["ia.py"]);
    assert!(taken.skipped.is_empty());
}

#[test]
fn a_function_is_found_in_any_encoding_and_can_be_chosen() {
    let source = "def stratégie(jeu, joueur):\r\n    return 1";
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let marked = format!("\u{feff}{source}");
    let latin = source.chars().map(|letter| letter as u8).collect();
    for bytes in [Vec::from(source), utf16(source), utf16(&marked), marked.into_bytes(), latin] {
        let candidates = take("bot.py", &bytes).candidates;
        assert_eq!(candidates, ["stratégie".parse().unwrap()]);
        let chosen = take_file("bot.py", &bytes, candidates.first()).unwrap();
        assert_eq!(chosen.contents().function.as_deref(), Some("stratégie"));
    }
}

#[test]
fn a_zips_names_are_utf_8_whatever_it_says_or_else_the_dos_code_page() {
    for (name, start) in [("é".as_bytes(), "ia_é"), (b"\x82e", "ia_é"), (b"\xd4e", "ia_È")] {
        let mut archive = zip(&[("ia_@@.py", BOT)]);
        while let Some(at) = archive.windows(5).position(|bytes| bytes == b"ia_@@") {
            archive[at + 3..at + 5].copy_from_slice(name);
        }
        assert!(told(&take("bot.zip", &archive)).starts_with(start));
    }
}

#[test]
fn a_zip_may_have_a_wrapper_clutter_and_a_report() {
    let files: &[(&str, &[u8])] = &[
        ("Groupe 7/code/ia7.py", &bot_after("import glob\nfrom outils import POIDS")),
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
    let taken = take("g7.zip", &zip(files));
    assert_eq!(
        told(&taken),
        "ia7.py appli_awale.py ia0.py outils.py data/poids.txt ouvertures.csv"
    );
    let report = taken.skipped.iter().find(|one| one.path.ends_with("rapport.pdf")).unwrap();
    assert_eq!(report.reason.text(Locale::French), "ni code ni données");
}

#[test]
fn archives_past_a_limit_are_refused_in_both_languages() {
    let names: Vec<String> = (0..20_001).map(|index| index.to_string()).collect();
    let crowd: Vec<(&str, &[u8])> = names.iter().map(|name| (&**name, &b""[..])).collect();
    let nested = (0..3).fold(zip(&[("ia.py", BOT)]), |inner, _| zip(&[("inner.zip", &inner)]));
    let mut liar = zip(&[("ia.py", &vec![b'#'; 1 << 20])]);
    let listing = liar.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    liar[listing + 24..listing + 28].copy_from_slice(&10_u32.to_le_bytes());

    for (archive, english, french) in [
        (
            zip(&[("ia.py", BOT), ("zeros", &vec![0; 257 << 20])]),
            "over the limit of 256 MiB",
            "256\u{a0}Mio",
        ),
        (
            zip(&[("ia.py", b"open('big')"), ("big", &vec![0; 17 << 20])]),
            "size limit of 16 MiB",
            "taille limite",
        ),
        (zip(&crowd), "more than 20000 files", "plus de 20000 fichiers"),
        (nested, "more than 3 archives deep", "plus de 3 archives"),
        (zip(&[(&format!("{}ia.py", "a/".repeat(17)), BOT)]), "more than 16 deep", "16 niveaux"),
        (zip(&[("ia.py", BOT), ("../escaped.py", b"")]), "leads out of it", "qui en sort"),
        (liar, "cannot unpack ia.py", "extraire ia.py"),
    ] {
        let Content::Refused(failure) = take("bot.zip", &archive).content else {
            panic!("taken, though it is {english}")
        };
        assert!(failure.reason.english().contains(english), "{failure:?}");
        assert!(failure.reason.text(Locale::French).contains(french), "{failure:?}");
    }
}

#[test]
fn a_source_must_be_built_but_does_not_hide_python_beside_it() {
    for name in ["bot.c", "lib.rs", "bot.cpp", "bot.js"] {
        for taken in [take(name, b""), take("bot.zip", &zip(&[(name, b"")]))] {
            assert_eq!(told(&taken), "this is source code, not a compiled bot", "{name}");
        }
        assert_eq!(take("bot.zip", &zip(&[(name, b""), ("ia.py", BOT)])).files[0], "ia.py");
        let unnamed = zip(&[(name, b""), ("a.py", b"def f(jeu, joueur): pass"), ("b.py", b"")]);
        assert_eq!(take("bot.zip", &unnamed).candidates, ["a.py:f".parse().unwrap()]);
    }
}
