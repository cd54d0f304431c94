use anyhow::Result;
use serde::Serialize;
use tournoi_core::{Limits, Standing, Tournament};
use tournoi_host::{Size, Time};
use tournoi_store::Store;

use super::{TableFormat, count, note, print, print_csv, print_json, table};

const COLUMNS: [&str; 6] = ["rank", "bot", "wins", "losses", "draws", "forfeits"];

#[derive(Serialize)]
pub struct Standings<'a> {
    tournament: u64,
    game: &'a str,
    seed: u64,
    complete: bool,
    games_played: u64,
    games_planned: u64,
    engine: &'a str,
    limits: LimitsView,
    standings: Vec<Standing>,
}

#[derive(Serialize)]
pub struct LimitsView {
    move_time_ns: u64,
    real_time_ns: u64,
    fuel: bool,
    memory_bytes: u64,
}

impl From<Limits> for LimitsView {
    fn from(Limits { move_time, real_time, fuel, memory_bytes, .. }: Limits) -> Self {
        let [move_time_ns, real_time_ns] =
            [move_time, real_time].map(|time| time.as_nanos() as u64);
        Self { move_time_ns, real_time_ns, fuel, memory_bytes }
    }
}

impl<'a> Standings<'a> {
    pub fn read(store: &Store, tournament: &'a Tournament) -> Result<Self> {
        let names: Vec<&str> = tournament.entrants.iter().map(|entrant| &*entrant.name).collect();
        let standings = tournoi_core::standings(&names, &store.matches(tournament.id)?);
        let games_played = standings.iter().map(|row| row.tally.games()).sum::<u64>() / 2;
        Ok(Self {
            tournament: tournament.id,
            game: &tournament.settings.game,
            seed: tournament.settings.seed,
            complete: games_played == tournament.game_count(),
            games_played,
            games_planned: tournament.game_count(),
            engine: &tournament.engine,
            limits: tournament.settings.limits.into(),
            standings,
        })
    }

    pub fn forfeits(&self) -> u64 {
        self.standings.iter().map(|row| row.tally.forfeits).sum()
    }

    pub fn print(&self, format: TableFormat) -> Result<()> {
        let rows = self.standings.iter().map(|Standing { rank, bot, tally }| {
            let counts =
                [tally.wins, tally.losses, tally.draws, tally.forfeits].map(|n| n.to_string());
            [rank.to_string(), bot.clone()].into_iter().chain(counts).collect::<Vec<_>>()
        });
        match format {
            TableFormat::Json => print_json(self),
            TableFormat::Csv => {
                if !self.complete {
                    note(format!("warning: {}", self.title()));
                }
                print_csv(&COLUMNS, rows.map(Ok))
            }
            TableFormat::Table => {
                print(format!("{}\n\n{}", self.title(), table(&COLUMNS, &rows.collect::<Vec<_>>())))
            }
        }
    }

    fn title(&self) -> String {
        let Self { tournament, game, seed, games_played, .. } = self;
        let mut games = count(self.games_planned, "game");
        if !self.complete {
            games = format!("INCOMPLETE, {games_played} of {games}");
        }
        let time = Time(std::time::Duration::from_nanos(self.limits.move_time_ns));
        let clock = if self.limits.fuel { "" } else { " of real time" };
        let memory = Size(self.limits.memory_bytes);
        format!(
            "Tournament {tournament} ({game}): {games}, {time}{clock} a move, {memory} a bot, seed {seed}"
        )
    }
}
