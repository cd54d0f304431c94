use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tournoi_views::api::tournaments::TournamentView;
use tournoi_views::spreadsheet::Dialect;

use crate::output::{dialect_parser, note, note_written};
use crate::remote::{self, Client, contest_path};
use crate::toolchain::files;

#[derive(Args)]
pub struct HandIns {
    name: String,
    #[arg(short, long, value_name = "FILE.zip")]
    output: PathBuf,
    /// Only the versions that play, as `run --from` takes them
    #[arg(long)]
    playing: bool,
    /// Only the versions that played in this tournament, laid out in the same way
    #[arg(long, value_name = "ID", conflicts_with = "playing")]
    tournament: Option<u64>,
    /// The same, for the tournament that the grades come from
    #[arg(long, conflicts_with_all = ["playing", "tournament"])]
    graded: bool,
    /// That of the zip's index.csv
    #[arg(long, value_parser = dialect_parser(), default_value = "comma")]
    dialect: Dialect,
}

impl HandIns {
    pub fn run(self, client: &Client) -> Result<()> {
        let mut query = format!("/hand-ins?playing={}&dialect={}", self.playing, self.dialect);
        let graded = self.graded.then(|| remote::graded(client, &self.name)).transpose()?;
        if let Some(id) = graded.or(self.tournament) {
            client
                .get::<TournamentView>(&format!("/tournaments/{id}"))?
                .run
                .note
                .iter()
                .for_each(note);
            query += &format!("&tournament={id}");
        }
        let archive = client.download(&contest_path(&self.name, &query))?;
        files::replace(&self.output, &archive)?;
        note_written(&self.output);
        Ok(())
    }
}
