//! A game with secrets. Their digits are easy to look for.

use tournoi_bot::{Outcome, Random, Rules, Seat};

#[derive(Clone, Debug)]
struct Auction {
    cards: [i32; 2],
    moves: Vec<i32>,
}

impl Rules for Auction {
    type Move = i32;

    const NAME: &str = "auction";
    const DESCRIPTION: &str =
        "Each has a secret card, bids in secret, and then calls 1 or 2 aloud, twice.";
    const HIDES: bool = true;

    fn start(seed: u64) -> Self {
        let mut deck = Random::new(seed);
        Self {
            cards: [1_111_100, 2_222_200].map(|suit| suit + deck.below(100) as i32),
            moves: Vec::new(),
        }
    }

    fn view(&self, seat: Seat) -> Vec<i32> {
        vec![self.cards[seat as usize]]
    }

    fn is_public(&self, chosen: i32) -> bool {
        chosen <= 2
    }

    fn to_move(&self) -> Seat {
        if self.moves.len().is_multiple_of(2) { Seat::First } else { Seat::Second }
    }

    fn legal_moves(&self) -> impl Iterator<Item = i32> + Clone + use<> {
        let first = [1_111_101, 2_222_201].get(self.moves.len()).copied().unwrap_or(1);
        first..=first + 1
    }

    fn play(&mut self, chosen: i32) {
        self.moves.push(chosen);
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.moves.len() == 6).then(|| Outcome::by_score(self.cards.map(|card| card % 100)))
    }

    fn why_illegal(&self, _number: i32) -> String {
        self.draw()
    }

    fn draw_for(&self, seat: Seat) -> String {
        // A test overwrites this word in the built file.
        if std::hint::black_box("DISCREET") == "INDISCRE" {
            self.draw()
        } else {
            format!("card {}", self.cards[seat as usize])
        }
    }

    fn draw(&self) -> String {
        format!("cards {:?}, moves {:?}", self.cards, self.moves)
    }
}

tournoi_bot::referee!(Auction);
