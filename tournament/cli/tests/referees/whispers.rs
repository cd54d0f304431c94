//! A game with secrets, for 3 to 5. Each of player N's secrets holds the digit N five times.

use std::ops::RangeInclusive;

use tournoi_bot::table::TableRules;

/// Tests write a fault's name into the built file.
static FAULT: [u8; 16] = *b"FAULT:..........";

#[derive(Clone)]
struct Whispers {
    seats: u8,
    moves: Vec<i32>,
}

impl Whispers {
    /// Only the largest table shows it.
    fn suffers(&self, fault: &str) -> bool {
        self.seats == 5 && std::hint::black_box(&FAULT)[6..].starts_with(fault.as_bytes())
    }
}

impl TableRules for Whispers {
    type Move = i32;

    const NAME: &str = "whispers";
    const DESCRIPTION: &str = "Each whispers a number to the next player, three times.";
    const SEATS: RangeInclusive<u8> = 3..=5;
    const HIDES: bool = true;

    fn start(_seed: u64, seats: u8) -> Self {
        Self { seats, moves: Vec::new() }
    }

    fn view(&self, player: u8) -> Vec<i32> {
        vec![111_110 * i32::from(player), self.moves.len() as i32]
    }

    fn is_seen_by(&self, _chosen: i32, player: u8) -> bool {
        player == self.to_move() % self.seats + 1
    }

    fn to_move(&self) -> u8 {
        1 + self.moves.len() as u8 % self.seats + u8::from(self.suffers("turn"))
    }

    fn legal_moves(&self) -> impl Iterator<Item = i32> {
        let lowest = 111_110 * i32::from(self.to_move());
        lowest..=lowest + 1
    }

    fn play(&mut self, chosen: i32) {
        self.moves.push(chosen);
    }

    /// The last two seats share the first place.
    fn scores(&self) -> Option<Vec<i32>> {
        let scores = (1..=self.seats).map(|player| player.min(self.seats - 1).into());
        (self.moves.len() == 3 * usize::from(self.seats)).then(|| scores.collect())
    }

    fn draw_for(&self, player: u8) -> String {
        let tells = player == 5 && self.suffers("tells");
        if tells { self.draw() } else { format!("{:?}", self.view(player)) }
    }

    fn draw(&self) -> String {
        format!("whispers {:?}", self.moves)
    }
}

tournoi_bot::table_referee!(Whispers);
