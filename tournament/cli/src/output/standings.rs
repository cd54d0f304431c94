use anyhow::Result;
use tournoi_core::Tournament;
use tournoi_store::Store;
use tournoi_views::api::tournaments::TournamentView;
use tournoi_views::spreadsheet::Cell;
use tournoi_views::standings::{Standings, Strengths};

use super::{TableFormat, print_csv, print_json, sheet_as_table, warn};

pub fn read(store: &Store, tournament: &Tournament) -> Result<Standings> {
    let matches = store.tallies(tournament.id)?;
    Ok(Standings::new(
        tournament,
        &matches,
        &Strengths::new(tournament, &matches, &store.distinct(tournament)?),
    ))
}

/// `history` says that the tournament is a replay, or was replaced.
pub fn print(standings: &Standings, history: Option<Cell>, format: TableFormat) -> Result<()> {
    let mut sheet = standings.sheet();
    match format {
        TableFormat::Json => print_json(standings),
        TableFormat::Csv => {
            warn_if_incomplete(standings);
            let sheet = sheet.with_note(history);
            print_csv(&sheet.header, sheet.rows.into_iter().map(Ok))
        }
        TableFormat::Table => {
            sheet.header.iter_mut().for_each(|title| *title = title.replace("rating_", ""));
            let table = sheet_as_table(&sheet);
            super::print(format!("{}\n\n{table}\n\n{}", standings.title(), standings.notes()))
        }
    }
}

pub fn warn_if_incomplete(standings: &Standings) {
    if !standings.complete {
        warn(standings.title());
    }
}

/// In JSON, a server's tournament also has its state, and the version that each group played.
pub fn print_remote(tournament: &TournamentView, format: TableFormat) -> Result<()> {
    if format == TableFormat::Json {
        print_json(tournament)
    } else {
        print(&tournament.results, tournament.run.note.clone().map(Into::into), format)
    }
}
