//! Resource cards and development cards.

use std::fmt;
use std::ops::{AddAssign, Index, IndexMut, SubAssign};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Resource {
    Brick,
    Wood,
    Wool,
    Grain,
    Ore,
}

impl Resource {
    pub const ALL: [Self; 5] = [Self::Brick, Self::Wood, Self::Wool, Self::Grain, Self::Ore];

    /// Its word in a move's notation.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Brick => "brick",
            Self::Wood => "wood",
            Self::Wool => "wool",
            Self::Grain => "grain",
            Self::Ore => "ore",
        }
    }
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A number of cards of each resource: a hand, the bank or a price. Index it by [`Resource`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Resources(pub [u8; 5]);

impl Resources {
    pub const ROAD: Self = Self([1, 1, 0, 0, 0]);
    pub const SETTLEMENT: Self = Self([1, 1, 1, 1, 0]);
    pub const CITY: Self = Self([0, 0, 0, 2, 3]);
    pub const DEVELOPMENT_CARD: Self = Self([0, 0, 1, 1, 1]);
    /// The bank at the start.
    pub const BANK: Self = Self([19; 5]);

    pub fn of(count: u8, resource: Resource) -> Self {
        let mut cards = Self::default();
        cards[resource] = count;
        cards
    }

    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// Whether these cards are enough to pay `price`.
    pub fn covers(self, price: Self) -> bool {
        self.0.iter().zip(price.0).all(|(&held, asked)| held >= asked)
    }

    /// The cards that are left after giving as much of `other` as they can.
    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_sub(other.0[index])))
    }
}

impl Index<Resource> for Resources {
    type Output = u8;

    fn index(&self, resource: Resource) -> &u8 {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Resources {
    fn index_mut(&mut self, resource: Resource) -> &mut u8 {
        &mut self.0[resource as usize]
    }
}

impl AddAssign for Resources {
    fn add_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|index| self.0[index] + other.0[index]);
    }
}

impl SubAssign for Resources {
    fn sub_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|index| self.0[index] - other.0[index]);
    }
}

/// A development card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Card {
    Knight,
    /// A victory point. It is never played.
    Point,
    RoadBuilding,
    YearOfPlenty,
    Monopoly,
}

impl Card {
    pub const ALL: [Self; 5] =
        [Self::Knight, Self::Point, Self::RoadBuilding, Self::YearOfPlenty, Self::Monopoly];
    /// How many of each the deck has at the start, in the order of [`Card::ALL`].
    pub const DECK: [u8; 5] = [14, 5, 2, 2, 2];

    /// Its word in a move's notation, and in a drawing.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Knight => "knight",
            Self::Point => "point",
            Self::RoadBuilding => "roads",
            Self::YearOfPlenty => "plenty",
            Self::Monopoly => "monopoly",
        }
    }
}

/// What one seat holds, and the others cannot see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    pub resources: Resources,
    pub(super) cards: [u8; 5],
    pub(super) new_cards: [u8; 5],
}

impl Hand {
    /// How many it holds, including those bought this turn.
    pub fn cards(&self, card: Card) -> u8 {
        self.cards[card as usize]
    }

    /// How many of those were bought this turn, and so cannot be played yet.
    pub fn new_cards(&self, card: Card) -> u8 {
        self.new_cards[card as usize]
    }

    pub(super) fn has_old(&self, card: Card) -> bool {
        self.cards(card) > self.new_cards(card)
    }
}
