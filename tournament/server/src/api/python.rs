//! The Python runtime that a contest's bots play on.

use axum::Json;
use axum::extract::Path;
use tournoi_base::message;
use tournoi_core::python::Generation;
use tournoi_views::api::contests::ContestView;

use crate::call::Call;
use crate::present;
use crate::refusal::Result;

/// Organiser: moves the contest to this release's Python runtime, and checks its hand-ins again.
/// Tournaments that have begun keep their own runtime.
#[utoipa::path(post, path = "/contests/{contest}/python-upgrade", tag = "terms", responses((status = OK, body = ContestView)))]
pub(crate) async fn upgrade(call: Call, Path(contest): Path<String>) -> Result<Json<ContestView>> {
    let _lock = call.app.lock_changes();
    let mut contest = call.organised_contest(&contest)?;
    if contest.python != Generation::CURRENT {
        contest.python = Generation::CURRENT;
        call.app.writer.set_python_generation(contest.id, contest.python)?;
        call.did(contest.id, message!("changed-python"))?;
    }
    present::contests::contest(&call, contest).map(Json)
}
