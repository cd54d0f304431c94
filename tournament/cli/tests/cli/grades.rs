//! The review, the gradebook and the report.

use crate::support::{User, assert_has, root};

const CRASHES: &str =
    "def ia(jeu, joueur):\n    print('SECRET</script><b>')\n    raise KeyError('SECRET')\n";

#[test]
fn a_review_names_the_move_that_lost_and_labels_its_estimates() {
    let user = User::new();
    user.write("a.py", "import tournoi\ndef ia(board, player): return tournoi.legal_moves()[-1]");
    user.ok("run a.py b=ref:alphabeta:9 --game hexapawn-gardner --games 2");
    assert_has(user.ok("replay 1 --review"), "solved exactly: none.");
    let lost = user.ok("replay 2 --review");
    assert_has(&lost, "move 2: a threw away a win");
    assert_has(
        &lost,
        "MISTAKE: this throws away a win, and leaves a loss. b3a2 would have kept it.",
    );
    user.ok("run ref:random ref:greedy --games 1 --seed 1");
    let plies = user.json("replay 3 --review")["plies"].as_array().unwrap().clone();
    assert_eq!(
        [&plies[0]["review"]["basis"], &plies[plies.len() - 1]["review"]["basis"]],
        ["estimate", "exact"]
    );
}

#[test]
fn a_gradebook_has_a_row_for_each_student_and_no_formula() {
    let user = User::new();
    let (rules, bot) = (
        std::fs::read_to_string(root().join("bot-sdk/python/awale.py")).unwrap(),
        "import awale, tournoi\ndef ia(jeu, joueur): return tournoi.legal_moves()[0]",
    );
    user.write("Groupe_1/awale.py", format!("{rules}\n# Ours.\n"));
    user.write("Groupe_2/awale.py", format!("{rules}\ndef adversaire(joueur): return joueur\n"));
    ["Groupe_1", "Groupe_2"].iter().for_each(|folder| user.write(&format!("{folder}/ia.py"), bot));
    user.write("extra.py", CRASHES);
    user.write(
        "r.csv",
        "groupe;nom\nGroupe 1;Zoé\nGroupe 1;=1+1\ngroupe 2;\"Martin, Loïc\"\nAbsent;Noé\n",
    );
    user.ok("run Groupe_1 Groupe_2 extra.py --games 2 --seed 1");
    let text = user.ok("gradebook --roster r.csv --ladder ref:random,ref:greedy");
    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_reader(text.as_bytes()).into_records().map(Result::unwrap).collect();
    let column = |index: usize| rows.iter().map(|row| &row[index]).collect::<Vec<_>>();
    assert_eq!(column(0), ["Zoé", "'=1+1", "Martin, Loïc", "Noé", ""]);
    assert_eq!(column(3), ["1", "1", "1", "", "3"]);
    assert_eq!(column(8), ["0", "0", "0", "", "4"]);
    assert_eq!(column(14), ["right", "right", "wrong", "", "none"]);

    user.ok("gradebook --roster r.csv --ladder ref:random,ref:greedy -o book.csv");
    let bytes = user.read("book.csv");
    assert!(bytes.starts_with(b"\xff\xfen\0a\0m\0e\0\t\0"));
    assert_has(tournoi_base::encoding::decode(&bytes), "\r\nZoé\t\tGroupe 1\t1\t");
    let against_random = user.json("run Groupe_1 ref:random --games 2 --seed 1");
    let own = against_random["standings"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["bot"] == "Groupe_1")
        .unwrap();
    assert_eq!(own["wins"].to_string(), rows[0][15]);
}

#[test]
fn a_report_stands_alone_and_leaves_out_output_unless_asked() {
    let user = User::new();
    user.write("ia.py", CRASHES);
    user.ok("run '</script><b>=ia.py' ref:random ref:greedy");
    for (flags, has_output) in [("", false), ("--with-output", true)] {
        user.ok(&format!("report -o r.html {flags}"));
        let page = String::from_utf8(user.read("r.html")).unwrap();
        assert_eq!(page.contains("SECRET"), has_output);
        assert!(
            !page.contains("</script><b>")
                && !page.contains(" src=")
                && !page.contains("href=\"/")
                && !page.contains("<link")
        );
        assert_has(page, "20 × ");
    }
    user.ok("report -o r.html --max-replays 3");
    assert_has(String::from_utf8(user.read("r.html")).unwrap(), "some games have no replay");
}
