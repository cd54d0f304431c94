use crate::support::{User, assert_has};

#[test]
fn a_duel_stops_once_it_knows_whatever_the_number_of_jobs() {
    let user = User::new();
    let [one, two] = [1, 2]
        .map(|jobs| user.json(&format!("duel ref:alphabeta:5 ref:greedy --seed 1 --jobs {jobs}")));
    assert_eq!(one, two);
    assert!(one["verdict"] == "stronger" && one["games"].as_u64() < Some(100), "{one}");
    assert_has(
        user.ok("duel old=ref:greedy new=ref:alphabeta:5 --seed 1"),
        "old is not stronger than new, and looks weaker",
    );
    assert_has(
        user.ok("duel a=ref:greedy b=ref:greedy --seed 1"),
        "a is not stronger than b by 50 Elo or more",
    );
    assert!(!user.path("tournoi.db").exists());
}

#[test]
fn a_cap_or_mere_repeats_leave_it_undecided() {
    let user = User::new();
    assert_has(
        user.ok("duel ref:alphabeta:5 ref:greedy --max-games 6"),
        "At the cap of 6 games, it is still unclear",
    );
    assert_has(
        user.ok("duel ref:alphabeta:5 ref:greedy --openings 0"),
        "from only 1 distinct pair",
    );
}

#[test]
fn a_forfeit_in_a_duel_is_explained() {
    let user = User::new();
    user.write("new.py", "def ia(jeu, joueur): return 1 // 0");
    let answer = user.ok("duel new.py ref:greedy");
    assert_has(&answer, "ZeroDivisionError");
    assert_has(&answer, "new is not stronger");
}
