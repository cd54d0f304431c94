//! Every route, against every role.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::league::at_rest;
use super::site::{ADMIN, CRASHES, GOOD, Site, eventually};
use crate::hand_ins::zip;
use crate::plugins::game;
use crate::support::{assert_has, root};

/// Who may use a route, its method and path, and a body. Those that destroy come last.
/// `staff` is the organiser and this contest's assistants, and `any-staff` has other contests' too.
const ROUTES: &str = r#"
staff     GET /api/v1/tournaments/{tournament}/disputes?group=1
anyone    GET /healthz
anyone    GET /assets/{name}
anyone    GET /api/v1/openapi.json
anyone    GET /api/v1/me
anyone    GET /api/v1/contests
anyone    GET /api/v1/contests/{contest}
anyone    GET /api/v1/contests/{contest}/events
anyone    GET /api/v1/contests/{contest}/starters/{language}
anyone    GET /api/v1/contests/{contest}/tournaments
anyone    GET /api/v1/tournaments/{tournament}
anyone    GET /api/v1/tournaments/{tournament}/matches
anyone    GET /api/v1/tournaments/{tournament}/games
anyone    GET /api/v1/tournaments/{tournament}/forfeits
anyone    GET /api/v1/tournaments/{tournament}/causes
anyone    GET /api/v1/tournaments/{tournament}/standings.csv
anyone    GET /api/v1/games/{game}
anyone    GET /
anyone    GET /sign-in
anyone    POST /sign-in token={token}
anyone    POST /sign-out
anyone    GET /c/{contest}
anyone    GET /c/{contest}/cross-table
anyone    GET /c/{contest}/ratings
anyone    GET /c/{contest}/games
anyone    GET /c/{contest}/forfeits
anyone    GET /c/{contest}/rules
anyone    GET /c/{contest}/guide
anyone    GET /games/{game}
anyone    GET /games/{game}/show
anyone    GET /api/v1/tournaments/{tournament}/reveal
anyone    GET /api/v1/contests/{contest}/league
anyone    GET /api/v1/contests/{contest}/bosses
anyone    GET /api/v1/groups/{group}/league
anyone    GET /c/{contest}/league
anyone    GET /c/{contest}/league/{group}
owner     POST /api/v1/groups/{group}/challenges {"opponent":"ref:random"}
owner     POST /groups/{group}/challenges opponent=ref:greedy
owner     GET /api/v1/groups/{group}/challenges
owner     GET /api/v1/challenges/{challenge}
owner     GET /challenges/{challenge}
staff     GET /c/{contest}/present
staff     PUT /api/v1/tournaments/{tournament}/reveal {"all":true}
staff     POST /c/{contest}/present tournament=1&all=true
staff     POST /c/{contest}/present/game tournament=1&bot=A&opponent=B&number=1
staff     POST /c/{contest}/league control=pause
staff     POST /api/v1/contests/{contest}/bosses?reference=ref:random
staff     POST /c/{contest}/bosses parts:file=text
staff     DELETE /api/v1/contests/{contest}/bosses/{boss}
staff     POST /c/{contest}/bosses/{boss}/remove
signed-in GET /api/v1/contests/{contest}/tables
signed-in POST /api/v1/contests/{contest}/tables {"opponent":"ref:random","seat":1}
signed-in GET /c/{contest}/play
signed-in POST /c/{contest}/play opponent=ref:random&seat=2
player    GET /api/v1/tables/{table}
player    GET /tables/{table}
player    POST /api/v1/tables/{table}/moves {"move":1}
player    POST /api/v1/tables/{table}/hint
player    POST /api/v1/tables/{table}/undo
player    POST /api/v1/tables/{table}/rounds
player    POST /tables/{table}/moves move=2
player    POST /tables/{table}/hint
player    POST /tables/{table}/undo
player    POST /tables/{table}/again
player    DELETE /api/v1/tables/{table}
player    POST /tables/{table}/leave
owner     GET /api/v1/groups/{group}
owner     GET /api/v1/groups/{group}/submissions
owner     GET /api/v1/groups/{group}/practices
owner     GET /api/v1/submissions/{submission}
owner     GET /api/v1/submissions/{submission}/file
owner     GET /api/v1/submissions/{submission}/tests/{forfeit}
owner     GET /api/v1/practices/{practice}
owner     GET /api/v1/practices/{practice}/test
owner     GET /api/v1/games/{game}/tests/{seat}
owner     GET /groups/{group}
owner     GET /submissions/{submission}
owner     GET /submissions/{submission}/profile
owner     GET /api/v1/submissions/{submission}/profile
owner     GET /practices/{practice}
owner     PUT /api/v1/groups/{group}/choice {"version":1}
owner     POST /groups/{group}/choice version=1
owner     POST /api/v1/groups/{group}/practices {"opponent":"ref:random","seat":1}
owner     POST /groups/{group}/practices opponent=ref:greedy&seat=2
owner     POST /api/v1/groups/{group}/submissions?file_name=ia.py text
owner     POST /groups/{group}/submissions parts:file=text
owner     POST /api/v1/submissions/{submission}/function {"function":"ia"}
owner     POST /submissions/{submission}/function function=ia
staff     GET /api/v1/contests/{contest}/terms
staff     GET /api/v1/contests/{contest}/readiness
staff     GET /api/v1/contests/{contest}/groups
staff     GET /api/v1/contests/{contest}/hand-ins
staff     GET /api/v1/tournaments/{tournament}/gradebook
staff     GET /api/v1/tournaments/{tournament}/gradebook.csv
staff     GET /api/v1/tournaments/{tournament}/report.html
staff     GET /c/{contest}/grades
staff     PUT /api/v1/contests/{contest}/grading {"tournament":1}
staff     POST /c/{contest}/grades graded=
staff     GET /api/v1/contests/{contest}/links
staff     GET /api/v1/contests/{contest}/links.csv
staff     GET /c/{contest}/links
any-staff GET /api/v1/health
any-staff GET /api/v1/workers
staff     GET /c/{contest}/workers
staff     POST /api/v1/contests/{contest}/resumption
staff     POST /c/{contest}/resume
staff     POST /api/v1/contests/{contest}/python-upgrade
staff     POST /c/{contest}/python-upgrade
organiser GET /new
staff     GET /c/{contest}/readiness
staff     GET /c/{contest}/settings
staff     POST /api/v1/tournaments/{tournament}/disputes {"group":1,"reason":"why"}
staff     POST /groups/{group}/dispute tournament=1&reason=why
staff     POST /api/v1/contests/{contest}/tournaments {}
staff     POST /api/v1/contests/{contest}/cancellation
staff     POST /c/{contest}/start seed=
staff     POST /c/{contest}/cancel
any-staff POST /api/v1/plugins
organiser POST /api/v1/contests {"name":"second"}
organiser POST /new parts:name=third&games_per_pair=2&move_time=1s&memory=64MiB&time_zone=UTC&c=on
organiser POST /api/v1/contests/{contest}/copies {"name":"fourth"}
organiser POST /c/{contest}/copy name=fifth
staff     PUT /api/v1/contests/{contest}/terms {}
staff     POST /c/{contest}/settings parts:games_per_pair=2&move_time=1s&memory=64MiB&time_zone=UTC&c=on
staff     PUT /api/v1/contests/{contest}/deadline {"deadline":"2990-01-01"}
staff     PUT /api/v1/groups/{group}/deadline {"deadline":"2990-01-02"}
staff     POST /groups/{group}/deadline deadline=2990-01-03
staff     POST /api/v1/contests/{contest}/groups {"roster":"group\nY"}
staff     POST /c/{contest}/groups parts:roster=group\nZ
owner     GET /api/v1/submissions/{submission}/source?against=1
owner     GET /submissions/{submission}/source
any-staff POST /api/v1/rosters G:A
any-staff POST /roster-preview parts:roster=G:A
staff     GET /c/{contest}/import
staff     POST /api/v1/contests/{contest}/imports?file_name=class.zip download
staff     POST /c/{contest}/import-preview parts:file=download
staff     POST /c/{contest}/import parts:file=download
staff     PUT /api/v1/submissions/{submission}/lateness {"accepted":true}
staff     POST /submissions/{submission}/lateness accepted=true
staff     GET /api/v1/contests/{contest}/formula
staff     PUT /api/v1/contests/{contest}/formula {"formula":"wins"}
staff     POST /c/{contest}/formula formula=wins
staff     GET /api/v1/tournaments/{tournament}/marks
staff     GET /api/v1/tournaments/{tournament}/gradebook.xlsx
staff     GET /api/v1/tournaments/{tournament}/moodle.csv
staff     PUT /api/v1/groups/{group}/members/{member}/mark {"mark":1,"reason":"SECRET"}
staff     POST /c/{contest}/marks student=1
staff     PUT /api/v1/groups/{group}/name {"name":"A"}
staff     POST /groups/{group}/name name=A
staff     POST /api/v1/groups/{group}/members {"name":"X"}
staff     POST /groups/{group}/members name=X
staff     PUT /api/v1/groups/{group}/members/{member} {"name":"X"}
staff     POST /groups/{group}/members/{member} name=X
staff     DELETE /api/v1/groups/{group}/members/{member}
staff     POST /groups/{group}/members/{member}/remove
organiser GET /api/v1/contests/{contest}/similar?code_only=true
organiser GET /c/{contest}/similar?code_only=true
organiser GET /api/v1/contests/{contest}/log
organiser GET /c/{contest}/staff
organiser GET /api/v1/contests/{contest}/assistants
organiser POST /api/v1/contests/{contest}/assistants {"name":"X"}
organiser POST /c/{contest}/staff name=Y
organiser DELETE /api/v1/contests/{contest}/assistants/{assistant}
organiser POST /c/{contest}/staff/{assistant}/revoke
staff     DELETE /api/v1/groups/{group}
staff     POST /groups/{group}/remove
staff     POST /api/v1/groups/{group}/token
staff     POST /groups/{group}/token
staff     DELETE /api/v1/groups/{group}/token
staff     POST /groups/{group}/revoke
staff     POST /api/v1/contests/{contest}/tokens
staff     POST /c/{contest}/tokens
organiser POST /c/{contest}/erase name=l1
organiser DELETE /api/v1/contests/{contest}
"#;

