//! A contest's hand-ins, as one zip.

use std::collections::HashSet;
use std::io::Write;

use axum::extract::{Path, Query};
use axum::response::Response;
use serde::Deserialize;
use tournoi_contest::{Group, Submission};
use tournoi_views::spreadsheet::Sheet;
use utoipa::IntoParams;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::call::Call;
use crate::http::download::{self, CsvForm, plain_name};
use crate::present;
use crate::refusal::Result;

const INDEX_FILE: &str = "index.csv";
const INDEX: [&str; 8] =
    ["group", "version", "received", "status", "plays", "file", "sha256", "function"];

#[derive(Deserialize, IntoParams)]
pub(crate) struct Versions {
    /// Only the versions that play, in a folder a group, as `tournoi run --from` takes them.
    #[serde(default)]
    playing: bool,
    /// Only the versions that played in the tournament with this id, laid out in the same way.
    tournament: Option<u64>,
}

/// Organiser: every version of every group, with an index, as a zip.
#[utoipa::path(get, path = "/contests/{contest}/hand-ins", tag = "downloads", params(Versions, CsvForm), responses((status = OK, content_type = "application/octet-stream")))]
pub(crate) async fn hand_ins(
    call: Call,
    Path(contest): Path<String>,
    Query(only): Query<Versions>,
    Query(form): Query<CsvForm>,
) -> Result<Response> {
    let contest = call.organised_contest(&contest)?;
    let history = call.db.history(contest.id)?;
    let edition = only.tournament.map(|id| history.find(id)).transpose()?;
    // `None` leaves the group out.
    let version_of = |group: &Group, versions: &[Submission]| match edition {
        Some(edition) => {
            edition.lineup.iter().find(|entry| entry.group == group.id).map(|entry| entry.version)
        }
        None => {
            Some(tournoi_contest::versions::playing(group.choice, versions).map(|one| one.version))
        }
    };
    let has_all = !only.playing && edition.is_none();
    let mut archive = ZipWriter::new(tempfile::tempfile()?);
    let mut index = Vec::new();
    let options = SimpleFileOptions::default();
    let mut folders = HashSet::from([INDEX_FILE.to_owned()]);
    let zone = tournoi_contest::deadline::zone(&contest.terms.time_zone)?;
    for group in call.db.groups(contest.id)? {
        let versions = call.db.submissions(group.id)?;
        let Some(playing) = version_of(&group, &versions) else { continue };
        let mut folder = plain_name(&group.name);
        while !folders.insert(folder.to_lowercase()) {
            folder.push('_');
        }
        archive.add_directory(&folder, options)?;
        for one in versions.into_iter().filter(|one| has_all || Some(one.version) == playing) {
            let version = if has_all { format!("v{}/", one.version) } else { String::new() };
            let path = format!("{folder}/{version}{}", plain_name(&one.file_name));
            archive
                .start_file(&path, options.last_modified_time(zip_time(one.received_at, &zone)))?;
            archive.write_all(&call.db.blob(&one.upload)?)?;
            let one = present::submissions::submission(&call, one);
            let facts = [
                &*group.name,
                &one.version.to_string(),
                &one.received_at.to_string(),
                &one.status.to_string(),
                if Some(one.version) == playing { "yes" } else { "no" },
                &path,
                &one.digest,
                one.function.as_deref().unwrap_or_default(),
            ];
            index.push(facts.map(str::to_owned).to_vec());
        }
    }
    if has_all || edition.is_some() {
        let note = edition.and_then(|edition| history.note(edition.tournament));
        archive.start_file(INDEX_FILE, options)?;
        archive.write_all(&form.encode(&Sheet::new(&INDEX, index).with_note(note)))?;
    }
    let which =
        edition.map(|edition| format!("-tournament-{}", history.number(edition.tournament)));
    let name = format!("{}{}-hand-ins.zip", contest.name, which.unwrap_or_default());
    download::streamed(&name, archive.finish()?)
}

fn zip_time(time: jiff::Timestamp, zone: &jiff::tz::TimeZone) -> zip::DateTime {
    let local = zone.to_datetime(time);
    let [month, day, hour, minute, second] =
        [local.month(), local.day(), local.hour(), local.minute(), local.second()]
            .map(|part| part as u8);
    zip::DateTime::from_date_and_time(local.year() as u16, month, day, hour, minute, second)
        .unwrap_or_default()
}
