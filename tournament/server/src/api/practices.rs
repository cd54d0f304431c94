use axum::Json;
use axum::extract::{Path, Query};
use tournoi_contest::opponents;
use tournoi_contest::practice::{self, PracticeGame, PracticePlan};
use tournoi_views::api::games::{NewPractice, PracticeView};
use tournoi_views::api::paging::Page;

use super::paging::Paging;
use crate::call::Call;
use crate::present;
use crate::refusal::Result;

/// The group or the organiser: its practice games, oldest first.
#[utoipa::path(get, path = "/groups/{group}/practices", tag = "practices", params(Paging), responses((status = OK, body = Page<PracticeView>)))]
pub(crate) async fn list(
    call: Call,
    Path(group): Path<u64>,
    Query(paging): Query<Paging>,
) -> Result<Json<Page<PracticeView>>> {
    Ok(Json(
        paging
            .cut(call.db.practices(call.own_group(group)?.0.id)?, |one| one.id)
            .map(|one| present::games::practice(&call, &one)),
    ))
}

/// The group or the organiser: asks for a game against a reference opponent.
#[utoipa::path(post, path = "/groups/{group}/practices", tag = "practices", responses((status = OK, body = PracticeView)))]
pub(crate) async fn create(
    call: Call,
    Path(group): Path<u64>,
    Json(new): Json<NewPractice>,
) -> Result<Json<PracticeView>> {
    let _lock = call.app.lock_changes();
    let (group, contest) = call.own_group(group)?;
    let settings = contest.terms.settings(contest.terms.seed_from(rand::random()));
    let opponent = opponents::parse(&new.opponent, settings.rules()?)?;
    let seat = opponents::sound_seat(new.seat, settings.seats)?;
    let plan = PracticePlan { opponent, seat, settings };
    let versions = call.db.submissions(group.id)?;
    let earlier = call.db.practices(group.id)?;
    let bot = practice::admit(&group, &versions, new.version, &earlier, call.app.config.quotas)?;
    let id = call.app.writer.add_practice(bot.id, call.arrived_at, &plan)?;
    call.app.changed(contest.id);
    Ok(Json(present::games::practice(&call, &call.own_practice(id)?.0)))
}

/// The group or the organiser: a practice game, move by move once it is played.
#[utoipa::path(get, path = "/practices/{practice}", tag = "practices", responses((status = OK, body = PracticeView)))]
pub(crate) async fn show(call: Call, Path(practice): Path<u64>) -> Result<Json<PracticeView>> {
    let (practice, submission, group) = call.own_practice(practice)?;
    let mut view = present::games::practice(&call, &practice);
    let game = PracticeGame::new(&group, &submission, &practice.plan);
    if let Some(record) = game.record(&practice) {
        let versions = (1..=game.settings.seats)
            .map(|seat| (seat == practice.plan.seat).then_some(practice.version));
        let mut played = present::games::in_full(game.context(), &record, |_| true)?;
        played.logs.iter_mut().for_each(|log| log.submission = Some(submission.id));
        view.game = Some(played.with_versions(versions.collect()));
    }
    Ok(Json(view))
}
