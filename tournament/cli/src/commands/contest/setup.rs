use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};
use jiff::tz::TimeZone;
use serde::Serialize;
use serde_json::json;
use tournoi_base::{Message, message};
use tournoi_contest::{Seeding, Terms};
use tournoi_core::{Game, Language, Pairing};
use tournoi_views::api::contests::{ContestView, NewContest, PluginView};
use tournoi_views::api::groups::Invitations;
use tournoi_views::api::terms::TermsRequest;
use tournoi_views::words::in_quotes;

use super::{groups, status};
use crate::failure::usage;
use crate::options::{Openings, RuleOptions, ScheduleOptions, Switch};
use crate::output::{TableFormat, note, print_rows};
use crate::remote::{Client, contest_path};
use crate::roster_file::GroupsLike;
use crate::text_file;

// Each flag that is not skipped gives its value to the field of `TermsRequest` with the same name.
#[derive(Args, Serialize)]
pub struct Create {
    #[serde(skip)]
    name: String,
    /// A class list: .xlsx, .xls, .ods, CSV, or lines such as "Group 1: A, B"
    #[arg(long, value_name = "FILE")]
    #[serde(skip)]
    roster: PathBuf,
    #[command(flatten)]
    #[serde(skip)]
    only: GroupsLike,
    /// "2027-01-15 18:00" in the time zone, or with an offset
    #[arg(long, value_name = "TIME")]
    deadline: Option<String>,
    /// Such as Europe/Paris [default: this computer's]
    #[arg(long, value_name = "ZONE")]
    time_zone: Option<String>,
    /// Start the tournament when the last group's time is up
    #[arg(long, requires = "deadline")]
    start_at_deadline: bool,
    /// Keep hand-ins that come after the deadline; each plays only once you accept it
    #[arg(long)]
    late_hand_ins: bool,
    /// Match and rate each group's playing version, as hand-ins come
    #[arg(long)]
    league: bool,
    #[command(flatten)]
    #[serde(flatten)]
    season: SeasonTerms,
    /// The languages that `new --lang` takes, and "other" for any WebAssembly [default: all]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = language)]
    languages: Option<Vec<Language>>,
    /// The Python starter leaves its functions to write
    #[arg(long)]
    skeleton: bool,
    /// Games for each pair; seats alternate. With more seats: deals for each bot, played from every seat
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    #[serde(rename = "games_per_pair")]
    games: u32,
    /// Play even the games that provably repeat an earlier one
    #[arg(long)]
    play_repeats: bool,
    #[command(flatten)]
    #[serde(flatten)]
    schedule: ScheduleOptions,
    #[command(flatten)]
    #[serde(skip)]
    rules: RuleOptions,
}

/// Each flag means what it does for `create`.
#[derive(Args, Serialize)]
pub struct Set {
    #[serde(skip)]
    name: String,
    /// Once there are groups, only a mended plugin of the same name
    #[arg(long, value_parser = crate::game::parse)]
    #[serde(skip)]
    game: Option<&'static dyn Game>,
    #[arg(long, value_name = "N")]
    #[serde(rename = "games_per_pair")]
    games: Option<u32>,
    #[arg(long, value_name = "N")]
    seats: Option<u8>,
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
    #[arg(long, value_parser = clap::builder::PossibleValuesParser::new(Pairing::names()))]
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
    #[arg(long, value_enum, num_args = 0..=1, default_missing_value = "on")]
    late_hand_ins: Option<Switch>,
    #[arg(long, value_enum, num_args = 0..=1, default_missing_value = "on")]
    league: Option<Switch>,
    #[command(flatten)]
    #[serde(flatten)]
    season: SeasonTerms,
    #[arg(long, value_name = "FROM")]
    seeding: Option<Seeding>,
    #[arg(long, value_enum, num_args = 0..=1, default_missing_value = "on")]
    third_place: Option<Switch>,
    #[arg(long, value_name = "N")]
    tie_breaks: Option<u32>,
}

