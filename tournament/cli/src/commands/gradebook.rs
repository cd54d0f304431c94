use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use tournoi_base::message;
use tournoi_contest::roster;
use tournoi_core::{Reference, Tournament};
use tournoi_runner::assessment::assess;
use tournoi_store::Selection;
use tournoi_views::api::tournaments::GradebookProgress;
use tournoi_views::gradebook::{self, Student};
use tournoi_views::roster::RosterMatch;
use tournoi_views::spreadsheet::Dialect;

use crate::failure::usage;
use crate::options::{MachineOptions, TournamentOptions};
use crate::output::{self, dialect_parser, join, note_written, safe, standings, warn};
use crate::remote::{Client, ContestOptions};
use crate::text_file;
use crate::toolchain::files;

#[derive(Args)]
pub struct Gradebook {
    /// Who is in each group. Groups are matched to bots by name. A server has its own
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Reference opponents that every bot also meets: ref:random,ref:alphabeta:4
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    ladder: Vec<Reference>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE.csv")]
    output: Option<PathBuf>,
    /// [default: excel with -o, and comma without]
    #[arg(long, value_parser = dialect_parser())]
    dialect: Option<Dialect>,
    #[command(flatten)]
    source: TournamentOptions,
    #[command(flatten)]
    remote: ContestOptions,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Gradebook {
    pub fn run(self) -> Result<()> {
        let dialect = self.dialect.unwrap_or(if self.output.is_some() {
            Dialect::Excel
        } else {
            Dialect::Comma
        });
        let spinner = output::spinner(message!("spinner-ladder"));
        let content = match self.remote.connect_unless(&self.source.store.db)? {
            Some(client) => self.download(&client, dialect)?,
            None => self.make(dialect)?,
        };
        drop(spinner);
        match &self.output {
            Some(path) => files::replace(path, &content).map(|()| note_written(path)),
            None => Ok(std::io::stdout().write_all(&content)?),
        }
    }

    fn download(&self, client: &Client, dialect: Dialect) -> Result<Vec<u8>> {
        if self.roster.is_some() {
            return Err(usage(message!("gradebook-has-roster")));
        }
        let id = self.remote.graded(client, self.source.tournament)?.run.id;
        let ladder = join(&self.ladder, ",");
        let progress = client.wait(
            &format!("/tournaments/{id}/gradebook?ladder={ladder}"),
            |now: &GradebookProgress| now.ready || now.trouble.is_some(),
        )?;
        ensure!(
            progress.ready,
            message!("remote-will-retry", why = progress.trouble.unwrap_or_default())
        );
        client
            .download(&format!("/tournaments/{id}/gradebook.csv?ladder={ladder}&dialect={dialect}"))
    }

    fn make(&self, dialect: Dialect) -> Result<Vec<u8>> {
        let (store, tournament) = self.source.open_graded()?;
        let students = self.students(&tournament)?;
        let standings = &standings::read(&store, &tournament)?;
        ensure!(standings.complete, message!("gradebook-unfinished", id = tournament.id));
        let book = gradebook::Gradebook {
            tournament: &tournament,
            standings,
            forfeits: gradebook::forfeits_by_kind(store.games(&tournament, Selection::Forfeited))?,
            ladder: &self.ladder,
            assessments: &assess(
                &tournament,
                &store.tallies(tournament.id)?.proven(),
                &self.ladder,
                &self.machine.machine(),
                |digest| Ok(store.blob(digest)?),
            )?,
        };
        let history = store.history_around(tournament.id)?.note(tournament.id);
        Ok(book.sheet(&students).with_note(history).encode(dialect))
    }

    fn students(&self, tournament: &Tournament) -> Result<Vec<Student>> {
        let mut matched = RosterMatch::new(&tournament.entrants);
        if let Some(path) = &self.roster {
            for group in roster::parse(&roster::decode(&text_file::bytes(path)?)?)? {
                if !matched.add_group(&group.name, group.people()) {
                    warn(message!("gradebook-group-has-no-bot", group = safe::line(&group.name)));
                }
            }
        }
        Ok(matched.into_students())
    }
}
