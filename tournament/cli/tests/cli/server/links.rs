//! Groups' links, behind the proxies that the manual describes.

use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::site::{ADMIN, Site, eventually};
use crate::support::{User, assert_has, root};

const HOST: &str = "arena.example.org";

struct Proxy(Child);

impl Drop for Proxy {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The manual's block of code that has `mark`, for this server.
fn snippet(site: &Site, mark: &str) -> String {
    let manual = std::fs::read_to_string(root().join("docs/guides/install-a-server.md")).unwrap();
    let block = manual.split("```").find(|block| block.contains(mark)).unwrap();
    block
        .split_once('\n')
        .unwrap()
        .1
        .replace("127.0.0.1:8080", site.url.trim_start_matches("http://"))
}

/// `start` is given a free port. Another test may take it first, and the proxy then ends.
fn works_behind(start: impl Fn(&Site, &User, u16) -> Command) {
    let (mut site, owner) = (Site::new(), User::new());
    let (_proxy, port) = eventually(|| {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = start(&site, &owner, port);
        let command = command.current_dir(owner.path("")).stderr(Stdio::null());
        let mut proxy = Proxy(command.spawn().expect("scripts/test fetches the proxies"));
        let is_up = eventually(|| match proxy.0.try_wait().unwrap() {
            Some(_) => Some(false),
            None => TcpStream::connect(("127.0.0.1", port)).ok().map(|_| true),
        });
        is_up.then_some((proxy, port))
    });
    site.url = format!("http://127.0.0.1:{port}");
    let (host, bearer) = (format!("{HOST}:{port}"), format!("Bearer {ADMIN}"));
    let send = |method, path, more: &[(&str, &str)], body: &[u8]| {
        site.send(method, path, &[&[("host", &*host)], more].concat(), body)
    };
    let as_organiser = [("authorization", &*bearer), ("content-type", "application/json")];

    let new = json!({"name": "l1", "roster": "group\nA"}).to_string();
    let created = send("POST", "/api/v1/contests", &as_organiser, new.as_bytes()).json();
    assert_has(&created["groups"][0]["link"], &format!("\"http://{host}/sign-in#"));
    assert_eq!(send("GET", "/api/v1/health", &as_organiser, &[]).json()["links"], Value::Null);
    let origin = format!("http://{host}");
    let form = [("origin", &*origin), ("content-type", "application/x-www-form-urlencoded")];
    assert_eq!(send("POST", "/sign-in", &form, format!("token={ADMIN}").as_bytes()).status, 303);
    assert_has(send("GET", "/api/v1/contests/l1/events", &[], &[]).text(), "games_played");
    send("POST", "/api/v1/plugins", &as_organiser, &vec![0; 64 << 20])
        .assert_refused(422, "bad-plugin");
}

#[test]
fn the_manuals_nginx_block_works() {
    works_behind(|site, owner, port| {
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"));
        let server =
            format!("server {{ listen 127.0.0.1:{port}; {} }}", snippet(site, "proxy_pass"));
        let http = format!("http {{ access_log off; {} {server} }}", folders.concat());
        owner.write(
            "nginx.conf",
            format!("daemon off; master_process off; pid pid; events {{}} {http}"),
        );
        let mut nginx = Command::new("nginx");
        nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(owner.path(""));
        nginx
    });
}

#[test]
fn the_manuals_caddyfile_works() {
    works_behind(|site, owner, port| {
        // Without TLS, since no certificate can be had for that name.
        let block = snippet(site, "reverse_proxy")
            .replace(&format!("{HOST} {{"), &format!("http://{HOST}:{port} {{\nbind 127.0.0.1"));
        owner.write("Caddyfile", format!("{{\nadmin off\nauto_https off\n}}\n{block}"));
        let mut caddy = Command::new("caddy");
        caddy
            .arg("run")
            .envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, owner.path(""))));
        caddy
    });
}

