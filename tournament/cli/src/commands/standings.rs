use anyhow::Result;
use clap::Args;
use tournoi_views::spreadsheet::{Cell, Dialect};

use crate::options::TournamentOptions;
use crate::output::{TableFormat, dialect_parser, print_sheet, standings};
use crate::remote::ContestOptions;

#[derive(Args)]
pub struct Standings {
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    /// Print a file for a spreadsheet, whatever --format says
    #[arg(long, value_parser = dialect_parser())]
    dialect: Option<Dialect>,
    #[command(flatten)]
    source: TournamentOptions,
    #[command(flatten)]
    remote: ContestOptions,
}

impl Standings {
    pub fn run(self) -> Result<()> {
        let (results, history) = match self.remote.connect_unless(&self.source.store.db)? {
            Some(client) => {
                let found = self.remote.tournament(
                    &client.for_programs(self.format != TableFormat::Table),
                    self.source.tournament,
                )?;
                if self.dialect.is_none() {
                    return standings::print_remote(&found, self.format);
                }
                (found.results, found.run.note.map(Cell::from))
            }
            None => {
                let (store, tournament) = self.source.open()?;
                let history = store.history_around(tournament.id)?.note(tournament.id);
                (standings::read(&store, &tournament)?, history.map(Cell::from))
            }
        };
        let Some(dialect) = self.dialect else {
            return standings::print(&results, history, self.format);
        };
        standings::warn_if_incomplete(&results);
        print_sheet(&results.sheet().with_note(history), dialect)
    }
}
