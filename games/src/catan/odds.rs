//! What a settlement is worth. Odds are in 36ths.

use super::Land;

/// What each different resource adds to the yield: a missing one costs four cards at the bank.
pub const SPREAD_BONUS: u32 = 2;

/// How often a number comes up, in 36 rolls. The desert's 0 never does.
pub fn ways(number: u8) -> u32 {
    6_u32.saturating_sub(number.abs_diff(7).into())
}

/// The odds of the land around one node, or around several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    /// The cards to expect of each resource, in the order of [`Resource::ALL`](super::Resource::ALL).
    pub by_resource: [u32; 5],
    /// That a roll gives anything. A repeated number counts once.
    pub chance: u32,
}

impl Odds {
    pub fn of(lands: impl IntoIterator<Item = Land>) -> Self {
        let mut odds = Self::default();
        let mut seen = [false; 13];
        for Land { resource, number } in lands {
            let (Some(resource), Some(seen)) = (resource, seen.get_mut(usize::from(number))) else {
                continue;
            };
            odds.by_resource[resource as usize] += ways(number);
            if !std::mem::replace(seen, true) {
                odds.chance += ways(number);
            }
        }
        odds
    }

    /// The yield: the cards to expect from a roll. A repeated number counts each time.
    pub fn cards(self) -> u32 {
        self.by_resource.iter().sum()
    }

    /// The yield, plus [`SPREAD_BONUS`] for each different resource.
    pub fn value(self) -> u32 {
        let spread = self.by_resource.iter().filter(|&&cards| cards > 0).count();
        self.cards() + SPREAD_BONUS * spread as u32
    }

    /// What the Catan aid ranks by: the value, and then the chance.
    pub fn merit(self) -> (u32, u32) {
        (self.value(), self.chance)
    }
}
