//! `ref:learner`: it starts out at random, and remembers lines of play.

use std::collections::HashMap;

use tournoi_games::Random;

use crate::review::Prospect;
use crate::{GameOver, Player, Ply, Stop, Turn};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Opinion {
    Lost,
    Unknown,
    Won,
}

pub(crate) struct Learner {
    /// For each line after which it has had to move, what it thinks of each legal move.
    memory: HashMap<Vec<i32>, Vec<(i32, Opinion)>>,
    random: Random,
}

fn line(history: &[Ply]) -> Vec<i32> {
    history.iter().map(|ply| ply.number).collect()
}

impl Learner {
    pub(crate) fn new(seed: u64) -> Self {
        Self { memory: HashMap::new(), random: Random::new(seed) }
    }
}

impl Player for Learner {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        let unknown = || turn.legal_moves.iter().map(|&legal| (legal, Opinion::Unknown)).collect();
        let opinions = self.memory.entry(line(turn.history)).or_insert_with(unknown);
        let best = opinions.iter().map(|known| known.1).max();
        let favourites = opinions
            .iter()
            .filter(|known| Some(known.1) == best && turn.legal_moves.contains(&known.0));
        Ok(self.random.pick(favourites).map_or(turn.legal_moves[0], |known| known.0))
    }

    fn game_over(&mut self, end: &GameOver<'_>) -> Result<bool, Stop> {
        if end.by_forfeit || end.result == Prospect::Draw {
            return Ok(true);
        }
        let has_won = end.result == Prospect::Win;
        let line = line(end.history);
        for (ply, played) in
            end.history.iter().enumerate().rev().filter(|(_, ply)| ply.seat == end.seat)
        {
            let Some(opinions) = self.memory.get_mut(&line[..ply]) else { continue };
            for (_, opinion) in opinions
                .iter_mut()
                .filter(|known| known.0 == played.number && known.1 != Opinion::Lost)
            {
                *opinion = if has_won { Opinion::Won } else { Opinion::Lost };
            }
            // The move before is to blame only if nothing here could have saved the game.
            if !has_won && opinions.iter().any(|known| known.1 != Opinion::Lost) {
                break;
            }
        }
        Ok(true)
    }
}
