//! A tournament's ranking.

use serde::{Deserialize, Serialize};
use tournoi_core::{Limits, Matches, Standing, Tournament};
use tournoi_host::{Size, Time};
use utoipa::ToSchema;

use crate::words::count;

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Standings {
    pub tournament: u64,
    pub game: String,
    pub seed: u64,
    pub complete: bool,
    pub games_played: u64,
    pub games_planned: u64,
    pub engine: String,
    pub limits: LimitsView,
    pub learning: bool,
    pub openings: Vec<Vec<i32>>,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct LimitsView {
    pub move_time_ns: u64,
    pub real_time_ns: u64,
    pub fuel: bool,
    pub memory_bytes: u64,
}

impl From<Limits> for LimitsView {
    fn from(Limits { move_time, real_time, fuel, memory_bytes, .. }: Limits) -> Self {
        let [move_time_ns, real_time_ns] =
            [move_time, real_time].map(|time| time.as_nanos() as u64);
        Self { move_time_ns, real_time_ns, fuel, memory_bytes }
    }
}

impl Standings {
    pub const COLUMNS: [&str; 6] = ["rank", "bot", "wins", "losses", "draws", "forfeits"];

    pub fn new(tournament: &Tournament, matches: &Matches) -> Self {
        let names: Vec<&str> = tournament.entrants.iter().map(|entrant| &*entrant.name).collect();
        let standings = tournoi_core::standings(&names, matches);
        let games_played = standings.iter().map(|row| row.tally.games()).sum::<u64>() / 2;
        Self {
            tournament: tournament.id,
            game: tournament.settings.game.clone(),
            seed: tournament.settings.seed,
            complete: games_played == tournament.game_count(),
            games_played,
            games_planned: tournament.game_count(),
            engine: tournament.engine.clone(),
            limits: tournament.settings.limits.into(),
            learning: tournament.settings.learning,
            openings: tournament.settings.openings.clone(),
            standings,
        }
    }

    pub fn forfeits(&self) -> u64 {
        self.standings.iter().map(|row| row.tally.forfeits).sum()
    }

    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        self.standings.iter().map(|Standing { rank, bot, tally }| {
            let counts =
                [tally.wins, tally.losses, tally.draws, tally.forfeits].map(|n| n.to_string());
            [rank.to_string(), bot.clone()].into_iter().chain(counts).collect()
        })
    }

    pub fn title(&self) -> String {
        let Self { tournament, game, seed, games_played, .. } = self;
        let mut games = count(self.games_planned, "game");
        if !self.openings.is_empty() {
            games += &format!(" from {}", count(self.openings.len(), "opening"));
        }
        if self.learning {
            games += " with learning";
        }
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
