//! Cookies, forged forms, secrets, and users' text.

use serde_json::{Value, json};

use super::site::{ADMIN, Group, Site};
use crate::support::assert_has;

const FORM: (&str, &str) = ("content-type", "application/x-www-form-urlencoded");

fn sign_in(site: &Site, token: &str) -> String {
    let answer = site.send("POST", "/sign-in", &[FORM], format!("token={token}").as_bytes());
    let cookie = answer.header("set-cookie");
    assert!(
        cookie.contains("HttpOnly") && cookie.contains("SameSite=Lax") && !cookie.contains(token),
        "{cookie}"
    );
    cookie.split(';').next().unwrap().to_owned()
}

fn role(site: &Site, cookie: &str) -> Value {
    site.send("GET", "/api/v1/me", &[("cookie", cookie)], &[]).json()["role"].clone()
}

#[test]
fn a_form_from_another_site_is_refused() {
    let site = Site::new();
    let [_] = site.contest("l1", json!({}));
    let cookie = sign_in(&site, ADMIN);
    let copy = |name: &str, from| {
        site.send(
            "POST",
            "/c/l1/copy",
            &[FORM, ("cookie", &cookie), from],
            format!("name={name}").as_bytes(),
        )
        .status
    };
    for from in [
        ("origin", "http://other.example"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
        ("sec-fetch-site", "cross-site"),
        ("accept", "*/*"),
    ] {
        assert_eq!(copy("forged", from), 403, "{from:?}");
    }
    assert_eq!(
        [copy("l2", ("origin", &site.url)), copy("l3", ("sec-fetch-site", "same-origin"))],
        [303; 2]
    );
    assert_eq!(site.get("", "/contests")["items"].as_array().unwrap().len(), 3);
}

#[test]
fn a_session_ends_with_signing_out_or_with_its_token() {
    let site = Site::new();
    let [group] = site.contest("l1", json!({}));
    let [first, second] = [(); 2].map(|()| sign_in(&site, &group.token));
    site.send("POST", "/sign-out", &[("cookie", &first), ("origin", &site.url)], &[]);
    assert_eq!([role(&site, &first), role(&site, &second)], ["anonymous", "group"]);
    site.cli(0, ADMIN, "contest revoke l1 --group A");
    assert_eq!(role(&site, &second), "anonymous");
}

#[test]
fn behind_tls_the_cookie_is_secure_and_links_are_public() {
    let site = Site::with("--public-url https://arena.example.org/");
    assert_has(
        site.send("POST", "/sign-in", &[FORM], format!("token={ADMIN}").as_bytes())
            .header("set-cookie"),
        "Secure",
    );
    let created =
        site.api(ADMIN, "POST /contests", json!({"name": "l1", "roster": "group\nA"})).json();
    assert_has(&created["groups"][0]["link"], "https://arena.example.org/sign-in#");
}

#[test]
fn requests_are_traced_and_no_secret_is_logged_or_stored() {
    let site = Site::new();
    let [Group { token, .. }] = site.contest("l1", json!({}));
    let cookie = sign_in(&site, &token);
    site.send("GET", &format!("/{token}"), &[], &[]);
    let answer = site.send("GET", &format!("/c/l1?token={token}"), &[("cookie", &cookie)], &[]);
    assert_has(site.log(), &format!("id={} method=GET path=/c/l1", answer.header("x-request-id")));
    for file in ["server.log", "tournoi.db", "tournoi.db-wal"] {
        let content = String::from_utf8_lossy(&site.user.read(file)).into_owned();
        assert!(
            [ADMIN, &token, cookie.split_once('=').unwrap().1]
                .iter()
                .all(|secret| !content.contains(secret)),
            "{file}"
        );
    }
}

#[test]
fn names_and_output_stay_text() {
    const MARKUP: &str = "<img src=x onerror=\"go('1')\">";
    let site = Site::new();
    let cell = format!("\"{}\"", MARKUP.replace('"', "\"\""));
    let new = json!({"name": MARKUP, "roster": format!("group,name\n{cell},{cell}\n=1+1,"), "terms": {"games_per_pair": 2}});
    let created = site.api(ADMIN, "POST /contests", new).json();
    let source = format!(
        "def ia(jeu, joueur):\n    print({MARKUP:?}, '\\x1b[2J')\n    raise KeyError({MARKUP:?})\n"
    );
    for id in [1, 2] {
        site.hand_in(&Group { id, token: ADMIN.to_owned() }, &format!("{MARKUP}.py"), &source);
    }
    let name = shlex::try_quote(MARKUP).unwrap();
    site.cli(0, ADMIN, &format!("contest run {name} --wait"));
    site.cli(
        0,
        ADMIN,
        &format!("contest replay-group {name} --group {name} --reason {name} --wait"),
    );

    let tabs = [
        "",
        "/cross-table",
        "/ratings",
        "/grades",
        "/games",
        "/forfeits",
        "/play",
        "/rules",
        "/readiness",
        "/settings",
    ];
    let pages = tabs.map(|tab| format!("/c/{}{tab}", tournoi_views::api::encode(MARKUP)));
    for path in
        pages.iter().map(String::as_str).chain(["/", "/groups/1", "/submissions/1", "/games/1"])
    {
        let page = site.page(ADMIN, path);
        assert!(
            page.contains("img src=x")
                && !page.contains("<img src=x")
                && !page.contains("onerror=\""),
            "{path}"
        );
    }
    assert!(
        !site
            .cli(0, created["groups"][0]["token"].as_str().unwrap(), "forfeits")
            .stdout
            .contains('\x1b')
    );
    assert_has(site.page("", "/api/v1/tournaments/1/standings.csv"), ",'=1+1,");
    let download = site.api(ADMIN, "GET /submissions/1/file", Value::Null);
    assert!(
        download
            .header("content-disposition")
            .starts_with("attachment; filename=\"_img src_x onerror__go(_1_)__.py\";")
    );
}
