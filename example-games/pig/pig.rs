//! Pig, a dice game. `tournoi build example-games/pig` makes `pig.wasm`.

use std::fmt;

use tournoi_bot::{Outcome, Random, Rules, Seat};

const GOAL: i32 = 50;
/// Two players who never hold would otherwise play for ever.
const TURNS: i32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Move {
    Roll = 1,
    Hold = 2,
}

impl From<Move> for i32 {
    fn from(chosen: Move) -> Self {
        chosen as Self
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Roll { "roll" } else { "hold" })
    }
}

#[derive(Clone, Debug)]
struct Pig {
    banked: [i32; 2],
    at_stake: i32,
    last_roll: i32,
    turns: i32,
    dice: Random,
}

impl Rules for Pig {
    type Move = Move;

    const NAME: &str = "pig";
    const TITLE: &str = "Pig";
    const DESCRIPTION: &str = "\
On your turn, roll one die as often as you dare.

1. A 2 to 6 is added to your stake, and you choose again.
2. A 1 loses your stake, and ends your turn.
3. Once you have a stake, you may hold: you bank it, and your turn ends.
4. The first to bank 50 wins. After 20 turns each, the higher bank wins.

A board is 5 numbers: player 1's bank, player 2's bank, the stake, the last
roll (0 before any) and the turns finished. Move 1 rolls, and move 2 holds.";

    fn start(seed: u64) -> Self {
        Self { banked: [0; 2], at_stake: 0, last_roll: 0, turns: 0, dice: Random::new(seed) }
    }

    fn reseed(&mut self, seed: u64) {
        self.dice = Random::new(seed);
    }

    fn view(&self, _seat: Seat) -> Vec<i32> {
        vec![self.banked[0], self.banked[1], self.at_stake, self.last_roll, self.turns]
    }

    fn to_move(&self) -> Seat {
        if self.turns % 2 == 0 { Seat::First } else { Seat::Second }
    }

    fn legal_moves(&self) -> impl Iterator<Item = Move> + Clone + use<> {
        let count = if self.outcome().is_some() { 0 } else { 1 + usize::from(self.at_stake > 0) };
        [Move::Roll, Move::Hold].into_iter().take(count)
    }

    fn play(&mut self, chosen: Move) {
        if chosen == Move::Roll {
            self.last_roll = 1 + self.dice.below(6) as i32;
            if self.last_roll > 1 {
                self.at_stake += self.last_roll;
                return;
            }
        } else {
            self.banked[self.turns as usize % 2] += self.at_stake;
        }
        (self.at_stake, self.turns) = (0, self.turns + 1);
    }

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.turns == TURNS || self.banked.iter().any(|&bank| bank >= GOAL);
        is_over.then(|| Outcome::by_score(self.banked))
    }

    fn lead(&self, seat: Seat) -> i32 {
        (self.banked[0] - self.banked[1]) * if seat == Seat::First { 1 } else { -1 }
    }

    fn parse_move(text: &str) -> Option<i32> {
        [Move::Roll, Move::Hold]
            .into_iter()
            .find(|chosen| chosen.to_string() == text)
            .map(Into::into)
    }

    fn why_illegal(&self, number: i32) -> String {
        if number == 2 {
            "there is no stake to hold yet"
        } else {
            "the moves are 1 (roll) and 2 (hold)"
        }
        .to_owned()
    }

    fn draw(&self) -> String {
        let bank = |index: usize| {
            format!("player {}: {:>2} of {GOAL} banked\n", index + 1, self.banked[index])
        };
        format!(
            "{}{}last roll: {}    at stake: {}",
            bank(0),
            bank(1),
            self.last_roll,
            self.at_stake
        )
    }
}

tournoi_bot::referee!(Pig);
