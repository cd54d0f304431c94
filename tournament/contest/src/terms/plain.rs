//! The terms that need no parsing, declared once.
//!
//! [`PlainTerms`] is part of the stored terms, of the API's requests and of its answers. [`FORM`]
//! draws, reads and compares their fields on the Settings page. So a new one is a field, its
//! default and a row here, a label in `pages.ftl`, and its flags in the cli's `contest/setup.rs`.

use serde::{Deserialize, Serialize};
use tournoi_core::format::knockout::Knockout;
use tournoi_core::{Language, Settings};
use utoipa::ToSchema;

use crate::Seeding;

/// Terms that were stored before a field existed take its default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct PlainTerms {
    /// Whether a bot's instance lasts through its match, and hears each result.
    pub learning: bool,
    /// Whether to play even the games that provably repeat.
    pub play_repeats: bool,
    /// Bots in each game. If null, the game's usual number.
    pub seats: Option<u32>,
    /// For `swiss`. It is cut down to half the number of groups.
    pub rounds: Option<u32>,
    pub languages: Vec<Language>,
    /// Whether the Python starter leaves its functions to write.
    pub skeleton: bool,
    /// Whether a tournament starts when the last group's time is up.
    pub start_at_deadline: bool,
    /// Whether a hand-in is still kept after the deadline. It plays only once it is accepted.
    pub late_hand_ins: bool,
    /// Whether each group's playing version is matched and rated, with nobody asking.
    pub league: bool,
    /// Whether the league starts no game for now.
    pub league_paused: bool,
    /// Whether its table is for the staff alone.
    pub league_private: bool,
    /// Whether a group may challenge another.
    pub group_challenges: bool,
    /// Whether a new tournament's results are for the staff alone, until they reveal it.
    pub private: bool,
    /// For `knockout`: `order`, `league`, `graded`, or a tournament's id.
    #[schema(value_type = String)]
    pub seeding: Seeding,
    /// For `knockout`: whether the losers of the semi-finals meet.
    pub third_place: bool,
    /// For `knockout`: the most pairs of games that a level match adds.
    pub tie_breaks: u32,
}

impl Default for PlainTerms {
    fn default() -> Self {
        Self {
            learning: false,
            play_repeats: false,
            seats: None,
            rounds: None,
            languages: Language::ALL.to_vec(),
            skeleton: false,
            start_at_deadline: false,
            late_hand_ins: false,
            league: false,
            league_paused: false,
            league_private: false,
            group_challenges: true,
            private: false,
            seeding: Seeding::Order,
            third_place: false,
            tie_breaks: Knockout::USUAL.tie_breaks,
        }
    }
}

/// Each field of [`PlainTerms`], in the order in which its section shows it.
pub const FORM: &[FormField] = &[
    FormField {
        name: "start_at_deadline",
        label: "start-at-deadline",
        input: Input::Checkbox,
        section: Section::Deadline,
    },
    FormField {
        name: "late_hand_ins",
        label: "takes-late-hand-ins",
        input: Input::Checkbox,
        section: Section::Deadline,
    },
    FormField {
        name: "seats",
        label: "seats-a-game",
        input: Input::OptionalCount,
        section: Section::Games,
    },
    FormField {
        name: "learning",
        label: "learning-on",
        input: Input::Checkbox,
        section: Section::Games,
    },
    FormField {
        name: "languages",
        label: "languages",
        input: Input::Custom,
        section: Section::Games,
    },
    FormField {
        name: "skeleton",
        label: "starter-skeleton",
        input: Input::Custom,
        section: Section::Games,
    },
    FormField {
        name: "rounds",
        label: "rounds",
        input: Input::OptionalCount,
        section: Section::Advanced,
    },
    FormField {
        name: "play_repeats",
        label: "play-repeats",
        input: Input::Checkbox,
        section: Section::Advanced,
    },
    FormField {
        name: "league",
        label: "league-on",
        input: Input::Checkbox,
        section: Section::League,
    },
    FormField {
        name: "league_paused",
        label: "pause-the-league",
        input: Input::Checkbox,
        section: Section::League,
    },
    FormField {
        name: "league_private",
        label: "keep-league-private",
        input: Input::Checkbox,
        section: Section::League,
    },
    FormField {
        name: "group_challenges",
        label: "allow-group-challenges",
        input: Input::Checkbox,
        section: Section::League,
    },
    FormField {
        name: "private",
        label: "keep-tournaments-private",
        input: Input::Checkbox,
        section: Section::Final,
    },
    FormField { name: "seeding", label: "seeding", input: Input::Seeding, section: Section::Final },
    FormField {
        name: "third_place",
        label: "play-for-third",
        input: Input::Checkbox,
        section: Section::Final,
    },
    FormField {
        name: "tie_breaks",
        label: "most-tie-breaks",
        input: Input::Count,
        section: Section::Final,
    },
];

impl PlainTerms {
    /// Copies those that bear on how games are played.
    pub(super) fn apply_to(&self, settings: &mut Settings) {
        settings.learning = self.learning;
        settings.play_repeats = self.play_repeats;
    }

    /// Whether a check gives the same verdict under both.
    pub(super) fn judge_like(&self, other: &Self) -> bool {
        self.learning == other.learning && self.languages == other.languages
    }
}

pub struct FormField {
    /// As in JSON.
    pub name: &'static str,
    /// The code of a message.
    pub label: &'static str,
    pub input: Input,
    pub section: Section,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Checkbox,
    /// A number from 1, or a blank.
    OptionalCount,
    /// A number from 0.
    Count,
    Seeding,
    /// The page draws and reads it in a way of its own.
    Custom,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Deadline,
    Games,
    League,
    Final,
    Advanced,
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use tournoi_base::Message;

    use super::*;

    #[test]
    fn every_plain_term_has_a_labelled_field_on_the_form() {
        let json = serde_json::to_value(PlainTerms::default()).unwrap();
        let declared: BTreeSet<&str> =
            json.as_object().unwrap().keys().map(|name| &**name).collect();
        assert_eq!(FORM.iter().map(|field| field.name).collect::<BTreeSet<_>>(), declared);
        assert!(FORM.iter().all(|field| Message::new(field.label).is_known()));
    }
}
