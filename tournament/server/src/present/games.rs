//! Games and forfeits. `may_read` says, by seat, whether the caller may read what a bot wrote.

use std::collections::HashSet;

use tournoi_base::message;
use tournoi_contest::Edition;
use tournoi_contest::practice::{Practice, PracticeEnding};
use tournoi_contest::season::Owner;
use tournoi_core::{Forfeit, GameContext, GameRecord, Tournament};
use tournoi_views::api::games::{GameInFull, OwnGame, PracticeView, ToldForfeit};
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::game::{GameView, Replayed};

use super::troubles;
use crate::access::games::StoredGame;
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
    Ok(GameInFull { replay, logs, versions: Vec::new(), season: None })
}

pub(crate) fn stored(
    call: &Call,
    game: &StoredGame,
    may_read: impl Fn(u8) -> bool,
) -> Result<GameInFull> {
    let mut view = in_full((&game.tournament).into(), &game.record, may_read)?;
    for log in &mut view.logs {
        log.submission = submission_of(call, game.owners[usize::from(log.forfeit.seat) - 1])?;
    }
    Ok(match game.tournament.settings.pairing {
        pairing if pairing.is_open() => {
            GameInFull { season: Some(pairing.name().to_owned()), ..view }
        }
        _ => view.with_versions(game.owners.iter().map(|owner| owner.version).collect()),
    })
}

/// Games of a season, as the side that `is_own` picks sees them. No reason for a forfeit is given.
pub(crate) fn of_one_side(
    season: &Tournament,
    records: Vec<GameRecord>,
    is_own: impl Fn(usize) -> bool,
) -> Vec<OwnGame> {
    let view = |record: GameRecord| OwnGame {
        seat: 1 + record.fixture.players.iter().position(|&one| is_own(one)).unwrap_or(0) as u8,
        game: summary(season, record, |_| false),
    };
    records.into_iter().map(view).collect()
}

/// The first log of each cause, among the forfeits of this entrant of a season.
pub(crate) fn causes(
    call: &Call,
    season: &Tournament,
    entrant: usize,
    records: &[GameRecord],
) -> Result<Vec<Log>> {
    let submission = submission_of(call, call.db.season_owner(season.id, entrant)?)?;
    let mut seen = HashSet::new();
    let mut logs = Vec::new();
    for record in records {
        let is_own =
            |forfeit: &Forfeit| record.fixture.players[usize::from(forfeit.seat) - 1] == entrant;
        if record
            .played
            .forfeits
            .iter()
            .any(|forfeit| is_own(forfeit) && seen.insert(forfeit.failure.signature()))
        {
            let own = Log::all_of(&Shell::elsewhere(), season, record)?
                .into_iter()
                .filter(|log| is_own(&log.forfeit));
            logs.extend(own.map(|log| Log { submission, ..log }));
        }
    }
    Ok(logs)
}

/// Judges each move. Anyone may ask, so reviews take turns, and only a few may wait.
pub(crate) fn review(call: &Call, game: &mut GameInFull) -> Result<()> {
    if tournoi_core::review::suits(game.replay.rules()?).is_err() {
        return Err(Refusal::invalid(message!("no-review")));
    }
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
    let tell = |log: Log| {
        let seat = log.forfeit.seat;
        let owner = edition.owner(record.fixture.players[usize::from(seat) - 1]);
        let (version, submission) = (owner.version, submission_of(call, owner)?);
        let full = ToldForfeit::Full(Box::new(Log { version, submission, ..log }));
        Ok(if may_read(seat) { full } else { ToldForfeit::Brief(full.brief()) })
    };
    Log::all_of(&Shell::elsewhere(), tournament, record)?.into_iter().map(tell).collect()
}

fn submission_of(call: &Call, Owner { group, version }: Owner) -> Result<Option<u64>> {
    let id = group.zip(version).map(|(group, version)| call.db.submission_id(group, version));
    Ok(id.transpose()?.flatten())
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
