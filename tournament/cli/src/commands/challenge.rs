use anyhow::Result;
use clap::Args;
use serde_json::json;
use tournoi_base::message;
use tournoi_views::api::challenges::{ChallengeState, ChallengeView, NewChallenge};

use crate::output::{self, Format, note, own_games, print, print_json, warn};
use crate::remote::{Client, GroupOptions};

#[derive(Args)]
pub struct Challenge {
    /// A group's or a boss's name, a reference opponent such as ref:greedy, or one of your versions such as v2 [default: list your challenges]
    opponent: Option<String>,
    /// Your version that plays the challenge [default: the one that plays]
    #[arg(long, value_name = "N", requires = "opponent")]
    version: Option<u32>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    group: GroupOptions,
}

impl Challenge {
    /// Gives false if the server stopped the match.
    pub fn run(self) -> Result<bool> {
        let (client, group) = self.group.connect()?;
        let client = client.for_programs(self.format == Format::Json);
        let path = format!("/groups/{}/challenges", group.id);
        let Some(opponent) = self.opponent else {
            return list(&client, &path, self.format).map(|()| true);
        };
        let ChallengeView { id, sentence, trouble, .. } =
            client.post(&path, &NewChallenge { opponent, version: self.version })?;
        note(format!("{sentence} {}/challenges/{id}", client.address));
        trouble.iter().for_each(warn);

        let spinner = output::spinner(message!("spinner-playing"));
        let ended = client.wait(&format!("/challenges/{id}"), |now: &ChallengeView| {
            now.state != ChallengeState::Playing
        })?;
        drop(spinner);
        match self.format {
            Format::Json => print_json(&ended)?,
            Format::Table => {
                // A duel may have hundreds.
                let games = (ended.verdict.is_none() && !ended.games.is_empty())
                    .then(|| own_games::table(&ended.games));
                let parts = games.into_iter().chain(ended.logs.iter().map(|log| log.text()));
                print(output::join(parts.chain([ended.sentence.to_string()]), "\n\n"))?;
            }
        }
        ended.trouble.iter().for_each(warn);
        Ok(ended.state == ChallengeState::Finished)
    }
}

fn list(client: &Client, path: &str, format: Format) -> Result<()> {
    let all: Vec<ChallengeView> = client.pages(path).collect::<Result<_>>()?;
    match format {
        Format::Json => print_json(&json!({ "challenges": all })),
        Format::Table if all.is_empty() => print(message!("no-challenge-yet")),
        Format::Table => all.iter().try_for_each(|one| print(&one.sentence)),
    }
}
