use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use tournoi_base::{Locale, Message, message};
use tournoi_core::{Entrant, GameContext};
use tournoi_intake::Intake;
use tournoi_runner::table::Table;
use tournoi_runner::{Arena, Machine};

use crate::cache;
use crate::options::RuleOptions;
use crate::output::{self, safe};
use crate::play::Terminal;
use crate::play::record::Record;
use crate::toolchain::python_runtime;

/// Enough openings for a long evening.
const GAMES: u32 = 40;

#[derive(Args)]
pub struct Play {
    /// A .py or .wasm file, a folder or .zip, or ref:alphabeta:4 and the like [default: another person]
    bot: Option<OsString>,
    /// Your seat in the first game; 1 moves first
    #[arg(long, visible_alias = "seat", value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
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
        let cache = cache::cache();
        let mut bot_entrant = None;
        let mut arena = None;
        if let Some(bot) = &self.bot {
            let lineup = Intake::from_arguments(std::slice::from_ref(bot), None, None)?
                .into_lineup(|flavour| python_runtime::get(flavour, &cache))?;
            let _spinner = output::spinner(message!("spinner-bot"));
            let loaded = arena.insert(Arena::of_field(
                &settings,
                &lineup,
                &Machine { jobs: 1, ..Machine::new(cache) },
            )?);
            let entrant = bot_entrant.insert(lineup.entrants[0].clone());
            if let Some(failure) = loaded.start_failure(0)? {
                bail!(message!(
                    "terminal-bot-cannot-start",
                    bot = safe::line(&entrant.name),
                    why = safe::line(&failure.reason.to_string())
                ));
            }
        }
        let entrants = entrants_in(Locale::of_process(), bot_entrant.clone());
        // JSON is the same in any language, the people's names included.
        let open = |path| Record::open(path, entrants_in(Locale::English, bot_entrant));
        let mut terminal = Terminal::new(
            GameContext::friendly(&settings, &entrants),
            self.rules.game()?,
            self.record.as_deref().map(open).transpose()?,
        )?;
        let table =
            Table { settings: &settings, first_seat: self.player, opponent: arena.as_ref() };
        let played = table.run(&mut terminal);
        terminal.close()?;
        Ok(played?)
    }
}

fn entrants_in(locale: Locale, bot: Option<Entrant>) -> Vec<Entrant> {
    let person = |name: Message| Entrant::person(name.text(locale));
    match bot {
        Some(bot) => vec![person(message!("terminal-human")), bot],
        None => {
            ['A', 'B'].map(|letter| person(message!("terminal-person", letter = letter))).to_vec()
        }
    }
}
