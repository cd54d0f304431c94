//! Gradebooks' ladders. They are kept in memory, since playing one again gives the same games.

use std::sync::Arc;

use parking_lot::Mutex;
use tournoi_core::{Assessment, Reference};

const KEPT: usize = 16;

struct Asked {
    id: u64,
    tournament: u64,
    ladder: Vec<Reference>,
    found: Option<Arc<[Assessment]>>,
    /// False once it is given up, until somebody asks again.
    is_wanted: bool,
}

#[derive(Default)]
pub(crate) struct Assessments(Mutex<Vec<Asked>>);

impl Assessments {
    /// The results, or else the id of the task that will give them.
    pub(crate) fn ask(
        &self,
        tournament: u64,
        ladder: &[Reference],
    ) -> Result<Arc<[Assessment]>, u64> {
        let mut all = self.0.lock();
        if let Some(asked) =
            all.iter_mut().find(|asked| asked.tournament == tournament && asked.ladder == ladder)
        {
            asked.is_wanted = true;
            return asked.found.clone().ok_or(asked.id);
        }
        let id = all.last().map_or(1, |asked| asked.id + 1);
        if all.len() == KEPT {
            all.remove(0);
        }
        all.push(Asked { id, tournament, ladder: ladder.to_vec(), found: None, is_wanted: true });
        Err(id)
    }

    pub(crate) fn waiting(&self) -> Vec<u64> {
        self.0
            .lock()
            .iter()
            .filter(|asked| asked.found.is_none() && asked.is_wanted)
            .map(|asked| asked.id)
            .collect()
    }

    /// The tournament and the ladder of a task.
    pub(crate) fn question(&self, id: u64) -> Option<(u64, Vec<Reference>)> {
        let all = self.0.lock();
        all.iter()
            .find(|asked| asked.id == id)
            .map(|asked| (asked.tournament, asked.ladder.clone()))
    }

    pub(crate) fn give_up(&self, id: u64) {
        self.0
            .lock()
            .iter_mut()
            .filter(|asked| asked.id == id)
            .for_each(|asked| asked.is_wanted = false);
    }

    /// Not by id, which another question may have taken meanwhile.
    pub(crate) fn answer(&self, tournament: u64, ladder: &[Reference], found: Vec<Assessment>) {
        let mut all = self.0.lock();
        if let Some(asked) =
            all.iter_mut().find(|asked| asked.tournament == tournament && asked.ladder == ladder)
        {
            asked.found = Some(found.into());
        }
    }

    pub(crate) fn forget(&self, tournament: u64) {
        self.0.lock().retain(|asked| asked.tournament != tournament);
    }
}
