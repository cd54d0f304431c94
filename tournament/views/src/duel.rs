//! A duel's answer.

use serde::Serialize;
use tournoi_base::{Message, message, message_field};
use tournoi_core::duel::{Duel, DuelVerdict};
use tournoi_core::sprt::{Conclusion, Sprt};
use tournoi_core::{Settings, Tally};

use crate::safe;

message_field!(sentence, sentence_message: Message);

#[derive(Serialize)]
pub struct DuelView {
    pub bots: [String; 2],
    pub verdict: DuelVerdict,
    #[serde(flatten, with = "sentence")]
    pub sentence: Message,
    pub games: u64,
    pub max_games: u32,
    #[serde(flatten)]
    pub tally: Tally,
    /// How many distinct deals gave the first bot 0, ½, 1 point, and so on up to one a seat.
    pub pairs: Vec<u32>,
    pub llr: f64,
    pub llr_bound: f64,
    pub margin: u32,
    pub seed: u64,
}

impl DuelView {
    pub fn new(duel: &Duel, bots: [String; 2], settings: &Settings, margin: u32) -> Self {
        let tally = duel.tally();
        let max_games = settings.games_per_pair;
        let mut sentence = verdict(duel, &bots, max_games, margin);
        if duel.conclusion.is_none() && duel.only_repeats() {
            sentence = Message::join([sentence, message!("duel-try-openings")], " ");
        }
        Self {
            verdict: duel.verdict(),
            sentence,
            bots,
            games: tally.games(),
            max_games,
            tally,
            pairs: duel.test.counts.clone(),
            llr: duel.test.log_likelihood_ratio(),
            llr_bound: Sprt::bound(),
            margin,
            seed: settings.seed,
        }
    }

    pub fn text(&self) -> String {
        let Self { sentence, max_games, seed, .. } = self;
        format!("{sentence}\n{}", message!("duel-method", max_games = max_games, seed = seed))
    }
}

/// How the first of two bots fared.
pub(crate) fn results(tally: Tally) -> Message {
    message!(
        "duel-results",
        wins = tally.wins,
        losses = tally.losses,
        draws = tally.draws,
        games = tally.games()
    )
}

pub(crate) fn verdict(duel: &Duel, bots: &[String; 2], max_games: u32, margin: u32) -> Message {
    let [a, b] = bots.each_ref().map(|name| safe::line(name));
    let tally = duel.tally();
    let results = results(tally);
    match duel.conclusion {
        Some(Conclusion::Stronger) => {
            message!("duel-stronger", a = a, b = b, results = results)
        }
        Some(Conclusion::NotStronger) if tally.losses > 2 * tally.wins => {
            message!("duel-looks-weaker", a = a, b = b, results = results)
        }
        Some(Conclusion::NotStronger) => {
            message!("duel-not-stronger", a = a, b = b, margin = margin, results = results)
        }
        None if duel.only_repeats() => message!(
            "duel-only-repeats",
            a = a,
            b = b,
            results = results,
            pairs = duel.distinct_pairs()
        ),
        None => message!("duel-at-cap", max_games = max_games, a = a, b = b, results = results),
    }
}
