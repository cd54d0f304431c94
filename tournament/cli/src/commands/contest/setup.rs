use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};
use jiff::tz::TimeZone;
use serde_json::json;
use tournoi_core::{Game, Language, Pairing};
use tournoi_server::api::contests::{ContestView, NewContest};
use tournoi_server::api::invitations::Invitations;
use tournoi_server::api::plugins::PluginView;
use tournoi_server::api::terms::TermsRequest;

use super::{groups, status};
use crate::failure::usage;
use crate::options::{Openings, RuleOptions, ScheduleOptions, Switch};
use crate::output::{TableFormat, note, print_rows};
use crate::remote::{Client, contest_path};
use crate::text_file;

#[derive(Args)]
pub struct Create {
    name: String,
    /// A CSV file with a "group" column, and perhaps "name" and "email"
    #[arg(long, value_name = "FILE")]
    roster: PathBuf,
    /// "2027-01-15 18:00" in the time zone, or with an offset
    #[arg(long, value_name = "TIME")]
    deadline: Option<String>,
    /// Such as Europe/Paris [default: this computer's]
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    /// Start the tournament when the last group's time is up
    #[arg(long, requires = "deadline")]
    start_at_deadline: bool,
    /// Among python, rust, c and other [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = language)]
    languages: Vec<Language>,
    /// The Python starter leaves its functions to write
    #[arg(long)]
    skeleton: bool,
    /// Games for each pair; seats alternate
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Play even the games that provably repeat an earlier one
    #[arg(long)]
    play_repeats: bool,
    #[command(flatten)]
    schedule: ScheduleOptions,
    #[command(flatten)]
    rules: RuleOptions,
}

/// Each flag means what it does for `create`.
#[derive(Args)]
pub struct Set {
    name: String,
    /// Once there are groups, only a mended plugin of the same name
    #[arg(long, value_parser = crate::game::parse)]
    game: Option<&'static dyn Game>,
    #[arg(long, value_name = "N")]
    games: Option<u32>,
    #[arg(long, value_name = "TIME")]
    move_time: Option<String>,
    /// "off" removes it
    #[arg(long, value_name = "TIME")]
    game_time: Option<String>,
    #[arg(long, value_enum, num_args = 0..=1, default_missing_value = "on")]
    play_repeats: Option<Switch>,
    #[arg(long, value_name = "TIME")]
    real_time: Option<String>,
    #[arg(long, value_name = "PLIES")]
    openings: Option<u32>,
    #[arg(long, value_parser = clap::builder::PossibleValuesParser::new(Pairing::NAMES))]
    schedule: Option<String>,
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,
    #[arg(long, value_enum)]
    learning: Option<Switch>,
    #[arg(long, value_enum)]
    fuel: Option<Switch>,
    #[arg(long, value_name = "SIZE")]
    memory: Option<String>,
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = language)]
    languages: Option<Vec<Language>>,
    #[arg(long, value_enum)]
    skeleton: Option<Switch>,
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    #[arg(long, value_enum)]
    start_at_deadline: Option<Switch>,
}

#[derive(Args)]
pub struct UpgradePython {
    name: String,
}

#[derive(Args)]
pub struct Copy {
    name: String,
    new_name: String,
}

#[derive(Args)]
pub struct Erase {
    name: String,
    /// Confirm it, since it cannot be undone
    #[arg(long)]
    yes: bool,
}

fn language(text: &str) -> Result<Language, &'static str> {
    let found = Language::ALL
        .into_iter()
        .find(|language| language.to_string() == text.trim().to_lowercase());
    found.ok_or("the languages are python, rust, c and other")
}

/// Gives the digest of a plugin, once the server has it.
fn upload(client: &Client, game: &dyn Game) -> Result<Option<String>> {
    let uploaded = game.file().map(|file| client.upload::<PluginView>("/plugins", &file.wasm));
    Ok(uploaded.transpose()?.map(|plugin| plugin.digest))
}

