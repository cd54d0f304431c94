//! Seeded mutations of sound input, for each parser of ours. `FUZZ_ROUNDS` makes a longer run.

use std::io::{Cursor, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use tournoi_core::{Language, openings, registry, transcript};
use tournoi_games::Random;
use tournoi_intake::{Bundle, Content, Intake};

use crate::support::{User, lowest, root, scratch};

const SNIPPETS: [&str; 30] = [
    "\n",
    "\r",
    "\t",
    " ",
    "\0",
    "\"",
    "'",
    "\"\"\"",
    "\\",
    ",",
    ";",
    "(",
    ")",
    "#",
    "/",
    "../",
    ".",
    "-",
    "é",
    "e\u{301}",
    "İ",
    "\u{feff}",
    "𝄞",
    "0",
    "-2147483648",
    "2147483647",
    "99999999999999999999",
    "import ",
    "from . import ",
    "def ia(",
];

fn mutate(sound: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = sound.to_vec();
    for _ in 0..=random.below(4) {
        let at = random.below(bytes.len() + 1);
        let span = at..bytes.len().min(at + random.below(12));
        let new = match random.below(7) {
            0 => Vec::new(),
            1 => span.clone().map(|_| random.next_u64() as u8).collect(),
            2 => vec![[0, 0x7f, 0xff][random.below(3)]; span.len()],
            3 => bytes[span.clone()].repeat(random.below(20)),
            4 => bytes.iter().skip(random.below(bytes.len())).take(span.len()).copied().collect(),
            5 => SNIPPETS[random.below(SNIPPETS.len())].into(),
            _ => [SNIPPETS[random.below(SNIPPETS.len())].as_bytes(), &bytes[span.clone()]].concat(),
        };
        bytes.splice(span, new);
    }
    bytes
}

/// `read` says whether it took the input. Some must be taken and some refused, or nothing was tried.
fn fuzz(name: &str, mut make: impl FnMut(&mut Random) -> Vec<u8>, read: impl Fn(&[u8]) -> bool) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap());
    let is_taken = |&seed: &u64| {
        let input = make(&mut Random::new(seed));
        catch_unwind(AssertUnwindSafe(|| read(&input))).unwrap_or_else(|_| {
            std::fs::write(scratch(name), &input).unwrap();
            panic!("round {seed} failed on {}", scratch(name).display())
        })
    };
    let taken = (0..rounds).filter(is_taken).count() as u64;
    assert!(0 < taken && taken < rounds, "{name}: {taken}");
}

fn mutants<T: AsRef<[u8]>>(sound: &[T]) -> impl FnMut(&mut Random) -> Vec<u8> {
    |random| mutate(sound[random.below(sound.len())].as_ref(), random)
}

