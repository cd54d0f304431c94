use tournoi_base::message;
use tournoi_contest::challenge::Challenge;
use tournoi_views::api::challenges::{ChallengeState, ChallengeView};

use super::{games, troubles};
use crate::call::Call;
use crate::refusal::Result;
use crate::state::background::Task;

/// Without its games.
pub(crate) fn summary(call: &Call, challenge: &Challenge) -> ChallengeView {
    let ending = challenge.ending.as_ref();
    let [a, b] = &challenge.names;
    ChallengeView {
        id: challenge.id,
        group: challenge.group,
        bots: challenge.names.clone(),
        asked_at: challenge.asked_at,
        state: match ending {
            None => ChallengeState::Playing,
            Some(ending) if ending.is_stopped => ChallengeState::Stopped,
            Some(_) => ChallengeState::Finished,
        },
        tally: ending.map(|ending| ending.tally).unwrap_or_default(),
        verdict: ending.and_then(|ending| ending.verdict),
        sentence: ending.map_or_else(
            || message!("challenge-is-playing", a = a, b = b),
            |ending| ending.sentence.clone(),
        ),
        trouble: match ending {
            Some(ending) => ending.trouble.clone().map(|why| troubles::told(call, why)),
            None => troubles::of_task(call, Task::Challenge(challenge.id))
                .or_else(|| troubles::nobody_plays(call)),
        },
        games: Vec::new(),
        logs: Vec::new(),
    }
}

pub(crate) fn in_full(call: &Call, contest: u64, challenge: &Challenge) -> Result<ChallengeView> {
    let mut view = summary(call, challenge);
    let season = call.db.tournament(Some(challenge.tournament))?;
    let mut records = call.db.games_of(&challenge.row)?;
    if view.state == ChallengeState::Finished {
        // A duel may have played a few more before it had its answer.
        records.truncate(view.tally.games() as usize);
    }
    for &entrant in &challenge.row.entrants {
        if call.may_read_owner(contest, call.db.season_owner(season.id, entrant)?) {
            view.logs.extend(games::causes(call, &season, entrant, &records)?);
        }
    }
    view.games =
        games::of_one_side(&season, records, |entrant| entrant == challenge.row.entrants[0]);
    Ok(view)
}
