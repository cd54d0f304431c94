//! Games that the organiser brings.

use axum::Json;
use axum::body::Bytes;
use tournoi_base::{digest, message};
use tournoi_core::{Game, conformance};
use tournoi_runner::{RunError, plugin};
use tournoi_views::api::contests::PluginView;

use crate::call::Call;
use crate::refusal::{Refusal, Result};

/// Organiser: uploads a game plugin. It is refused unless it passes `tournoi check`.
#[utoipa::path(
    post, path = "/plugins", tag = "plugins",
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = OK, body = PluginView))
)]
pub(crate) async fn upload(call: Call, wasm: Bytes) -> Result<Json<PluginView>> {
    call.require_staff()?;
    if !tournoi_intake::is_referee(&wasm) {
        return Err(Refusal::invalid(message!("bad-plugin", why = message!("not-a-game-file"))));
    }
    let game = admit(&call, wasm.to_vec())?;
    let digest = digest(&wasm);
    if let Some(finding) = conformance::check(game).into_iter().find(|finding| finding.has_failed())
    {
        return Err(Refusal::invalid(message!("bad-plugin", why = finding.detail)));
    }
    call.app.writer.add_blob(&digest, &wasm)?;
    Ok(Json(PluginView { digest, name: game.name().to_owned(), title: game.title().to_owned() }))
}

/// One that was uploaded, perhaps before a restart.
pub(crate) fn find(call: &Call, digest: &str) -> Result<&'static dyn Game> {
    admit(call, call.db.blob(digest).map_err(|_| Refusal::invalid(message!("no-plugin")))?)
}

fn admit(call: &Call, wasm: Vec<u8>) -> Result<&'static dyn Game> {
    plugin::load_file("game.wasm", wasm, &call.app.config.machine).map_err(|error| match error {
        RunError::Game(why) => Refusal::invalid(message!("bad-plugin", why = why.0)),
        other => other.into(),
    })
}
