use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use tournoi_base::message;
use tournoi_intake::split_function;
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::groups::GroupView;
use tournoi_views::api::submissions::SubmissionView;
use tournoi_views::check::Status;

use crate::output::{self, Format, note, print, print_json, warn};
use crate::remote::{GroupOptions, contest_path, upload};

#[derive(Args)]
pub struct Submit {
    /// A .py or .wasm file, or a folder or .zip of Python files. FILE.py:FUNCTION plays that function in place of ia
    bot: PathBuf,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    group: GroupOptions,
}

impl Submit {
    pub fn run(self) -> Result<bool> {
        let (path, choice) = split_function(&self.bot)?;
        let (client, group) = self.group.connect()?;
        let client = client.for_programs(self.format == Format::Json);
        let quotas = client.get::<ContestView>(&contest_path(&group.contest, ""))?.quotas;
        let packed = upload::pack(&path, choice, quotas.upload_bytes)?;
        let route = format!("/groups/{}/submissions?{}", group.id, packed.query());
        let SubmissionView { id, version, .. } = client.upload(&route, &packed.bytes)?;
        note(message!(
            "submit-stored",
            version = version,
            group = group.name,
            url = format!("{}/submissions/{id}", client.address)
        ));

        let spinner = output::spinner(message!("spinner-checking"));
        let mut is_warned = false;
        let checked = client.wait(&format!("/submissions/{id}"), |one: &SubmissionView| {
            if let Some(why) = one.trouble.as_ref().filter(|_| !is_warned && !one.check_given_up) {
                warn(message!("submit-check-delayed", why = why));
                is_warned = true;
            }
            one.status != Status::Checking
        })?;
        drop(spinner);

        let (status, is_held) = (checked.status, checked.is_held());
        if let Some(why) = checked.trouble.as_ref().filter(|_| checked.check_given_up) {
            warn(message!("submit-check-failed", why = why));
        }
        let playing = client.get::<GroupView>(&format!("/groups/{}", group.id))?.playing;
        let outlook = match playing {
            _ if is_held => message!("late-is-held"),
            Some(playing) if playing == version => message!("submit-will-play"),
            Some(playing) if checked.accepted != Some(true) => {
                message!("submit-older-still-plays", playing = playing)
            }
            Some(playing) => message!("submit-chosen-plays", playing = playing),
            None => message!("submit-no-bot-yet"),
        };
        match self.format {
            Format::Json => print_json(&checked)?,
            Format::Table => {
                let report =
                    checked.report.filter(|_| !checked.check_given_up).map(|mut report| {
                        report.profile.clear();
                        report.trials.iter_mut().for_each(|trial| trial.output.clear());
                        report.text(
                            Duration::from_millis(quotas.check_budget_ms),
                            &message!("submit-check-goes-on"),
                        )
                    });
                let verdict = match (checked.accepted, status) {
                    (None, _) => message!("submit-not-accepted-yet", version = version),
                    (Some(false), _) => message!("submit-rejected", version = version),
                    _ if is_held => message!("submit-is-late", version = version),
                    (Some(true), Status::Unproven) => {
                        message!("submit-unproven", version = version)
                    }
                    (Some(true), _) => message!("submit-accepted", version = version),
                };
                print(format!("{}\n\n{verdict} {outlook}", report.unwrap_or_default()))?;
            }
        }
        if status == Status::Forfeits {
            warn(message!("submit-forfeits"));
        }
        Ok(status != Status::Rejected)
    }
}
