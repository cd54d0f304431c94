//! The organiser's gradebook and report.

use askama::Template;
use axum::extract::{Path, Query};

use super::frame::Frame;
use super::results::{NoTournament, Which, open};
use super::{Page, render};
use crate::api::gradebook;
use crate::api::tournaments::TournamentView;
use crate::call::Call;
use crate::text::Locale;

#[derive(Template)]
#[template(path = "grades.html")]
struct Grades {
    t: Locale,
    frame: Frame,
    shown: TournamentView,
    ladder: String,
    progress: Option<gradebook::Progress>,
}

pub(super) async fn show(
    call: Call,
    Path(contest): Path<String>,
    Query(which): Query<Which>,
    Query(fields): Query<Vec<(String, String)>>,
) -> Page {
    call.require_organiser()?;
    let (t, (frame, shown)) = (call.locale, open(&call, &contest, which).await?);
    let Some(shown) = shown else { return render(NoTournament { t, frame }) };
    let ladder = tournoi_views::words::join(
        fields.iter().filter(|field| field.0 == "rung").map(|field| &field.1),
        ",",
    );
    let mut progress = None;
    if fields.iter().any(|field| field.0 == "prepare") {
        let wanted = gradebook::Wanted { ladder: ladder.clone(), ..Default::default() };
        progress = Some(gradebook::prepare(call, Path(shown.run.id), Query(wanted)).await?.0);
    }
    render(Grades { t, frame, shown, ladder, progress })
}
