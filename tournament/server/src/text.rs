//! What pages word in their own way.

use jiff::Timestamp;
use tournoi_base::{Locale, Message, Worded};
use tournoi_contest::deadline;
use tournoi_core::Reference;
use tournoi_views::{amounts, estimate};

pub(crate) trait PageWords {
    /// Whether there is a message `family-member`.
    fn knows(self, family: &str, member: &str) -> bool;
    /// A reference opponent in words. Any other name stays as it is.
    fn opponent(self, name: &str) -> String;
    /// A move's notation, which is the same in any language but for a pass.
    fn notation(self, notation: &str) -> String;
    fn about(self, seconds: &u64) -> Worded;
    fn between(self, low_seconds: &u64, high_seconds: &u64) -> String;
    /// `share` is from 0 to 1.
    fn percent(self, share: &f64) -> Worded;
    /// A mark.
    fn decimal(self, number: &f64) -> Worded;
    /// A date and time, on the clocks of `zone`.
    fn when(self, time: &Timestamp, zone: &str) -> String;
}

impl PageWords for Locale {
    fn knows(self, family: &str, member: &str) -> bool {
        Message::pick(family, member).is_known()
    }

    fn notation(self, notation: &str) -> String {
        if notation == "pass" { self.say("pass-move").to_string() } else { notation.to_owned() }
    }

    fn opponent(self, name: &str) -> String {
        match name.parse() {
            Ok(Reference::Random) => self.say("random-opponent").to_string(),
            Ok(Reference::Learner) => self.say("learning-opponent").to_string(),
            Ok(Reference::Settler) => self.say("settling-opponent").to_string(),
            Ok(Reference::Greedy) => self.say("greedy-opponent").to_string(),
            Ok(Reference::AlphaBeta(depth)) => {
                self.say("searching-opponent").with("depth", depth).to_string()
            }
            Ok(Reference::Mcts(playouts)) => {
                self.say("sampling-opponent").with("count", playouts).to_string()
            }
            Ok(Reference::Minimax(depth)) => {
                self.say("minimax-opponent").with("depth", depth).to_string()
            }
            _ => name.to_owned(),
        }
    }

    fn about(self, seconds: &u64) -> Worded {
        self.word(&estimate::about(*seconds))
    }

    fn between(self, low_seconds: &u64, high_seconds: &u64) -> String {
        estimate::between(*low_seconds, *high_seconds).text(self)
    }

    fn percent(self, share: &f64) -> Worded {
        self.word(&amounts::percent(*share))
    }

    fn decimal(self, number: &f64) -> Worded {
        self.word(&amounts::decimal(*number))
    }

    fn when(self, time: &Timestamp, zone: &str) -> String {
        deadline::in_words(*time, zone).text(self)
    }
}

/// The id of a line on the page of a version's source. `place` is written `file:line`.
pub(crate) fn anchor(place: &str) -> String {
    place.replace(|c: char| !c.is_ascii_alphanumeric(), "-")
}
