//! Handing in a course site's download, and accepting late hand-ins.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use tournoi_base::{Message, message};
use tournoi_contest::Quotas;
use tournoi_views::api::encode;
use tournoi_views::api::imports::{ImportView, PartView};
use tournoi_views::api::submissions::{LateDecision, SubmissionView};
use tournoi_views::spreadsheet::Cell;
use tournoi_views::words::in_quotes;

use crate::output::{TableFormat, hand_ins, note, print_json, print_rows};
use crate::remote::{Client, contest_path, find_group, versions_of};
use crate::text_file;

#[derive(Args)]
pub struct Import {
    name: String,
    /// Moodle's or Canvas's "download all submissions", or a zip with a folder for each group
    #[arg(value_name = "ZIP")]
    download: PathBuf,
    /// Say which group a part of the download is for: 'Student A=Group 1'. Repeat it for each
    #[arg(long, value_name = "PART=GROUP")]
    assign: Vec<String>,
    /// Only show the matches
    #[arg(long)]
    dry_run: bool,
    /// Do not ask before handing in. Only a terminal is ever asked
    #[arg(long, conflicts_with = "dry_run")]
    yes: bool,
}

#[derive(Args)]
pub struct AcceptLate {
    name: String,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: String,
    /// The late version [default: the group's latest]
    #[arg(long, value_name = "N")]
    version: Option<u32>,
    /// Take the acceptance back
    #[arg(long)]
    undo: bool,
}

impl Import {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let archive = text_file::bytes(&self.download, Quotas::DOWNLOAD_BYTES)?;
        let file_name = encode(&self.download.file_name().unwrap_or_default().to_string_lossy());
        let send = |dry_run: bool| -> Result<ImportView> {
            let query = format!(
                "/imports?file_name={file_name}&dry_run={dry_run}&assign={}",
                encode(&self.assign.join("\n"))
            );
            client.upload(&contest_path(&self.name, &query), &archive)
        };
        let asks =
            !self.yes && !self.dry_run && io::stdin().is_terminal() && io::stderr().is_terminal();
        let mut view = send(self.dry_run || asks)?;
        let row = |part: &PartView| {
            vec![Cell::from(part.key.clone()), part.groups.join(", ").into(), part.fate().into()]
        };
        print_rows(format, &view, &["part", "group", "note"], view.parts.iter().map(row))?;
        if !view.skipped.is_empty() {
            note(format!(
                "{}: {}",
                message!("files-skipped"),
                crate::output::safe::line(&view.skipped.join(", "))
            ));
        }
        hand_ins::note_unsettled(&view);
        if self.dry_run {
            note(message!("import-preview", count = view.new_versions()));
            return Ok(());
        } else if asks && view.new_versions() > 0 {
            confirm(message!("import-question", count = view.new_versions()))?;
            view = send(false)?;
        }
        note(message!("import-done", count = view.new_versions()));
        Ok(())
    }
}

fn confirm(question: Message) -> Result<()> {
    note(question);
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    if !["y", "yes", "o", "oui"].contains(&&*answer.trim().to_lowercase()) {
        bail!(message!("import-done", count = 0));
    }
    Ok(())
}

impl AcceptLate {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let group = find_group(client, &self.name, &self.group)?;
        let versions = versions_of(client, group.id)?;
        let is_wanted = |one: &&SubmissionView| {
            self.version.map_or(one.late.is_some(), |version| one.version == version)
        };
        let Some(one) = versions.iter().rfind(is_wanted) else {
            bail!(message!("no-late-version", group = in_quotes(&group.name)));
        };
        let decided: SubmissionView = client.put(
            &format!("/submissions/{}/lateness", one.id),
            &LateDecision { accepted: !self.undo },
        )?;
        let playing = find_group(client, &self.name, &self.group)?.playing;
        let done = if self.undo {
            message!("changed-late-held")
        } else {
            message!("changed-late-accepted")
        };
        note(done.with("group", &group.name).with("version", one.version));
        note(playing.map_or(message!("no-version-plays"), |version| {
            message!("version-plays", version = version)
        }));
        if format == TableFormat::Json { print_json(&decided) } else { Ok(()) }
    }
}
