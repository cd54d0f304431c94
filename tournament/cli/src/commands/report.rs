use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tournoi_base::{Locale, Size, message};
use tournoi_server::report::{self, ReportOptions};

use crate::locale;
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
    /// The language of the page, and of messages [default: en for the page]
    #[arg(long, value_parser = ["en", "fr"])]
    lang: Option<String>,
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
        let Self { with_output, max_replays, .. } = self;
        // The page is for others to read, so this computer's locale has no say.
        let lang = self
            .lang
            .unwrap_or_else(|| locale::asked_for().unwrap_or(Locale::English).code().to_owned());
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
        note(message!(
            "file-was-written-with-size",
            file = self.output,
            size = Size(page.len() as u64)
        ));
        Ok(())
    }
}
