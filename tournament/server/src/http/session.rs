//! Who a request comes from, in which language, and whether another site forged it.

use std::sync::Arc;
use std::time::Duration;

use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use jiff::Timestamp;

use crate::app::App;
use crate::call::{Call, Role};
use crate::refusal::{Refusal, Result};
use crate::secrets;
use crate::text::Locale;

const SESSION: &str = "tournoi-session";
const LANGUAGE: &str = "tournoi-language";
const SESSION_LIFE: Duration = Duration::from_secs(30 * 24 * 3600);

pub(super) fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

pub(super) fn origin(app: &App, headers: &HeaderMap) -> String {
    app.config.public_url.clone().unwrap_or_else(|| {
        let scheme =
            if header(headers, "x-forwarded-proto") == Some("https") { "https" } else { "http" };
        let host = header(headers, "host").map_or(app.config.listen.to_string(), str::to_owned);
        format!("{scheme}://{host}")
    })
}

/// A wrong token is refused. A session that has ended is merely a stranger's.
pub(super) fn identify(app: &Arc<App>, headers: &HeaderMap) -> Result<Role> {
    let db = app.reader()?;
    let credentials = header(headers, "authorization").and_then(|value| value.split_once(' '));
    if let Some((_, token)) =
        credentials.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"))
    {
        return Role::of_token(app, &db, &secrets::hash(token))?.ok_or_else(bad_token);
    }
    let Some(session) = session_hash(&CookieJar::from_headers(headers)) else {
        return Ok(Role::Anonymous);
    };
    let Some(token) = db.session_token(&session, Timestamp::now() - SESSION_LIFE)? else {
        return Ok(Role::Anonymous);
    };
    Ok(Role::of_token(app, &db, &token)?.unwrap_or(Role::Anonymous))
}

/// Browsers say where a request comes from, and a page cannot change what they say.
pub(super) fn is_forged(request: &Parts, own_origin: &str) -> bool {
    let headers = &request.headers;
    match (header(headers, "sec-fetch-site"), header(headers, "origin")) {
        _ if request.method.is_safe() => false,
        (Some(site), _) => site != "same-origin",
        (None, Some(origin)) => origin != own_origin,
        (None, None) => CookieJar::from_headers(headers).get(SESSION).is_some(),
    }
}

pub(crate) fn sign_in(call: &Call, jar: CookieJar, token: &str) -> Result<(CookieJar, Role)> {
    // Ours are in lower case, and may be copied from paper.
    let mut found = None;
    for hash in [token, &token.to_lowercase().replace(' ', "")].map(secrets::hash) {
        found = found.or(Role::of_token(&call.app, &call.db, &hash)?.map(|role| (role, hash)));
    }
    let (role, hash) = found.ok_or_else(bad_token)?;
    let (jar, session) = (sign_out(call, jar)?, secrets::new());
    call.app.writer.open_session(&secrets::hash(&session), &hash, call.arrived_at)?;
    // With no date, it ends with the browser, which suits a shared computer.
    Ok((jar.add(cookie(SESSION, session, &call.origin)), role))
}

pub(crate) fn sign_out(call: &Call, jar: CookieJar) -> Result<CookieJar> {
    if let Some(session) = session_hash(&jar) {
        call.app.writer.close_session(&session)?;
    }
    Ok(jar.remove(cookie(SESSION, String::new(), &call.origin)))
}

/// The language, and a cookie to keep it if `?lang=` has just chosen it.
pub(super) fn locale(request: &Parts, origin: &str) -> (Locale, CookieJar) {
    let mut pairs = request.uri.query().unwrap_or_default().split('&');
    if let Some(chosen) = pairs.find_map(|pair| Locale::of_tag(pair.strip_prefix("lang=")?)) {
        let mut kept = cookie(LANGUAGE, chosen.code().to_owned(), origin);
        kept.make_permanent();
        return (chosen, CookieJar::new().add(kept));
    }
    let kept =
        CookieJar::from_headers(&request.headers).get(LANGUAGE).map(|kept| kept.value().to_owned());
    let accepted =
        accept_language::parse(header(&request.headers, "accept-language").unwrap_or_default());
    let best = kept.iter().chain(&accepted).find_map(|tag| Locale::of_tag(tag));
    (best.unwrap_or(Locale::English), CookieJar::new())
}

fn session_hash(jar: &CookieJar) -> Option<String> {
    jar.get(SESSION).map(|session| secrets::hash(session.value()))
}

fn cookie(name: &'static str, value: String, origin: &str) -> Cookie<'static> {
    let cookie = Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax);
    cookie.secure(origin.starts_with("https:")).build()
}

fn bad_token() -> Refusal {
    Refusal::new(StatusCode::UNAUTHORIZED, "bad-token")
}
