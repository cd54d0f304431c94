use tournoi_contest::terms::PlainTerms;
use tournoi_contest::{Contest, History};
use tournoi_views::api::contests::ContestView;
use tournoi_views::standings::LimitsView;

use super::{tournaments, troubles};
use crate::call::Call;
use crate::refusal::Result;
use crate::state::background::Task;

pub(crate) fn contest(call: &Call, contest: Contest) -> Result<ContestView> {
    let history = call.db.history(contest.id)?;
    with_history(call, contest, &history)
}

/// Tells the contest's watchers that it has changed, and gives it as it is now.
pub(crate) fn after_change(call: &Call, id: u64) -> Result<ContestView> {
    call.app.changed(id);
    contest(call, call.contest_by_id(id)?)
}

pub(crate) fn with_history(
    call: &Call,
    contest: Contest,
    history: &History,
) -> Result<ContestView> {
    let latest =
        history.latest().map(|edition| tournaments::edition(call, &contest, history, edition));
    let graded = contest.graded_in(history);
    let start_waits_for = tournaments::awaited(call, &contest)?;
    let Contest { id, name, terms, start, python, graded: chosen, .. } = contest;
    let seats = terms.seats();
    Ok(ContestView {
        name,
        game_title: terms.rules().map_or(terms.game.clone(), |game| game.title().to_owned()),
        listed_openings: terms.opening_lines.len(),
        unused_openings: terms.unused_openings(),
        league_move_time_ns: LimitsView::from(terms.league_limits()).move_time_ns,
        league_freeze: terms.league_freeze,
        game: terms.game,
        plugin: terms.plugin.map(|plugin| plugin.digest),
        games_per_pair: terms.games_per_pair,
        limits: terms.limits.into(),
        openings: terms.openings,
        schedule: terms.schedule,
        // A client cannot ask a plugin for its usual number.
        plain: PlainTerms { seats: Some(seats.into()), ..terms.plain },
        deadline: terms.deadline,
        time_zone: terms.time_zone,
        seed: call.for_staff(id, terms.seed).flatten(),
        python: python.into(),
        groups: call.db.group_count(id)?,
        quotas: call.app.config.quotas,
        starting: start.is_some(),
        start_waits_for,
        start_trouble: start.and_then(|_| troubles::of_task(call, Task::Start(id))),
        latest: latest.transpose()?,
        current: history.current().map(|edition| edition.tournament),
        current_state: history.current().map(|edition| edition.state),
        graded,
        graded_is_chosen: chosen.is_some(),
    })
}
