use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use tournoi_core::{Entrant, GameContext};
use tournoi_intake::Intake;
use tournoi_runner::table::Table;
use tournoi_runner::{Arena, Machine};

use crate::options::{self, RuleOptions};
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
        let (settings, cache) = (self.rules.settings(GAMES)?, options::cache());
        let mut entrants =
            vec![Entrant::person("Person A".to_owned()), Entrant::person("Person B".to_owned())];
        let mut arena = None;
        if let Some(bot) = &self.bot {
            let field = Intake::gather(std::slice::from_ref(bot), None, None)?
                .into_field(|flavour| python_runtime::get(flavour, &cache))?;
            let _spinner = output::spinner("Preparing the bot");
            let loaded = arena.insert(Arena::of_field(
                &settings,
                &field,
                &Machine { jobs: 1, ..Machine::new(cache) },
            )?);
            entrants = vec![Entrant::person("Human".to_owned()), field.entrants[0].clone()];
            if let Some(failure) = loaded.start_failure(0)? {
                bail!(
                    "{} cannot start: {}",
                    safe::line(&entrants[1].name),
                    safe::line(&failure.reason.to_string())
                );
            }
        }
        let mut terminal = Terminal::new(
            GameContext::friendly(&settings, &entrants),
            self.rules.game,
            self.record.as_deref().map(Record::open).transpose()?,
        )?;
        let table =
            Table { settings: &settings, first_seat: self.player, opponent: arena.as_ref() };
        let played = table.run(&mut terminal);
        terminal.close()?;
        Ok(played?)
    }
}
