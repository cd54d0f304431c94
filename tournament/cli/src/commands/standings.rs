use anyhow::Result;
use clap::Args;

use crate::options::TournamentOptions;
use crate::output::{TableFormat, standings};

#[derive(Args)]
pub struct Standings {
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    source: TournamentOptions,
}

impl Standings {
    pub fn run(self) -> Result<()> {
        let (store, tournament) = self.source.open()?;
        standings::Standings::read(&store, &tournament)?.print(self.format)
    }
}
