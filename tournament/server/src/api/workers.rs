use axum::Json;
use tournoi_views::api::server::Workers;
use tournoi_views::worker::Depth;

use crate::call::Call;
use crate::refusal::Result;

/// Organiser: who plays the tournaments' games, how many are left, and how long they should take.
#[utoipa::path(get, path = "/workers", tag = "workers", responses((status = OK, body = Workers)))]
pub(crate) async fn list(call: Call) -> Result<Json<Workers>> {
    call.require_staff()?;
    let work = &call.app.work;
    let bridge = work.bridge.get();
    let own = (work.slots.count() > 0).then(|| work.slots.view());
    let (games_left, rate) = work.queue.games_left_and_rate();
    let eta_seconds = (rate > 0.0).then(|| (games_left as f64 / rate).ceil() as u64);
    Ok(Json(Workers {
        workers: own.into_iter().chain(bridge.iter().flat_map(|bridge| bridge.workers())).collect(),
        depth: Depth { games_left, eta_seconds },
        trouble: bridge.and_then(|bridge| bridge.trouble()),
    }))
}
