//! How much code each two hand-ins share, leaving out what was given and what is common.

use std::collections::{HashMap, HashSet};

use crate::fingerprints::Fingerprint;
use crate::majority::Class;

/// A bot of a few lines matches another by chance, so it is judged as if it had this many.
const LEAST_WEIGHT: f64 = 25.0;

pub(crate) struct Overlap {
    /// The hand-ins that have each fingerprint which counts, in ascending order.
    holders: HashMap<u64, Vec<u32>>,
    /// Each hand-in's fingerprints that count, once each.
    own: Vec<Vec<u64>>,
    weights: Vec<f64>,
}

/// The more hand-ins have a fingerprint, the less it says.
fn weight(holders: &[u32]) -> f64 {
    1.0 / (holders.len().max(2) as f64).log2()
}

impl Overlap {
    pub(crate) fn new(class: Class, all: &[Vec<Fingerprint>], given: &HashSet<u64>) -> Self {
        let mut holders: HashMap<u64, Vec<u32>> = HashMap::new();
        let mut own = Vec::new();
        for (bot, fingerprints) in (0..).zip(all) {
            let mut hashes: Vec<u64> = fingerprints
                .iter()
                .map(|one| one.hash)
                .filter(|hash| !given.contains(hash))
                .collect();
            hashes.sort_unstable();
            hashes.dedup();
            hashes.iter().for_each(|&hash| holders.entry(hash).or_default().push(bot));
            own.push(hashes);
        }
        let majority = class.majority(|bot| !all[bot].is_empty());
        holders.retain(|_, bots| !majority.is_reached(bots.iter().map(|&bot| bot as usize)));
        own.iter_mut().for_each(|hashes| hashes.retain(|hash| holders.contains_key(hash)));
        let weights = own
            .iter()
            .map(|hashes| hashes.iter().map(|hash| weight(&holders[hash])).sum())
            .collect();
        Self { holders, own, weights }
    }

    pub(crate) fn counts(&self, fingerprint: &Fingerprint) -> bool {
        self.holders.contains_key(&fingerprint.hash)
    }

    pub(crate) fn has_own_code(&self, bot: usize) -> bool {
        !self.own[bot].is_empty()
    }

    /// With each hand-in in turn, from 0 to 1. It is a share of the shorter one, so that padding a
    /// copy with other code hides nothing.
    pub(crate) fn shares(&self, bot: usize) -> Vec<f64> {
        let mut shared = vec![0.0; self.own.len()];
        for holders in self.own[bot].iter().map(|hash| &self.holders[hash]) {
            let weight = weight(holders);
            holders.iter().for_each(|&other| shared[other as usize] += weight);
        }
        let share =
            |(shared, other): (f64, &f64)| shared / self.weights[bot].min(*other).max(LEAST_WEIGHT);
        shared.into_iter().zip(&self.weights).map(share).collect()
    }
}
