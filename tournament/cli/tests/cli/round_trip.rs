//! From a class list and a course site's download to marks, with no server.

use serde_json::{Value, json};

use crate::hand_ins::zip;
use crate::python::LOWEST;
use crate::support::{User, assert_has, root};

/// With the files of `tests/round-trip/FOLDER`, and what is expected of each.
pub fn with_cases(folder: &str) -> (User, serde_json::Map<String, Value>) {
    let user = User::new();
    user.copy_folder(&root().join("tournament/cli/tests/round-trip").join(folder), ".");
    let expected = serde_json::from_slice(&user.read("expected.json")).unwrap();
    (user, expected)
}

fn texts(values: &Value) -> impl Iterator<Item = &str> {
    values.as_array().into_iter().flatten().map(|value| value.as_str().unwrap())
}

#[test]
fn each_roster_gives_its_groups_or_names_what_is_wrong() {
    let (user, cases) = with_cases("rosters");
    for (file, expected) in cases {
        if let Some(names) = expected.get("refused_naming") {
            let said = user.expect(1, &format!("roster {file}")).stderr;
            texts(names).chain(["--groups-like"]).for_each(|name| assert_has(&said, name));
            continue;
        }
        let groups = user.json(&format!("roster {file}"))["groups"].as_array().unwrap().clone();
        let people = |group: &Value| group["people"].as_array().unwrap().clone();
        let size =
            |group: &Value| (group["name"].as_str().unwrap().to_owned(), people(group).len());
        assert_eq!(Value::from_iter(groups.iter().map(size)), expected["members"], "{file}");
        let emails = groups.iter().flat_map(people).map(|one| one["email"].clone());
        assert_eq!(Value::from_iter(emails.filter(|one| one != "")), expected["emails"], "{file}");
    }
    assert_has(user.ok("roster moodle-participants.csv --groups-like 'Groupe *'"), "Groupe 2");
}

/// LibreOffice saved these, with a title, a merged cell, and another sheet before the list's.
#[test]
fn each_kind_of_workbook_reads_alike() {
    let (user, _) = with_cases("rosters");
    for kind in ["xlsx", "xls", "ods"] {
        let ran = user.expect(0, &format!("roster merged.{kind} --format csv"));
        assert_eq!(
            Vec::from_iter(ran.stdout.lines().skip(1)),
            [
                "Équipe 1,Élève A,a@example.org,22001",
                "Équipe 1,Élève B,b@example.org,22002",
                "Équipe 2,Élève C,c@example.org,22003"
            ]
        );
        assert_has(ran.stderr, "Consignes");
        let whole = user.read(&format!("merged.{kind}"));
        user.write("cut", &whole[..whole.len() / 2]);
        assert_has(user.expect(1, "roster cut").stderr, "This workbook");
    }
}

#[test]
fn a_small_workbook_of_millions_of_cells_is_refused() {
    let (user, _) = with_cases("rosters");
    let mut sound = zip::ZipArchive::new(std::io::Cursor::new(user.read("merged.xlsx"))).unwrap();
    let mut part = |index| {
        let mut file = sound.by_index(index).ok()?;
        let text = std::io::read_to_string(&mut file).unwrap();
        let far = r#"<row r="1048576"><c r="BZ1048576"><v>1</v></c></row></sheetData>"#;
        Some((file.enclosed_name()?.display().to_string(), text.replace("</sheetData>", far)))
    };
    let parts: Vec<_> = (0..).map_while(&mut part).collect();
    user.write(
        "far.xlsx",
        zip(&Vec::from_iter(parts.iter().map(|(name, text)| (&**name, text.as_bytes())))),
    );
    assert_has(user.expect(1, "roster far.xlsx").stderr, "takes more than 192 MiB");
}

#[test]
fn each_download_gives_its_entrants_and_none_forfeits() {
    let (user, cases) = with_cases("hand-ins");
    for (file, expected) in cases {
        let roster = if expected["roster"] == true { "--roster roster.csv" } else { "" };
        let rows = user.json(&format!("run --from {file} {roster} --games 2"))["standings"].clone();
        assert!(rows.as_array().unwrap().iter().all(|row| row["forfeits"] == 0), "{file}");
        let mut names: Vec<&str> =
            rows.as_array().unwrap().iter().map(|row| row["bot"].as_str().unwrap()).collect();
        names.sort_unstable();
        assert_eq!(names.len(), 2, "{file}");
        assert!(expected.get("bots").is_none_or(|bots| *bots == json!(names)), "{file}: {names:?}");
        texts(&expected["names_hold"]).for_each(|part| assert_has(names.join(" "), part));
    }
}

#[test]
fn what_cannot_be_matched_is_listed_and_the_marks_go_to_moodle() {
    let user = User::new();
    user.write(
        "r.txt",
        "G1: Un A <a@example.org>, Deux B\nG2: Trois C <c@example.org>\nG3: Quatre D",
    );
    let crashes = b"def ia(jeu, joueur): 1 / 0";
    user.write(
        "d.zip",
        zip(&[
            ("Un A_1_assignsubmission_file/ia.py", LOWEST.as_bytes()),
            ("Deux B_2_assignsubmission_file/ia.py", crashes),
            ("Trois C_3_assignsubmission_file/ia.py", crashes),
            ("Cinq E_5_assignsubmission_file/ia.py", crashes),
        ]),
    );
    let run = "run --from d.zip --roster r.txt --games 2";
    let said = user.expect(2, run).stderr;
    for part in
        ["bots that differ", "Cinq E_5: Left out: it matches no group", "\"G3\"", "--assign"]
    {
        assert_has(&said, part);
    }
    user.ok(&format!("{run} --assign 'Un A=G1'"));

    let marks = "gradebook --roster r.txt --ladder ref:random --mark 'min(20, 12.5 + 5 * wins) + 0 * wins_random'";
    let ran = user.expect(0, &format!("{marks} --for moodle"));
    assert_eq!(
        Vec::from_iter(ran.stdout.lines()),
        ["email,idnumber,mark", "a@example.org,,20", "c@example.org,,12.5"]
    );
    assert_has(ran.stderr, "Deux B, of “G1”. Mark: 20.");
    user.ok(&format!("{marks} -o book.xlsx"));
    let mut book = zip::ZipArchive::new(std::io::Cursor::new(user.read("book.xlsx"))).unwrap();
    assert_has(
        std::io::read_to_string(book.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap(),
        "<v>12.5</v>",
    );
    assert_has(user.expect(2, "gradebook --mark '2 * wnis'").stderr, "  2 * wnis\n      ^");
}
