use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use tournoi_base::{Message, message};
use tournoi_code::{Compared, USUAL_PAIRS, closest_pairs};
use tournoi_core::survey::Answers;
use tournoi_core::{Game, Limits, Settings};
use tournoi_intake::{Content, HandIn, Intake, SourceFile};
use tournoi_runner::survey;
use tournoi_views::api::encode;
use tournoi_views::api::source::{FileView, SimilarPair, Similarity};

use crate::cache::cache;
use crate::failure::usage;
use crate::options::{self, MachineOptions, SeatsOption};
use crate::output::{self, StatusLine, TableFormat, join, note, print, print_rows, safe};
use crate::remote::{ContestOptions, contest_path};
use crate::roster_file::MatchOptions;
use crate::text_file;
use crate::toolchain::python_runtime;

/// Of each side of a passage, in a terminal.
const SIDE_COLUMNS: usize = 60;

#[derive(Args)]
pub struct Similar {
    /// Compare the hand-ins inside, taken as `run --from` takes them
    #[arg(long, value_name = "DIR|ZIP", conflicts_with_all = ["contest", "server", "token"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    groups: MatchOptions,
    /// An earlier year's hand-ins too: a folder or a zip, or on a server a contest's name
    #[arg(long, value_name = "NAME")]
    earlier: Option<String>,
    /// A Python file that you gave to the class, and that counts for nothing. Repeat it for each
    #[arg(long, value_name = "FILE", requires = "from")]
    given: Vec<PathBuf>,
    /// The game that the bots of --from play
    #[arg(long, default_value = "awale", value_parser = crate::game::parse)]
    game: &'static dyn Game,
    #[command(flatten)]
    seats: SeatsOption,
    /// Compare the code alone, and run no bot
    #[arg(long)]
    code_only: bool,
    /// Each bot's time for all the positions, on its clock
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = options::duration)]
    budget: Duration,
    /// How many pairs to list
    #[arg(long, value_name = "N", default_value_t = USUAL_PAIRS)]
    top: usize,
    /// Also show each pair's matching passages, side by side
    #[arg(long)]
    passages: bool,
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    remote: ContestOptions,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Similar {
    pub fn run(mut self) -> Result<()> {
        if self.from.is_none() && self.seats.seats.is_some() {
            return Err(usage(message!("similar-takes-contests-seats")));
        }
        self.game = self.seats.seat(self.game)?;
        let found = match &self.from {
            Some(class) => self.compare(class)?,
            None => self.ask_server()?,
        };
        let share =
            |share: Option<f64>| share.map(|share| format!("{share:.2}")).unwrap_or_default();
        let row = |pair: &SimilarPair| {
            [
                pair.bots.to_vec(),
                vec![share(pair.code), share(pair.moves), pair.positions.to_string()],
            ]
            .concat()
        };
        print_rows(
            self.format,
            &found,
            &["bot", "other", "code", "same moves", "positions"],
            found.pairs.iter().map(row),
        )?;
        if self.passages && self.format == TableFormat::Table {
            found.pairs.iter().try_for_each(print_passages)?;
        }
        note(format!(
            "\n{}\n{}",
            message!("similar-key", count = found.bots),
            message!("similar-is-a-hint")
        ));
        Ok(())
    }

    fn ask_server(&self) -> Result<Similarity> {
        let client = self.remote.connect().map_err(|_| usage(message!("similar-needs-a-class")))?;
        let query = format!(
            "/similar?earlier={}&top={}&code_only={}&seconds={}",
            encode(self.earlier.as_deref().unwrap_or_default()),
            self.top,
            self.code_only,
            self.budget.as_secs()
        );
        let status = StatusLine::new(Message::default());
        let found = client.wait(
            &contest_path(&self.remote.name(&client)?, &query),
            |now: &Similarity| {
                status.show(|| message!("similar-waiting", count = now.waiting));
                now.waiting == 0 || now.trouble.is_some()
            },
        )?;
        match found.trouble {
            Some(why) => bail!(message!("remote-will-retry", why = why)),
            None => Ok(found),
        }
    }

    fn compare(&self, class: &Path) -> Result<Similarity> {
        let read = |path: &PathBuf| {
            Ok(SourceFile { path: "given.py".to_owned(), text: text_file::read(path)? })
        };
        let given: Vec<SourceFile> = self.given.iter().map(read).collect::<Result<_>>()?;
        let mut intake = Intake::from_arguments(&[], Some(class), None)?;
        self.groups.apply(&mut intake)?;
        let current = intake.hand_ins.len();
        if let Some(earlier) = self.earlier.as_ref().map(Path::new) {
            let year = earlier.file_stem().unwrap_or_default().to_string_lossy();
            let hand_ins = Intake::from_arguments(&[], Some(earlier), None)?.hand_ins.into_iter();
            intake
                .hand_ins
                .extend(hand_ins.map(|one| HandIn { name: format!("{year}/{}", one.name), ..one }));
        }
        let compared = |(index, one): (usize, &HandIn)| {
            let sources = match &one.taken.content {
                Content::Python(bundle) => bundle.sources(),
                Content::Refused(failure) => {
                    output::warn(message!(
                        "similar-leaves-out",
                        bot = safe::line(&one.name),
                        why = failure.reason
                    ));
                    Vec::new()
                }
                _ => Vec::new(),
            };
            Compared {
                name: one.name.clone(),
                is_earlier: index >= current,
                sources,
                answers: Answers::new(),
            }
        };
        let mut bots: Vec<Compared> = intake.hand_ins.iter().enumerate().map(compared).collect();
        if !self.code_only {
            bots.iter_mut()
                .zip(self.survey(intake)?)
                .for_each(|(bot, answers)| bot.answers = answers);
        }
        Ok(Similarity {
            bots: bots.len(),
            pairs: closest_pairs(bots, self.game, &given, self.top),
            waiting: 0,
            trouble: None,
        })
    }

    fn survey(&self, intake: Intake) -> Result<Vec<Answers>> {
        let plugin = self.game.file();
        let settings = Settings::of(self.game, 1, 0, Limits::default());
        let mut lineup = intake.into_lineup(|flavour| python_runtime::get(flavour, &cache()))?;
        lineup.blobs.extend(plugin.map(|file| (file.plugin.digest.clone(), file.wasm.clone())));
        let _spinner = output::spinner(message!("similar-waiting", count = lineup.entrants.len()));
        let fetch = |digest: &str| Ok(lineup.blobs[digest].clone());
        Ok(survey::ask(&settings, &lineup.entrants, self.budget, &self.machine.machine(), fetch)?)
    }
}

fn print_passages(SimilarPair { bots, passages, .. }: &SimilarPair) -> Result<()> {
    let column = |bot: &str, side: &FileView| {
        let lines = side
            .lines
            .iter()
            .map(|line| format!("{:>4} {}", line.number, line.text.replace('\t', "    ")));
        Vec::from_iter(
            [format!("== {bot}: {}", side.path)]
                .into_iter()
                .chain(lines)
                .map(|line| safe::line(&line)),
        )
    };
    for sides in passages {
        let [left, right] = [0, 1].map(|at| column(&bots[at], &sides[at]));
        let line = |at: usize| {
            let [left, right] = [&left, &right].map(|side| side.get(at).map_or("", String::as_str));
            format!("{left:SIDE_COLUMNS$.SIDE_COLUMNS$} | {right:.SIDE_COLUMNS$}")
        };
        print(format!("\n{}", join((0..left.len().max(right.len())).map(line), "\n")))?;
    }
    Ok(())
}
