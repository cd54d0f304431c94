use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use tournoi_intake::split_function;
use tournoi_server::api::contests::ContestView;
use tournoi_server::api::groups::GroupView;
use tournoi_server::api::submissions::{Status, SubmissionView};

use crate::output::{self, Format, note, print, print_json};
use crate::remote::{GroupOptions, contest_path, encode, upload};

const ADVICE: &str = "The server goes on with it in the background. Its page, and `tournoi versions`, will give the verdict.";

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
        let quotas = client.get::<ContestView>(&contest_path(&group.contest, ""))?.quotas;
        let upload::Packed { name, bytes, choice } =
            upload::pack(&path, choice, quotas.upload_bytes)?;
        let function = choice.map(|choice| format!("&function={}", encode(&choice.to_string())));
        let SubmissionView { id, version, .. } = client.upload(
            &format!(
                "/groups/{}/submissions?file_name={}{}",
                group.id,
                encode(&name),
                function.unwrap_or_default()
            ),
            &bytes,
        )?;
        note(format!(
            "Stored as version {version} of {}. Its page is {}/submissions/{id}",
            group.name, client.address
        ));

        let (spinner, mut is_warned) = (output::spinner("Checking"), false);
        let checked = client.wait(&format!("/submissions/{id}"), |one: &SubmissionView| {
            if let Some(why) = one.trouble.as_ref().filter(|_| !is_warned && !one.check_given_up) {
                note(format!("warning: the server cannot check it yet, and will try again. {why}"));
                is_warned = true;
            }
            one.status != Status::Checking
        })?;
        drop(spinner);

        let status = checked.status;
        if let Some(why) = checked.trouble.as_ref().filter(|_| checked.check_given_up) {
            note(format!(
                "warning: the referee or the server failed in its check, and the bot is not to blame. {why}"
            ));
        }
        let playing = client.get::<GroupView>(&format!("/groups/{}", group.id))?.playing;
        let outlook = match playing {
            Some(playing) if playing == version => "It will play.".to_owned(),
            Some(playing) if checked.accepted != Some(true) => {
                format!("Version {playing} still plays.")
            }
            Some(playing) => format!(
                "Version {playing} plays instead, since it was chosen; change that with `tournoi versions --play latest`."
            ),
            None => "The group has no bot yet.".to_owned(),
        };
        match self.format {
            Format::Json => print_json(&checked)?,
            Format::Table => {
                let report =
                    checked.report.filter(|_| !checked.check_given_up).map(|mut report| {
                        report.profile.clear();
                        report.trials.iter_mut().for_each(|trial| trial.output.clear());
                        report.text(Duration::from_millis(quotas.check_budget_ms), ADVICE)
                    });
                let verdict = match (checked.accepted, status) {
                    (None, _) => "not accepted yet, since it has not been seen to start",
                    (Some(false), _) => "rejected",
                    (Some(true), Status::Unproven) => "accepted, but unproven",
                    (Some(true), _) => "accepted",
                };
                print(format!(
                    "{}\n\nVersion {version} is {verdict}. {outlook}",
                    report.unwrap_or_default()
                ))?;
            }
        }
        if status == Status::Forfeits {
            note("warning: the bot forfeited in its check, and will lose games that way.");
        }
        Ok(status != Status::Rejected)
    }
}
