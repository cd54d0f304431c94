//! Hog, a dice game for 2 to 6. `tournoi build example-games/hog` makes `hog.wasm`.

use std::ops::RangeInclusive;

use tournoi_bot::Random;
use tournoi_bot::table::TableRules;

const ROUNDS: usize = 6;
const MOST_DICE: i32 = 8;

#[derive(Clone)]
struct Hog {
    totals: Vec<i32>,
    turns: usize,
    dice: Random,
}

impl TableRules for Hog {
    type Move = i32;

    const NAME: &str = "hog";
    const TITLE: &str = "Hog";
    const SEATS: RangeInclusive<u8> = 2..=6;
    const USUAL_SEATS: u8 = 3;
    const DESCRIPTION: &str = "\
On your turn, roll from 1 to 8 dice at once. You score their sum, or nothing
if any of them shows a 1. After 6 turns each, players are placed by total.

A board is each player's total, in order, and then the turns finished.
A move is the number of dice.";

    fn start(seed: u64, seats: u8) -> Self {
        Self { totals: vec![0; seats.into()], turns: 0, dice: Random::new(seed) }
    }

    fn reseed(&mut self, seed: u64) {
        self.dice = Random::new(seed);
    }

    fn view(&self, _player: u8) -> Vec<i32> {
        [&self.totals[..], &[self.turns as i32]].concat()
    }

    fn to_move(&self) -> u8 {
        1 + (self.turns % self.totals.len()) as u8
    }

    fn legal_moves(&self) -> impl Iterator<Item = i32> {
        1..=MOST_DICE
    }

    fn play(&mut self, count: i32) {
        let rolls: Vec<i32> = (0..count).map(|_| 1 + self.dice.below(6) as i32).collect();
        if !rolls.contains(&1) {
            let mover = usize::from(self.to_move()) - 1;
            self.totals[mover] += rolls.iter().sum::<i32>();
        }
        self.turns += 1;
    }

    fn scores(&self) -> Option<Vec<i32>> {
        (self.turns == ROUNDS * self.totals.len()).then(|| self.totals.clone())
    }

    fn lead(&self, player: u8) -> i32 {
        let mut others = self.totals.clone();
        let own = others.remove(usize::from(player) - 1);
        own - others.into_iter().max().unwrap_or(0)
    }

    fn why_illegal(&self, _number: i32) -> String {
        format!("you roll from 1 to {MOST_DICE} dice")
    }

    fn draw(&self) -> String {
        let line = |(player, total)| format!("player {player}: {total:>3}\n");
        let totals: String = (1..).zip(&self.totals).map(line).collect();
        format!("{totals}rounds left: {}", ROUNDS - self.turns / self.totals.len())
    }
}

tournoi_bot::table_referee!(Hog);
