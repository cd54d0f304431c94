//! Live events. They carry public facts alone, whoever listens.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use tournoi_base::message;
use tournoi_views::api::tournaments::TournamentProgress;

use crate::app::App;
use crate::call::Call;
use crate::refusal::{Refusal, Result};
use crate::state::watchers::Watcher;

const INTERVAL: Duration = Duration::from_millis(500);

/// Server-sent events: one at once, then one after each change, at most twice a second.
#[utoipa::path(get, path = "/contests/{contest}/events", tag = "events", responses((status = OK, body = TournamentProgress, content_type = "text/event-stream")))]
pub(crate) async fn watch(call: Call, Path(contest): Path<String>) -> Result<impl IntoResponse> {
    let app = call.app.clone();
    let contest = call.contest(&contest)?.id;
    let watcher = call.role.caller().map_or(Watcher::Stranger(call.address), Watcher::SignedIn);
    let busy = || Refusal::new(StatusCode::SERVICE_UNAVAILABLE, message!("too-many-watchers"));
    let place = app.watchers.admit(watcher).ok_or_else(busy)?;
    let events =
        futures_util::stream::unfold((app, place, None), move |(app, place, seen)| async move {
            while seen.is_some() {
                app.stopping.run_until_cancelled(tokio::time::sleep(INTERVAL)).await?;
                if seen != Some(app.revision(contest)) {
                    break;
                }
            }
            let revision = app.revision(contest);
            let its_app = app.clone();
            let progress = tokio::task::spawn_blocking(move || progress(&its_app, contest))
                .await
                .ok()?
                .ok()?;
            Some((Event::default().json_data(progress), (app, place, Some(revision))))
        });
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}

fn progress(app: &Arc<App>, contest: u64) -> Result<TournamentProgress> {
    let db = app.reader()?;
    let Some(edition) = db.latest_edition(contest)? else {
        return Ok(TournamentProgress::default());
    };
    let mut progress = TournamentProgress {
        tournament: Some(edition.tournament),
        state: Some(edition.state),
        ..TournamentProgress::default()
    };
    if !edition.is_private() {
        let standings = &app.results.get(&db, &edition)?.standings;
        progress.games_played = standings.games_played;
        progress.games_planned = standings.games_planned;
    }
    Ok(progress)
}
