//! Bots' moves on the same positions. They are kept in memory, since asking again gives the same.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;
use tournoi_core::survey::Answers;
use tournoi_core::{Entrant, Settings};

/// Two of the largest contests, several times over.
const KEPT: usize = 4000;

#[derive(Clone, PartialEq)]
pub(crate) struct Question {
    /// The one whose page asks, and the bot's own.
    pub(crate) contests: [u64; 2],
    pub(crate) settings: Settings,
    pub(crate) entrant: Entrant,
    pub(crate) budget: Duration,
}

#[derive(Default)]
struct Asked {
    last_id: u64,
    by_id: BTreeMap<u64, (Question, Option<Answers>)>,
}

#[derive(Default)]
pub(crate) struct Surveys(Mutex<Asked>);

impl Surveys {
    /// The answers, or else the id of the task that will give them.
    pub(crate) fn ask(&self, question: Question) -> Result<Answers, u64> {
        let Asked { last_id, by_id } = &mut *self.0.lock();
        if let Some((&id, (_, answers))) = by_id.iter().find(|(_, known)| known.0 == question) {
            return answers.clone().ok_or(id);
        } else if by_id.len() == KEPT {
            by_id.pop_first();
        }
        *last_id += 1;
        by_id.insert(*last_id, (question, None));
        Err(*last_id)
    }

    /// The oldest.
    pub(crate) fn waiting(&self, most: usize) -> Vec<u64> {
        let asked = self.0.lock();
        asked
            .by_id
            .iter()
            .filter(|(_, one)| one.1.is_none())
            .map(|(&id, _)| id)
            .take(most)
            .collect()
    }

    pub(crate) fn question(&self, id: u64) -> Option<Question> {
        self.0.lock().by_id.get(&id).map(|one| one.0.clone())
    }

    pub(crate) fn answer(&self, id: u64, answers: Answers) {
        self.0.lock().by_id.entry(id).and_modify(|one| one.1 = Some(answers));
    }

    pub(crate) fn forget(&self, contest: u64) {
        self.0.lock().by_id.retain(|_, one| !one.0.contests.contains(&contest));
    }
}
