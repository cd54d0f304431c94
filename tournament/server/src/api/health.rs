//! What may go wrong with the server itself.

use axum::Json;
use axum::http::StatusCode;
use tournoi_base::Size;
use tournoi_views::api::server::Health;

use crate::call::Call;
use crate::disk::Room;
use crate::present;
use crate::refusal::Result;

/// Organiser: the state of the disk, and whether new links would work.
#[utoipa::path(get, path = "/health", tag = "health", responses((status = OK, body = Health)))]
pub(crate) async fn show(call: Call) -> Result<Json<Health>> {
    call.require_staff()?;
    let t = call.locale;
    let writer = &call.app.writer;
    let network = writer.network_disk().map(|kind| t.say("network-disk").with("kind", kind));
    let erasing = call.db.needs_scrub()?.then(|| t.say("still-erasing"));
    Ok(Json(Health {
        free_bytes: writer.free_bytes(),
        links: present::troubles::links_warning(&call),
        room: present::troubles::room_warning(call.app.room()).map(|warning| warning.text(t)),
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
