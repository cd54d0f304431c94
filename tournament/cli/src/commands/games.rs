use anyhow::Result;
use clap::Args;
use serde::Serialize;
use tournoi_core::{GameRecord, Kind, Tournament, Verdict};
use tournoi_store::Selection;

use crate::options::{TournamentOptions, find_bot};
use crate::output::{TableFormat, join, print, print_csv, print_json_list, table};

const COLUMNS: [&str; 8] =
    ["id", "player 1", "player 2", "result", "winner", "score", "moves", "forfeits"];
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
}

#[derive(Serialize)]
pub struct GameView<'a> {
    id: u64,
    pub players: Vec<&'a str>,
    moves: Vec<i32>,
    result: Verdict,
    winner: Option<u8>,
    score: Option<Vec<i32>>,
    forfeits: Vec<ForfeitView<'a>>,
    seeds: Vec<u64>,
    fuel: Vec<u64>,
}

#[derive(Serialize)]
struct ForfeitView<'a> {
    bot: &'a str,
    seat: u8,
    ply: usize,
    kind: Kind,
    reason: String,
    reproducible: bool,
}

impl Games {
    pub fn run(self) -> Result<()> {
        let (store, tournament) = self.source.open()?;
        let bot = self.bot.map(|name| find_bot(&tournament, &name)).transpose()?;
        let wanted =
            |record: &GameRecord| bot.is_none_or(|bot| record.fixture.players.contains(&bot));
        let games = (store.games(&tournament, Selection::All))
            .filter(|record| record.as_ref().map_or(true, wanted))
            .map(|record| Ok(GameView::new(&tournament, record?)));
        if self.format == TableFormat::Json {
            return print_json_list("games", games);
        }
        let mut rows =
            games.map(|game: Result<GameView<'_>>| Ok(game?.row(self.format))).peekable();
        if self.format == TableFormat::Csv {
            return print_csv(&COLUMNS, rows);
        }
        loop {
            print(table(&COLUMNS, &rows.by_ref().take(TABLE_ROWS).collect::<Result<Vec<_>>>()?))?;
            if rows.peek().is_none() {
                return Ok(());
            }
        }
    }
}

impl<'a> GameView<'a> {
    pub fn new(tournament: &'a Tournament, GameRecord { fixture, played }: GameRecord) -> Self {
        let players: Vec<&str> =
            fixture.players.iter().map(|&bot| &*tournament.entrants[bot].name).collect();
        let forfeits = played.forfeits.into_iter().map(|forfeit| ForfeitView {
            bot: players[usize::from(forfeit.seat) - 1],
            seat: forfeit.seat,
            ply: forfeit.ply,
            kind: forfeit.failure.kind,
            reason: forfeit.failure.reason,
            reproducible: forfeit.failure.reproducible,
        });
        Self {
            id: fixture.id,
            forfeits: forfeits.collect(),
            players,
            moves: played.moves,
            result: played.verdict,
            winner: played.winner,
            score: played.score,
            seeds: fixture.seeds,
            fuel: played.fuel,
        }
    }

    fn winner(&self) -> Option<&str> {
        self.winner.map(|seat| self.players[usize::from(seat) - 1])
    }

    /// The result as a sentence.
    pub fn ending(&self) -> String {
        match (self.winner(), &self.score) {
            (Some(winner), Some(score)) => {
                format!("{winner} wins. The score is {}.", join(score, "-"))
            }
            (Some(winner), None) => format!("{winner} wins by forfeit."),
            (None, Some(score)) => format!("A draw. The score is {}.", join(score, "-")),
            (None, None) => "Both forfeit.".to_owned(),
        }
    }

    fn row(&self, format: TableFormat) -> Vec<String> {
        // A spreadsheet would read 12-36 as a date.
        let separator = if format == TableFormat::Csv { " to " } else { "-" };
        vec![
            self.id.to_string(),
            self.players[0].to_owned(),
            self.players[1].to_owned(),
            self.result.name().to_owned(),
            self.winner().unwrap_or_default().to_owned(),
            join(self.score.iter().flatten(), separator),
            self.moves.len().to_string(),
            join(
                self.forfeits.iter().map(|forfeit| format!("{}: {}", forfeit.bot, forfeit.kind)),
                ", ",
            ),
        ]
    }
}
