use anyhow::Result;
use clap::Args;

use crate::options::TournamentOptions;
use crate::output::{TableFormat, standings};
use crate::remote::ContestOptions;

#[derive(Args)]
pub struct Standings {
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    source: TournamentOptions,
    #[command(flatten)]
    remote: ContestOptions,
}

impl Standings {
    pub fn run(self) -> Result<()> {
        if let Some(client) = self.remote.connect_unless(&self.source.store.db)? {
            return standings::print_remote(
                &self.remote.tournament(&client, self.source.tournament)?,
                self.format,
            );
        }
        let (store, tournament) = self.source.open()?;
        standings::print(&standings::read(&store, &tournament)?, self.format)
    }
}
