//! Who a request comes from, in which language, and whether another site forged it.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use jiff::Timestamp;
use tournoi_base::Locale;

use super::query_values;
use crate::app::{App, Reader};
use crate::call::{Call, Role};
use crate::refusal::{Refusal, Result};
use crate::{Origin, secrets};

const SESSION: &str = "tournoi-session";
const LANGUAGE: &str = "tournoi-language";
const SESSION_LIFE: Duration = Duration::from_secs(30 * 24 * 3600);

pub(super) fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// Signing in and out must work while the disk is full, so what could not be written is held here.
#[derive(Default)]
pub(crate) struct UnwrittenSessions {
    /// Hashes of a session and of its token, the oldest first.
    opened: VecDeque<(String, String)>,
    closed: HashSet<String>,
}

impl UnwrittenSessions {
    const MOST: usize = 10_000;

    fn open(&mut self, session: String, token: String) {
        if self.opened.len() == Self::MOST {
            self.opened.pop_front();
        }
        self.opened.push_back((session, token));
    }

    /// Writes what it can.
    pub(crate) fn write(app: &App) {
        let mut all = app.unwritten_sessions.lock();
        while let Some(session) = all.closed.iter().next().cloned()
            && app.writer.close_session(&session).is_ok()
        {
            all.closed.remove(&session);
        }
        while let Some((session, token)) = all.opened.front()
            && app.writer.open_session(session, token, Timestamp::now()).is_ok()
        {
            all.opened.pop_front();
        }
    }
}

/// The hash of the token that opened it.
fn token_of(app: &App, db: &Reader, session: &str) -> Result<Option<String>> {
    let unwritten = app.unwritten_sessions.lock();
    if unwritten.closed.contains(session) {
        return Ok(None);
    } else if let Some((_, token)) = unwritten.opened.iter().find(|one| one.0 == session) {
        return Ok(Some(token.clone()));
    }
    drop(unwritten);
    Ok(db.session_token(session, Timestamp::now() - SESSION_LIFE)?)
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
    let Some(token) = token_of(app, &db, &session)? else {
        return Ok(Role::Anonymous);
    };
    Ok(Role::of_token(app, &db, &token)?.unwrap_or(Role::Anonymous))
}

/// Browsers say where a request comes from, and a page cannot change what they say.
pub(super) fn is_forged(request: &Parts, own: [Option<&Origin>; 2]) -> bool {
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
    let (jar, session) = (sign_out(call, jar)?, secrets::new());
    if call.app.writer.open_session(&secrets::hash(&session), &hash, call.arrived_at).is_err() {
        call.app.unwritten_sessions.lock().open(secrets::hash(&session), hash);
    }
    // With no date, it ends with the browser, which suits a shared computer.
    Ok((jar.add(cookie(SESSION, session, &call.origin)), role))
}

pub(crate) fn sign_out(call: &Call, jar: CookieJar) -> Result<CookieJar> {
    if let Some(session) = session_hash(&jar) {
        call.app.unwritten_sessions.lock().opened.retain(|one| one.0 != session);
        let is_written = token_of(&call.app, &call.db, &session)?.is_some();
        if is_written && call.app.writer.close_session(&session).is_err() {
            call.app.unwritten_sessions.lock().closed.insert(session);
        }
    }
    Ok(jar.remove(cookie(SESSION, String::new(), &call.origin)))
}

/// The language, and a cookie to keep it if `?lang=` has just chosen it.
pub(super) fn locale(request: &Parts, origin: &Origin) -> (Locale, CookieJar) {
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
    Refusal::new(StatusCode::UNAUTHORIZED, "bad-token")
}
