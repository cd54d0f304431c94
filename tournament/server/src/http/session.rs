//! Who a request comes from, in which language, and whether another site forged it.

use std::sync::Arc;

use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use tournoi_base::{Locale, message};

use crate::access::role::Role;
use crate::address::Origin;
use crate::app::App;
use crate::call::Call;
use crate::headers::{header, query_values};
use crate::refusal::{Refusal, Result};
use crate::secrets;

const SESSION: &str = "tournoi-session";
const LANGUAGE: &str = "tournoi-language";
/// A wrong token is refused. A session that has ended is merely a stranger's.
pub(crate) fn identify(app: &Arc<App>, headers: &HeaderMap) -> Result<Role> {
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
    let Some(token) = app.sessions.token_of(&db, &session)? else {
        return Ok(Role::Anonymous);
    };
    Ok(Role::of_token(app, &db, &token)?.unwrap_or(Role::Anonymous))
}

/// Browsers say where a request comes from, and a page cannot change what they say.
pub(crate) fn is_forged(request: &Parts, own: [Option<&Origin>; 2]) -> bool {
    let headers = &request.headers;
    match (header(headers, "sec-fetch-site"), header(headers, "origin")) {
        _ if request.method.is_safe() => false,
        (Some(site), _) => site != "same-origin",
        (None, Some(origin)) => !origin.parse().is_ok_and(|origin| own.contains(&Some(&origin))),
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
    let jar = sign_out(call, jar)?;
    let session = secrets::new();
    call.app.sessions.open(&call.app.writer, secrets::hash(&session), hash, call.arrived_at);
    // With no date, it ends with the browser, which suits a shared computer.
    Ok((jar.add(cookie(SESSION, session, &call.origin)), role))
}

pub(crate) fn sign_out(call: &Call, jar: CookieJar) -> Result<CookieJar> {
    if let Some(session) = session_hash(&jar) {
        call.app.sessions.close(&call.app.writer, session)?;
    }
    Ok(jar.remove(cookie(SESSION, String::new(), &call.origin)))
}

/// The language, and a cookie to keep it if `?lang=` has just chosen it.
pub(crate) fn locale(request: &Parts, origin: &Origin) -> (Locale, CookieJar) {
    if let Some(chosen) = query_values(&request.uri, "lang").find_map(Locale::of_tag) {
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

fn cookie(name: &'static str, value: String, origin: &Origin) -> Cookie<'static> {
    let cookie = Cookie::build((name, value)).path("/").http_only(true).same_site(SameSite::Lax);
    cookie.secure(origin.is_https()).build()
}

fn bad_token() -> Refusal {
    Refusal::new(StatusCode::UNAUTHORIZED, message!("bad-token"))
}
