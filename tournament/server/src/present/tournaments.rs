use tournoi_base::{Message, Size, message};
use tournoi_contest::dispute::Replay;
use tournoi_contest::{Contest, Dispute, Edition, History};
use tournoi_views::api::tournaments::{Awaited, DisputeView, EditionView, ReplayPlan};

use super::troubles;
use crate::call::Call;
use crate::refusal::Result;
use crate::state::background::Task;
use crate::work::start;

pub(crate) fn edition(
    call: &Call,
    contest: &Contest,
    history: &History,
    edition: &Edition,
) -> Result<EditionView> {
    let id = edition.tournament;
    let dispute = |Dispute { replaces, entrant, reason }: &Dispute| -> Result<_> {
        let group = call.db.group(edition.lineup[*entrant].group)?;
        Ok(DisputeView {
            replaces: *replaces,
            bot: group.map(|group| group.name).unwrap_or_default(),
            reason: call.may_read(edition, *entrant).then(|| reason.clone()),
        })
    };
    let set_aside = call.for_staff(contest.id, id).map(|id| call.db.set_aside(id));
    Ok(EditionView {
        id,
        number: history.number(id),
        state: edition.state,
        started_at: edition.started_at,
        dispute: edition.dispute.as_ref().map(dispute).transpose()?,
        replaced_by: history.replacement(id).map(|newer| newer.tournament),
        graded: contest.graded_in(history) == Some(id),
        note: history.note(id),
        private: edition.is_private(),
        exhibition: edition.is_exhibition,
        stalled: edition.is_running().then(|| troubles::nobody_plays(call)).flatten(),
        trouble: match edition.is_running() {
            true => troubles::of_task(call, Task::Tournament(id)),
            false => edition.trouble.clone().map(|why| troubles::told(call, why)),
        },
        set_aside: set_aside.transpose()?.unwrap_or_default(),
    })
}

/// The hand-ins that hold up the contest's start.
pub(super) fn awaited(call: &Call, contest: &Contest) -> Result<Vec<Awaited>> {
    let Some(request) = call.for_staff(contest.id, contest.start).flatten() else {
        return Ok(Vec::new());
    };
    let awaited = start::awaited(&call.db, contest.id, request.asked_at)?.into_iter();
    Ok(awaited
        .map(|(group, one)| Awaited {
            group: group.name,
            version: one.version,
            trouble: troubles::of_check(call, one.id),
        })
        .collect())
}

/// `tournament` is the one that is disputed.
pub(crate) fn replay_plan(
    call: &Call,
    contest: &Contest,
    tournament: u64,
    replay: &Replay,
) -> Result<ReplayPlan> {
    let history = call.db.history(contest.id)?;
    let limits = replay.edition.settings.limits;
    let limits_have_changed = limits != contest.terms.limits;
    let graded = contest.graded_in(&history) == Some(tournament);
    let version = match replay.earlier_version {
        None => message!("replay-first-version"),
        Some(earlier) if earlier == replay.version => message!("replay-same-version"),
        Some(earlier) => message!("replay-other-version", earlier = earlier),
    };
    let sentences = [
        Some(version.with("version", replay.version).with("id", history.label(tournament))),
        Some(message!(
            "replay-limits",
            time = limits.move_time,
            memory = Size(limits.memory_bytes)
        )),
        limits.game_time.map(|time| message!("replay-game-time", time = time)),
        limits_have_changed.then(|| message!("replay-old-limits")),
        replay.has_new_dice.then(|| message!("replay-new-dice")),
        (replay.edition.settings.seats > 2).then(|| message!("replay-whole-tables")),
        Some(if graded { message!("replay-is-graded") } else { message!("replay-is-not-graded") }),
    ];
    Ok(ReplayPlan {
        tournament,
        version: replay.version,
        earlier_version: replay.earlier_version,
        limits: limits.into(),
        limits_have_changed,
        new_dice: replay.has_new_dice,
        graded,
        text: Message::join(sentences.into_iter().flatten(), " ").text(call.locale),
    })
}
