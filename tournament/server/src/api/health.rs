//! What may go wrong with the server itself.

use axum::Json;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use tournoi_base::{Locale, Size, Worded};
use tournoi_views::worker::WorkerState;
use utoipa::ToSchema;

use crate::call::Call;
use crate::disk::Room;
use crate::refusal::Result;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Health {
    /// On the database's disk. Null if the system does not say.
    pub free_bytes: Option<u64>,
    /// Why the links that this caller makes would not work for students.
    pub links: Option<String>,
    /// About the disk: it is low or full.
    pub room: Option<String>,
    /// Anything else that the organiser should know.
    pub warnings: Vec<String>,
}

pub(crate) fn links_warning(call: &Call) -> Option<Worded> {
    call.origin
        .is_local()
        .then(|| call.locale.say("links-are-local").with("address", call.origin.to_string()))
}

pub(crate) fn room_warning(locale: Locale, room: Room) -> Option<Worded> {
    match room {
        Room::Enough => None,
        Room::Low { free_bytes } => {
            Some(locale.say("disk-is-low").with("size", locale.size(&free_bytes)))
        }
        Room::Full => Some(locale.say("disk-is-full")),
    }
}

/// Why no game of a tournament can be played at the moment. Only the organiser is told the cause.
pub(crate) fn nobody_plays(call: &Call) -> Option<String> {
    let t = call.locale;
    let bridge = call.app.work.bridge.get().filter(|_| call.app.work.capacity() == 0)?;
    let refusing =
        bridge.workers().into_iter().find(|worker| worker.state == WorkerState::Refusing);
    let cause = match (bridge.trouble(), refusing) {
        _ if !call.role.is_organiser() => t.say("ask-organiser").to_string(),
        (Some(why), _) => format!("{} {why}", t.say("nats-down")),
        (None, Some(worker)) => t.say("workers-differ").with("version", worker.version).to_string(),
        (None, None) => t.say("start-a-worker").to_string(),
    };
    Some(format!("{} {cause}", t.say("nobody-plays")))
}

/// Organiser: the state of the disk, and whether new links would work.
#[utoipa::path(get, path = "/health", tag = "health", responses((status = OK, body = Health)))]
pub(crate) async fn show(call: Call) -> Result<Json<Health>> {
    call.require_organiser()?;
    let (t, writer) = (call.locale, &call.app.writer);
    let network = writer.network_disk().map(|kind| t.say("network-disk").with("kind", kind));
    let erasing = call.db.needs_scrub()?.then(|| t.say("still-erasing"));
    Ok(Json(Health {
        free_bytes: writer.free_bytes(),
        links: links_warning(&call).map(|warning| warning.to_string()),
        room: room_warning(t, call.app.room()).map(|warning| warning.to_string()),
        warnings: network.into_iter().chain(erasing).map(|warning| warning.to_string()).collect(),
    }))
}

/// For a monitor.
pub(crate) async fn probe(call: Call) -> (StatusCode, String) {
    match call.app.room() {
        Room::Enough => (StatusCode::OK, "ok\n".to_owned()),
        Room::Low { free_bytes } => {
            (StatusCode::OK, format!("ok\nwarning: the disk has only {} free\n", Size(free_bytes)))
        }
        Room::Full => (StatusCode::SERVICE_UNAVAILABLE, "the disk is full\n".to_owned()),
    }
}
