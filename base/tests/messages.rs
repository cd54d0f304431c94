use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tournoi_base::{Locale, Message, Size, message, message_field};

fn texts_in(path: &Path, extensions: &[&str]) -> String {
    match path.read_dir() {
        Ok(_) if path.ends_with("tests") => String::new(),
        Ok(entries) => entries.map(|entry| texts_in(&entry.unwrap().path(), extensions)).collect(),
        Err(_) if extensions.iter().any(|one| path.extension().is_some_and(|own| own == *one)) => {
            std::fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

/// Each code, with its arguments.
fn catalogue(locale: Locale) -> BTreeMap<String, BTreeSet<String>> {
    let tag = locale.code();
    let paths = [format!("locales/{tag}"), format!("../games/src/locales/{tag}.ftl")];
    let (mut codes, mut code) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    let source = paths.map(|path| texts_in(Path::new(&path), &["ftl"])).concat();
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            code = line.split(' ').next().unwrap();
        }
        let names = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
        codes.entry(code.to_owned()).or_default().extend(names.map(str::to_owned));
    }
    codes
}

/// No longer said, but databases hold them.
const RETIRED: [&str; 7] = [
    "hand-in-is-notebook",
    "hand-in-is-other-archive",
    "hint-hand-in-zip",
    "plugin-seats-unfit",
    "referee-gave-turn-to-nobody",
    "referee-gave-wrong-scores",
    "referee-named-nobody-winner",
];

#[test]
fn both_languages_have_the_same_codes_and_arguments() {
    let [english, french] = Locale::ALL.map(catalogue);
    for code in english.keys().chain(french.keys()) {
        assert_eq!(english.get(code), french.get(code), "{code}");
    }
}

#[test]
fn the_source_and_the_catalogue_name_the_same_codes() {
    let folders = ["src", "../bot-sdk", "../catan", "../games", "../host", "../tournament"];
    let source = folders.map(|folder| texts_in(Path::new(folder), &["rs", "html", "py"])).concat();
    let lines = source.lines().map(str::trim).filter(|line| !line.starts_with("//"));
    let (source, codes) = (lines.collect::<String>(), catalogue(Locale::English));
    let calls = "message! .say Reason::new ::invalid ::conflict ::forbidden ::missing ::over_quota";
    let first_arguments = |call: &str| -> Vec<&str> {
        let start = format!("{call}(\"");
        source.split(&start).skip(1).filter_map(|rest| rest.split('"').next()).collect()
    };
    let mut unknown: Vec<_> = calls.split(' ').flat_map(first_arguments).collect();
    unknown.retain(|code| !codes.contains_key(*code));
    assert_eq!(unknown, [""; 0]);

    let families = first_arguments("pick");
    let is_picked = |code: &str| families.iter().any(|one| code.starts_with(&format!("{one}-")));
    let mut unused: Vec<_> = codes.keys().collect();
    unused.retain(|code| !is_picked(code) && !source.contains(&format!("\"{code}\"")));
    assert_eq!(unused, RETIRED);
}

#[test]
fn counts_agree_and_names_are_not_numbers() {
    let groups = |locale, count: u32| message!("group-count", count = count).text(locale);
    assert_eq!([0, 1].map(|count| groups(Locale::English, count)), ["0 groups", "1 group"]);
    assert_eq!([0, 2].map(|count| groups(Locale::French, count)), ["0 groupe", "2 groupes"]);
    assert!(message!("no-contest", name = "007").text(Locale::French).contains("007"));
    assert!(message!("no-game", id = u64::MAX).english().contains("18446744073709551615"));
}

#[test]
fn a_stored_message_is_worded_in_either_language_and_a_bots_words_are_not_touched() {
    let parts = [
        message!("joined", list = Duration::from_millis(1500)),
        message!("joined", list = Size(3 << 20)),
        message!("group-count", count = 2),
        Message::verbatim("2 groups { $count }"),
    ];
    let stored = serde_json::to_string(&Message::join(parts, "|")).unwrap();
    let read: Message = serde_json::from_str(&stored).unwrap();
    assert_eq!(read.english(), "1.5 s|3 MiB|2 groups|2 groups { $count }");
    assert_eq!(read.text(Locale::French), "1,5\u{a0}s|3\u{a0}Mio|2 groupes|2 groups { $count }");
}

message_field!(reason, reason_message: Message);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Released {
    #[serde(flatten, with = "reason")]
    reason: Message,
}

#[test]
fn a_released_field_stays_an_english_sentence() {
    let coded = Released { reason: message!("group-count", count = 2) };
    let written = serde_json::to_value(&coded).unwrap();
    assert_eq!(written["reason"], "2 groups");
    assert_eq!(serde_json::from_value::<Released>(written).unwrap(), coded);
    let newer = json!({"reason": "as it is", "reason_message": {"code": "not-known-yet"}});
    for other_release in [json!({"reason": "as it is"}), newer] {
        let read: Released = serde_json::from_value(other_release).unwrap();
        assert_eq!(read.reason.text(Locale::French), "as it is");
    }
}
