use std::ffi::OsString;

use anyhow::Result;
use clap::{Args, value_parser};
use tournoi_base::message;
use tournoi_core::{GameContext, duel, openings};
use tournoi_intake::Intake;
use tournoi_runner::Arena;
use tournoi_views::causes::Causes;
use tournoi_views::commands::Shell;
use tournoi_views::duel::DuelView;
use tournoi_views::forfeit::Log;

use crate::cache;
use crate::failure::usage;
use crate::options::{MachineOptions, Openings, RuleOptions};
use crate::output::{self, Format, print, print_json, warn};
use crate::toolchain::python_runtime;

#[derive(Args)]
pub struct Duel {
    /// The new bot
    a: OsString,
    /// The one to beat
    b: OsString,
    /// The least gain worth finding, in Elo. Half of it takes four times the games
    #[arg(long, value_name = "ELO", default_value_t = duel::USUAL_MARGIN, value_parser = value_parser!(u32).range(5..=400))]
    margin: u32,
    /// Stop after this many games, even with no answer
    #[arg(long, visible_alias = "games", value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(2..=100_000))]
    max_games: u32,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    machine: MachineOptions,
}

impl Duel {
    pub fn run(mut self) -> Result<()> {
        if self.rules.learning {
            return Err(usage(message!("duel-cannot-learn")));
        }
        if self.rules.openings.is_none() {
            self.rules.openings = Some(Openings::Drawn(openings::usual_plies(self.rules.game()?)?));
        }
        // Each deal is played from every seat.
        let seats = self.rules.game()?.seats();
        let max_games = (self.max_games / u32::from(seats)).max(1) * u32::from(seats);
        let fewest = duel::fewest_games(self.margin, seats);
        if fewest > max_games as usize {
            warn(message!("duel-needs-more-games", games = fewest));
        }
        let settings = self.rules.settings(max_games)?;
        let mut lineup = Intake::from_arguments(&[self.a, self.b], None, None)?
            .into_lineup(|flavour| python_runtime::get(flavour, &cache::cache()))?;
        lineup.entrants.extend(settings.fillers(2));
        let spinner = output::spinner(message!("spinner-playing"));
        let arena = Arena::of_field(&settings, &lineup, &self.machine.machine())?;
        let context = GameContext::friendly(&settings, &lineup.entrants);
        let mut evidence = duel::Duel::new(self.margin, seats);
        let mut causes = Causes::default();
        tournoi_runner::duel(&arena, context, |deal| {
            for record in &deal {
                let logs = Log::all_of(&Shell::here(None), context, record).unwrap_or_default();
                logs.into_iter().for_each(|log| causes.add(log));
            }
            evidence.add(deal)
        })?;
        drop(spinner);

        let bots = [0, 1].map(|bot| lineup.entrants[bot].name.clone());
        let answer = DuelView::new(&evidence, bots, &settings, self.margin);
        match self.format {
            Format::Json => print_json(&answer),
            Format::Table => print(format!("{}\n\n{}", causes.text(), answer.text()).trim_start()),
        }
    }
}
