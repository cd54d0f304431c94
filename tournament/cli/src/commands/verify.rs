use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use serde::Serialize;
use tournoi_base::{Message, message, message_field};
use tournoi_core::{Bot, GameRecord, Reference, Tallies, Tournament};
use tournoi_host::ENGINE;
use tournoi_runner::verify::{Finding, expected_schedule, verify};
use tournoi_store::{Selection, Store};
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;

use crate::options::{MachineOptions, TournamentOptions};
use crate::output::{Format, print, print_json};
use crate::progress;

#[derive(Args)]
pub struct Verify {
    /// One game, whose forfeits are then shown again [default: the whole tournament]
    #[arg(conflicts_with = "tournament")]
    game_id: Option<u64>,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    source: TournamentOptions,
    #[command(flatten)]
    machine: MachineOptions,
}

#[derive(Default, Serialize)]
struct Verification {
    ok: bool,
    tournament: u64,
    same_engine: bool,
    verified: u64,
    /// Games of the schedule that the store lacks.
    unplayed: u64,
    /// The standings are not the sum of the stored games.
    standings_differ: bool,
    different: Vec<UnverifiedGame>,
    skipped: Vec<UnverifiedGame>,
    /// When one game was asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    forfeits: Vec<Log>,
}

message_field!(reason, reason_message: Message);

#[derive(Serialize)]
struct UnverifiedGame {
    game_id: u64,
    #[serde(flatten, with = "reason")]
    reason: Message,
}

impl Verify {
    pub fn run(self) -> Result<bool> {
        let db = &self.source.store.db;
        let store = Store::open(db)?;
        let (tournament, single) = match self.game_id {
            Some(id) => {
                let tournament = store.tournament_of_game(id)?;
                let record = store.game(id)?;
                (without_bystanders(tournament, &record), Some(record))
            }
            None => (store.tournament(self.source.tournament)?, None),
        };
        let arena = progress::load(&store, &tournament, &self.machine.machine())?;
        let tallied = store.tallies(tournament.id)?;
        let schedule = expected_schedule(&tournament, store.matches(tournament.id)?, &tallied);
        let (records, total): (Box<dyn Iterator<Item = _> + Send>, _) = match single {
            Some(record) => {
                let id = record.fixture.id;
                let first = if schedule.contains(id) { schedule.series_of(id).start } else { id };
                (Box::new((first..=id).map(|id| store.game(id))), 1)
            }
            None => (
                Box::new(store.games(&tournament, Selection::All)),
                tournament.game_count(&tallied),
            ),
        };

        let same_engine = tournament.engine == ENGINE;
        let mut report =
            Verification { tournament: tournament.id, same_engine, ..Verification::default() };
        let mut summed = Tallies::default();
        let records = records.inspect(|record| record.iter().for_each(|record| summed.add(record)));
        let bar = ProgressBar::new(total);
        let mut last = None;
        verify(&arena, &tournament, &schedule, records, self.game_id.unwrap_or(0), |finding| {
            bar.inc(1);
            match finding {
                Finding::Same(record) => {
                    report.verified += 1;
                    last = Some(record);
                }
                Finding::Differs { id, reason } => {
                    report.different.push(UnverifiedGame { game_id: id, reason })
                }
                Finding::Skipped { id, reason } => {
                    report.skipped.push(UnverifiedGame { game_id: id, reason })
                }
            }
        })?;
        bar.finish_and_clear();
        if let Some(record) = last.filter(|_| self.game_id.is_some()) {
            report.forfeits = Log::all_of(&Shell::here(Some(db)), &tournament, &record)?;
        }
        report.different.sort_by_key(|game| game.game_id);
        report.skipped.sort_by_key(|game| game.game_id);
        let seen = report.verified + (report.different.len() + report.skipped.len()) as u64;
        report.unplayed = total.saturating_sub(seen);
        // A tournament that is still being played has no one sum.
        let is_settled = self.game_id.is_none() && tallied == store.tallies(tournament.id)?;
        report.standings_differ = is_settled && summed != tallied;
        report.ok = report.different.is_empty() && !report.standings_differ;
        match self.format {
            Format::Json => print_json(&report)?,
            Format::Table => report.print()?,
        }
        Ok(report.ok)
    }
}

/// Spares compiling a whole class to run one game.
fn without_bystanders(mut tournament: Tournament, record: &GameRecord) -> Tournament {
    let players = &record.fixture.players;
    for (index, entrant) in tournament.entrants.iter_mut().enumerate() {
        if !players.contains(&index) {
            entrant.bot = Bot::Reference { name: Reference::Random };
        }
    }
    tournament
}

impl Verification {
    fn print(&self) -> Result<()> {
        for log in &self.forfeits {
            print(format!("{}\n", log.text()))?;
        }
        for UnverifiedGame { game_id, reason } in &self.skipped {
            print(message!("verify-skipped", reason = reason, id = game_id))?;
        }
        for UnverifiedGame { game_id, reason } in &self.different {
            print(message!("verify-differs", reason = reason, id = game_id))?;
        }
        if self.standings_differ {
            print(message!("verify-standings-differ"))?;
        }
        if self.unplayed > 0 {
            print(message!("verify-incomplete", count = self.unplayed))?;
        }
        print(message!(
            "verify-summary",
            id = self.tournament,
            same = self.verified,
            different = self.different.len(),
            skipped = self.skipped.len()
        ))
    }
}
