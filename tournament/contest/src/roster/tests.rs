use encoding_rs::WINDOWS_1252;

use super::*;
use crate::Member;

const CLEAN: &str =
    "group,name,email\nÉquipe 1,Zoé,z@example.org\nB,Loïc,\nÉquipe 1,Œdipe,o@example.org\n";

fn read(bytes: &[u8]) -> Vec<(String, Vec<Member>)> {
    parse(&tournoi_base::encoding::decode(bytes), "")
        .unwrap()
        .groups
        .into_iter()
        .map(|group| (group.name, group.members))
        .collect()
}

#[test]
fn a_roster_as_spreadsheets_save_it_reads_like_a_clean_one() {
    let clean = read(CLEAN.as_bytes());
    assert_eq!(
        clean.iter().map(|group| (&*group.0, group.1.len())).collect::<Vec<_>>(),
        [("Équipe 1", 2), ("B", 1)]
    );
    for separator in [",", ";", "\t"] {
        for ending in ["\n", "\r\n", "\r", ",,\n,,\n\n"] {
            for title in ["", "Groupes,,\n\n", "sep=;\n", "\"L1, groupe du lundi\"\n"] {
                let body = CLEAN
                    .replace("group,name,email", " GROUPE ,\"Nom\",E-mail")
                    .replace('\n', ending);
                let text = format!("{title}{body}").replace(',', separator);
                let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let encoded = [
                    format!("\u{feff}{text}").into_bytes(),
                    text.replace('É', "E\u{301}").replace(" 1", "\u{a0}1 ").into_bytes(),
                    WINDOWS_1252.encode(&text).0.into_owned(),
                    [&[0xff, 0xfe], &utf16[..]].concat(),
                    utf16,
                ];
                for bytes in encoded {
                    assert_eq!(read(&bytes), clean, "{text:?}");
                }
            }
        }
    }
}

#[test]
fn first_names_other_columns_and_lone_groups_are_understood() {
    let groups = read("Prénom;Nom;Note;Groupes\nZoé;Martin;\"a\nb\";A\n;;;B\n".as_bytes());
    assert_eq!((&*groups[0].1[0].name, groups[1].1.len()), ("Zoé Martin", 0));
    assert_eq!(read(b"group\nA\nB").len(), 2);
}

#[test]
fn anything_ambiguous_is_refused_with_its_line() {
    for (rows, code) in [
        ("groupe1,Zoé,", "roster-spelling"),
        ("Groupé 1,Zoé,", "roster-spelling"),
        ("B,Martin, Zoé,z@example.org", "roster-extra-cells"),
        ("B,Martin, Zoé", "roster-bad-email"),
        ("B;Zoé;", "roster-other-separator"),
        ("B,\"Zoé\nC,Loïc", "roster-open-quote"),
        ("B,\"Zoé\nLoïc\"", "roster-line-break"),
        ("B,Zoé,A@example.org", "roster-two-groups"),
        ("B\x1b[2J,Zoé", "roster-odd-character"),
    ] {
        let refusal =
            parse(&format!("Title\ngroup,name,email\nGroupe 1,A,a@example.org\n\n{rows}\n"), "")
                .unwrap_err();
        assert_eq!(refusal.code(), code);
        assert!(refusal.to_string().contains("line 5"), "{refusal}");
    }
    for (text, code) in [
        ("name\nZoé", "roster-no-header"),
        ("group,groupe\nA,B", "roster-column-twice"),
        ("group", "roster-empty"),
        ("Équipe;Binôme;Nom\nA;1;Un", "roster-column-twice"),
        ("group,name\n,Un", "roster-no-group"),
        ("group,name\nA,Un\nA,Deux\n,Trois", "roster-no-group"),
        ("group;members;emails\nA;Un, Deux;un@example.org", "roster-uneven-lists"),
        ("G1: Un\nDeux", "roster-not-a-list"),
    ] {
        assert_eq!(parse(text, "").unwrap_err().code(), code);
    }
}

