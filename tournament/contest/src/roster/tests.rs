use encoding_rs::WINDOWS_1252;

use super::*;

const CLEAN: &str =
    "group,name,email\nÉquipe 1,Zoé,z@example.org\nB,Loïc,\nÉquipe 1,Œdipe,o@example.org\n";

fn read(bytes: &[u8]) -> Vec<(String, Vec<Member>)> {
    parse(&decode(bytes).unwrap())
        .unwrap()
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
        (",Zoé,", "roster-no-group"),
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
            parse(&format!("Title\ngroup,name,email\nGroupe 1,A,a@example.org\n\n{rows}\n"))
                .unwrap_err();
        assert_eq!(refusal.code(), code);
        assert!(refusal.to_string().contains("line 5"), "{refusal}");
    }
    for (text, code) in [
        ("name\nZoé", "roster-no-header"),
        ("group,groupe\nA,B", "roster-column-twice"),
        ("group", "roster-empty"),
    ] {
        assert_eq!(parse(text).unwrap_err().code(), code);
    }
}

#[test]
fn a_group_or_a_student_joins_a_contest_once() {
    let zoe = Member { name: "Zoé Martin".to_owned(), email: "z@example.org".to_owned() };
    let known =
        [Group { name: "Équipe 1".to_owned(), members: vec![zoe], ..crate::examples::group(1) }];
    for (row, code) in [
        ("equipe1,,", Some("group-exists")),
        ("B,Z,Z@example.org", Some("student-has-group")),
        ("B,MARTIN Zoe,", Some("student-has-group")),
        ("B,Zoé Martin,another@example.org", None),
    ] {
        let listed = parse(&format!("group,name,email\n{row}")).unwrap();
        assert_eq!(
            require_new(&listed, &known).err().as_ref().map(ContestError::code),
            code,
            "{row}"
        );
    }
}
