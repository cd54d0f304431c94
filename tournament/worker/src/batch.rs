//! Some games, with all that is needed to play them anywhere.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tournoi_core::{Entrant, Fixture, GameRecord, Played, Settings, Tournament};
use tournoi_host::ENGINE;
use tournoi_runner::{Arena, Machine, Match, RunError};

/// Raise it when a batch gains a setting, which an older worker would ignore.
const BATCH_FORMAT: u32 = 2;

/// Built-in games and opponents are in the program itself, so its version counts too.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    format!("tournoi {}, batches {BATCH_FORMAT}, {ENGINE}", env!("CARGO_PKG_VERSION"))
});

/// Past this, the rest of a batch is handed back, so that slow games spread over all workers.
const BATCH_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Serialize, Deserialize)]
pub struct Batch {
    pub(crate) version: String,
    pub(crate) ticket: Ticket,
    settings: Settings,
    /// By their numbers in the tournament.
    entrants: BTreeMap<usize, Entrant>,
    /// Each is played in order: one game, or with learning a whole match.
    runs: Vec<Vec<Step>>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Ticket {
    /// Random, so that no result reaches another tournament, even one of another store.
    pub(crate) session: u64,
    pub(crate) batch: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Step {
    pub(crate) fixture: Fixture,
    pub(crate) opening: Vec<i32>,
    /// The game is played already, and only teaches the learners what they knew.
    pub(crate) stored: Option<Played>,
}

/// How an attempt at a batch ended. Its games without a result go back in the queue.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Ending {
    Done {
        seconds_a_game: f64,
    },
    /// The process died during the first game that has no result.
    Died(String),
    /// Several workers took it, and none was heard of again.
    Lost,
    /// The machine is at fault. Another may do better.
    Failed(String),
    Referee(String),
    Abandoned,
}

impl Batch {
    pub(crate) fn new(ticket: Ticket, tournament: &Tournament, runs: Vec<Vec<Step>>) -> Self {
        let players: BTreeSet<usize> =
            runs.iter().flatten().flat_map(|step| step.fixture.players.clone()).collect();
        Self {
            version: VERSION.clone(),
            ticket,
            settings: Settings {
                openings: Vec::new(),
                new_dice: Default::default(),
                ..tournament.settings.clone()
            },
            entrants: players
                .into_iter()
                .map(|player| (player, tournament.entrants[player].clone()))
                .collect(),
            runs,
        }
    }

    pub fn of_one_game(tournament: &Tournament, fixture: Fixture) -> Self {
        Self::new(
            Ticket::default(),
            tournament,
            vec![vec![Step { fixture, opening: Vec::new(), stored: None }]],
        )
    }

    /// The digests of the files that it needs.
    pub(crate) fn files(&self) -> BTreeSet<&str> {
        files(&self.settings, self.entrants.values())
    }

    /// The games to play, in order.
    pub(crate) fn game_ids(&self) -> impl Iterator<Item = u64> {
        self.runs.iter().flatten().filter(|step| step.stored.is_none()).map(|step| step.fixture.id)
    }

    pub(crate) fn play(
        self,
        machine: &Machine,
        fetch: impl Fn(&str) -> Result<Vec<u8>, RunError> + Sync,
        finish: impl Fn(GameRecord),
    ) -> Result<(), RunError> {
        let began = Instant::now();
        for run in self.runs {
            let Some(players) = run.first().map(|step| step.fixture.players.clone()) else {
                continue;
            };
            // Only this pair is loaded, so that a bot which kills its process takes no other with it.
            let pair: Option<Vec<Entrant>> =
                players.iter().map(|player| self.entrants.get(player).cloned()).collect();
            let arena = Arena::load(
                &self.settings,
                &pair.ok_or_else(|| RunError::Host("a batch lacks a bot".into()))?,
                machine,
                &fetch,
            )?;
            let mut bots = Match::new(&arena);
            for Step { fixture, opening, stored } in run {
                let seats = fixture.players.iter().map(|&player| usize::from(player != players[0]));
                let own = Fixture { players: seats.collect(), ..fixture.clone() };
                match stored {
                    Some(played) => {
                        bots.rehearse(&GameRecord { fixture: own, played }, opening.len())?
                    }
                    None => {
                        finish(GameRecord { fixture, played: bots.play(own, &opening)?.played })
                    }
                }
            }
            if began.elapsed() >= BATCH_TIME {
                break;
            }
        }
        Ok(())
    }
}

pub(crate) fn files<'a>(
    settings: &'a Settings,
    entrants: impl IntoIterator<Item = &'a Entrant>,
) -> BTreeSet<&'a str> {
    entrants
        .into_iter()
        .flat_map(|entrant| entrant.bot.files())
        .chain(settings.plugin_digest())
        .collect()
}
