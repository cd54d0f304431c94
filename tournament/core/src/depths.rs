//! The study of minimax against alpha-beta.

use std::time::{Duration, Instant};

use serde::Serialize;
use strum::Display;

use crate::{Game, GameError, Reference};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Algorithm {
    Minimax,
    AlphaBeta,
}

#[derive(Serialize)]
pub struct Study {
    pub game: String,
    /// Each algorithm against itself, at each depth.
    pub costs: Vec<StudyGame>,
    /// Alpha-beta, for each depth of player 1 and of player 2. Minimax plays the same games.
    pub grid: Vec<StudyGame>,
}

/// One game between two searches.
#[derive(Clone, Serialize)]
pub struct StudyGame {
    pub algorithm: Algorithm,
    /// In seat order.
    pub depths: [u32; 2],
    pub moves: usize,
    pub time_ns: u64,
    pub nodes: u64,
    pub peak_memory_bytes: u64,
    pub winner: Option<u8>,
    pub score: Vec<i32>,
}

impl Algorithm {
    pub const ALL: [Self; 2] = [Self::Minimax, Self::AlphaBeta];
}

impl Study {
    /// An algorithm goes no deeper once its next game is likely to take more than `patience`.
    pub fn run(game: &dyn Game, max_depth: u32, patience: Duration) -> Result<Self, GameError> {
        let mut costs: Vec<StudyGame> = Vec::new();
        for algorithm in Algorithm::ALL {
            let mut earlier_nodes = None;
            for depth in 1..=max_depth {
                let played = play(game, algorithm, [depth; 2])?;
                let growth = played.nodes as f64
                    / earlier_nodes.replace(played.nodes).unwrap_or(played.nodes) as f64;
                let next = Duration::from_nanos(played.time_ns).mul_f64(growth);
                costs.push(played);
                if next > patience {
                    break;
                }
            }
        }
        let pruned: Vec<&StudyGame> =
            costs.iter().filter(|played| played.algorithm == Algorithm::AlphaBeta).collect();
        let depths = 1..=pruned.len() as u32;
        let cell = |depths @ [first, second]: [u32; 2]| match first == second {
            true => Ok(pruned[first as usize - 1].clone()),
            false => play(game, Algorithm::AlphaBeta, depths),
        };
        let grid = depths
            .clone()
            .flat_map(|first| depths.clone().map(move |second| [first, second]))
            .map(cell)
            .collect::<Result<_, GameError>>()?;
        Ok(Self { game: game.name().to_owned(), costs, grid })
    }

    pub fn of(&self, algorithm: Algorithm) -> impl Iterator<Item = &StudyGame> {
        self.costs.iter().filter(move |played| played.algorithm == algorithm)
    }

    /// One for each depth of player 1.
    pub fn grid_rows(&self) -> std::slice::Chunks<'_, StudyGame> {
        self.grid.chunks(self.grid.len().isqrt())
    }
}

/// Each search runs twice: once timed, and once watched.
fn play(game: &dyn Game, algorithm: Algorithm, depths: [u32; 2]) -> Result<StudyGame, GameError> {
    let mut position = game.start(0)?;
    let mut played = StudyGame {
        algorithm,
        depths,
        moves: 0,
        time_ns: 0,
        nodes: 0,
        peak_memory_bytes: 0,
        winner: None,
        score: Vec::new(),
    };
    loop {
        if let Some(ending) = position.ending()? {
            return Ok(StudyGame { winner: ending.winner, score: ending.score, ..played });
        }
        played.moves += 1;
        if let Some(pass) = position.pass()? {
            position.play(pass)?;
            continue;
        }
        let depth = depths[usize::from(position.to_move()?) - 1];
        let search = if algorithm == Algorithm::Minimax {
            Reference::Minimax(depth)
        } else {
            Reference::AlphaBeta(depth)
        };
        let effort = position.probe(search)?;
        let began = Instant::now();
        let chosen = position.search(search)?;
        played.time_ns += began.elapsed().as_nanos() as u64;
        played.nodes += effort.nodes;
        played.peak_memory_bytes = played.peak_memory_bytes.max(effort.stack_bytes);
        position.play(chosen)?;
    }
}
