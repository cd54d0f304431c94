//! Games and forfeits. `may_read` says, by seat, whether the caller may read what a bot wrote.

use tournoi_base::message;
use tournoi_contest::Edition;
use tournoi_contest::practice::{Practice, PracticeEnding};
use tournoi_core::{GameContext, GameRecord, Tournament};
use tournoi_views::api::games::{GameInFull, PracticeView, ToldForfeit};
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::game::{GameView, Replayed};

use super::troubles;
use crate::app::REVIEWS;
use crate::call::Call;
use crate::refusal::{Refusal, Result};

pub(crate) fn summary(
    tournament: &Tournament,
    record: GameRecord,
    may_read: impl Fn(u8) -> bool,
) -> GameView {
    let mut game = GameView::new(tournament, record);
    withhold_reasons(&mut game, may_read);
    game
}

pub(crate) fn in_full(
    context: GameContext<'_>,
    record: &GameRecord,
    may_read: impl Fn(u8) -> bool,
) -> Result<GameInFull> {
    let mut replay = Replayed::new(context, record)?;
    withhold_reasons(&mut replay.summary, &may_read);
    for step in replay.plies.iter_mut().filter(|step| !may_read(step.player)) {
        step.output.clear();
    }
    let mut logs = Log::all_of(&Shell::elsewhere(), context, record)?;
    logs.retain(|log| may_read(log.forfeit.seat));
    Ok(GameInFull { replay, logs, versions: Vec::new() })
}

/// Judges each move. Anyone may ask, so reviews take turns, and only a few may wait.
pub(crate) fn review(call: &Call, game: &mut GameInFull) -> Result<()> {
    let _place = (call.app.review_places.try_acquire())
        .map_err(|_| Refusal::over_quota(message!("too-many-reviews", limit = REVIEWS)))?;
    let _turn = call.app.reviewing.lock();
    game.replay.review().map_err(|why| match game.replay.plugin {
        Some(_) => Refusal::invalid(message!("no-review")),
        None => why.into(),
    })
}

/// Those of one game.
pub(crate) fn forfeits(
    call: &Call,
    edition: &Edition,
    tournament: &Tournament,
    record: &GameRecord,
) -> Result<Vec<ToldForfeit>> {
    let may_read = call.readable_seats(edition, record);
    let versions = versions(edition, record);
    let tell = |log: Log| {
        let seat = log.forfeit.seat;
        let version = versions[usize::from(seat) - 1];
        let submission = submission_in(call, edition, record, seat)?;
        let full = ToldForfeit::Full(Box::new(Log { version, submission, ..log }));
        Ok(if may_read(seat) { full } else { ToldForfeit::Brief(full.brief()) })
    };
    Log::all_of(&Shell::elsewhere(), tournament, record)?.into_iter().map(tell).collect()
}

/// The id of the version that had this seat.
pub(crate) fn submission_in(
    call: &Call,
    edition: &Edition,
    record: &GameRecord,
    seat: u8,
) -> Result<Option<u64>> {
    let played = edition.lineup[record.fixture.players[usize::from(seat) - 1]];
    let id = played.version.map(|version| call.db.submission_id(played.group, version));
    Ok(id.transpose()?.flatten())
}

/// By seat.
pub(crate) fn versions(edition: &Edition, record: &GameRecord) -> Vec<Option<u32>> {
    record.fixture.players.iter().map(|&entrant| edition.lineup[entrant].version).collect()
}

/// Without its game.
pub(crate) fn practice(call: &Call, practice: &Practice) -> PracticeView {
    PracticeView {
        id: practice.id,
        group: practice.group,
        version: practice.version,
        asked_at: practice.asked_at,
        opponent: practice.plan.opponent.to_string(),
        seat: practice.plan.seat,
        result: practice.result(),
        trouble: match &practice.ending {
            Some(PracticeEnding::Failed(why)) => Some(troubles::told(call, why.clone())),
            _ => None,
        },
        game: None,
    }
}

fn withhold_reasons(game: &mut GameView, may_read: impl Fn(u8) -> bool) {
    for forfeit in game.forfeits.iter_mut().filter(|forfeit| !may_read(forfeit.seat)) {
        forfeit.reason = None;
    }
}