#[test]
fn links_that_lead_nowhere_are_warned_of_and_can_be_shown_again() {
    let site = Site::new();
    site.user.write("l1.csv", "group\nA\nB");
    assert_has(site.page(ADMIN, "/new"), "on this computer alone");
    let created = site.cli(0, ADMIN, "contest create l1 --roster l1.csv --format json");
    assert!(created.stderr.starts_with("warning: Links made from here begin with http://127."));
    assert_eq!(site.cli(0, ADMIN, "contest links l1 --format json").stdout, created.stdout);

    let bearer = format!("Bearer {ADMIN}");
    let forwarded = [
        ("authorization", &*bearer),
        ("x-forwarded-host", "Arena.example.org:443, inner"),
        ("x-forwarded-proto", "https"),
    ];
    let links = site.send("GET", "/api/v1/contests/l1/links", &forwarded, &[]).json();
    assert_has(&links["groups"][0]["link"], "\"https://arena.example.org/sign-in#");

    site.cli(0, ADMIN, "contest revoke l1 --group A");
    for line in ["contest links l1", "contest new-tokens l1 --all"] {
        let groups = site.cli_json(ADMIN, line)["groups"].as_array().unwrap().clone();
        assert_eq!(groups.iter().map(|group| &group["name"]).collect::<Vec<_>>(), ["B"]);
    }
    assert_eq!(site.get(ADMIN, "/groups/1")["has_token"], false);
}

#[test]
fn a_public_address_may_name_its_usual_port() {
    let site = Site::with("--public-url http://Host:80/");
    let form = |origin| [("origin", origin), ("content-type", "application/x-www-form-urlencoded")];
    let sign_in = |origin, next: &str| {
        site.send(
            "POST",
            "/sign-in",
            &form(origin),
            format!("token={ADMIN}&next={next}").as_bytes(),
        )
    };
    assert_eq!(sign_in("http://host:81", "").status, 403);
    for (next, reached) in
        [("/new", "/new"), ("//elsewhere", "/"), ("/%5Celsewhere", "/"), ("", "/")]
    {
        assert_eq!(sign_in("http://host", next).header("location"), reached);
    }
}

#[test]
fn a_student_or_a_group_cannot_be_added_twice() {
    let site = Site::new();
    let roster = "group,name,email\nÉquipe 1,Zoé Martin,z@example.org\nÉquipe 1,Loïc,";
    site.api(ADMIN, "POST /contests", json!({"name": "l1", "roster": roster})).json();
    let add = |row: &str| {
        site.api(
            ADMIN,
            "POST /contests/l1/groups",
            json!({"roster": format!("group,name,email\n{row}")}),
        )
    };
    add("Equipe 1,,").assert_refused(409, "group-exists");
    add("B,Z. M.,Z@example.org").assert_refused(409, "student-has-group");
    add("B,MARTIN Zoe,").assert_refused(409, "student-has-group");
    add("B,Zoé Martin,other@example.org\nB,Loïc,").json();
}

#[test]
fn a_projected_page_is_a_strangers_and_leads_to_projected_pages() {
    let site = Site::new();
    let [a, _] = site.contest("l1", json!({"games_per_pair": 2}));
    site.hand_in(&a, "ia.py", super::site::CRASHES);
    site.cli(0, ADMIN, "contest run l1 --wait");
    site.cli(0, ADMIN, "contest replay-group l1 --group A --reason SECRET --wait");
    for page in
        ["/c/l1", "/c/l1/ratings", "/c/l1/cross-table", "/c/l1/games", "/c/l1/forfeits", "/games/3"]
    {
        let [stranger, group, organiser] =
            ["", &a.token, ADMIN].map(|token| site.page(token, &format!("{page}?projector=on")));
        assert!(
            stranger == organiser && stranger == group && !stranger.contains("SECRET"),
            "{page}"
        );
    }
    let from_it = [("referer", "http://host/c/l1?projector=on")];
    assert_eq!(
        site.send("GET", "/games/3?move=1", &from_it, &[]).header("location"),
        "/games/3?move=1&projector=on"
    );
    assert_eq!(site.send("GET", "/c/l1?projector=off", &from_it, &[]).status, 200);
}
