//! The pairs of a class that are closest, by their code and by their moves.

use std::collections::{HashMap, HashSet};

use tournoi_core::Game;
use tournoi_core::survey::Answers;
use tournoi_intake::SourceFile;
use tournoi_views::api::source::{FileView, SimilarPair};

use crate::majority::Class;
use crate::moves::Agreement;
use crate::overlap::Overlap;
use crate::passages::{self, Side};
use crate::{fingerprints, highlight};

pub const USUAL_PAIRS: usize = 50;
/// Of one side of a passage.
const MAX_LINES: usize = 200;

/// One hand-in.
pub struct Compared {
    pub name: String,
    /// Two of an earlier year are not compared with one another.
    pub is_earlier: bool,
    pub sources: Vec<SourceFile>,
    pub answers: Answers,
}

struct Pair {
    bots: [usize; 2],
    code: Option<f64>,
    moves: Option<f64>,
    positions: usize,
}

impl Pair {
    /// Two honest bots with one idea often play alike. So moves weigh less than code, and count
    /// only as they come near to always.
    fn closeness(&self) -> f64 {
        self.code.unwrap_or(0.0) + self.moves.unwrap_or(0.0).powi(4) / 4.0
    }
}

/// At most `top`, the closest first. `given` is the teacher's own code, beside tournoi's.
pub fn closest_pairs(
    mut bots: Vec<Compared>,
    game: &dyn Game,
    given: &[SourceFile],
    top: usize,
) -> Vec<SimilarPair> {
    bots.sort_by_key(|bot| bot.is_earlier);
    let class = Class { current: bots.partition_point(|bot| !bot.is_earlier), all: bots.len() };
    let prints: Vec<_> = bots.iter().map(|bot| fingerprints::of(&bot.sources)).collect();
    let overlap = Overlap::new(class, &prints, &given_fingerprints(game, given));
    let has_code = |bot: usize| bots[bot].sources.iter().any(highlight::is_python);
    // A bot that is only the code that was given plays as the others like it do.
    let answers =
        |bot: usize| match has_code(bot) && !prints[bot].is_empty() && !overlap.has_own_code(bot) {
            true => &[][..],
            false => &bots[bot].answers,
        };
    let agreement = Agreement::new(class, (0..class.all).map(answers).collect());

    let mut pairs: Vec<Pair> = Vec::new();
    for one in 0..class.current {
        let shares = overlap.shares(one);
        pairs.extend((one + 1..class.all).map(|other| {
            let (moves, positions) = agreement.between(one, other);
            let code = (has_code(one) && has_code(other)).then_some(shares[other]);
            Pair { bots: [one, other], code, moves, positions }
        }));
        pairs.sort_by(|first, second| second.closeness().total_cmp(&first.closeness()));
        pairs.truncate(top);
    }

    let mut highlighted = HashMap::new();
    let mut excerpt = |bot: usize, Side { file, lines: [first, last] }| {
        let source = &bots[bot].sources[file as usize];
        let all = highlighted
            .entry((bot, file))
            .or_insert_with(|| Vec::from_iter(highlight::lines(source)));
        let lines = all.iter().take(last as usize + 1).skip(first as usize).take(MAX_LINES);
        FileView { path: source.path.clone(), lines: lines.cloned().collect() }
    };
    let view = |Pair { bots: pair, code, moves, positions }| {
        let found =
            passages::between(&prints[pair[0]], &prints[pair[1]], |one| overlap.counts(one));
        let in_hundredths = |share: f64| (share * 100.0).round() / 100.0;
        SimilarPair {
            bots: pair.map(|bot| bots[bot].name.clone()),
            code: code.map(in_hundredths),
            moves: moves.map(in_hundredths),
            positions,
            passages: found
                .iter()
                .map(|sides| [0, 1].map(|at| excerpt(pair[at], sides[at])))
                .collect(),
        }
    };
    pairs.into_iter().map(view).collect()
}

fn given_fingerprints(game: &dyn Game, given: &[SourceFile]) -> HashSet<u64> {
    let ours = tournoi_kit::given_code(game)
        .into_iter()
        .map(|text| SourceFile { path: "given.py".to_owned(), text });
    let files: Vec<SourceFile> = ours.chain(given.iter().cloned()).collect();
    // A name reads differently beside the module that defines it, so each file is read both ways.
    let readings = files.chunks(1).chain([&files[..]]);
    readings.flat_map(fingerprints::of).map(|fingerprint| fingerprint.hash).collect()
}
