//! The verdict on a group's own `awale.py`.

use serde_json::Value;

use crate::support::{User, assert_has, root};

fn user() -> User {
    let user = User::new();
    for name in ["awale_noguard", "awale_nocapture"] {
        user.copy_folder(&root().join("tournament/cli/tests/modules").join(name), name);
    }
    user
}

fn wrong_functions(user: &User, bot: &str) -> Vec<Value> {
    let report = user.json(&format!("check {bot} --player 1"));
    let verdicts = report["python"]["awale_functions"].as_array().unwrap();
    assert_eq!(verdicts.len(), 9, "{report}");
    verdicts.iter().filter(|verdict| !verdict["difference"].is_null()).cloned().collect()
}

#[test]
fn only_what_the_course_asks_is_judged_and_the_real_fault_is_named() {
    let user = user();
    assert!(wrong_functions(&user, "awale_noguard").is_empty());
    let [wrong] = &wrong_functions(&user, "awale_nocapture")[..] else {
        panic!("only joue is wrong")
    };
    assert_eq!(wrong["function"], "joue");
    assert_eq!(
        wrong["difference"]["call"],
        "joue([0, 5, 4, 4, 4, 4, 0, 1, 5, 5, 0, 5, 5, 5, 1], 1, 1)"
    );

    user.ok("run awale_noguard awale_nocapture --games 2");
    let grades = user.ok("gradebook");
    let row = |bot: &str| grades.lines().find(|line| line.contains(bot)).unwrap();
    assert_has(row("awale_noguard"), "right");
    assert_has(row("awale_nocapture"), "wrong");
}

#[test]
fn one_functions_fault_hides_no_other_verdict() {
    let user = user();
    let right = String::from_utf8(user.read("awale_noguard/awale.py")).unwrap();
    let changes: [(&str, &[&str]); 8] = [
        ("def jeu_est_termine(jeu): return False", &["jeu_est_termine"]),
        ("def jeu_ramasser_billes(jeu): pass", &["jeu_ramasser_billes"]),
        ("def jeu_initialiser(): raise NotImplementedError", &["jeu_initialiser"]),
        ("del jeu_grenier", &["jeu_grenier"]),
        (
            "def jeu_grenier(jeu, joueur):\n    while True: pass\ndef jeu_ramasser_billes(jeu): exit()",
            &["jeu_grenier", "jeu_ramasser_billes"],
        ),
        // These do what the course asks, in other ways.
        ("from time import sleep\nsow = joue\ndef joue(*all): sleep(1); sow(*all)", &[]),
        (
            "def joueur_peut_jouer_trou(jeu, joueur, trou):\n    assert 1 <= trou <= 6\n    print(jeu)\n    return jeu[7 * joueur - 7 + trou]",
            &[],
        ),
        (
            "import numpy\ndef jeu_initialiser(): return numpy.array([0] + ([4] * 6 + [0]) * 2)\ndef jeu_grenier(jeu, joueur): return jeu[[7 * joueur]].sum()",
            &[],
        ),
    ];
    for (change, expected) in changes {
        user.write("awale_noguard/awale.py", format!("{right}\n{change}\n"));
        let wrong: Vec<Value> = wrong_functions(&user, "awale_noguard")
            .iter()
            .map(|one| one["function"].clone())
            .collect();
        assert_eq!(wrong, expected, "{change}");
    }
}
