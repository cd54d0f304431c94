use anyhow::Result;
use tournoi_core::Tournament;
use tournoi_server::api::tournaments::TournamentView;
use tournoi_store::Store;
use tournoi_views::standings::{Standings, Strengths};

use super::{TableFormat, note, print_csv, print_json, table};

pub fn read(store: &Store, tournament: &Tournament) -> Result<Standings> {
    let matches = store.matches(tournament.id)?;
    Ok(Standings::new(
        tournament,
        &matches,
        &Strengths::new(tournament, &matches, &store.distinct(tournament)?),
    ))
}

pub fn print(standings: &Standings, format: TableFormat) -> Result<()> {
    match format {
        TableFormat::Json => print_json(standings),
        TableFormat::Csv => {
            if !standings.complete {
                note(format!("warning: {}", standings.title()));
            }
            print_csv(&Standings::COLUMNS, standings.rows().map(Ok))
        }
        TableFormat::Table => {
            let table = table(
                &[&Standings::COLUMNS[..7], &["low", "high"]].concat(),
                &standings.rows().collect::<Vec<_>>(),
            );
            super::print(format!("{}\n\n{table}\n\n{}", standings.title(), standings.notes()))
        }
    }
}

/// In JSON, a server's tournament also has its state, and the version that each group played.
pub fn print_remote(tournament: &TournamentView, format: TableFormat) -> Result<()> {
    if format == TableFormat::Json {
        print_json(tournament)
    } else {
        print(&tournament.results, format)
    }
}