impl Create {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let own_zone = || TimeZone::system().iana_name().unwrap_or("UTC").to_owned();
        let settings = self.rules.settings(self.games)?;
        let terms = TermsRequest {
            plugin: upload(client, self.rules.game)?,
            seed: self.rules.seed,
            languages: if self.languages.is_empty() {
                Language::ALL.to_vec()
            } else {
                self.languages
            },
            skeleton: self.skeleton,
            openings: if let Some(Openings::Drawn(plies)) = self.rules.openings {
                plies
            } else {
                0
            },
            opening_lines: if let Some(Openings::Listed(path)) = &self.rules.openings {
                text_file::read(path)?
            } else {
                String::new()
            },
            schedule: self.schedule.schedule,
            rounds: self.schedule.rounds,
            learning: self.rules.learning,
            play_repeats: self.play_repeats,
            deadline: self.deadline.unwrap_or_default(),
            time_zone: self.time_zone.unwrap_or_else(own_zone),
            start_at_deadline: self.start_at_deadline,
            ..TermsRequest::new(settings.game, settings.games_per_pair, settings.limits)
        };
        let new = NewContest { name: self.name, roster: groups::read_roster(&self.roster)?, terms };
        groups::warn_of_links(client);
        let invitations: Invitations = client.post("/contests", &new)?;
        groups::print_invitations(&invitations, format)?;
        note(status::summary(&client.get(&contest_path(&invitations.contest, ""))?));
        Ok(())
    }
}

impl Set {
    pub fn run(self, client: &Client) -> Result<()> {
        let path = contest_path(&self.name, "/terms");
        // First, since it is slow, and a change made meanwhile would be undone.
        let plugin = self.game.map(|game| upload(client, game)).transpose()?;
        let old: TermsRequest = client.get(&path)?;
        let is_on = |switch: Option<Switch>, old| switch.map_or(old, |switch| switch == Switch::On);
        let new = TermsRequest {
            plugin: plugin.unwrap_or(old.plugin),
            game: self.game.map_or(old.game, |game| game.name().to_owned()),
            games_per_pair: self.games.unwrap_or(old.games_per_pair),
            move_time: self.move_time.unwrap_or(old.move_time),
            game_time: match self.game_time.as_deref() {
                Some("off") => String::new(),
                given => given.map_or(old.game_time, str::to_owned),
            },
            play_repeats: is_on(self.play_repeats, old.play_repeats),
            real_time: self.real_time.unwrap_or(old.real_time),
            openings: self.openings.unwrap_or(old.openings),
            learning: is_on(self.learning, old.learning),
            opening_lines: if self.openings.is_some() { String::new() } else { old.opening_lines },
            schedule: self.schedule.unwrap_or(old.schedule),
            rounds: self.rounds.or(old.rounds),
            fuel: is_on(self.fuel, old.fuel),
            memory: self.memory.unwrap_or(old.memory),
            languages: self.languages.unwrap_or(old.languages),
            skeleton: is_on(self.skeleton, old.skeleton),
            time_zone: self.time_zone.unwrap_or(old.time_zone),
            start_at_deadline: is_on(self.start_at_deadline, old.start_at_deadline),
            ..old
        };
        note(status::summary(&client.put::<ContestView>(&path, &new)?));
        Ok(())
    }
}

impl UpgradePython {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let before: ContestView = client.get(&contest_path(&self.name, ""))?;
        let ContestView { python, .. } =
            client.post(&contest_path(&self.name, "/python-upgrade"), &json!({}))?;
        let row = vec![python.generation.to_string(), python.fuel_per_second.to_string()];
        print_rows(format, &python, &["generation", "fuel_per_second"], [row].into_iter())?;
        note(if before.python.outdated {
            "Its Python hand-ins are being checked again. `contest status` shows their verdicts."
        } else {
            "It had this runtime already."
        });
        Ok(())
    }
}

impl Copy {
    pub fn run(self, client: &Client) -> Result<()> {
        let copy: Invitations =
            client.post(&contest_path(&self.name, "/copies"), &json!({ "name": self.new_name }))?;
        note(format!(
            "Created {:?}. Give it groups with `contest add-groups`, and a deadline with `contest extend`.",
            copy.contest
        ));
        Ok(())
    }
}

impl Erase {
    pub fn run(self, client: &Client) -> Result<()> {
        if !self.yes {
            return Err(usage(format!(
                "this erases {:?} for good; add --yes to confirm",
                self.name
            )));
        }
        client.delete(&contest_path(&self.name, ""))?;
        note(format!("Erased {:?}. Backups made before now still hold it.", self.name));
        status::note_health(client);
        Ok(())
    }
}