/// What only the owner and the organiser may ever receive.
const PRIVATE: [&str; 4] = ["SECRET", "Zoé A", "zoe.A@", "987654321"];

fn routes() -> impl Iterator<Item = (&'static str, &'static str, &'static str, &'static str)> {
    ROUTES.trim().lines().map(|line| {
        let mut words = line.split_whitespace();
        (
            words.next().unwrap(),
            words.next().unwrap(),
            words.next().unwrap(),
            words.next().unwrap_or_default(),
        )
    })
}

/// The paths of all that can be read.
pub fn reading_routes() -> impl Iterator<Item = &'static str> {
    routes().filter(|route| route.1 == "GET").map(|route| route.2)
}

fn encode(path: &str, body: &str) -> (&'static str, Vec<u8>) {
    let content = |text: &str| match text {
        "download" => zip(&[("A/ia.py", GOOD.as_bytes())]),
        _ => text.replace("\\n", "\n").into_bytes(),
    };
    let Some(fields) = body.strip_prefix("parts:") else {
        return (
            if path.starts_with("/api") {
                "application/json"
            } else {
                "application/x-www-form-urlencoded"
            },
            if body == "download" { content(body) } else { body.into() },
        );
    };
    let part = |field: &str| {
        let (name, value) = field.split_once('=').unwrap();
        let file = match (name, value) {
            (_, "download") => "; filename=\"class.zip\"",
            ("file", _) => "; filename=\"ia.py\"",
            _ => "",
        };
        let head = format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"{file}\r\n\r\n");
        [head.into_bytes(), content(value), b"\r\n".into()].concat()
    };
    (
        "multipart/form-data; boundary=b",
        fields.split('&').flat_map(part).chain(*b"--b--\r\n").collect(),
    )
}

