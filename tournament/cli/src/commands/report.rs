use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tournoi_base::Size;
use tournoi_server::report::{self, ReportOptions};

use crate::options::TournamentOptions;
use crate::output::note;
use crate::remote::ContestOptions;
use crate::toolchain::files;

#[derive(Args)]
pub struct Report {
    /// The page to write
    #[arg(short, long, value_name = "FILE.html", default_value = "report.html")]
    output: PathBuf,
    /// Include each forfeit's reason, traceback and output, which may quote a group's code
    #[arg(long)]
    with_output: bool,
    #[arg(long, default_value = "en", value_parser = ["en", "fr"])]
    lang: String,
    /// The most distinct games to include as replays, at about 10 KB each
    #[arg(long, value_name = "N", default_value_t = report::USUAL_REPLAYS)]
    max_replays: usize,
    #[command(flatten)]
    source: TournamentOptions,
    #[command(flatten)]
    remote: ContestOptions,
}

impl Report {
    pub fn run(self) -> Result<()> {
        let Self { with_output, lang, max_replays, .. } = self;
        let page = match self.remote.connect_unless(&self.source.store.db)? {
            Some(client) => {
                let id = self.remote.graded(&client, self.source.tournament)?.run.id;
                client.download(&format!("/tournaments/{id}/report.html?with_output={with_output}&language={lang}&max_replays={max_replays}"))?
            }
            None => {
                let (store, tournament) = self.source.open_graded()?;
                crate::game::load_stored(&store, &tournament.settings)?;
                report::render(
                    &store,
                    &tournament,
                    None,
                    &ReportOptions { with_output, language: lang, max_replays },
                )?
                .into_bytes()
            }
        };
        files::replace(&self.output, &page)?;
        note(format!("Wrote {} ({})", self.output.display(), Size(page.len() as u64)));
        Ok(())
    }
}
