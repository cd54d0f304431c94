use std::time::Duration;

use axum::extract::{Path, Query};
use axum::response::Response;
use tournoi_base::message;
use tournoi_contest::practice::PracticeGame;
use tournoi_contest::{lineup, opponents};
use tournoi_core::{Bot, Language, Settings};
use tournoi_kit::files::zipped;
use tournoi_views::check::CheckReport;
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;

use crate::access::games::StoredGame;
use crate::call::Call;
use crate::http::download::{self, CsvForm};
use crate::refusal::{Refusal, Result};

/// The starter project, as a zip, in the language of `Accept-Language`.
#[utoipa::path(get, path = "/contests/{contest}/starters/{language}", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn starter(
    call: Call,
    Path((contest, language)): Path<(String, Language)>,
) -> Result<Response> {
    let terms = call.contest(&contest)?.terms;
    let starter =
        tournoi_kit::starter(language, terms.rules()?, call.locale, terms.plain.skeleton, "bot")
            .filter(|_| terms.plain.languages.contains(&language))
            .ok_or_else(|| Refusal::missing(message!("no-starter")))?;
    let name = format!("{}-{language}", terms.game);
    Ok(download::file(&format!("{name}.zip"), zipped(&name, &starter.files)?))
}

/// The group or the organiser: a version, as it was handed in.
#[utoipa::path(get, path = "/submissions/{submission}/file", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn hand_in(call: Call, Path(submission): Path<u64>) -> Result<Response> {
    let (submission, ..) = call.own_submission(submission)?;
    Ok(download::file(&submission.file_name, call.db.blob(&submission.upload)?))
}

/// The standings, for a spreadsheet.
#[utoipa::path(get, path = "/tournaments/{tournament}/standings.csv", tag = "downloads", params(CsvForm), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn standings(
    call: Call,
    Path(tournament): Path<u64>,
    Query(form): Query<CsvForm>,
) -> Result<Response> {
    let edition = call.edition(tournament)?;
    let standings = &call.results(&edition)?.standings;
    let name = format!(
        "standings-{tournament}{}.csv",
        if standings.complete { "" } else { "-incomplete" }
    );
    let sheet = standings.sheet().with_note(call.db.history(edition.contest)?.note(tournament));
    Ok(download::file(&name, form.encode(&sheet)))
}

/// The bot's group or the organiser: the forfeit of this seat, as a test to run, in a zip.
#[utoipa::path(get, path = "/games/{game}/tests/{seat}", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn game_test(call: Call, Path((game, seat)): Path<(u64, u8)>) -> Result<Response> {
    let game = call.visible_game(game)?;
    call.require_own_seat(&game, opponents::sound_seat(seat, game.tournament.settings.seats)?)?;
    let StoredGame { tournament, record, .. } = game;
    let logs = Log::all_of(&Shell::elsewhere(), &tournament, &record)?;
    let bot = &tournament.entrants[record.fixture.players[usize::from(seat) - 1]].bot;
    test(&call, &tournament.settings, logs.iter().find(|log| log.forfeit.seat == seat), bot)
}

/// The group or the organiser: a forfeit of a check, counted from 0, as a test to run.
#[utoipa::path(get, path = "/submissions/{submission}/tests/{forfeit}", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn check_test(
    call: Call,
    Path((submission, forfeit)): Path<(u64, usize)>,
) -> Result<Response> {
    let (submission, _, contest) = call.own_submission(submission)?;
    let report: Option<CheckReport> = call.db.report(submission.id)?;
    let log = report.as_ref().and_then(|report| report.forfeits.get(forfeit));
    let mut settings = contest.terms.settings(0);
    if let Some(CheckReport { limits, .. }) = &report {
        settings.limits.move_time = Duration::from_nanos(limits.move_time_ns);
        settings.limits.memory_bytes = limits.memory_bytes;
        settings.limits.game_time = limits.game_time_ns.map(Duration::from_nanos);
    }
    test(&call, &settings, log, &lineup::entrant("", Some(&submission)).bot)
}

/// The group or the organiser: the forfeit of a practice game, as a test to run.
#[utoipa::path(get, path = "/practices/{practice}/test", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn practice_test(call: Call, Path(practice): Path<u64>) -> Result<Response> {
    let (practice, submission, group) = call.own_practice(practice)?;
    let game = PracticeGame::new(&group, &submission, &practice.plan);
    let record = game.record(&practice).ok_or_else(|| Refusal::missing(message!("no-forfeit")))?;
    let logs = Log::all_of(&Shell::elsewhere(), game.context(), &record)?;
    test(&call, &game.settings, logs.first(), &game.entrants[0].bot)
}

fn test(call: &Call, settings: &Settings, log: Option<&Log>, bot: &Bot) -> Result<Response> {
    let log = log.ok_or_else(|| Refusal::missing(message!("no-forfeit")))?;
    let file = bot.digest().map(|digest| call.db.blob(digest)).transpose()?.unwrap_or_default();
    let files = tournoi_kit::export::test(settings, log, bot, &file, call.locale)?;
    let name = files[0].0.file_stem().unwrap_or_default().to_string_lossy();
    Ok(download::file(&format!("{name}.zip"), zipped(&name, &files)?))
}
