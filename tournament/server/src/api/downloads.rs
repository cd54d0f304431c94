use std::collections::HashSet;
use std::io::Write;
use std::time::Duration;

use axum::extract::{Path, Query};
use axum::response::Response;
use serde::Deserialize;
use tournoi_core::{Bot, Language, Settings};
use tournoi_kit::files::zipped;
use tournoi_views::check::Report;
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::standings::Standings;
use utoipa::IntoParams;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::games::{self, GameInFull};
use super::practices;
use super::submissions::{self, SubmissionView};
use crate::call::Call;
use crate::http::download::{self, plain_name};
use crate::refusal::{Refusal, Result};
use crate::{wording, work};

const INDEX: [&str; 7] = ["group", "version", "received", "status", "plays", "file", "sha256"];

#[derive(Deserialize, IntoParams)]
pub(crate) struct Versions {
    /// Only the versions that play, in a folder a group, as `tournoi run --from` takes them.
    #[serde(default)]
    playing: bool,
}

/// The starter project, as a zip, in the language of `Accept-Language`.
#[utoipa::path(get, path = "/contests/{contest}/starters/{language}", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn starter(
    call: Call,
    Path((contest, language)): Path<(String, Language)>,
) -> Result<Response> {
    let terms = call.contest(&contest)?.terms;
    let (game, locale) = (terms.rules()?, call.locale.into());
    let files = match Some(language).filter(|language| terms.languages.contains(language)) {
        Some(Language::Python) if terms.skeleton && terms.game == "awale" => {
            tournoi_kit::python::skeleton(game, locale)
        }
        Some(Language::Python) => tournoi_kit::python::project(game, locale),
        Some(Language::Rust) => tournoi_kit::rust::project("bot", game, locale),
        Some(Language::C) => tournoi_kit::c::project(game, locale),
        _ => return Err(Refusal::missing("no-starter")),
    };
    let name = format!("{}-{language}", terms.game);
    Ok(download::file(&format!("{name}.zip"), zipped(&name, &files)?))
}

/// Organiser: every version of every group, with an index, as a zip.
#[utoipa::path(get, path = "/contests/{contest}/hand-ins", tag = "downloads", params(Versions), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn hand_ins(
    call: Call,
    Path(contest): Path<String>,
    Query(only): Query<Versions>,
) -> Result<Response> {
    let contest = call.organised_contest(&contest)?;
    let (mut archive, mut index) = (ZipWriter::new(tempfile::tempfile()?), Vec::new());
    let (options, mut folders) =
        (SimpleFileOptions::default(), HashSet::from(["index.csv".to_owned()]));
    let zone = crate::deadline::zone(&contest.terms.time_zone)?;
    for group in call.db.groups(contest.id)? {
        let mut folder = plain_name(&group.name);
        while !folders.insert(folder.to_lowercase()) {
            folder.push('_');
        }
        archive.add_directory(&folder, options)?;
        let versions = call.db.submissions(group.id)?;
        let playing = work::playing(group.choice, &versions).map(|one| one.id);
        for one in versions.into_iter().filter(|one| !only.playing || Some(one.id) == playing) {
            let version = if only.playing { String::new() } else { format!("v{}/", one.version) };
            let path = format!("{folder}/{version}{}", plain_name(&one.file_name));
            archive
                .start_file(&path, options.last_modified_time(zip_time(one.received_at, &zone)))?;
            archive.write_all(&call.db.blob(&one.upload)?)?;
            let one = SubmissionView::new(&call, one);
            let plays = if Some(one.id) == playing { "yes" } else { "no" };
            let facts = [
                &group.name,
                &one.version.to_string(),
                &one.received_at.to_string(),
                one.status.name(),
                plays,
                &path,
                &one.digest,
            ];
            index.push(facts.map(str::to_owned).to_vec());
        }
    }
    if !only.playing {
        archive.start_file("index.csv", options)?;
        archive.write_all(&download::csv(&INDEX, index.into_iter()))?;
    }
    download::streamed(&format!("{}-hand-ins.zip", contest.name), archive.finish()?)
}

/// The group or the organiser: a version, as it was handed in.
#[utoipa::path(get, path = "/submissions/{submission}/file", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn hand_in(call: Call, Path(submission): Path<u64>) -> Result<Response> {
    let (submission, ..) = submissions::own(&call, submission)?;
    Ok(download::file(&submission.file_name, call.db.blob(&submission.upload)?))
}

/// The standings, for a spreadsheet.
#[utoipa::path(get, path = "/tournaments/{tournament}/standings.csv", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn standings(call: Call, Path(tournament): Path<u64>) -> Result<Response> {
    let standings = &call.app.boards.get(&call.db, &call.run(tournament)?)?.standings;
    let name = format!(
        "standings-{tournament}{}.csv",
        if standings.complete { "" } else { "-incomplete" }
    );
    Ok(download::file(&name, download::csv(&Standings::COLUMNS, standings.rows())))
}

/// The bot's group or the organiser: the forfeit of this seat, as a test to run, in a zip.
#[utoipa::path(get, path = "/games/{game}/tests/{seat}", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn game_test(call: Call, Path((game, seat)): Path<(u64, u8)>) -> Result<Response> {
    let (run, tournament, record) = games::find(&call, game)?;
    call.require(
        games::may_read(&call, &run, &record)(practices::sound_seat(seat)?),
        "another-group",
    )?;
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
    let (submission, _, contest) = submissions::own(&call, submission)?;
    let report: Option<Report> = call.db.report(submission.id)?;
    let log = report.as_ref().and_then(|report| report.forfeits.get(forfeit));
    let mut settings = work::settings(&contest.terms, 0);
    if let Some(Report { limits, .. }) = &report {
        (settings.limits.move_time, settings.limits.memory_bytes) =
            (Duration::from_nanos(limits.move_time_ns), limits.memory_bytes);
        settings.limits.game_time = limits.game_time_ns.map(Duration::from_nanos);
    }
    test(&call, &settings, log, &work::entrant("", Some(&submission)).bot)
}

/// The group or the organiser: the forfeit of a practice game, as a test to run.
#[utoipa::path(get, path = "/practices/{practice}/test", tag = "downloads", responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn practice_test(call: Call, Path(practice): Path<u64>) -> Result<Response> {
    let (tournament, record) =
        practices::own(&call, practice)?.1.ok_or_else(|| Refusal::missing("no-forfeit"))?;
    let logs = GameInFull::unranked(&tournament, &record, true)?.logs;
    test(&call, &tournament.settings, logs.first(), &tournament.entrants[0].bot)
}

fn test(call: &Call, settings: &Settings, log: Option<&Log>, bot: &Bot) -> Result<Response> {
    let log = log.ok_or_else(|| Refusal::missing("no-forfeit"))?;
    let file = bot.digest().map(|digest| call.db.blob(digest)).transpose()?.unwrap_or_default();
    let files = tournoi_kit::export::test(
        settings,
        log,
        bot,
        &file,
        &wording(call.locale.into(), &settings.game, log),
    )?;
    let name = files[0].0.file_stem().unwrap_or_default().to_string_lossy();
    Ok(download::file(&format!("{name}.zip"), zipped(&name, &files)?))
}

fn zip_time(time: jiff::Timestamp, zone: &jiff::tz::TimeZone) -> zip::DateTime {
    let local = zone.to_datetime(time);
    let [month, day, hour, minute, second] =
        [local.month(), local.day(), local.hour(), local.minute(), local.second()]
            .map(|part| part as u8);
    zip::DateTime::from_date_and_time(local.year() as u16, month, day, hour, minute, second)
        .unwrap_or_default()
}
