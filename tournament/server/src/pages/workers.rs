use askama::Template;
use axum::extract::Path;
use tournoi_base::Locale;
use tournoi_views::api::server::Workers;
use tournoi_views::worker::WorkerState;

use super::frame::Frame;
use super::render::{Page, render};
use crate::api::workers;
use crate::call::Call;
use crate::text::PageWords;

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
            .filter(|worker| worker.state != WorkerState::Refusing)
            .map(|worker| worker.jobs)
            .sum()
    }
}

pub(super) async fn show(call: Call, Path(contest): Path<String>) -> Page {
    call.organised_contest(&contest)?;
    let all = workers::list(call.clone()).await?.0;
    render(Floor { t: call.locale, frame: Frame::in_contest(&call, &contest)?, all })
}
