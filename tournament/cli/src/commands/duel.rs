use std::collections::HashSet;
use std::ffi::OsString;
use std::ops::ControlFlow;

use anyhow::Result;
use clap::{Args, value_parser};
use serde::Serialize;
use tournoi_core::sprt::{Conclusion, Sprt};
use tournoi_core::{GameContext, GameRecord, Tallies, Tally};
use tournoi_intake::Intake;
use tournoi_runner::{Arena, duel};
use tournoi_views::causes::Causes;
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;

use crate::failure::usage;
use crate::options::{self, MachineOptions, Openings, RuleOptions};
use crate::output::{self, Format, count, print, print_json, safe};
use crate::toolchain::python_runtime;

/// Bots that repeat themselves this many times in a row have nothing more to show.
const MAX_REPEATS: u32 = 50;

#[derive(Args)]
pub struct Duel {
    /// The new bot
    a: OsString,
    /// The one to beat
    b: OsString,
    /// The least gain worth finding, in Elo. Half of it takes four times the games
    #[arg(long, value_name = "ELO", default_value_t = 50, value_parser = value_parser!(u32).range(5..=400))]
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

#[derive(Serialize)]
struct Answer {
    bots: [String; 2],
    /// `stronger`, `not-stronger` or `undecided`.
    verdict: &'static str,
    sentence: String,
    games: u64,
    max_games: u32,
    #[serde(flatten)]
    tally: Tally,
    /// How many distinct pairs gave the first bot 0, ½, 1, 1½ and 2 points.
    pairs: [u32; 5],
    llr: f64,
    llr_bound: f64,
    margin: u32,
    seed: u64,
}

impl Duel {
    pub fn run(mut self) -> Result<()> {
        if self.rules.learning {
            return Err(usage(
                "the test needs games that do not depend on each other, so it cannot take --learning",
            ));
        }
        // The shortest games have few long openings.
        self.rules.openings.get_or_insert(Openings::Drawn(match self.rules.game {
            // Such games vary by themselves.
            game if game.hides()
                || (game.is_plugin() && tournoi_core::conformance::has_dice(game)?) =>
            {
                0
            }
            game if game.is_plugin() => (1..=6)
                .rfind(|&plies| tournoi_core::openings::draw(game, plies, 1, 0).is_ok())
                .unwrap_or(0),
            game if game.name().starts_with("hexapawn") => 1,
            _ => 6,
        }));
        let max_games = self.max_games & !1;
        let mut sweep = Sprt::new(self.margin.into());
        let least =
            2 * (1 + std::iter::repeat_with(|| sweep.add(4)).take_while(Option::is_none).count());
        if least > max_games as usize {
            output::note(format!(
                "warning: at this --margin, even a bot that wins every game needs {least} to be called stronger."
            ));
        }
        let settings = self.rules.settings(max_games)?;
        let field = Intake::gather(&[self.a, self.b], None, None)?
            .into_field(|flavour| python_runtime::get(flavour, &options::cache()))?;
        let spinner = output::spinner("Playing");
        let arena = Arena::of_field(&settings, &field, &self.machine.machine())?;
        let context = GameContext::friendly(&settings, &field.entrants);
        let (mut test, mut tallies, mut causes) =
            (Sprt::new(self.margin.into()), Tallies::default(), Causes::default());
        let (mut seen, mut repeats, mut conclusion) = (HashSet::new(), 0, None);
        duel(&arena, context, |pair| {
            for record in &pair {
                tallies.add(record);
                let logs = Log::all_of(&Shell::here(None), context, record).unwrap_or_default();
                logs.into_iter().for_each(|log| causes.add(log));
            }
            let half_points = pair.iter().map(first_bots_half_points).sum();
            let is_new =
                seen.insert(pair.map(|record| (record.played.moves, record.played.winner)));
            repeats = if is_new { 0 } else { repeats + 1 };
            conclusion = is_new.then(|| test.add(half_points)).flatten();
            if conclusion.is_some() || repeats == MAX_REPEATS {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        drop(spinner);

        let (bots, tally) =
            ([0, 1].map(|bot| field.entrants[bot].name.clone()), tallies.0[&(0, 1)]);
        let ([a, b], margin) = (bots.each_ref().map(|name| safe::line(name)), self.margin);
        let results = format!(
            "it won {}, lost {} and drew {} of {}",
            tally.wins,
            tally.losses,
            tally.draws,
            count(tally.games(), "game")
        );
        let (verdict, sentence) = match conclusion {
            Some(Conclusion::Stronger) => {
                ("stronger", format!("{a} is stronger than {b}: {results}."))
            }
            Some(Conclusion::NotStronger) if tally.losses > 2 * tally.wins => (
                "not-stronger",
                format!("{a} is not stronger than {b}, and looks weaker: {results}."),
            ),
            Some(Conclusion::NotStronger) => (
                "not-stronger",
                format!("{a} is not stronger than {b} by {margin} Elo or more: {results}."),
            ),
            None if repeats == MAX_REPEATS => {
                let distinct = count(seen.len(), "distinct pair");
                (
                    "undecided",
                    format!(
                        "There is no telling whether {a} is stronger than {b} from only {distinct} of games: {results}. Try other --openings."
                    ),
                )
            }
            None => (
                "undecided",
                format!(
                    "At the cap of {max_games} games, it is still unclear whether {a} is stronger than {b}: {results}."
                ),
            ),
        };
        let seed = settings.seed;
        if self.format == Format::Json {
            let (llr, llr_bound) = (test.log_likelihood_ratio(), Sprt::bound());
            return print_json(&Answer {
                bots,
                verdict,
                sentence,
                games: tally.games(),
                max_games,
                tally,
                pairs: test.counts,
                llr,
                llr_bound,
                margin,
                seed,
            });
        }
        let method = format!(
            "The test errs about once in 20, and stops at {max_games} games at most (seed {seed})."
        );
        print(format!("{}\n\n{sentence}\n{method}", causes.text()).trim_start())
    }
}

fn first_bots_half_points(GameRecord { fixture, played }: &GameRecord) -> usize {
    played.winner.map_or(1, |seat| if fixture.players[usize::from(seat) - 1] == 0 { 2 } else { 0 })
}
