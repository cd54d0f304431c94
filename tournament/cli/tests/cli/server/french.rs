use serde_json::json;

use super::site::{ADMIN, Group, Site};
use crate::support::{User, assert_has, component, root};

#[test]
fn the_browsers_language_is_followed_until_the_switch_is_used() {
    let site = Site::new();
    let home = |path, header| {
        site.send("GET", path, &[("accept-language", "de, fr-CA;q=0.8, en;q=0.5"), header], &[])
    };
    assert_has(home("/", ("accept", "*/*")).text(), "<html lang=\"fr\"");
    let switched = home("/?lang=en", ("accept", "*/*"));
    assert_has(
        home("/", ("cookie", switched.header("set-cookie").split(';').next().unwrap())).text(),
        "<html lang=\"en\"",
    );
    assert_has(home("/api/v1/contests/none", ("accept", "*/*")).text(), "Aucun concours");
}

#[test]
fn every_reason_and_hint_of_the_broken_bots_is_translated() {
    let rust = ["illegal", "loops", "hoards", "panics", "exits", "recurses", "sleeps"];
    let site = Site::start(User::with_bots(&rust), "", Some(ADMIN));
    let [group] = site.contest("l1", json!({"move_time": "50ms", "memory": "64MiB"}));
    let mut files: Vec<(String, Vec<u8>)> = rust
        .map(|name| format!("{name}.wasm"))
        .map(|name| (name.clone(), site.user.read(&name)))
        .into();
    for case in root().join("tournament/cli/tests/cases").read_dir().unwrap().map(Result::unwrap) {
        files.push((case.file_name().into_string().unwrap(), std::fs::read(case.path()).unwrap()));
    }
    files.extend(
        ["a.zip", "a.py.txt", "a.ipynb", "a.rar", "a.c", "a.wasm"]
            .map(|name| (name.to_owned(), b"text".to_vec())),
    );
    files.extend([
        (
            "b.zip".to_owned(),
            tournoi_kit::files::zipped("", &vec![("a.txt".into(), Vec::new())]).unwrap(),
        ),
        ("b.wasm".to_owned(), component("", "unreachable")),
        ("d.py".to_owned(), b"import pygame\ndef ia(jeu, joueur): pygame.init()".to_vec()),
        ("e.py".to_owned(), b"while True:\n    try: input()\n    except: pass".to_vec()),
        ("g.py".to_owned(), b"try: import pygame\nexcept ImportError: exit()".to_vec()),
        ("f.py".to_owned(), b"open('../book.txt')".to_vec()),
        ("b.py".to_owned(), b"def ia(jeu): pass".to_vec()),
        ("c.py".to_owned(), b"def ia(jeu, joueur): return '1'".to_vec()),
    ]);

    let mut translated = 0;
    for (name, content) in files {
        let verdict =
            site.hand_in(&Group { token: ADMIN.to_owned(), ..group.clone() }, &name, content);
        let [english, french] = ["en", "fr"]
            .map(|code| site.page(ADMIN, &format!("/submissions/{}?lang={code}", verdict["id"])));
        let told = |page: &str, start: &str| {
            page.split(start)
                .skip(1)
                .map(|rest| rest.split("</p>").next().unwrap().to_owned())
                .collect::<Vec<_>>()
        };
        for start in ["<p class=\"reason\">", "</b> "] {
            for (english, french) in told(&english, start).iter().zip(told(&french, start)) {
                let is_pythons = english.split(':').next().unwrap().ends_with("Error");
                assert!(*english != french || is_pythons, "{name}: {english}");
                translated += 1;
            }
        }
    }
    assert!(translated > 40, "{translated}");
}
