use anyhow::{Result, bail};
use clap::Args;
use tournoi_base::{Message, message};
use tournoi_contest::deadline;
use tournoi_contest::names::tidy;
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::groups::{Me, RoleName};
use tournoi_views::api::league::{GroupLeague, LeagueRow, LeagueState, LeagueView, VersionRating};
use tournoi_views::spreadsheet::Cell;
use tournoi_views::words::in_quotes;

use crate::failure::usage;
use crate::output::{TableFormat, join, note, own_games, print, print_rows};
use crate::remote::{Client, ContestOptions, contest_path};

const RATING_COLUMNS: [&str; 5] = ["version", "games", "rating", "rating_low", "rating_high"];

#[derive(Args)]
pub struct League {
    /// Show this group's rating over its versions, its next boss, its recent games and its forfeits
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    group: Option<String>,
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    remote: ContestOptions,
}

impl League {
    pub fn run(self) -> Result<()> {
        let client = &self.remote.connect()?.for_programs(self.format != TableFormat::Table);
        let contest: ContestView = client.get(&contest_path(&self.remote.name(client)?, ""))?;
        let me: Me = client.get("/me")?;
        match &self.group {
            Some(name) => self.print_group(client, group_id(client, &contest, me, name)?),
            None => self.print_table(client, &contest, is_staff(&me, &contest)),
        }
    }

    fn print_table(&self, client: &Client, contest: &ContestView, is_staff: bool) -> Result<()> {
        let view: LeagueView = client.get(&contest_path(&contest.name, "/league"))?;
        if view.state == LeagueState::Off && view.league.is_empty() {
            bail!(message!("league-is-off"));
        }
        let has_bosses = view.league.iter().any(|row| row.boss.is_some());
        let row = |row: &LeagueRow| {
            let boss = match row.boss {
                Some(level) => message!("is-boss-number", level = level),
                None => row
                    .best_boss
                    .as_ref()
                    .map_or(Message::default(), |boss| message!("has-beaten", boss = boss)),
            };
            let start = [Cell::Number(row.rank as i64), row.bot.clone().into()];
            start
                .into_iter()
                .chain(rating_cells(&row.rated))
                .chain(has_bosses.then(|| boss.into()))
                .collect()
        };
        let header = Vec::from_iter(
            ["rank", "bot"]
                .into_iter()
                .chain(self.rating_columns())
                .chain(has_bosses.then_some("boss")),
        );
        print_rows(self.format, &view, &header, view.league.iter().map(row))?;

        note(format!("\n{}", Message::pick("league-doing", view.state)));
        if view.unrated > 0 {
            note(message!("groups-unrated", count = view.unrated));
        }
        let frozen_at = view.frozen_at.map(|time| deadline::in_words(time, &contest.time_zone));
        view.notes(frozen_at, is_staff).into_iter().for_each(note);
        view.tournament.iter().for_each(|id| {
            note(format!("{} tournoi verify --tournament {id}", message!("verify-the-league")))
        });
        Ok(())
    }

    fn print_group(&self, client: &Client, group: u64) -> Result<()> {
        let view: GroupLeague = client.get(&format!("/groups/{group}/league"))?;
        if self.format == TableFormat::Table && view.history.is_empty() {
            note(message!("no-rating-to-show"));
        } else {
            print_rows(
                self.format,
                &view,
                &self.rating_columns(),
                view.history.iter().map(rating_cells),
            )?;
        }
        if self.format != TableFormat::Table {
            return Ok(());
        }
        let place =
            view.row.as_ref().map(|row| format!("{}.", message!("league-place", rank = row.rank)));
        let standing =
            join(place.into_iter().chain(view.climb().map(|climb| climb.to_string())), " ");
        let games = (!view.games.is_empty()).then(|| own_games::table(&view.games));
        let parts =
            [standing].into_iter().chain(games).chain(view.forfeits.iter().map(|log| log.text()));
        parts.filter(|part| !part.is_empty()).try_for_each(|part| print(format!("\n{part}")))
    }

    /// A terminal's are shorter, as in `standings`.
    fn rating_columns(&self) -> [&'static str; 5] {
        RATING_COLUMNS.map(|name| {
            if self.format == TableFormat::Table {
                name.trim_start_matches("rating_")
            } else {
                name
            }
        })
    }
}

fn rating_cells(rated: &VersionRating) -> Vec<Cell> {
    let version = rated.version.map(|version| Cell::Number(version.into())).unwrap_or_default();
    let ratings = [rated.rating, rated.rating_low, rated.rating_high]
        .map(|elo| Cell::Number(elo.round() as i64));
    [version, Cell::Number(rated.games.into())].into_iter().chain(ratings).collect()
}

fn is_staff(me: &Me, contest: &ContestView) -> bool {
    me.role == RoleName::Organiser
        || (me.role == RoleName::Assistant && me.contest.as_ref() == Some(&contest.name))
}

/// Only the staff can list the groups, so others find one in the table.
fn group_id(client: &Client, contest: &ContestView, me: Me, name: &str) -> Result<u64> {
    if let Some(own) =
        me.group.as_ref().filter(|own| own.name == tidy(name) && own.contest == contest.name)
    {
        return Ok(own.id);
    }
    let view: LeagueView = client.get(&contest_path(&contest.name, "/league"))?;
    match view.league.iter().find(|row| row.bot == tidy(name)) {
        Some(row) => Ok(row.group),
        None => Err(usage(message!("not-in-the-league", name = in_quotes(name)))),
    }
}
