//! A disk that takes no more, and what erasing and compiling leave on it.

use rustix::process::{Resource, Rlimit, Signal, prlimit};
use serde_json::{Value, json};

use super::site::{ADMIN, Group, Site, eventually};
use crate::support::{User, assert_has, component, lowest};

/// As a quota does, this fails writes while the disk has room.
fn limit_files(site: &Site, bytes: Option<u64>) {
    prlimit(Some(site.pid()), Resource::Fsize, Rlimit { current: bytes, maximum: None }).unwrap();
}

fn sign_in(site: &Site) -> String {
    let form = ("content-type", "application/x-www-form-urlencoded");
    let answer = site.send("POST", "/sign-in", &[form], format!("token={ADMIN}").as_bytes());
    answer.header("set-cookie").split(';').next().unwrap().to_owned()
}

#[test]
fn a_full_disk_is_named_to_everyone_and_locks_nobody_in_or_out() {
    let site = Site::new();
    let [group, _] = site.contest("l1", json!({"languages": ["other"]}));
    let role = |cookie: &str| {
        site.send("GET", "/api/v1/me", &[("cookie", cookie)], &[]).json()["role"].clone()
    };
    let earlier = sign_in(&site);
    limit_files(&site, Some(1));

    site.upload(&group, "low.wasm", lowest()).assert_refused(507, "hand-in-not-kept");
    site.api(ADMIN, "PUT /contests/l1/deadline", json!({"deadline": "2990-01-01"}))
        .assert_refused(507, "disk-full");
    site.api(ADMIN, "DELETE /contests/l1", Value::Null).assert_refused(507, "disk-full");
    let health = site.send("GET", "/healthz", &[], &[]);
    assert_eq!((health.status, &*health.text()), (503, "the disk is full\n"));
    for (token, page) in [("", "/"), (&group.token, "/groups/1"), (ADMIN, "/c/l1/readiness")] {
        assert_has(site.page(token, page), "disk is full");
    }
    assert_has(site.cli(0, ADMIN, "contest status l1").stderr, "disk is full");

    let later = sign_in(&site);
    site.send("POST", "/sign-out", &[("cookie", &earlier), ("sec-fetch-site", "same-origin")], &[]);
    assert_eq!([role(&earlier), role(&later)], ["anonymous", "organiser"]);

    limit_files(&site, None);
    eventually(|| (site.send("GET", "/healthz", &[], &[]).status == 200).then_some(()));
    assert_eq!(site.upload(&group, "low.wasm", lowest()).json()["version"], 1);
    assert_eq!([role(&earlier), role(&later)], ["anonymous", "organiser"]);
}

fn compiled_bots(user: &User) -> Vec<u64> {
    let entries = user.cache.read_dir().unwrap().map(Result::unwrap);
    let compiled =
        entries.filter(|entry| entry.path().extension().is_some_and(|end| end == "cwasm"));
    compiled.map(|entry| entry.metadata().unwrap().len()).collect()
}

fn with_own_cache() -> User {
    let mut user = User::new();
    user.cache = user.path("cache");
    user
}

#[test]
fn erasing_reaches_every_page_and_the_cache_and_gives_the_room_back() {
    let mut site = Site::start(with_own_cache(), "", Some(ADMIN));
    // With no Python, which this cache lacks.
    let create = |name: &str| {
        let rows =
            (0..40).map(|row| format!("{name}-{row},{name}-name,{name}-{row}@example.org\n"));
        let roster = format!("group,name,email\n{}", rows.collect::<String>());
        let terms = json!({"languages": ["other"], "games_per_pair": 1});
        site.api(ADMIN, "POST /contests", json!({"name": name, "roster": roster, "terms": terms}))
            .json()
    };
    let contests = ["SECRET", "kept"].map(|name| (name, create(name)));
    for row in 0..40 {
        for (name, created) in &contests {
            let id = created["groups"][row]["id"].as_u64().unwrap();
            let text = format!("{name} {row} ").repeat(if row == 7 { 500_000 } else { row * row });
            let content = match row {
                0 => component(&format!("(data (i32.const 9000) {name:?})"), "(call $lowest)"),
                _ => text.into_bytes(),
            };
            site.hand_in(&Group { id, token: ADMIN.to_owned() }, &format!("{name}.wasm"), content);
        }
    }
    for name in ["SECRET", "kept"] {
        site.api(ADMIN, &format!("POST /contests/{name}/tokens"), Value::Null).json();
        site.cli(0, ADMIN, &format!("contest run {name} --wait"));
    }
    let stored = || [site.user.read("tournoi.db"), site.user.read("tournoi.db-wal")].concat();
    let (bytes, standings) = (stored().len(), site.cli_json("", "standings --contest kept"));
    assert_eq!(compiled_bots(&site.user).len(), 2);

    site.cli(0, ADMIN, "contest erase SECRET --yes");
    assert!(!String::from_utf8_lossy(&stored()).contains("SECRET"));
    assert!(stored().len() + (4 << 20) < bytes);
    assert_eq!(compiled_bots(&site.user).len(), 1);
    assert_eq!(site.cli_json("", "standings --contest kept"), standings);
    assert_eq!(site.get(ADMIN, "/contests/kept/readiness")["with_bot"], 1);
    site.stop(Signal::TERM);
    site.user.ok("verify");
    let db = rusqlite::Connection::open(site.user.path("tournoi.db")).unwrap();
    assert!(!db.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
}

/// A bot with these fields added to its component.
fn with_fields(fields: &str) -> Vec<u8> {
    let extra = wat::parse_str(format!("(component {fields})")).unwrap();
    [lowest(), extra[8..].to_vec()].concat()
}

#[test]
fn a_small_file_cannot_make_a_large_cache() {
    let user = with_own_cache();
    let sparse =
        r#"(core module (memory 1000) (data (i32.const 0) "a") (data (i32.const 65000000) "b"))"#;
    user.write("sparse.wasm", with_fields(&sparse.repeat(16)));
    user.ok("check sparse.wasm");
    assert!(compiled_bots(&user).iter().sum::<u64>() < 1 << 20);

    let table = "(core module (table 1000000 funcref) (func) (elem (i32.const 999999) 0))";
    user.write("tables.wasm", with_fields(&table.repeat(16)));
    assert_has(user.expect(1, "check tables.wasm").stdout, "compiling it gave more than 8");
    assert_eq!(compiled_bots(&user).len(), 1);
}

#[test]
fn the_cache_keeps_to_its_size_even_within_one_tournament() {
    let user = with_own_cache();
    for number in 0..8 {
        let data = format!("(data (i32.const 9000) \"{}\")", number.to_string().repeat(40_000));
        user.write(&format!("class/{number}.wasm"), component(&data, "(call $lowest)"));
    }
    let run = |size| {
        user.command("run --from class --games 1").env("TOURNOI_CACHE_SIZE", size).output().unwrap()
    };
    assert!(run("200KiB").status.success());
    assert_eq!(user.list("forfeits").len(), 0);
    assert!((1..=200 << 10).contains(&compiled_bots(&user).iter().sum::<u64>()));
    assert_has(String::from_utf8_lossy(&run("big").stderr), "TOURNOI_CACHE_SIZE");
}