fn zip(files: &[(Vec<u8>, Vec<u8>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        if archive
            .start_file(String::from_utf8_lossy(name), zip::write::SimpleFileOptions::default())
            .is_ok()
        {
            archive.write_all(content).unwrap();
        }
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn hand_in_archives() {
    let bot = "from .aide import (a,\n b)  # l'été\nimport aide\ndef ia(jeu, joueur):\n    return open(f\"data/{x}.txt\")\n";
    let files =
        [("g/ia1.py", bot), ("g/aide.py", "x = '1'"), ("g/data/a.txt", "1"), ("__MACOSX/._g", "")];
    let files = files.map(|(name, content)| (Vec::from(name), Vec::from(content)));
    let make = |random: &mut Random| {
        let (mut files, chosen) = (files.clone(), random.below(files.len()));
        match random.below(3) {
            0 => files[chosen].0 = mutate(&files[chosen].0, random),
            1 => files[0].1 = mutate(&files[0].1, random),
            _ => return mutate(&zip(&files), random),
        }
        let moodle = mutate(b"Groupe 1_123_assignsubmission_file_/rendu.zip", random);
        if random.below(2) == 0 { zip(&files) } else { zip(&[(moodle, zip(&files))]) }
    };
    let user = User::new();
    fuzz("fuzz.zip", make, |bytes| {
        user.write("in.zip", bytes);
        let alone =
            Intake::from_arguments(&[user.path("in.zip").into()], None, None).unwrap().hand_ins;
        let class = Intake::from_arguments(&[], Some(&user.path("in.zip")), None)
            .map_or(Vec::new(), |class| class.hand_ins);
        let bundles = alone.into_iter().chain(class).filter_map(|one| {
            if let Content::Python(bundle) = one.taken.content { Some(bundle) } else { None }
        });
        // A bundle decodes only if all its paths stay inside its folder.
        bundles
            .inspect(|bundle| assert_eq!(Bundle::decode(&bundle.encode()).as_ref(), Some(bundle)))
            .count()
            > 0
    });
    assert_eq!(user.path("").read_dir().unwrap().count(), 1);
}

#[test]
fn other_archives_and_notebooks() {
    for path in [
        "tournament/intake/tests/archives/bot.7z",
        "tournament/intake/tests/archives/bot.tar.xz",
        "bot-sdk/python/tests/habits/bot.tar.gz",
        "bot-sdk/python/tests/habits/ia1.ipynb",
    ] {
        let (name, sound) =
            (path.rsplit('/').next().unwrap(), std::fs::read(root().join(path)).unwrap());
        fuzz(name, mutants(&[sound]), |bytes| {
            matches!(
                tournoi_intake::take_file(name, bytes, None).unwrap().content,
                Content::Python(_)
            )
        });
    }
}

#[test]
fn bot_metadata() {
    use wasm_encoder::ComponentSection;
    let (mut python, bundle) = (
        lowest(),
        Bundle {
            files: vec![("ia.py".into(), b"x = 1".into()), ("a/b".into(), Vec::new())],
            function: Some("choose".into()),
        },
    );
    wasm_encoder::CustomSection { name: Bundle::SECTION.into(), data: bundle.encode().into() }
        .append_to_component(&mut python);
    let described = wat::parse_str(r#"(component (core module (@producers (language "Rust" "1") (processed-by "clang" "14"))))"#).unwrap();
    let user = User::new();
    fuzz("fuzz.wasm", mutants(&[python, described]), |bytes| {
        user.write("in.wasm", bytes);
        assert!(
            Language::ALL.contains(&Language::of_wasm(bytes)) && !tournoi_intake::is_referee(bytes)
        );
        let taken = Intake::from_arguments(&[user.path("in.wasm").into()], None, None)
            .unwrap()
            .hand_ins
            .remove(0)
            .taken;
        matches!(taken.content, Content::Python(bundle) if Bundle::decode(&bundle.encode()).is_some())
    });
}

#[test]
fn rosters() {
    use tournoi_contest::roster;
    let plain = "Classe L1\ngroupe;nom;prénom;courriel\n\"Équipe 1\";Un;A;a@example.org\nÉquipe 1;Deux;B;\n2;Trois;C;c@example.org\n";
    let wide: Vec<u8> =
        "\u{feff}group\tname\r\nA\tUn\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fuzz(
        "fuzz.csv",
        mutants(&[
            plain.into(),
            b"group,name\nA,Un\nB,Deux\n".into(),
            b"Team,Student 1,Student 2\nA,Un,Deux\n,Trois\n".into(),
            b"G1: Un, Deux <d@example.org>\nG2:\n- Trois\n".into(),
            wide,
        ]),
        |bytes| {
            let groups = roster::parse(&tournoi_base::encoding::decode(bytes), "")
                .map(|roster| roster.groups);
            groups
                .inspect(|groups| {
                    assert!(groups.iter().all(|group| !group.name.trim().is_empty()
                        && !group.name.contains(char::is_control)))
                })
                .is_ok()
        },
    );
}

#[test]
fn notation_and_boards() {
    for &game in registry::GAMES {
        let (mut position, mut texts) = (game.start(0).unwrap(), Vec::new());
        for _ in 0..3 {
            let lowest = position.legal_moves().unwrap()[0];
            texts.push(position.move_text(lowest).unwrap());
            position.play(lowest).unwrap();
        }
        fuzz(
            "fuzz-moves.txt",
            mutants(&[texts.join(" "), format!("# a\n{}\n", texts[0]), texts.concat()]),
            |bytes| {
                let (text, mut position) = (String::from_utf8_lossy(bytes), game.start(0).unwrap());
                let listed = openings::read(game, &text).unwrap_or_default();
                let played = transcript::play(game, &mut *position, &text);
                let is_legal = |moves: &Vec<i32>| {
                    tournoi_core::referee::Referee::new(game.start(0).unwrap(), moves).is_ok()
                };
                assert!(listed.iter().chain(&played).all(is_legal));
                played.is_ok()
            },
        );
        fuzz("fuzz-board.txt", mutants(&[format!("{:?}", position.view(1).unwrap())]), |bytes| {
            let board =
                tournoi_games::parse_view(&String::from_utf8_lossy(bytes)).unwrap_or_default();
            if tournoi_core::is_catan(game) {
                return tournoi_games::catan::View::from_board(&board)
                    .inspect(|view| {
                        assert!(view.legal_moves().len() < 100 && !view.draw().is_empty())
                    })
                    .is_ok();
            }
            game.set_up(&board, 1)
                .inspect(|position| {
                    assert!(position.perft(2).unwrap() > 0 && position.svg(None).is_ok())
                })
                .is_ok()
        });
    }
}

#[test]
fn catan_boards() {
    let sound = std::fs::read(root().join("catan/tests/data/catan-board.txt")).unwrap();
    fuzz("fuzz-catan.txt", mutants(&[sound]), |bytes| {
        let Ok(board) = String::from_utf8_lossy(bytes).parse::<tournoi_catan::Board>() else {
            return false;
        };
        let nodes = board.nodes();
        assert!(nodes.iter().all(|node| node.percent() <= 100));
        tournoi_catan::picture::draw(
            &board,
            &nodes,
            &[],
            &tournoi_catan::advice::advise(&nodes, &[], 2),
        )
        .contains("<svg")
    });
}
