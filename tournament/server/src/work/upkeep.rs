//! Looks after the disk.

use tournoi_store::StoreError;

use crate::app::App;
use crate::disk::Room;

/// Finishes erasing contests, from the database and from the cache.
pub(crate) fn scrub(app: &App) -> Result<(), StoreError> {
    app.writer.scrub(|digests| app.config.machine.cache.forget(digests))
}

pub(super) fn run(app: &App) {
    app.new_tokens.forget_old();
    if app.writer.is_refused() {
        // Its failure is noted by the store, and shown on every page.
        let _ = app.writer.try_writing();
    }
    if app.room() != Room::Full {
        app.sessions.write(&app.writer);
        app.keep_reserve();
    }
}
