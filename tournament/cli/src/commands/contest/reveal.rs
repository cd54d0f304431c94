//! Showing a private tournament, one step at a time.

use anyhow::Result;
use clap::{Args, ValueEnum};
use tournoi_base::message;
use tournoi_contest::reveal::RevealOrder;
use tournoi_core::{Standing, Tally};
use tournoi_views::api::reveal::{RevealChange, RevealView};
use tournoi_views::api::tournaments::EditionView;
use tournoi_views::spreadsheet::Cell;

use crate::failure::usage;
use crate::output::{TableFormat, note, print, print_rows};
use crate::remote::{self, Client, contest_path};

#[derive(Args)]
pub struct Reveal {
    name: String,
    /// Show one more round or place
    #[arg(long, conflicts_with_all = ["step", "all"])]
    next: bool,
    /// Show this many rounds or places; 0 hides the tournament, even if it was public
    #[arg(long, value_name = "N", conflicts_with = "all")]
    step: Option<usize>,
    /// Make the whole tournament public
    #[arg(long)]
    all: bool,
    /// Go round by round, or from the last place to the first; a change starts again from nothing
    #[arg(long, value_enum)]
    by: Option<Order>,
    /// Let everyone watch this game
    #[arg(long, value_name = "GAME_ID")]
    game: Option<u64>,
    /// The tournament to show [default: the current one]
    #[arg(long, value_name = "ID")]
    tournament: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    Rounds,
    Places,
}

impl Reveal {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let id = self.tournament.map_or_else(|| remote::current(client, &self.name), Ok)?;
        let all: Vec<EditionView> =
            client.pages(&contest_path(&self.name, "/tournaments")).collect::<Result<_>>()?;
        if all.iter().all(|run| run.id != id) {
            return Err(usage(message!("no-tournament", id = id)));
        }
        let path = format!("/tournaments/{id}/reveal");
        let mut shown: RevealView = client.get(&path)?;
        let order = self.by.map(|by| match by {
            Order::Rounds => RevealOrder::Rounds,
            Order::Places => RevealOrder::Places,
        });
        let reached = if order.is_some_and(|order| order != shown.order) { 0 } else { shown.step };
        let step = self.step.or(self.next.then_some(reached + 1));
        if order.is_some() || step.is_some() || self.all || self.game.is_some() {
            shown =
                client.put(&path, &RevealChange { order, step, all: self.all, game: self.game })?;
        }

        let row =
            |Standing { rank, bot, tally: Tally { wins, losses, draws, .. }, .. }: &Standing| {
                let counts = [*wins, *losses, *draws].map(|count| Cell::Number(count as i64));
                [Cell::Number(*rank as i64), bot.clone().into()].into_iter().chain(counts).collect()
            };
        match &shown.bracket {
            Some(bracket) if format == TableFormat::Table => print(bracket.text())?,
            _ if format == TableFormat::Table && shown.standings.is_empty() => {}
            _ => print_rows(
                format,
                &shown,
                &["rank", "bot", "wins", "losses", "draws"],
                shown.standings.iter().map(row),
            )?,
        }
        note(shown.progress());
        shown.game.into_iter().for_each(|game| {
            note(message!(
                "game-is-showing-at",
                url = format!("{}/games/{game}/show", client.address)
            ))
        });
        Ok(())
    }
}
