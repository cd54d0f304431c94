//! The legal moves. They follow from the table and the mover's own hand, so they tell no secret.

use super::map::{ALL_NODES, TILES};
use super::moves::{CITY, END_OF_NUMBERS, ROAD, ROBBER, SETTLEMENT};
use super::{Card, Hand, Move, Phase, Resource, Resources, Table};

const WORDS: usize = (END_OF_NUMBERS as usize).div_ceil(64);

/// A set of moves. As an iterator, it gives them in the order of their numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Moves {
    /// One bit for each number.
    words: [u64; WORDS],
}

impl Moves {
    pub fn contains(&self, wanted: Move) -> bool {
        let number = wanted.number() as usize;
        self.words[number / 64] >> (number % 64) & 1 == 1
    }

    fn insert(&mut self, legal: Move) {
        let number = legal.number() as usize;
        self.words[number / 64] |= 1 << (number % 64);
    }

    /// Adds the move numbered `first + n` for each bit `n` of `set`.
    fn insert_set(&mut self, first: u16, set: u64) {
        let word = usize::from(first / 64);
        let shifted = u128::from(set) << (first % 64);
        self.words[word] |= shifted as u64;
        self.words[word + 1] |= (shifted >> 64) as u64;
    }

    fn insert_roads(&mut self, edges: u128) {
        self.insert_set(ROAD, edges as u64);
        self.insert_set(ROAD + 64, (edges >> 64) as u64);
    }

    fn take_lowest(&mut self) -> Option<i32> {
        let (index, word) = (0..).zip(&mut self.words).find(|(_, word)| **word != 0)?;
        let number = 64 * index + word.trailing_zeros() as i32;
        *word &= *word - 1;
        Some(number)
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        Move::from_number(self.take_lowest()?)
    }

    fn nth(&mut self, skipped: usize) -> Option<Move> {
        for _ in 0..skipped {
            self.take_lowest()?;
        }
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.words.iter().map(|word| word.count_ones() as usize).sum();
        (count, Some(count))
    }

    fn count(self) -> usize {
        self.len()
    }
}

impl ExactSizeIterator for Moves {}

impl Table {
    /// `hand` is that of the seat to move.
    pub(super) fn moves_with(&self, hand: &Hand) -> Moves {
        let mut moves = Moves::default();
        match self.phase {
            Phase::SetUpSettlement => moves.insert_set(SETTLEMENT, self.free_among(ALL_NODES)),
            Phase::SetUpRoad | Phase::FreeRoad => moves.insert_roads(self.road_sites()),
            Phase::Roll => {
                moves.insert(Move::Roll);
                self.add_cards(hand, &mut moves);
            }
            Phase::Discard => Resource::ALL
                .into_iter()
                .filter(|&resource| hand.resources[resource] > 0)
                .for_each(|resource| moves.insert(Move::Discard(resource))),
            Phase::Robber => moves.insert_set(ROBBER, ((1 << TILES) - 1) ^ (1 << self.robber.0)),
            Phase::Steal => self.victims().for_each(|seat| moves.insert(Move::Steal(seat))),
            Phase::Build => {
                moves.insert(Move::End);
                self.add_cards(hand, &mut moves);
                self.add_purchases(hand.resources, &mut moves);
                self.add_trades(hand.resources, &mut moves);
            }
            Phase::Over => {}
        }
        moves
    }

    fn add_cards(&self, hand: &Hand, moves: &mut Moves) {
        if self.has_played_card {
            return;
        }
        if hand.has_old(Card::Knight) {
            moves.insert(Move::Knight);
        }
        if hand.has_old(Card::RoadBuilding) && self.road_sites() != 0 {
            moves.insert(Move::RoadBuilding);
        }
        if hand.has_old(Card::Monopoly) {
            Resource::ALL.into_iter().for_each(|resource| moves.insert(Move::Monopoly(resource)));
        }
        if hand.has_old(Card::YearOfPlenty) {
            for one in Resource::ALL.into_iter().filter(|&one| self.bank[one] > 0) {
                Resource::ALL
                    .into_iter()
                    .filter(|&other| self.bank[other] > u8::from(other == one))
                    .for_each(|other| moves.insert(Move::YearOfPlenty(one, other)));
            }
        }
    }

    fn add_purchases(&self, held: Resources, moves: &mut Moves) {
        let player = self.player(self.mover);
        if held.covers(Resources::ROAD) {
            moves.insert_roads(self.road_sites());
        }
        if held.covers(Resources::SETTLEMENT) && player.settlements_left() > 0 {
            moves.insert_set(SETTLEMENT, self.free_among(player.road_ends));
        }
        if held.covers(Resources::CITY) && player.cities_left() > 0 {
            moves.insert_set(CITY, player.settlements);
        }
        if held.covers(Resources::DEVELOPMENT_CARD) && self.deck > 0 {
            moves.insert(Move::Buy);
        }
    }

    fn add_trades(&self, held: Resources, moves: &mut Moves) {
        for give in Resource::ALL {
            if held[give] >= self.rate(self.mover, give) {
                Resource::ALL
                    .into_iter()
                    .filter(|&get| get != give && self.bank[get] > 0)
                    .for_each(|get| moves.insert(Move::Trade { give, get }));
            }
        }
    }
}
