//! Times a player's moves as they are made, so that a game that is cut short still counts.

use std::time::Duration;

use parking_lot::Mutex;
use tournoi_core::pace::{Spent, Timings};
use tournoi_core::{GameOver, Played, Player, Printed, Stop, Turn, Usage};
use tournoi_host::thread_cpu_time;

/// One player, for one game.
pub(crate) struct Timed<'a> {
    player: &'a mut dyn Player,
    timings: &'a Mutex<Timings>,
    pub(crate) asked: Vec<Asked>,
    /// The moves played before its latest question.
    pub(crate) moves: Vec<i32>,
    /// That question was interrupted.
    pub(crate) was_cut_off: bool,
}

pub(crate) struct Asked {
    pub(crate) ply: usize,
    pub(crate) board: Vec<i32>,
    pub(crate) answer: Option<i32>,
}

impl<'a> Timed<'a> {
    pub(crate) fn new(player: &'a mut dyn Player, timings: &'a Mutex<Timings>) -> Self {
        Self { player, timings, asked: Vec::new(), moves: Vec::new(), was_cut_off: false }
    }

    pub(crate) fn note_end(&self, played: &Played, seat: u8) {
        let mut timings = self.timings.lock();
        timings.games += 1;
        timings.moves_in_games += self.asked.len() as u64;
        timings.forfeited_games += u64::from(played.is_forfeited_by(seat));
    }
}

impl Player for Timed<'_> {
    fn start(&mut self) -> Result<(), Stop> {
        let began = thread_cpu_time();
        let started = self.player.start();
        if !matches!(started, Err(Stop::Unplayed(_))) {
            let took = thread_cpu_time() - began;
            let mut timings = self.timings.lock();
            timings.has_started |= started.is_ok();
            timings.quickest_start = Some(timings.quickest_start.unwrap_or(took).min(took));
        }
        started
    }

    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        let began = thread_cpu_time();
        let answer = self.player.choose(turn);
        let (real, used) = (thread_cpu_time() - began, self.usage());
        let spent = Spent { moves: 1, clock: Duration::from_nanos(used.time_ns), real };
        self.moves = turn.all_moves.iter().map(|ply| ply.number).collect();
        self.asked.push(Asked {
            ply: self.moves.len(),
            board: turn.board.to_vec(),
            answer: answer.as_ref().ok().copied(),
        });
        let mut timings = self.timings.lock();
        timings.has_read_seed |= self.player.has_read_seed();
        timings.peak_memory_bytes = timings.peak_memory_bytes.max(used.memory_bytes);
        if matches!(answer, Err(Stop::Unplayed(_))) {
            self.was_cut_off = true;
            timings.cut_off.push(spent);
        } else {
            timings.finished += spent;
            timings.slowest_move = timings.slowest_move.max(spent.clock);
        }
        answer
    }

    fn game_over(&mut self, end: &GameOver<'_>) -> Result<bool, Stop> {
        self.player.game_over(end)
    }

    fn usage(&self) -> Usage {
        self.player.usage()
    }

    fn output(&self) -> String {
        self.player.output()
    }

    fn printed(&self) -> Vec<Printed> {
        self.player.printed()
    }

    fn has_read_seed(&self) -> bool {
        self.player.has_read_seed()
    }
}
