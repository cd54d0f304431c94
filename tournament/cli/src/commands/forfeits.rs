use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use tournoi_base::message;
use tournoi_core::Tournament;
use tournoi_store::{Selection, Store};
use tournoi_views::api::encode;
use tournoi_views::api::games::{BriefForfeit, ToldForfeit};
use tournoi_views::causes::Causes;
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::forfeit_text;
use tournoi_views::words::in_quotes;

use crate::export::export;
use crate::options::{LocaleOption, TournamentOptions, find_bot};
use crate::output::{TableFormat, join, note_written, print, print_csv, print_json_list};
use crate::remote::{Client, ContestOptions};
use crate::toolchain::files;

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
    #[command(flatten)]
    locale: LocaleOption,
    /// The table groups repeats of one cause; JSON and CSV list every forfeit
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    source: TournamentOptions,
    #[command(flatten)]
    remote: ContestOptions,
}

impl Forfeits {
    pub fn run(self) -> Result<()> {
        if let Some(client) = self.remote.connect_unless(&self.source.store.db)? {
            return self.run_remote(&client);
        }
        let (store, tournament) = self.source.open()?;
        crate::game::load_stored(&store, &tournament.settings)?;
        let db = &self.source.store.db;
        let bot = self.bot.map(|name| find_bot(&tournament, &name)).transpose()?;
        if let Some(folder) = &self.export {
            let causes = causes(&store, db, &tournament, bot)?;
            for test in
                export(&store, &tournament, causes.first_cases(), folder, self.locale.get())?
            {
                note_written(&test);
            }
        }
        let logs = logs(&store, db, &tournament, bot);
        match self.format {
            TableFormat::Table => print(explain(&store, db, &tournament, bot)?),
            TableFormat::Json => print_json_list("forfeits", logs),
            TableFormat::Csv => print_csv(&COLUMNS, logs.map(|log| log.map(row))),
        }
    }

    fn run_remote(&self, client: &Client) -> Result<()> {
        let id = self.remote.tournament(client, self.source.tournament)?.run.id;
        let path = format!(
            "/tournaments/{id}/forfeits?bot={}",
            encode(self.bot.as_deref().unwrap_or_default())
        );
        let mut causes = Causes::default();
        let mut withheld = BTreeMap::new();
        if self.format == TableFormat::Table || self.export.is_some() {
            for told in client.pages(&path) {
                match told? {
                    ToldForfeit::Full(log) => causes.add(*log),
                    ToldForfeit::Brief(brief) => {
                        let key = (brief.bot, brief.kind.to_string());
                        withheld.entry(key).or_insert((brief.kind, 0)).1 += 1;
                    }
                }
            }
        }
        for (folder, log) in
            self.export.iter().flat_map(|folder| causes.first_cases().map(move |log| (folder, log)))
        {
            let game = join(log.game_id, "");
            let seat = log.forfeit.seat;
            let file = folder.join(format!("game-{game}-player-{seat}.zip"));
            let test = format!("/games/{game}/tests/{seat}?lang={}", self.locale.get().code());
            files::replace(&file, &client.download(&test)?)?;
            note_written(&file);
        }
        match self.format {
            TableFormat::Json => print_json_list("forfeits", client.pages::<ToldForfeit>(&path)),
            TableFormat::Csv => {
                print_csv(&COLUMNS, client.pages(&path).map(|told| told.map(remote_row)))
            }
            TableFormat::Table if causes.is_empty() && withheld.is_empty() => {
                print(message!("forfeits-none-such", id = id))
            }
            TableFormat::Table => {
                let titles = withheld
                    .iter()
                    .map(|((bot, _), &(kind, count))| forfeit_text::title(bot, kind, Some(count)));
                let mut parts = vec![causes.text()];
                if !withheld.is_empty() {
                    parts
                        .extend([join(titles, "\n"), message!("forfeits-are-private").to_string()]);
                }
                print(parts.join("\n\n").trim_start())
            }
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
    let id = tournament.id;
    Ok(match bot {
        _ if !causes.is_empty() => causes.text(),
        None => message!("forfeits-none", id = id).to_string(),
        Some(bot) => {
            message!("forfeits-none-by", id = id, bot = in_quotes(&tournament.entrants[bot].name))
                .to_string()
        }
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
    let shell = Shell::here(Some(db));
    let wanted = move |log: &Log| bot.is_none_or(|bot| tournament.entrants[bot].name == log.bot);
    store.games(tournament, Selection::Forfeited).flat_map(move |record| {
        match record
            .map_err(anyhow::Error::from)
            .and_then(|record| Ok(Log::all_of(&shell, tournament, &record)?))
        {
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
        forfeit.failure.reason.english(),
        forfeit.failure.place.unwrap_or_default(),
        join(forfeit.board, " "),
        join(forfeit.legal_moves, " "),
        reproduce,
    ]
}

fn remote_row(told: ToldForfeit) -> Vec<String> {
    match told {
        ToldForfeit::Full(log) => row(*log),
        ToldForfeit::Brief(BriefForfeit { game_id, bot, seat, ply, kind, .. }) => {
            let mut cells =
                vec![game_id.to_string(), bot, seat.to_string(), ply.to_string(), kind.to_string()];
            cells.resize(COLUMNS.len(), String::new());
            cells
        }
    }
}
