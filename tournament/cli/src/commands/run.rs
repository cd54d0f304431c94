use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};
use tournoi_base::message;
use tournoi_contest::Seeding;
use tournoi_core::{Reference, Tournament, openings};
use tournoi_host::ENGINE;
use tournoi_intake::{Content, Intake};
use tournoi_store::Store;

use crate::cache::cache;
use crate::failure::usage;
use crate::options::{DbOption, MachineOptions, RuleOptions, ScheduleOptions};
use crate::output::{TableFormat, commands, hand_ins, note, safe, standings, warn};
use crate::progress;
use crate::roster_file::MatchOptions;
use crate::toolchain::python_runtime;

const MAX_GAMES: u64 = 100_000_000;

#[derive(Args)]
pub struct Run {
    /// A .py or .wasm file, a folder or .zip of Python files, or a reference opponent (ref:random, ref:greedy, ref:minimax:4,
    /// ref:alphabeta:6, ref:mcts:1000, ref:learner, ref:settler). NAME=BOT gives it a name, and FILE.py:FUNCTION plays that function in place of ia
    #[arg(value_name = "BOT", required_unless_present_any = ["resume", "from"])]
    bots: Vec<OsString>,
    /// Take each hand-in inside as a bot: a flat folder, a folder a group, or Moodle's or Canvas's zip
    #[arg(long, value_name = "DIR|ZIP")]
    from: Option<PathBuf>,
    #[command(flatten)]
    groups: MatchOptions,
    /// Finish the latest tournament, with its own bots and rules
    #[arg(long, conflicts_with_all = ["bots", "from", "games", "play_repeats", "RuleOptions", "ScheduleOptions"])]
    resume: bool,
    /// With --resume, the tournament to finish
    #[arg(long, value_name = "ID", conflicts_with_all = ["bots", "from"])]
    tournament: Option<u64>,
    /// Games for each pair; seats alternate. With more seats: deals for each bot, played from every seat
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Play even the games that provably repeat an earlier one
    #[arg(long)]
    play_repeats: bool,
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    schedule: ScheduleOptions,
    #[command(flatten)]
    store: DbOption,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Run {
    pub fn run(self) -> Result<bool> {
        let db = &self.store.db;
        let (store, tournament) = if self.resume {
            let tournament = Store::open(db)?.tournament(self.tournament)?;
            (Store::create(db)?, tournament)
        } else {
            self.begin()?
        };
        let complete = progress::play(&store, db, &tournament, &self.machine.machine())?;
        let standings = standings::read(&store, &tournament)?;
        standings::print(&standings, None, self.format)?;
        if standings.forfeits() > 0 {
            let command = commands::on_store(db, &["forfeits"]);
            note(format!(
                "\n{}",
                message!("run-see-forfeits", command = command, count = standings.forfeits())
            ));
        }
        Ok(complete)
    }

    /// The names of an earlier tournament's bots, the best first, if a knockout is seeded from one.
    fn ranking(&self, intake: &Intake) -> Result<Vec<String>> {
        let id = match self.schedule.seeding {
            None | Some(Seeding::Order) => return Ok(Vec::new()),
            Some(Seeding::Tournament(id)) => id,
            Some(Seeding::League | Seeding::Graded) => {
                return Err(usage(message!("seeding-needs-a-server")));
            }
        };
        let store = Store::open(&self.store.db)?;
        let earlier = standings::read(&store, &store.tournament(Some(id))?)?;
        if !earlier.complete {
            return Err(usage(message!("nothing-to-seed-from")));
        }
        let ranking = Vec::from_iter(earlier.standings.into_iter().map(|row| row.bot));
        for newcomer in intake.hand_ins.iter().filter(|one| !ranking.contains(&one.name)) {
            warn(message!("seeded-last", bot = safe::line(&newcomer.name), id = id));
        }
        Ok(ranking)
    }

    fn begin(&self) -> Result<(Store, Tournament)> {
        let mut intake =
            Intake::from_arguments(&self.bots, self.from.as_deref(), Some(&self.store.db))?;
        self.groups.apply(&mut intake)?;
        hand_ins::announce(&intake);
        let mut settings = self.rules.settings(self.games)?;
        settings.play_repeats = self.play_repeats;
        settings.pairing = self.schedule.pairing(intake.hand_ins.len())?;
        settings.pairing.suits(settings.seats).map_err(usage)?;
        settings.tie_break_openings = openings::for_tie_breaks(
            self.rules.game()?,
            settings.pairing,
            &settings.openings,
            settings.seed,
        )
        .map_err(usage)?;
        let ranking = self.ranking(&intake)?;
        Seeding::sort(&mut intake.hand_ins, &ranking, |one| one.name.clone());
        match settings.game_count(intake.hand_ins.len()) {
            0 => {
                return Err(usage(message!("run-needs-two-bots")));
            }
            games if games > MAX_GAMES => {
                return Err(usage(message!(
                    "run-too-many-games",
                    games = games,
                    limit = MAX_GAMES
                )));
            }
            _ => {}
        }
        if settings.seats == 2 && self.games % 2 == 1 {
            warn(message!("run-odd-games"));
            if !settings.openings.is_empty() {
                warn(message!("run-odd-opening"));
            }
        }
        if !settings.learning
            && intake
                .hand_ins
                .iter()
                .any(|one| matches!(one.taken.content, Content::Reference(Reference::Learner)))
        {
            warn(message!("run-learner-forgets"));
        }
        for one in &intake.hand_ins {
            if let Content::Reference(reference) = one.taken.content {
                reference.suits(self.rules.game()?).map_err(usage)?;
            }
        }
        let store = Store::create(&self.store.db)?;
        let mut lineup = intake.into_lineup(|flavour| python_runtime::get(flavour, &cache()))?;
        lineup.entrants.extend(settings.fillers(lineup.entrants.len()));
        lineup.blobs.extend(
            self.rules.game()?.file().map(|file| (file.plugin.digest.clone(), file.wasm.clone())),
        );
        let tournament = store.add_tournament(settings, ENGINE, lineup.entrants, &lineup.blobs)?;
        Ok((store, tournament))
    }
}
