//! A class of twelve bots, each written by a language model that saw none of the others.

use serde_json::Value;

use crate::support::{User, assert_has, root};

/// Each bot is `class/ia_NN.py`, and a copy of it is `ia_NN_copy.py`.
fn class() -> User {
    let user = User::new();
    for file in
        root().join("tournament/cli/tests/class/apart").read_dir().unwrap().map(Result::unwrap)
    {
        user.write(
            &format!("class/ia_{}", file.file_name().display()),
            std::fs::read(file.path()).unwrap(),
        );
    }
    user
}

fn disguise(user: &User, bot: usize, level: usize, folder: &str) {
    let script = root().join("bench/disguise.py");
    let copy =
        user.shell(true, &format!("python3 '{}' {level} class/ia_{bot:02}.py", script.display()));
    user.write(&format!("{folder}/ia_{bot:02}_copy.py"), copy);
}

/// From 1.
fn places_of_copies(pairs: &Value) -> Vec<usize> {
    let is_copy = |pair: &Value| {
        pair["bots"][1].as_str().unwrap().contains(pair["bots"][0].as_str().unwrap())
    };
    (1..)
        .zip(pairs.as_array().unwrap())
        .filter(|(_, pair)| is_copy(pair))
        .map(|(place, _)| place)
        .collect()
}

#[test]
fn disguised_copies_rank_above_every_honest_pair() {
    let user = class();
    (1..=12).for_each(|bot| disguise(&user, bot, 1 + bot % 3, "class"));
    user.ok("new starter");
    for name in ["lazy", "idle"] {
        user.write(&format!("class/ia_{name}.py"), user.read("starter/ia1.py"));
    }
    for flags in ["--budget 1s", "--code-only"] {
        let pairs = &user.json(&format!("similar --from class {flags}"))["pairs"];
        assert_eq!(places_of_copies(pairs), Vec::from_iter(1..=12), "{flags}");
        assert_eq!(pairs[0]["moves"].as_f64(), flags.contains("budget").then_some(1.0));
    }
    assert!(!user.path("tournoi.db").exists());
}

/// A model rewrote four of them line by line, so little of their code is left. Their moves tell.
#[test]
fn copies_that_were_rewritten_are_still_among_the_first_ten_pairs() {
    let user = class();
    user.copy_folder(&root().join("tournament/cli/tests/class/rewritten"), ".");
    for bot in ["02", "05", "08", "11"] {
        user.write(&format!("class/ia_{bot}_copy.py"), user.read(&format!("{bot}.py")));
    }
    assert_eq!(places_of_copies(&user.json("similar --from class --top 10")["pairs"]).len(), 4);
}

#[test]
fn an_earlier_year_is_compared_and_code_that_was_given_is_not() {
    let user = class();
    disguise(&user, 7, 1, "2025");
    let line = "similar --from class --earlier 2025 --code-only --top 1";
    let ran = user.expect(0, &format!("{line} --passages"));
    assert_has(&ran.stdout, "2025/ia_07_copy");
    assert_has(&ran.stdout, "def semer(jeu, joueur, trou):");
    assert_has(ran.stderr, "prove nothing");
    assert!(!user.ok(&format!("{line} --given class/ia_07.py")).contains("ia_07"));
}
