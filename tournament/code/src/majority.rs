//! What "most of the class" means.

/// Two who agree are a pair to look at, however small the class.
const FEWEST: usize = 3;

/// This year's hand-ins come first, and then an earlier year's.
#[derive(Clone, Copy)]
pub(crate) struct Class {
    pub(crate) current: usize,
    pub(crate) all: usize,
}

pub(crate) struct Majority {
    class: Class,
    /// How many it takes, of this year's and of both years'.
    needed: [usize; 2],
}

impl Class {
    /// Among the hand-ins that `take_part`.
    pub(crate) fn majority(self, takes_part: impl Fn(usize) -> bool) -> Majority {
        let needed =
            |count| ((0..count).filter(|&bot| takes_part(bot)).count() / 2 + 1).max(FEWEST);
        Majority { class: self, needed: [needed(self.current), needed(self.all)] }
    }
}

impl Majority {
    pub(crate) fn is_reached(&self, bots: impl Iterator<Item = usize> + Clone) -> bool {
        let current = bots.clone().filter(|&bot| bot < self.class.current);
        current.count() >= self.needed[0] || bots.count() >= self.needed[1]
    }
}
