//! The tournament that a page is about.

use askama::Template;
use axum::extract::Path;
use serde::Deserialize;
use tournoi_base::{Locale, message};
use tournoi_views::api::tournaments::{LineupView, TournamentView};

use super::frame::Frame;
use crate::api::tournaments;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::text::PageWords;

#[derive(Deserialize)]
pub(super) struct Which {
    pub(super) tournament: Option<u64>,
    /// Forfeits start from the caller's own, if there are any.
    #[serde(default)]
    pub(super) own: bool,
}

#[derive(Template)]
#[template(path = "no_tournament.html")]
pub(super) struct NoTournament {
    pub(super) t: Locale,
    pub(super) frame: Frame,
}

/// The tournament asked for, or else the current one, if there is one and the caller may see it.
pub(super) async fn open(
    call: &Call,
    contest: &str,
    which: Which,
) -> Result<(Frame, Option<TournamentView>)> {
    let mut frame = Frame::in_contest(call, contest)?.showing(which.tournament);
    let Some(id) = which.tournament.or(frame.contest().current) else {
        return Ok((frame, None));
    };
    let edition = call.edition_even_if_private(id)?;
    if edition.contest != call.contest(contest)?.id {
        return Err(Refusal::missing(message!("no-tournament", id = id)));
    } else if !call.may_see(&edition) {
        frame.hidden = Some(id);
        return Ok((frame, None));
    }
    let shown = tournaments::show(call.clone(), Path(id)).await?.0;

    let is_own = |entry: &&LineupView| call.role.group().is_some_and(|own| own.id == entry.group);
    frame.own_bot = shown.lineup.iter().find(is_own).map(|entry| entry.bot.clone());
    Ok((frame, Some(shown)))
}