#[derive(Args, Serialize)]
struct SeasonTerms {
    /// A shorter move time for the league; "off" removes it
    #[arg(long, value_name = "TIME")]
    league_move_time: Option<String>,
    /// The league starts no game for now
    #[arg(long, value_enum, num_args = 0..=1, default_missing_value = "on")]
    league_paused: Option<Switch>,
    /// When the league's public table stops changing: a date as for the deadline, "now" or "off"
    #[arg(long, value_name = "WHEN")]
    league_freeze: Option<String>,
    /// Only the staff see the league's table
    #[arg(long, value_enum, num_args = 0..=1, default_missing_value = "on")]
    league_private: Option<Switch>,
    /// Whether a group may challenge another [default: on]
    #[arg(long, value_enum)]
    group_challenges: Option<Switch>,
    /// Only the staff see a new tournament's results, until they reveal it
    #[arg(long, value_enum, num_args = 0..=1, default_missing_value = "on")]
    private: Option<Switch>,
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

/// The names of the table of languages, in any case, and with any spaces around them.
fn language(text: &str) -> Result<Language, Message> {
    let names = Message::join(Language::ALL.map(Message::verbatim), ", ");
    text.trim().parse().map_err(|_| message!("setup-unknown-language", names = names))
}

/// Gives the digest of a plugin, once the server has it.
fn upload(client: &Client, game: &dyn Game) -> Result<Option<String>> {
    let uploaded = game.file().map(|file| client.upload::<PluginView>("/plugins", &file.wasm));
    Ok(uploaded.transpose()?.map(|plugin| plugin.digest))
}

/// A flag cannot easily be given a blank, so "off" stands for one.
fn without_offs(mut terms: TermsRequest) -> TermsRequest {
    let optional = [&mut terms.game_time, &mut terms.league_move_time, &mut terms.league_freeze];
    optional.into_iter().filter(|text| *text == "off").for_each(String::clear);
    terms
}

impl Create {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let terms = self.terms(client)?;
        let new = NewContest {
            name: self.name,
            roster: groups::read_roster(&self.roster, &self.only)?,
            groups_like: self.only.pattern(),
            terms,
        };
        groups::warn_of_links(client);
        let invitations: Invitations = client.post("/contests", &new)?;
        groups::print_invitations(&invitations, format)?;
        note(status::summary(&client.get(&contest_path(&invitations.contest, ""))?));
        Ok(())
    }

    fn terms(&self, client: &Client) -> Result<TermsRequest> {
        // This refuses, before anything is sent, the rules that `run` would refuse.
        let settings = self.rules.settings(self.games)?;
        let mut terms = TermsRequest::from(Terms {
            game: settings.game,
            limits: settings.limits,
            seed: self.rules.seed,
            time_zone: TimeZone::system().iana_name().unwrap_or("UTC").to_owned(),
            ..Terms::default()
        });
        terms.plugin = upload(client, self.rules.game()?)?;
        terms.plain.seats = self.rules.seats.map(u32::from);
        terms.plain.learning = self.rules.learning;
        match &self.rules.openings {
            Some(Openings::Drawn(plies)) => terms.openings = *plies,
            Some(Openings::Listed(path)) => terms.opening_lines = text_file::read(path)?,
            None => {}
        }
        Ok(without_offs(terms.changed_by(self)?))
    }
}

impl Set {
    pub fn run(self, client: &Client) -> Result<()> {
        let path = contest_path(&self.name, "/terms");
        // First, since it is slow, and a change made meanwhile would be undone.
        let plugin = self.game.map(|game| upload(client, game)).transpose()?;
        let mut new = without_offs(client.get::<TermsRequest>(&path)?.changed_by(&self)?);
        if let Some((game, plugin)) = self.game.zip(plugin) {
            new.game = game.name().to_owned();
            new.plugin = plugin;
        }

        if self.openings.is_some() {
            new.opening_lines.clear();
        }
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
            message!("setup-python-upgraded")
        } else {
            message!("setup-python-was-current")
        });
        Ok(())
    }
}

impl Copy {
    pub fn run(self, client: &Client) -> Result<()> {
        let copy: Invitations =
            client.post(&contest_path(&self.name, "/copies"), &json!({ "name": self.new_name }))?;
        note(message!("setup-copied", name = in_quotes(&copy.contest)));
        Ok(())
    }
}

impl Erase {
    pub fn run(self, client: &Client) -> Result<()> {
        if !self.yes {
            return Err(usage(message!("setup-confirm-erase", name = in_quotes(&self.name))));
        }
        client.delete(&contest_path(&self.name, ""))?;
        note(message!("setup-erased", name = in_quotes(&self.name)));
        status::note_health(client);
        Ok(())
    }
}
