//! How often two bots choose the same move, where that says anything.

use std::collections::BTreeSet;

use crate::majority::Class;

/// With fewer positions, two bots may agree by chance.
const LEAST_POSITIONS: usize = 8;

pub(crate) struct Agreement<'a> {
    answers: Vec<&'a [Option<i32>]>,
    /// For each position, a move that most of the class, or all of it, plays there.
    usual: Vec<Option<i32>>,
}

impl<'a> Agreement<'a> {
    pub(crate) fn new(class: Class, answers: Vec<&'a [Option<i32>]>) -> Self {
        let usual = |position: usize| {
            let played = |bot: usize| answers[bot].get(position).copied().flatten();
            let majority = class.majority(|bot| played(bot).is_some());
            let moves: BTreeSet<i32> = (0..class.all).filter_map(played).collect();
            let is_usual = |&&number: &&i32| {
                moves.len() == 1
                    || majority
                        .is_reached((0..class.all).filter(|&bot| played(bot) == Some(number)))
            };
            moves.iter().find(is_usual).copied()
        };
        let positions = answers.iter().map(|own| own.len()).max().unwrap_or(0);
        Self { usual: (0..positions).map(usual).collect(), answers }
    }

    /// The share, if enough positions count, and their number.
    pub(crate) fn between(&self, one: usize, other: usize) -> (Option<f64>, usize) {
        let (mut counted, mut same) = (0, 0);
        for ((own, others), usual) in
            self.answers[one].iter().zip(self.answers[other]).zip(&self.usual)
        {
            if own.is_some() && others.is_some() && (own != usual || others != usual) {
                counted += 1;
                same += usize::from(own == others);
            }
        }
        ((counted >= LEAST_POSITIONS).then(|| same as f64 / counted as f64), counted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agreeing_with_most_of_the_class_says_nothing() {
        let answers =
            ["1111111111", "1111111111", "1111111111", "1122222222", "11222222334", "1-2"].map(
                |moves| {
                    Vec::from_iter(moves.chars().map(|one| one.to_digit(10).map(|one| one as i32)))
                },
            );
        let agreement = Agreement::new(
            Class { current: 6, all: 6 },
            answers.iter().map(Vec::as_slice).collect(),
        );
        assert_eq!(agreement.between(3, 4), (Some(0.75), 8));
        assert_eq!(agreement.between(0, 3), (Some(0.0), 8));
        assert_eq!([agreement.between(0, 1).0, agreement.between(3, 5).0], [None; 2]);
    }
}
