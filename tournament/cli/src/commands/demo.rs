use std::ffi::OsString;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use tournoi_base::message;
use tournoi_core::{Limits, MAX_SEED, Settings, registry};
use tournoi_host::ENGINE;
use tournoi_intake::Intake;
use tournoi_store::Store;

use super::forfeits;
use crate::options::{self, DbOption, MachineOptions};
use crate::output::{TableFormat, commands, note, print, standings};
use crate::{progress, toolchain};

#[derive(Args)]
pub struct Demo {
    /// Time for one move, on the bot's clock
    #[arg(long, value_name = "TIME", default_value = "50ms", value_parser = options::duration)]
    move_time: Duration,
    /// Fixes every game [default: random, and printed]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MAX_SEED))]
    seed: Option<u64>,
    #[arg(long, value_enum, default_value = "table")]
    format: TableFormat,
    #[command(flatten)]
    store: DbOption,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Demo {
    pub fn run(self) -> Result<bool> {
        let db = &self.store.db;
        let machine = self.machine.machine();
        let store = Store::create(db)?;
        note(message!("demo-broken-bots"));
        let bots: Vec<OsString> =
            toolchain::examples::build(&machine.cache)?.into_iter().map(Into::into).collect();
        let lineup = Intake::from_arguments(&bots, None, None)?
            .into_lineup(|flavour| toolchain::python_runtime::get(flavour, &machine.cache))?;

        note(message!("demo-move-time", time = self.move_time));
        let limits = Limits::new(self.move_time, None, true);
        let settings = Settings::new(
            registry::GAMES[0].name(),
            10,
            self.seed.unwrap_or_else(options::random_seed),
            limits,
        );
        let tournament = store.add_tournament(settings, ENGINE, lineup.entrants, &lineup.blobs)?;
        let complete = progress::play(&store, db, &tournament, &machine)?;

        if self.format == TableFormat::Table {
            print(format!("\n{}\n", forfeits::explain(&store, db, &tournament, None)?))?;
        }
        standings::print(&standings::read(&store, &tournament)?, None, self.format)?;
        let replay =
            commands::on_store(db, &["replay", &store.span(tournament.id)?.start.to_string()]);
        let new = commands::line(["new", "my-bot", "--lang", "rust"]);
        note(format!("\n{}", message!("demo-next-steps", replay = replay, new = new)));
        Ok(complete)
    }
}
