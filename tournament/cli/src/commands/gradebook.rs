use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use tournoi_core::{Reference, Tournament};
use tournoi_runner::assessment::assess;
use tournoi_server::api::gradebook::Progress;
use tournoi_server::roster;
use tournoi_store::Selection;
use tournoi_views::gradebook::{self, Student};
use tournoi_views::spreadsheet::Dialect;

use crate::failure::usage;
use crate::options::{MachineOptions, TournamentOptions};
use crate::output::{self, DialectName, join, note, safe, standings};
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
    #[arg(long, value_enum)]
    dialect: Option<DialectName>,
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
            DialectName::Excel
        } else {
            DialectName::Comma
        });
        let spinner = output::spinner("Playing the ladder");
        let content = match self.remote.connect_unless(&self.source.store.db)? {
            Some(client) => self.download(&client, &dialect.name())?,
            None => self.make(dialect.into())?,
        };
        drop(spinner);
        match &self.output {
            Some(path) => {
                files::replace(path, &content).map(|()| note(format!("Wrote {}", path.display())))
            }
            None => Ok(std::io::stdout().write_all(&content)?),
        }
    }

    fn download(&self, client: &Client, dialect: &str) -> Result<Vec<u8>> {
        if self.roster.is_some() {
            return Err(usage(
                "a contest has its own roster, so --roster is for local tournaments",
            ));
        }
        let (id, ladder) =
            (self.remote.graded(client, self.source.tournament)?.run.id, join(&self.ladder, ","));
        let progress = client
            .wait(&format!("/tournaments/{id}/gradebook?ladder={ladder}"), |now: &Progress| {
                now.ready || now.trouble.is_some()
            })?;
        ensure!(
            progress.ready,
            "the server failed, and will try again: {}",
            progress.trouble.unwrap_or_default()
        );
        client
            .download(&format!("/tournaments/{id}/gradebook.csv?ladder={ladder}&dialect={dialect}"))
    }

    fn make(&self, dialect: Dialect) -> Result<Vec<u8>> {
        let (store, tournament) = self.source.open_graded()?;
        let (students, standings) =
            (self.students(&tournament)?, &standings::read(&store, &tournament)?);
        ensure!(
            standings.complete,
            "tournament {} is not finished; `run --resume` finishes it",
            tournament.id
        );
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

    /// Nobody is dropped: a group with no bot and a bot with no group each get a row.
    fn students(&self, tournament: &Tournament) -> Result<Vec<Student>> {
        let listed = self
            .roster
            .as_ref()
            .map(|path| anyhow::Ok(roster::parse(&roster::decode(&text_file::bytes(path)?)?)?))
            .transpose()?;
        let student = |name: &str, email: &str, group: &str, entrant: Option<usize>| {
            let digest = entrant.and_then(|entrant| tournament.entrants[entrant].bot.digest());
            let version = digest.map(|digest| format!("sha256:{digest:.12}")).unwrap_or_default();
            Student {
                name: name.to_owned(),
                email: email.to_owned(),
                group: group.to_owned(),
                entrant,
                version,
            }
        };
        let plain = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let (names, mut students): (Vec<&String>, _) =
            (tournament.entrants.iter().map(|entrant| &entrant.name).collect(), Vec::new());
        for group in listed.iter().flatten() {
            let alike: Vec<usize> =
                (0..names.len()).filter(|&bot| plain(names[bot]) == plain(&group.name)).collect();
            let entrant = names
                .iter()
                .position(|&name| *name == group.name)
                .or(alike.first().copied().filter(|_| alike.len() == 1));
            if entrant.is_none() {
                note(format!(
                    "warning: no one bot is named like the group {}, so its results are blank.",
                    safe::line(&group.name)
                ));
            }
            students.extend(
                group.people().map(|(name, email)| student(name, email, &group.name, entrant)),
            );
        }
        for (bot, name) in names.iter().enumerate() {
            if students.iter().all(|student| student.entrant != Some(bot)) {
                students.push(student("", "", name, Some(bot)));
            }
        }
        Ok(students)
    }
}
