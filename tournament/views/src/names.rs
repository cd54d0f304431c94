//! States and columns, for a person. In English they read as they do in JSON and CSV.

use std::fmt::Display;

use tournoi_base::{Message, message};
use tournoi_core::review::Prospect;
use tournoi_core::{Kind, Verdict};

use crate::worker::WorkerState;

pub fn kind(kind: Kind) -> Message {
    message!("name-of-kind", name = kind.to_string())
}

pub fn verdict(verdict: Verdict) -> Message {
    message!("name-of-verdict", name = verdict.to_string())
}

pub fn prospect(prospect: Prospect) -> Message {
    message!("name-of-prospect", name = prospect.to_string())
}

pub fn worker_state(state: WorkerState) -> Message {
    message!("name-of-worker-state", name = state.to_string())
}

/// The state of a contest's tournament.
pub fn run_state(state: impl Display) -> Message {
    message!("name-of-run-state", name = state.to_string())
}

pub fn schedule(name: &str) -> Message {
    message!("name-of-schedule", name = name)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;
    use tournoi_base::Locale;

    use super::*;

    #[test]
    fn each_state_has_a_french_name_and_keeps_its_english_one() {
        let kinds = Kind::ALL.map(|one| (one.to_string(), kind(one)));

        let workers = WorkerState::VARIANTS.iter().map(|&one| (one.to_string(), worker_state(one)));
        for (released, name) in kinds.into_iter().chain(workers) {
            assert_eq!(name.english(), released);
            assert_ne!(name.text(Locale::French), released);
        }
    }
}
