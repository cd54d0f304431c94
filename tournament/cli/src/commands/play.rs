use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use tournoi_base::{Locale, Message, message};
use tournoi_contest::opponents::sound_seat;
use tournoi_core::{Entrant, GameContext, MAX_SEATS};
use tournoi_intake::{Intake, Lineup};
use tournoi_runner::table::{self, Table};
use tournoi_runner::{Arena, Machine};

use crate::cache;
use crate::failure::usage;
use crate::options::RuleOptions;
use crate::output::{self, safe};
use crate::play::Terminal;
use crate::play::record::Record;
use crate::toolchain::python_runtime;

/// Enough openings for a long evening.
const GAMES: u32 = 40;

#[derive(Args)]
pub struct Play {
    /// A .py or .wasm file, a folder or .zip, or ref:alphabeta:4 and the like: one for each other seat, or one for them all [default: other people]
    #[arg(value_name = "BOT")]
    bot: Vec<OsString>,
    /// Your seat in the first game; 1 moves first
    #[arg(long, visible_alias = "seat", value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=i64::from(MAX_SEATS)))]
    player: u8,
    /// Add each finished game to this file, with the JSON of `games`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let settings = self.rules.settings(GAMES)?;
        let game = self.rules.game()?;
        let first_seat = sound_seat(self.player, game.seats()).map_err(|why| usage(why.message))?;
        table::check_bot_count(game, self.bot.len()).map_err(usage)?;
        let cache = cache::cache();
        let mut bots = Vec::new();
        let mut arena = None;
        if !self.bot.is_empty() {
            let mut lineup = Lineup::default();
            // One at a time, so that they sit in the order given, and one may be named twice.
            for bot in &self.bot {
                let one = Intake::from_arguments(std::slice::from_ref(bot), None, None)?
                    .into_lineup(|flavour| python_runtime::get(flavour, &cache))?;
                lineup.entrants.extend(one.entrants.into_iter().take(1));
                lineup.blobs.extend(one.blobs);
            }
            let _spinner = output::spinner(message!("spinner-bot"));
            let loaded = arena.insert(Arena::of_field(
                &settings,
                &lineup,
                &Machine { jobs: 1, ..Machine::new(cache) },
            )?);
            for (index, entrant) in lineup.entrants.iter().enumerate() {
                if let Some(failure) = loaded.start_failure(index)? {
                    bail!(message!(
                        "terminal-bot-cannot-start",
                        bot = safe::line(&entrant.name),
                        why = safe::line(&failure.reason.to_string())
                    ));
                }
            }
            bots = named_apart(&lineup.entrants, usize::from(game.seats()) - 1);
        }
        let entrants = entrants_in(Locale::of_process(), &bots, game.seats());
        // JSON is the same in any language, the people's names included.
        let open = |path| Record::open(path, entrants_in(Locale::English, &bots, game.seats()));
        let mut terminal = Terminal::new(
            GameContext::friendly(&settings, &entrants),
            game,
            self.record.as_deref().map(open).transpose()?,
        )?;
        let table = Table { settings: &settings, first_seat, opponents: arena.as_ref() };
        let played = table.run(&mut terminal);
        terminal.close()?;
        Ok(played?)
    }
}

/// One entrant for each of `seats`. Those that share a name get a letter.
fn named_apart(bots: &[Entrant], seats: usize) -> Vec<Entrant> {
    let seated = || bots.iter().cycle().take(seats);
    let name_apart = |(bot, letter): (&Entrant, char)| {
        let is_alone = seated().filter(|other| other.name == bot.name).count() == 1;
        let name = if is_alone { bot.name.clone() } else { format!("{} {letter}", bot.name) };
        Entrant { name, ..bot.clone() }
    };
    seated().zip('A'..).map(name_apart).collect()
}

fn entrants_in(locale: Locale, bots: &[Entrant], seats: u8) -> Vec<Entrant> {
    let person = |name: Message| Entrant::person(name.text(locale));
    if bots.is_empty() {
        let letters = ('A'..).take(seats.into());
        letters.map(|letter| person(message!("terminal-person", letter = letter))).collect()
    } else {
        [&[person(message!("terminal-human"))], bots].concat()
    }
}
