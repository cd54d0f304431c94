use serde_json::json;
use tournoi_core::Language;

use super::{forfeit_at, language_of, plays_soundly};
use crate::server::site::Site;
use crate::support::{User, assert_has, root};

/// The fault on line N is chosen by 100 + N seconds.
const FAULTY: &str = r#"import { game, history, timeLeft } from "./tournoi.js";
import { ia as starter } from "./starter.js";
import { ia as atRandom } from "./random.js";
import { ia as example } from "./lib/alphabeta.js";
const table = [Math.random(), Math.random()];
export function ia(board, player) {
  console.log("so far", Array.isArray(board), table[0] !== table[1]);
  switch (Math.round(timeLeft())) {
    case 109: return board.pits.length;
    case 110: throw new RangeError("two\nlines");
    case 111: return ia(board, player) + 1;
    case 112: return;
    case 113: throw "text";
    case 114: for (const all = []; ; ) all.push(new Array(1e5).fill(1));
    case 0: for (;;);
  }
  if (game() !== "awale" || history().length < 6) return atRandom(board, player);
  return history().length === 20 ? example(board, player) : starter(board, player);
}
"#;

/// For jco itself. It plays only if each request fails in a way that it can catch.
const FETCHES: &str = r#"import { legalMoves, timeLeft } from "tournoi:bot/turn@1.0.0";
export async function ia(board, player) {
  if (timeLeft() < 60e9) throw new Error("too little time");
  for (const options of [{}, { method: "POST", headers: { a: "b" }, body: "c" }]) {
    const failure = await fetch("URL", options).then(() => null, (error) => error);
    if (!failure) return 0;
  }
  const moves = legalMoves();
  return moves[Math.floor(Math.random() * moves.length)];
}
"#;

#[test]
fn a_project_plays_repeats_and_explains_its_forfeits() {
    let user = User::new();
    assert_has(user.ok("new bot --lang js --locale fr"), "build bot -o bot.wasm");
    user.ok("new othello --lang js --game othello");
    user.write("bot/starter.js", user.read("bot/bot.js"));
    user.write("bot/random.js", user.read("othello/bot.js"));
    user.copy_folder(&root().join("example-bots/js"), "bot/lib");
    user.write("bot/bot.js", FAULTY);
    user.ok("build bot");
    assert_eq!(language_of(&user, "bot.wasm"), Language::Js);

    let games = plays_soundly(&user, "--seed 1");
    assert_eq!(plays_soundly(&user, "--seed 1"), games);
    assert_ne!(plays_soundly(&user, "--seed 2"), games);
    user.write("kalah.wasm", crate::plugins::game("kalah"));
    plays_soundly(&user, "--game kalah.wasm");

    for (seconds, kind, place, reason) in [
        ("109", "crash", json!("bot.js:9"), "TypeError: can't access property \\\"length\\\""),
        ("110", "crash", json!("bot.js:10"), "RangeError: two lines"),
        ("112", "crash", json!(null), "ia returned undefined, which is not a move"),
        ("113", "crash", json!(null), "\\\"text\\\""),
        ("114", "memory", json!(null), "limit of 64 MiB"),
        ("0.1", "timeout", json!(null), "still thinking"),
    ] {
        let forfeit = forfeit_at(&user, seconds);
        assert_eq!((&forfeit["kind"], &forfeit["place"]), (&json!(kind), &place), "{forfeit}");
        assert_has(&forfeit["reason"], reason);
        assert_has(&forfeit["output"], "so far true true");
        assert!(!forfeit["backtrace"].to_string().contains("function "), "{forfeit}");
    }
    let forfeit = forfeit_at(&user, 111);
    assert_has(&forfeit["reason"], "too much recursion");
    assert_has(&forfeit["backtrace"], "ia at bot.js:11 (");
}

#[test]
fn a_component_from_jco_plays_here_and_on_the_server_and_reaches_no_network() {
    let user = User::new();
    user.write("typo.mjs", "export function ia( {");
    let said = user.expect(1, "build typo.mjs").stderr;
    assert_has(&said, "typo.mjs:1");
    assert_has(&said, "the bot cannot be loaded");

    // That build has installed jco.
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    user.write(
        "bot.js",
        FETCHES.replace("URL", &format!("http://{}/", listener.local_addr().unwrap())),
    );
    user.write("bot.wit", std::fs::read(root().join("wit/bot.wit")).unwrap());
    let cache = shlex::try_quote(user.cache.to_str().unwrap()).unwrap();
    let jco = format!("\"$(ls -dt {cache}/jco-*/ | head -1)node_modules/.bin/jco\"");
    user.shell(true, &format!("{jco} componentize bot.js --wit bot.wit -n bot -o bot.wasm"));
    plays_soundly(&user, "");
    let forfeit = forfeit_at(&user, 30);
    assert_eq!(forfeit["place"], "bot.js:3", "{forfeit}");
    assert_has(&forfeit["reason"], "too little time");

    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    let version = site.hand_in(&group, "bot.wasm", user.read("bot.wasm"));
    assert_eq!((&version["status"], &version["language"]), (&json!("ready"), &json!("js")));
    assert_eq!(listener.accept().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}

#[test]
fn a_failed_build_says_what_to_name_or_to_install() {
    let mut user = User::new();
    user.write("two/a.js", "");
    user.write("two/b.js", "");
    assert_has(user.expect(1, "build two").stderr, "name the one that exports `ia`");
    let output = user.command("build two/a.js").env("PATH", "").output().unwrap();
    assert_has(String::from_utf8_lossy(&output.stderr), "Node.js 20.19 or later");

    user.cache = user.path("cache");
    let mut offline = user.command("build two/a.js");
    offline.env("npm_config_offline", "true").env("npm_config_cache", user.path("npm"));
    assert_has(String::from_utf8_lossy(&offline.output().unwrap().stderr), "Check the network");
    assert!(user.cache.read_dir().unwrap().all(|entry| !entry.unwrap().path().is_dir()));
}
