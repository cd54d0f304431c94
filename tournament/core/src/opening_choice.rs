//! Which openings a tournament starts its games from.

use crate::{Game, GameError, openings};

/// What an organiser asked for, on the command line or in a contest's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningChoice<'a> {
    /// This many random moves. With 0, games begin at the standard start.
    Drawn(u32),
    Listed(&'a [Vec<i32>]),
}

impl OpeningChoice<'_> {
    /// How many a match uses, at most. Each is played from every seat.
    pub fn used(self, games_per_pair: u32, seats: u8) -> usize {
        let room = openings::wanted(games_per_pair, seats);
        match self {
            Self::Drawn(0) => 0,
            Self::Drawn(_) => room,
            Self::Listed(lines) => room.min(lines.len()),
        }
    }

    /// A game with secrets cannot have both openings and learning.
    pub fn check(self, game: &dyn Game, learning: bool) -> Result<(), GameError> {
        match self {
            Self::Drawn(0) | Self::Listed([]) => Ok(()),
            _ if learning => openings::suit(game).and_then(|()| openings::suit_learning(game)),
            _ => openings::suit(game),
        }
    }

    /// With a plugin, drawing them may take seconds.
    pub fn openings(
        self,
        game: &dyn Game,
        games_per_pair: u32,
        seed: u64,
    ) -> Result<Vec<Vec<i32>>, GameError> {
        match self {
            Self::Drawn(plies) => openings::draw(game, plies, games_per_pair, seed),
            Self::Listed(lines) => Ok(lines[..self.used(games_per_pair, game.seats())].to_vec()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::registry;

    #[test]
    fn a_match_takes_one_opening_for_each_two_games() {
        let game = registry::find("awale").unwrap();
        let lines = [vec![1], vec![2], vec![3]];
        for (choice, games, used) in [
            (OpeningChoice::Listed(&lines), 3, 2),
            (OpeningChoice::Listed(&lines), 10, 3),
            (OpeningChoice::Drawn(2), 5, 3),
            (OpeningChoice::Drawn(0), 10, 0),
        ] {
            assert_eq!(choice.used(games, 2), used);
            assert_eq!(choice.openings(game, games, 1).unwrap().len(), used);
        }
    }
}
