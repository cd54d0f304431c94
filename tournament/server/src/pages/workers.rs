use askama::Template;
use axum::extract::Path;
use tournoi_worker::WorkerView;

use super::frame::Frame;
use super::{Page, render};
use crate::api::workers::{self, Workers};
use crate::call::Call;
use crate::text::Locale;

#[derive(Template)]
#[template(path = "workers.html")]
struct Floor {
    t: Locale,
    frame: Frame,
    all: Workers,
}

impl Floor {
    fn jobs(&self) -> usize {
        self.all
            .workers
            .iter()
            .filter(|worker| worker.state != "refusing")
            .map(|worker| worker.jobs)
            .sum()
    }

    /// A worker may say anything.
    fn state(&self, worker: &WorkerView) -> String {
        if self.t.knows("worker", &worker.state) {
            self.t.pick("worker", &worker.state).to_string()
        } else {
            worker.state.clone()
        }
    }
}

pub(super) async fn show(call: Call, Path(contest): Path<String>) -> Page {
    let all = workers::list(call.clone()).await?.0;
    render(Floor { t: call.locale, frame: Frame::in_contest(&call, &contest)?, all })
}
