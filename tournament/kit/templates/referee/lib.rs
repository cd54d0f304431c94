//! A game for tournoi. Replace this small one with your own.

use tournoi_bot::{Outcome, Random, Rules, Seat};

#[derive(Clone, Debug)]
struct Game {
    matches: i32,
    to_move: Seat,
}

impl Rules for Game {
    type Move = i32;

    const NAME: &str = "my-game";
    const DESCRIPTION: &str = "\
A heap has 12 to 20 matches. Players take turns to remove 1, 2 or 3.

Whoever takes the last match wins.

A board is one number: the matches left. A move is how many to take.";

    /// All randomness comes from the seed, so every game can be played again.
    fn start(seed: u64) -> Self {
        Self { matches: 12 + Random::new(seed).below(9) as i32, to_move: Seat::First }
    }

    /// The same player may move again.
    fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The board that this player's bot is given.
    fn view(&self, _seat: Seat) -> Vec<i32> {
        vec![self.matches]
    }

    /// Never empty until there is an outcome.
    fn legal_moves(&self) -> impl Iterator<Item = i32> + Clone + use<> {
        1..=self.matches.min(3)
    }

    fn play(&mut self, taken: i32) {
        self.matches -= taken;
        self.to_move = self.to_move.opponent();
    }

    fn outcome(&self) -> Option<Outcome> {
        let score = if self.to_move == Seat::First { [0, 1] } else { [1, 0] };
        (self.matches == 0).then(|| Outcome::by_score(score))
    }

    /// For the student whose bot returned this number.
    fn why_illegal(&self, _number: i32) -> String {
        format!("you may take 1 to {} matches", self.matches.min(3))
    }

    fn draw(&self) -> String {
        format!("{} ({})", "|".repeat(self.matches as usize), self.matches)
    }
}

tournoi_bot::referee!(Game);
