//! Other archives than zips, and Python under other names.

use std::io::Write;

use tournoi_intake::{Content, take_file};

use crate::{BOT, bot_after, told, zip};

/// Made by `tar` and 7-Zip, from one folder with a `.git` and a virtual environment.
const XZ: &[u8] = include_bytes!("../archives/bot.tar.xz");
const SEVEN_ZIP: &[u8] = include_bytes!("../archives/bot.7z");

fn take(name: &str, bytes: &[u8]) -> String {
    told(&take_file(name, bytes, None).unwrap())
}

/// Each file's header gives `claimed` more bytes than it has.
fn tar(files: &[(&str, &[u8])], claimed: u64) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (path, content) in files {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..path.len()].copy_from_slice(path.as_bytes());
        header.set_size(content.len() as u64 + claimed);
        header.set_cksum();
        builder.append(&header, *content).unwrap();
    }
    builder.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn each_kind_of_archive_gives_the_same_bot_and_is_refused_if_cut() {
    let plain = tar(&[("./ia1.py", &bot_after("import outils")), ("./outils.py", b"")], 0);
    for (name, bytes) in [
        ("a.tar", &plain[..]),
        ("a.tar.gz", &gzip(&plain)),
        ("a.tar (1).gz", &gzip(&plain)),
        ("a.tar.xz", XZ),
        ("A.7Z", SEVEN_ZIP),
    ] {
        assert_eq!(take(name, bytes), "ia1.py outils.py", "{name}");
        assert_eq!(take("outer.zip", &zip(&[(name, bytes)])), "ia1.py outils.py", "{name}");
        assert!(take(name, &bytes[..bytes.len() / 4]).contains("damaged"), "{name}");
    }
}

#[test]
fn an_archive_that_cannot_be_taken_says_why() {
    for (name, bytes, why) in [
        ("a.rar", &b"Rar!"[..], "send a .zip"),
        ("a.7z", include_bytes!("../archives/locked.7z"), "password"),
        ("a.tar", &tar(&[("../ia.py", BOT)], 0), "leads out of it"),
        ("a.tgz", &gzip(&tar(&[("ia.py", BOT)], 1 << 32)), "more than 1 GiB"),
        ("a.ipynb", b"{", "notebook"),
    ] {
        assert!(take(name, bytes).contains(why), "{}", take(name, bytes));
    }
}

#[test]
fn what_tools_leave_counts_toward_no_limit() {
    for folder in [".git", ".venv", "mon env"] {
        let names: Vec<String> =
            (0..20_001).map(|index| format!("g/{folder}/lib/{index}")).collect();
        let mark = format!("g/{folder}/pyvenv.cfg");
        let clutter = names.iter().chain([&mark]).map(|name| (&**name, &b""[..]));
        let files: Vec<(&str, &[u8])> = clutter.chain([("g/ia.py", BOT)]).collect();
        assert_eq!(take("a.tar", &tar(&files, 0)), "ia.py", "{folder}");
    }
}

#[test]
fn python_under_another_name_plays() {
    let bot = bot_after("import outils");
    for name in ["ia1.py.txt", "ia1 (2).py", "ia1(1).py"] {
        assert!(take(name, BOT).ends_with(".py"), "{name}");
        let taken = take("a.zip", &zip(&[(name, &bot), ("outils (1).py", b"")]));
        assert!(taken.starts_with("ia1") && taken.contains("outils.py"), "{taken}");
    }
    let cell = |kind: &str, source: &str| serde_json::json!({"cell_type": kind, "source": source});
    let cells = [
        cell("markdown", "Notre IA"),
        cell("code", "!pip install x\ny = (3\n  % 2)"),
        cell("code", "%%bash\nls"),
    ];
    let notebook = serde_json::json!({ "cells": cells }).to_string();
    let Content::Python(bundle) =
        take_file("ia1.ipynb", notebook.as_bytes(), None).unwrap().content
    else {
        panic!("refused")
    };
    assert_eq!(bundle.sources()[0].text, "# In[2]\npass  # !pip install x\ny = (3\n  % 2)\n");
}

#[test]
fn the_courses_example_hides_no_bot_that_is_packed_beside_it() {
    let beside = |name, bytes| take("a.zip", &zip(&[("ia0.py", BOT), (name, bytes)]));
    assert!(beside("rendu.7z", SEVEN_ZIP).starts_with("ia1.py"));
    assert!(beside("rendu.rar", b"Rar!").contains("send a .zip"));
}

#[test]
fn a_copy_with_other_line_ends_is_the_same_bot() {
    let of = |text: &str| take_file("ia.py", text.as_bytes(), None).unwrap().content.fingerprint();
    assert_eq!(of("a = 1\nb = 2\n"), of("\u{feff}a = 1\r\nb = 2"));
    assert_ne!(of("a = 1\nb = 2\n"), of("a = 1\nb = 3\n"));
}