#[test]
fn a_group_or_a_student_joins_a_contest_once() {
    let zoe = Member {
        name: "Zoé Martin".to_owned(),
        email: "z@example.org".to_owned(),
        ..Member::default()
    };
    let known =
        [Group { name: "Équipe 1".to_owned(), members: vec![zoe], ..crate::examples::group(1) }];
    for (row, code) in [
        ("equipe1,,", Some("group-exists")),
        ("B,Z,Z@example.org", Some("student-has-group")),
        ("B,MARTIN Zoe,", Some("student-has-group")),
        ("B,Zoé Martin,another@example.org", None),
    ] {
        let listed = parse(&format!("group,name,email\n{row}"), "").unwrap().groups;
        assert_eq!(
            require_new(&listed, &known).err().as_ref().map(ContestError::code),
            code,
            "{row}"
        );
    }
}

/// Each group with its members, and then the codes of the notes.
fn summary(text: &str, groups_like: &str) -> String {
    let Roster { groups, notes } = parse(text, groups_like).unwrap();
    let member = |one: &Member| {
        [&*one.name, &one.email, &one.idnumber].join("|").trim_end_matches('|').to_owned()
    };
    let group = |one: &Listed| {
        format!("{}: {}", one.name, Vec::from_iter(one.members.iter().map(member)).join(" + "))
    };
    let notes = notes.iter().map(|note| note.code().unwrap().to_owned());
    groups.iter().map(group).chain(notes).collect::<Vec<_>>().join("; ")
}

#[test]
fn the_usual_titles_are_known_in_both_languages() {
    for header in [
        "Team;Student;E-mail address;ID number",
        "Équipe;Élève;Adresse électronique;N° étudiant",
        "Binôme;Nom Prénom;Adresse de courriel;Numéro d’identification",
        "N° de groupe;NOM et prénom;Mél;Matricule",
        "Nom du groupe;Étudiant(e);Adresse mail;Code étudiant",
        "group_name;Nom, Prénom;Email universitaire;sis_user_id",
        "Groupe de TP;Student name;Mail étudiant;idnumber",
    ] {
        assert_eq!(
            summary(&format!("{header}\nG1;Un A;a@x.org;007"), ""),
            "G1: Un A|a@x.org|007",
            "{header}"
        );
    }
}

#[test]
fn each_layout_gives_the_same_groups() {
    for (text, note) in [
        ("Groupe;Étudiant 1;Étudiant 2;Étudiant 3\nG1;Un A;Deux B;\nG2;Trois C;;", ""),
        ("Binôme;Prénom;Nom;Prénom;Nom\nG1;Un;A;Deux;B\nG2;Trois;C", ""),
        ("Team;Members;\nG1;Un A;Deux B\nG2;Trois C;", ""),
        ("Groupe;Membres du groupe\nG1;Un A et Deux B\nG2;Trois C", ""),
        ("Groupe;Noms\nG1;\"Un A\nDeux B\"\nG2;Trois C", ""),
        ("Groupe;Nom\nG1;Un A\n;Deux B\nG2;Trois C", "; roster-continued"),
        ("Groupe;Nom\nG1;\n;Un A\n;Deux B\n\nG2;\n;Trois C", "; roster-continued"),
        (
            "Groupe de TD;Binôme;Nom\nA;G1;Un A\nA;G1;Deux B\nA;G2;Trois C",
            "; roster-unread-columns",
        ),
        (
            "Groupe;Élève 1;Élève 2;Contact mail\nG1;Un A;Deux B;a@x.org\nG2;Trois C",
            "; roster-unread-columns",
        ),
        ("G1: Un A, Deux B\nG2: Trois C", ""),
        ("Groupes\n\n- G1\u{a0}: Un A et Deux B\n- G2 : Trois C\n", ""),
        ("Projet : Awalé\nG1:\n- Un A\n- Deux B\n\nG2:\n- Trois C", "; roster-title"),
    ] {
        assert_eq!(summary(text, ""), format!("G1: Un A + Deux B; G2: Trois C{note}"), "{text}");
    }
    assert_eq!(summary("Groupe A: Un <a@x.org>, b@x.org", ""), "Groupe A: Un|a@x.org + |b@x.org");
    assert_eq!(
        summary("Team;Nom 1;Nom 2;Email 1;Email 2\nG;Un;Deux;a@x.org;b@x.org", ""),
        "G: Un|a@x.org + Deux|b@x.org"
    );
}

