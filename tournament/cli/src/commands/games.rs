use anyhow::Result;
use clap::Args;
use tournoi_base::{Message, message};
use tournoi_core::GameRecord;
use tournoi_store::Selection;
use tournoi_views::api::encode;
use tournoi_views::game::GameView;
use tournoi_views::names;
use tournoi_views::spreadsheet::{Cell, Sheet};

use crate::options::{TournamentOptions, find_bot};
use crate::output::{TableFormat, join, print, print_csv, print_json_list, sheet_as_table};
use crate::remote::ContestOptions;

/// A table is laid out in memory, so a long one is printed in parts.
const TABLE_ROWS: usize = 10_000;

#[derive(Args)]
pub struct Games {
    /// Only this bot's games
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    bot: Option<String>,
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    source: TournamentOptions,
    #[command(flatten)]
    remote: ContestOptions,
}

impl Games {
    pub fn run(self) -> Result<()> {
        if let Some(client) = self.remote.connect_unless(&self.source.store.db)? {
            let id = self.remote.tournament(&client, self.source.tournament)?.run.id;
            let bot = encode(self.bot.as_deref().unwrap_or_default());
            return self.print(client.pages(&format!("/tournaments/{id}/games?bot={bot}")));
        }
        let (store, tournament) = self.source.open()?;
        let bot = self.bot.as_ref().map(|name| find_bot(&tournament, name)).transpose()?;
        let wanted =
            |record: &GameRecord| bot.is_none_or(|bot| record.fixture.players.contains(&bot));
        let games = (store.games(&tournament, Selection::All))
            .filter(|record| record.as_ref().map_or(true, wanted))
            .map(|record| Ok(GameView::new(&tournament, record?)));
        self.print(games)
    }

    fn print(&self, games: impl Iterator<Item = Result<GameView>>) -> Result<()> {
        if self.format == TableFormat::Json {
            return print_json_list("games", games);
        }
        let mut games = games.peekable();
        let first = games.peek().and_then(|game| game.as_ref().ok());
        let columns = columns(first.map_or(2, |game| game.players.len()));
        let mut rows = games.map(|game| Ok(row(&game?, self.format))).peekable();
        if self.format == TableFormat::Csv {
            return print_csv(&columns, rows);
        }
        loop {
            let part: Vec<_> = rows.by_ref().take(TABLE_ROWS).collect::<Result<_>>()?;
            print(sheet_as_table(&Sheet::new(&columns, part)))?;
            if rows.peek().is_none() {
                return Ok(());
            }
        }
    }
}

fn columns(seats: usize) -> Vec<String> {
    let mut columns = vec!["id".to_owned()];
    columns.extend((1..=seats).map(|seat| format!("player {seat}")));
    columns.extend(["result", "winner", "score", "moves", "forfeits"].map(str::to_owned));
    columns.extend((seats > 2).then(|| "places".to_owned()));
    columns
}

fn row(game: &GameView, format: TableFormat) -> Vec<Cell> {
    // A spreadsheet would read 12-36 as a date.
    let separator = if format == TableFormat::Csv { " to " } else { "-" };
    let forfeits = game
        .forfeits
        .iter()
        .map(|one| message!("at-place", place = one.bot, why = names::kind(one.kind)));
    let mut cells = vec![game.id.to_string().into()];
    cells.extend(game.players.iter().cloned().map(Cell::from));
    cells.extend([
        names::verdict(game.result).into(),
        game.winner().unwrap_or_default().to_owned().into(),
        join(game.score.iter().flatten(), separator).into(),
        game.moves.len().to_string().into(),
        match game.forfeits.is_empty() {
            true => String::new().into(),
            false => Message::join(forfeits, ", ").into(),
        },
    ]);
    cells.extend((game.players.len() > 2).then(|| join(&game.places, separator).into()));
    cells
}
