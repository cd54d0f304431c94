//! The places where two hand-ins match.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::fingerprints::Fingerprint;

const MOST: usize = 10;
/// A shorter match is a common phrase.
const LEAST_FINGERPRINTS: usize = 8;
/// Matches that are this few lines apart, on both sides, are one passage.
const GAP_LINES: u32 = 3;
/// A table of numbers has one fingerprint thousands of times.
const PLACES_TRIED: usize = 16;

/// A file, and its first and last lines from 0.
#[derive(Clone, Copy)]
pub(crate) struct Side {
    pub(crate) file: u32,
    pub(crate) lines: [u32; 2],
}

impl Side {
    fn of(run: &[Fingerprint]) -> Self {
        Self { file: run[0].file, lines: [run[0].lines[0], run[run.len() - 1].lines[1]] }
    }

    fn joined(self, next: Self) -> Option<Self> {
        let is_near = self.file == next.file
            && next.lines[0] <= self.lines[1] + GAP_LINES
            && self.lines[0] <= next.lines[1] + GAP_LINES;
        is_near.then(|| Self {
            lines: [self.lines[0].min(next.lines[0]), self.lines[1].max(next.lines[1])],
            ..self
        })
    }
}

/// The longest first. A passage is as long as its fingerprints that `count`.
pub(crate) fn between(
    one: &[Fingerprint],
    other: &[Fingerprint],
    counts: impl Fn(&Fingerprint) -> bool,
) -> Vec<[Side; 2]> {
    let mut places: HashMap<u64, Vec<usize>> = HashMap::new();
    for (place, fingerprint) in other.iter().enumerate() {
        places.entry(fingerprint.hash).or_default().push(place);
    }
    let mut found: Vec<([Side; 2], usize)> = Vec::new();
    let mut start = 0;
    while start < one.len() {
        let length_from = |&place: &usize| {
            let follows = |run: &[Fingerprint], at: usize| {
                at == 0
                    || (run[at].file == run[at - 1].file
                        && (run[at - 1].lines[0]..=run[at - 1].lines[1])
                            .contains(&run[at].lines[0]))
            };
            let (own, others) = (&one[start..], &other[place..]);
            let alike = (0..own.len().min(others.len())).take_while(|&at| {
                own[at].hash == others[at].hash && follows(own, at) && follows(others, at)
            });
            (alike.count(), Reverse(place))
        };
        let candidates = places.get(&one[start].hash).into_iter().flatten().take(PLACES_TRIED);
        let Some((length, Reverse(place))) = candidates.map(length_from).max() else {
            start += 1;
            continue;
        };
        let run = &one[start..start + length];
        start += length;
        let weight = run.iter().filter(|fingerprint| counts(fingerprint)).count();
        let sides = [Side::of(run), Side::of(&other[place..place + length])];
        let near = found.iter_mut().rev().take(MOST).find_map(|(known, total)| {
            Some(([known[0].joined(sides[0])?, known[1].joined(sides[1])?], known, total))
        });
        match near {
            _ if weight == 0 => {}
            Some((joined, known, total)) => (*known, *total) = (joined, *total + weight),
            None => found.push((sides, weight)),
        }
    }
    found.retain(|(_, weight)| *weight >= LEAST_FINGERPRINTS);
    found.sort_by_key(|(_, weight)| Reverse(*weight));
    found.into_iter().take(MOST).map(|(sides, _)| sides).collect()
}
