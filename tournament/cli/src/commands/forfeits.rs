use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use tournoi_core::Tournament;
use tournoi_store::{Selection, Store};

use crate::export::export;
use crate::options::{TournamentOptions, find_bot};
use crate::output::forfeit::{Causes, Log};
use crate::output::{TableFormat, join, note, print, print_csv, print_json_list, safe};

const COLUMNS: [&str; 10] = [
    "game_id",
    "bot",
    "seat",
    "ply",
    "kind",
    "reason",
    "place",
    "board",
    "legal_moves",
    "reproduce",
];

#[derive(Args)]
pub struct Forfeits {
    /// Only this bot's forfeits
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    bot: Option<String>,
    /// Also write each distinct forfeit in this folder, as a test in the bot's language
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    /// The table groups repeats of one cause; JSON and CSV list every forfeit
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    source: TournamentOptions,
}

impl Forfeits {
    pub fn run(self) -> Result<()> {
        let (store, tournament) = self.source.open()?;
        let db = &self.source.store.db;
        let bot = self.bot.map(|name| find_bot(&tournament, &name)).transpose()?;
        if let Some(folder) = &self.export {
            let causes = causes(&store, db, &tournament, bot)?;
            for test in export(&store, &tournament, causes.first_cases(), folder)? {
                note(format!("Wrote {}", safe::line(&test.to_string_lossy())));
            }
        }
        let logs = logs(&store, db, &tournament, bot);
        match self.format {
            TableFormat::Table => print(explain(&store, db, &tournament, bot)?),
            TableFormat::Json => print_json_list("forfeits", logs),
            TableFormat::Csv => print_csv(&COLUMNS, logs.map(|log| log.map(row))),
        }
    }
}

/// Each cause of forfeit, told once.
pub fn explain(
    store: &Store,
    db: &Path,
    tournament: &Tournament,
    bot: Option<usize>,
) -> Result<String> {
    let causes = causes(store, db, tournament, bot)?;
    let whose = bot.map_or(String::new(), |bot| format!(" by {:?}", tournament.entrants[bot].name));
    Ok(if causes.is_empty() {
        format!("No forfeit{whose} in tournament {}.", tournament.id)
    } else {
        causes.text()
    })
}

fn causes(store: &Store, db: &Path, tournament: &Tournament, bot: Option<usize>) -> Result<Causes> {
    let mut causes = Causes::default();
    for log in logs(store, db, tournament, bot) {
        causes.add(log?);
    }
    Ok(causes)
}

fn logs(
    store: &Store,
    db: &Path,
    tournament: &Tournament,
    bot: Option<usize>,
) -> impl Iterator<Item = Result<Log>> {
    let wanted = move |log: &Log| bot.is_none_or(|bot| tournament.entrants[bot].name == log.bot);
    store.games(tournament, Selection::Forfeited).flat_map(move |record| {
        match record.map_err(Into::into).and_then(|record| Log::all_of(db, tournament, &record)) {
            Ok(logs) => logs.into_iter().filter(wanted).map(Ok).collect(),
            Err(error) => vec![Err(error)],
        }
    })
}

fn row(Log { game_id, bot, forfeit, reproduce, .. }: Log) -> Vec<String> {
    vec![
        join(game_id, ""),
        bot,
        forfeit.seat.to_string(),
        forfeit.ply.to_string(),
        forfeit.failure.kind.to_string(),
        forfeit.failure.reason,
        forfeit.failure.place.unwrap_or_default(),
        join(forfeit.board, " "),
        join(forfeit.legal_moves, " "),
        reproduce,
    ]
}