#[test]
fn rosters_that_earlier_releases_read_still_give_their_groups() {
    for (text, expected) in [
        ("group,name,team\nG1,Un A,x", "G1: Un A; roster-unread-columns"),
        ("Groupe;Nom;Prénom;Nom d'usage\nG1;A;Un;B", "G1: Un A; roster-unread-columns"),
        ("Groupe;Nom;Matricule;N° étudiant\nG1;Un A;1;2", "G1: Un A; roster-unread-columns"),
        ("Groupe;Nom;Matricule\nG1;Un A;-\nG2;Deux B;-", "G1: Un A; G2: Deux B"),
        ("Groupes;Nom\nA, B;Un A", "A, B: Un A"),
    ] {
        assert_eq!(summary(text, ""), expected);
    }
}

#[test]
fn what_is_no_student_or_no_group_is_not_taken_for_one() {
    for (text, expected) in [
        ("G1: A, Un <a@x.org>; B, Deux", "G1: A, Un|a@x.org + B, Deux"),
        ("Groupe;Élève 1;Élève 2\nG1;Un A;-\nHors groupe;Deux B", "G1: Un A; roster-left-out"),
        ("Groupe;Nom\nTD B;\nG1;Un A", "TD B: ; G1: Un A; roster-empty-groups"),
        (
            "Nom;Groupe TD;Binôme\nUn A;A;1\nDeux B;B;1",
            "1: Un A + Deux B; roster-unread-columns; roster-group-spans",
        ),
        (
            "name,canvas_user_id,user_id,group_name\nUn A,5,007,G1\nDeux B,6,008,",
            "G1: Un A||007; roster-unread-columns; roster-left-out",
        ),
        ("COD_ETU;LIB_NOM_PAT_IND;LIB_PR1_IND;GROUPE\n007;A;Un;G1", "G1: Un A||007"),
    ] {
        assert_eq!(summary(text, ""), expected);
    }
    assert_eq!(parse("Groupe;Nom\nG1;Un A\n;\n;Deux B", "").unwrap_err().code(), "roster-no-group");
}

#[test]
fn a_column_that_is_not_read_is_named() {
    let notes = parse("Groupe;Inscrits;\nG1;Un A;Deux B", "").unwrap().notes;
    assert!(notes[0].english().contains("\"Inscrits\", column 3"), "{}", notes[0]);
}

#[test]
fn a_student_in_several_groups_needs_a_pattern() {
    let participants = "Prénom,Nom de famille,Adresse de courriel,Groupes\n\
        Un,A,a@x.org,\"Groupe 1, TD A\"\nLe,Prof,p@x.org,\nDeux,B,b@x.org,\"TD B, Groupe 2\"";
    let overview = "Group,First name,Last name,Email address\nGroupe 1,Un,A,a@x.org\n\
        Groupe 2,Deux,B,b@x.org\nTD A,Un,A,a@x.org\nNo group,Le,Prof,p@x.org";
    for text in [participants, overview] {
        let refusal = parse(text, "").unwrap_err().to_string();
        for part in ["Un A", "\"Groupe 1\", \"TD A\"", "--groups-like 'Groupe *'"] {
            assert!(refusal.contains(part), "{refusal}");
        }
        assert_eq!(
            summary(text, "groupe *"),
            "Groupe 1: Un A|a@x.org; Groupe 2: Deux B|b@x.org; roster-left-out"
        );
        assert!(parse(text, "Groupe ?").unwrap().notes[0].english().ends_with("Le Prof."));
        assert_eq!(parse(text, "Team *").unwrap_err().code(), "roster-none-like");
    }
    assert_eq!(summary("G1: Un A\nG2: A Un", ""), "G1: Un A; G2: A Un; roster-two-groups");
}

#[test]
fn an_id_number_loses_only_what_a_spreadsheet_added() {
    for (cell, expected) in [
        ("22 001", "|22001"),
        ("22,001", "|22001"),
        ("22001.0", "|22001"),
        ("0022 A", "|0022 A"),
        ("2,2E+07", ""),
    ] {
        let read = summary(&format!("group;email;idnumber\nG;a@x.org;{cell}"), "");
        assert_eq!(read, format!("G: |a@x.org{expected}"));
    }
}
