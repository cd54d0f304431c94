//! Where the board, the dice, the deck and the robber's pick come from.
//!
//! [`crate::Random`] will not do: its output is a reversible function of its state, and the board
//! that every bot sees holds more bits than the seed. ChaCha20 is a cipher, so the only known way
//! from its output to its key is to try every seed.

use super::{Card, Resource};

/// What chance decides in a move, for [`Game::play_with`](super::Game::play_with).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luck {
    Dice([u8; 2]),
    Drawn(Card),
    Stolen(Resource),
}

/// Each has its own stream, so that no move changes the rolls or the order of the deck.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Layout,
    Dice,
    Deck,
    Theft,
}

#[derive(Clone, Debug)]
pub(super) struct Stream {
    seed: u64,
    purpose: u32,
    drawn: u32,
    block: [u32; 16],
}

impl Stream {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        Self { seed, purpose: purpose as u32, drawn: 0, block: [0; 16] }
    }

    fn next_word(&mut self) -> u32 {
        let index = self.drawn as usize % 16;
        if index == 0 {
            self.block = chacha20(self.seed, self.purpose, self.drawn / 16);
        }
        self.drawn += 1;
        self.block[index]
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: u8) -> u8 {
        ((u64::from(self.next_word()) * u64::from(bound)) >> 32) as u8
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u8 + 1).into());
        }
    }

    pub fn dice(&mut self) -> [u8; 2] {
        let both = self.below(36);
        [both / 6 + 1, both % 6 + 1]
    }

    /// The kind of one card, drawn from a pile that has this many of each kind and is not empty.
    pub fn draw(&mut self, pile: [u8; 5]) -> usize {
        let place = self.below(pile.iter().sum());
        let mut passed = 0;
        let kind = pile.iter().position(|&count| {
            passed += count;
            place < passed
        });
        kind.expect("the pile has a card")
    }
}

/// One block, with the seed at the start of the key and the purpose at the end of the nonce.
fn chacha20(seed: u64, purpose: u32, counter: u32) -> [u32; 16] {
    let mut start = [0; 16];
    start[..4].copy_from_slice(&[0x6170_7865, 0x3320_646e, 0x7962_2d32, 0x6b20_6574]);
    start[4] = seed as u32;
    start[5] = (seed >> 32) as u32;
    start[12] = counter;
    start[15] = purpose;

    let mut words = start;
    let mut mix = |a: usize, b: usize, c: usize, d: usize| {
        for (first, second) in [(16, 12), (8, 7)] {
            words[a] = words[a].wrapping_add(words[b]);
            words[d] = (words[d] ^ words[a]).rotate_left(first);
            words[c] = words[c].wrapping_add(words[d]);
            words[b] = (words[b] ^ words[c]).rotate_left(second);
        }
    };
    for _ in 0..10 {
        for column in 0..4 {
            mix(column, 4 + column, 8 + column, 12 + column);
        }
        for column in 0..4 {
            mix(column, 4 + (column + 1) % 4, 8 + (column + 2) % 4, 12 + (column + 3) % 4);
        }
    }
    std::array::from_fn(|index| words[index].wrapping_add(start[index]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_the_chacha20_keystream_of_a_zero_key() {
        let mut stream = Stream::new(0, Purpose::Layout);
        let words: [u32; 17] = std::array::from_fn(|_| stream.next_word());
        assert_eq!([words[0], words[1], words[16]], [0xade0_b876, 0x903d_f1a0, 0xbee7_079f]);
    }
}
