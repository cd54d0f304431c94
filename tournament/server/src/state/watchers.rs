//! Shares out the event streams, so that nobody can take those of the others.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;

use crate::caller::Caller;

/// For all strangers together. Those who are signed in have places of their own.
const STRANGERS: usize = 2000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Watcher {
    SignedIn(Caller),
    Stranger(IpAddr),
}

#[derive(Default)]
pub(crate) struct Watchers(Arc<Mutex<HashMap<Watcher, usize>>>);

/// Given back when it is dropped.
pub(crate) struct Place(Watchers, Watcher);

impl Watcher {
    fn places(self) -> usize {
        match self {
            Self::SignedIn(Caller::Organiser) => 100,
            Self::SignedIn(_) => 30,
            // A whole lecture hall may be behind one address.
            Self::Stranger(_) => 500,
        }
    }

    fn is_stranger(self) -> bool {
        matches!(self, Self::Stranger(_))
    }
}

impl Watchers {
    pub(crate) fn admit(&self, watcher: Watcher) -> Option<Place> {
        let mut taken = self.0.lock();
        let by_strangers =
            taken.iter().filter(|(one, _)| one.is_stranger()).map(|(_, count)| count);
        if taken.get(&watcher) >= Some(&watcher.places())
            || (watcher.is_stranger() && by_strangers.sum::<usize>() >= STRANGERS)
        {
            return None;
        }
        *taken.entry(watcher).or_default() += 1;
        Some(Place(Self(self.0.clone()), watcher))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let Self(Watchers(all), watcher) = self;
        let mut taken = all.lock();
        if let Some(count @ 2..) = taken.remove(watcher) {
            taken.insert(*watcher, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strangers_take_no_place_of_the_organiser_or_of_a_group() {
        let watchers = Watchers::default();
        let stranger = |number: u8| Watcher::Stranger([10, 0, 0, number].into());
        let take_all = |one| std::iter::from_fn(|| watchers.admit(one)).collect::<Vec<_>>();
        let mut places: Vec<_> = (0..5).map(stranger).map(take_all).collect();
        assert_eq!(places.iter().map(Vec::len).collect::<Vec<_>>(), [500, 500, 500, 500, 0]);
        assert_eq!(
            [Caller::Group(1), Caller::Organiser].map(|one| take_all(Watcher::SignedIn(one)).len()),
            [30, 100]
        );
        places[0].pop();
        assert_eq!(take_all(stranger(4)).len(), 1);
    }
}