#[test]
fn each_route_admits_its_roles_alone_and_leaks_nothing() {
    let site = Site::new();
    let terms = json!({"games_per_pair": 2, "seed": 987_654_321});
    let [mut owner, mut other] = site.contest("l1", terms);
    site.hand_in(&owner, "SECRET-FILE.py", CRASHES);
    site.hand_in(&other, "ia.py", GOOD);
    site.cli(0, ADMIN, "contest run l1 --wait --seed 1");
    site.cli(0, ADMIN, "contest set l1 --league");
    at_rest(&site);
    site.api(
        &owner.token,
        "POST /groups/1/practices",
        json!({"opponent": "ref:random", "seat": 1}),
    )
    .json();
    eventually(|| (site.get(ADMIN, "/practices/1")["result"] == "forfeited").then_some(()));
    site.cli(0, ADMIN, "gradebook --contest l1");
    let [_] = site.contest("l0", json!({}));
    let (mut assistant, outsider) = (site.assistant("l1"), site.assistant("l0"));
    let mut table = Value::Null;

    for (who, method, path, body) in routes() {
        if who == "player"
            && site.api(&owner.token, &format!("GET /tables/{table}"), Value::Null).status != 200
        {
            table = site
                .api(
                    &owner.token,
                    "POST /contests/l1/tables",
                    json!({"opponent": "ref:random", "seat": 1}),
                )
                .json()["id"]
                .clone();
        }
        if site.api("", "GET /contests/l1", Value::Null).status == 404 {
            [owner, other] = site.contest("l1", json!({}));
            assistant = site.assistant("l1");
        }
        if path.contains("token") || path.contains("revoke") || path.contains("erase") {
            for group in [&mut owner, &mut other] {
                let renewed =
                    site.api(ADMIN, &format!("POST /groups/{}/token", group.id), Value::Null);
                group.token = renewed.json()["groups"][0]["token"].as_str().unwrap().to_owned();
            }
        }
        let known = [
            ("{contest}", "l1"),
            ("{name}", "style.css"),
            ("{language}", "python"),
            ("{table}", &table.to_string()),
            ("{forfeit}", "0"),
            ("{assistant}", "3"),
            ("{boss}", "4"),
        ];
        let mut url =
            known.iter().fold(path.to_owned(), |url, (name, value)| url.replace(name, value));
        for name in
            ["group", "submission", "practice", "tournament", "game", "seat", "member", "challenge"]
        {
            url = url.replace(&format!("{{{name}}}"), "1");
        }
        let (content_type, body) = encode(path, &body.replace("{token}", &other.token));

        let admitted = match who {
            "anyone" => "anonymous other owner outsider assistant organiser",
            "signed-in" => "other owner outsider assistant organiser",
            "player" => "owner",
            "owner" => "owner assistant organiser",
            "any-staff" => "outsider assistant organiser",
            "staff" => "assistant organiser",
            _ => "organiser",
        };
        let mut roles = [
            ("anonymous", ""),
            ("other", &other.token),
            ("owner", &owner.token),
            ("outsider", &outsider),
            ("assistant", &assistant),
            ("organiser", ADMIN),
        ]
        .map(|role| (role, admitted.split(' ').any(|name| name == role.0)));
        roles.sort_by_key(|role| role.1);
        for ((role, token), is_allowed) in roles {
            let body =
                if is_allowed && path.ends_with("/plugins") { game("kalah") } else { body.clone() };
            let answer = site.send_as(token, method, &url, content_type, &body);
            let context =
                format!("{role}: {method} {url} gave {}\n{}", answer.status, answer.text());
            match is_allowed {
                // A conflict or a quota is judged only once the caller is admitted.
                true => assert!(
                    answer.status < 400 || (method != "GET" && [409, 429].contains(&answer.status)),
                    "{context}"
                ),
                false => {
                    assert_eq!(answer.status, if token.is_empty() { 401 } else { 403 }, "{context}")
                }
            }
            let hidden = match role {
                "organiser" | "assistant" => &[],
                "owner" => &PRIVATE[3..],
                _ => &PRIVATE[..],
            };
            assert!(hidden.iter().all(|secret| !answer.text().contains(secret)), "{context}");
            assert_has(answer.header("content-security-policy"), "default-src 'none'");
        }
    }
}

