//! Takes a student from their link to a better bot.

use askama::Template;
use axum::extract::Path;
use tournoi_base::Locale;
use tournoi_core::Language;
use tournoi_kit::has_skeleton;

use super::frame::Frame;
use super::render::{Page, render};
use crate::call::Call;

#[derive(Template)]
#[template(path = "guide.html")]
struct Guide {
    t: Locale,
    frame: Frame,
}

impl Guide {
    /// Its starter then has no rules, so neither a tester nor a search.
    fn has_secrets(&self) -> bool {
        self.frame.contest().rules().is_ok_and(|game| game.hides())
    }

    fn gives_skeleton(&self) -> bool {
        let contest = self.frame.contest();
        contest.plain.skeleton
            && contest.rules().is_ok_and(|game| has_skeleton(Language::Python, game))
    }
}

pub(super) async fn show(call: Call, Path(contest): Path<String>) -> Page {
    render(Guide { t: call.locale, frame: Frame::in_contest(&call, &contest)? })
}
