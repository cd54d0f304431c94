//! The Python runtime that a contest's bots play on.

use axum::Json;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use tournoi_core::python::Generation;
use utoipa::ToSchema;

use super::contests::ContestView;
use crate::call::Call;
use crate::refusal::Result;

#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct PythonView {
    /// 1 imitates numpy, and has a slow clock. 2 has real numpy, and a clock as at home.
    pub generation: u32,
    /// One second on a Python bot's clock.
    pub fuel_per_second: u64,
    /// The organiser can move the contest to a newer generation.
    pub outdated: bool,
}

impl From<Generation> for PythonView {
    fn from(generation: Generation) -> Self {
        Self {
            generation: generation.into(),
            fuel_per_second: generation.fuel_per_second(),
            outdated: generation != Generation::CURRENT,
        }
    }
}

/// Organiser: moves the contest to this release's Python runtime, and checks its hand-ins again.
/// Tournaments that have begun keep their own runtime.
#[utoipa::path(post, path = "/contests/{contest}/python-upgrade", tag = "terms", responses((status = OK, body = ContestView)))]
pub(crate) async fn upgrade(call: Call, Path(contest): Path<String>) -> Result<Json<ContestView>> {
    let _alone = call.app.alone();
    let mut contest = call.organised_contest(&contest)?;
    if contest.python != Generation::CURRENT {
        contest.python = Generation::CURRENT;
        call.app.writer.set_python_generation(contest.id, contest.python)?;
        call.app.changed(contest.id);
    }
    ContestView::new(&call, contest).map(Json)
}