#[test]
fn no_route_is_left_out_of_that_test() {
    let mut served = BTreeSet::new();
    for (path, operations) in Site::new().get("", "/openapi.json")["paths"].as_object().unwrap() {
        served.extend(
            operations
                .as_object()
                .unwrap()
                .keys()
                .map(|method| format!("{} {path}", method.to_uppercase())),
        );
    }
    for file in ["pages/mod", "router"] {
        let source =
            std::fs::read_to_string(root().join(format!("tournament/server/src/{file}.rs")))
                .unwrap();
        for route in source.split(".route(").skip(1) {
            let methods =
                ["get", "post"].into_iter().filter(|method| route.contains(&format!("{method}(")));
            served.extend(methods.map(|method| {
                format!("{} {}", method.to_uppercase(), route.split('"').nth(1).unwrap())
            }));
        }
    }
    served.insert("GET /api/v1/openapi.json".to_owned());
    let tested: BTreeSet<_> = routes()
        .map(|(_, method, path, _)| format!("{method} {}", path.split('?').next().unwrap()))
        .collect();
    assert_eq!(served, tested);
}

#[test]
fn a_log_is_for_its_group_and_the_organiser_and_others_see_the_kind() {
    let site = Site::new();
    let [owner, other] = site.contest("l1", json!({"games_per_pair": 2}));
    site.hand_in(&owner, "ia.py", CRASHES);
    site.hand_in(&other, "ia.py", GOOD);
    site.cli(0, ADMIN, "contest run l1 --wait");
    for (token, may_read) in
        [("", false), (&other.token, false), (&owner.token, true), (ADMIN, true)]
    {
        let pages =
            ["/c/l1/forfeits", "/games/1", "/api/v1/games/1"].map(|path| site.page(token, path));
        let commands = ["forfeits", "forfeits --format json", "replay 1"]
            .map(|line| site.cli(0, token, &format!("{line} --contest l1")).stdout);
        for text in pages.iter().chain(&commands) {
            assert_has(text, "crash");
            assert_eq!(
                [text.contains("SECRET-OUTPUT"), text.contains("SECRET-REASON")],
                [may_read; 2],
                "{text}"
            );
        }
    }
}

#[test]
fn the_openapi_document_changes_only_on_purpose() {
    let document = Site::new().get("", "/openapi.json");
    let text = serde_json::to_string_pretty(&document).unwrap();
    for name in
        text.split("#/components/schemas/").skip(1).map(|rest| rest.split('"').next().unwrap())
    {
        assert!(document["components"]["schemas"][name].is_object(), "{name} is not defined");
    }
    let parts = [&document["paths"], &document["components"]["schemas"]];
    let entries = parts.into_iter().flat_map(|part| part.as_object().unwrap());
    insta::assert_snapshot!(
        "openapi",
        entries.map(|(name, entry)| format!("{name} {entry}\n")).collect::<String>()
    );
}
