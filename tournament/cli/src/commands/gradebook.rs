use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use tournoi_base::message;
use tournoi_contest::formula::Formula;
use tournoi_core::{Reference, Tournament};
use tournoi_runner::assessment::assess;
use tournoi_store::Selection;
use tournoi_views::api::encode;
use tournoi_views::api::marks::MarksView;
use tournoi_views::gradebook::{self, Student};
use tournoi_views::marks::{Export, parse_formula};
use tournoi_views::roster::RosterMatch;
use tournoi_views::spreadsheet::Dialect;

use crate::failure::usage;
use crate::options::{MachineOptions, TournamentOptions};
use crate::output::{self, dialect_parser, join, note, note_written, safe, standings, warn};
use crate::remote::{self, Client, ContestOptions};
use crate::roster_file::GroupsLike;
use crate::toolchain::files;

#[derive(Args)]
pub struct Gradebook {
    /// Who is in each group. Groups are matched to bots by name. A server has its own
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    only: GroupsLike,
    /// A formula for a mark column: 'round(10 + 10 * wins / games, 1)' [default: a contest's own]
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    mark: Option<String>,
    /// Write the file that this site's grade import takes
    #[arg(long = "for", value_name = "SITE", value_parser = ["moodle"], conflicts_with = "dialect")]
    site: Option<String>,
    /// Reference opponents that every bot also meets: ref:random,ref:alphabeta:4
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    ladder: Vec<Reference>,
    /// The file to write; a name in .xlsx gives a workbook [default: standard output]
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
        let form = self.form()?;
        let spinner = output::spinner(message!("spinner-ladder"));
        let (content, marks) = match self.remote.connect_unless(&self.source.store.db)? {
            Some(client) => self.download(&client, form)?,
            None => self.make(form)?,
        };
        drop(spinner);
        match &self.output {
            Some(path) => files::replace(path, &content).map(|()| note_written(path))?,
            None => std::io::stdout().write_all(&content)?,
        }
        marks
            .filter(|_| self.site.is_some())
            .iter()
            .flat_map(MarksView::notes_for_moodle)
            .for_each(note);
        Ok(())
    }

    fn form(&self) -> Result<Export> {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        let is_workbook = extension.is_some_and(|extension| extension.eq_ignore_ascii_case("xlsx"));
        Ok(match (&self.site, self.dialect) {
            (Some(_), _) if is_workbook => return Err(usage(message!("moodle-takes-csv"))),
            (Some(_), _) => Export::Moodle,
            (None, Some(dialect)) => Export::Csv(dialect),
            (None, None) if is_workbook => Export::Workbook,
            (None, None) if self.output.is_some() => Export::Csv(Dialect::Excel),
            (None, None) => Export::Csv(Dialect::Comma),
        })
    }

    fn download(&self, client: &Client, form: Export) -> Result<(Vec<u8>, Option<MarksView>)> {
        if self.roster.is_some() {
            return Err(usage(message!("gradebook-has-roster")));
        }
        // A wrong formula is a wrong command line, here as with no server.
        self.formula()?;
        let id = self.remote.graded(client, self.source.tournament)?.run.id;
        let mark = self.mark.as_ref().map(|text| format!("&mark={}", encode(text)));
        let query = format!("ladder={}{}", join(&self.ladder, ","), mark.unwrap_or_default());
        remote::prepare_gradebook(client, id, &query)?;
        let route = |name: &str| format!("/tournaments/{id}/{name}?{query}");
        Ok(match form {
            Export::Csv(dialect) => {
                (client.download(&format!("{}&dialect={dialect}", route("gradebook.csv")))?, None)
            }
            Export::Workbook => (client.download(&route("gradebook.xlsx"))?, None),
            Export::Moodle => {
                (client.download(&route("moodle.csv"))?, Some(client.get(&route("marks"))?))
            }
        })
    }

    fn formula(&self) -> Result<Option<Formula>> {
        parse_formula(self.mark.as_deref().unwrap_or_default(), &self.ladder).map_err(usage)
    }

    fn make(&self, form: Export) -> Result<(Vec<u8>, Option<MarksView>)> {
        let formula = self.formula()?;
        if self.site.is_some() && (formula.is_none() || self.roster.is_none()) {
            return Err(usage(message!("moodle-needs-flags")));
        }
        let (store, tournament) = self.source.open_graded()?;
        let students = &self.students(&tournament)?;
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
            students,
            bosses: None,
        };
        let marks = book.marks(formula.as_ref()).map_err(usage)?;
        let history = store.history_around(tournament.id)?.note(tournament.id);
        Ok((book.export(&marks, history, form)?, Some(marks)))
    }

    fn students(&self, tournament: &Tournament) -> Result<Vec<Student>> {
        let mut matched = RosterMatch::new(tournament.ranked());
        for group in self.only.read_if_given(self.roster.as_deref())?.unwrap_or_default().groups {
            if !matched.add_group(&group.name, &group.members) {
                warn(message!("gradebook-group-has-no-bot", group = safe::line(&group.name)));
            }
        }
        Ok(matched.into_students())
    }
}
