//! One round of one tournament: which games are waiting, out, finished or set aside.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem::take;
use std::ops::Range;

use tournoi_core::{Fixture, GameRecord, Played, Schedule, Tournament};
use tournoi_host::Interrupt;
use tournoi_store::contests::SetAside;
use tournoi_store::{Store, StoreError};

use super::pace::Pace;
use crate::batch::{Batch, Ending, Step, Ticket};

/// Deaths of its process, after which a game is set aside.
const MAX_STRIKES: u32 = 5;
const BATCH_SECONDS: f64 = 0.25;
const MAX_BATCH_GAMES: u64 = 500;
/// Past this many, nothing is handed out, so that a slow disk cannot fill the memory.
const MAX_UNSTORED: usize = 8192;

pub(super) struct Session {
    pub(super) id: u64,
    pub(super) games_left: u64,
    pub(super) pace: Pace,
    tournament: Tournament,
    schedule: Schedule,
    finished: Vec<bool>,
    /// Ids, in whole runs.
    waiting: VecDeque<Range<u64>>,
    out: HashMap<u64, Out>,
    batches: u64,
    seconds_a_game: f64,
    /// By the first id of a run. One that is here is played alone, so that it takes no other down.
    strikes: HashMap<u64, u32>,
    /// Runs that outlived three workers, as their neighbours there did. They are played last, and
    /// with nothing else in play, so that a second loss names the culprit.
    lost: HashSet<u64>,
    quarantine: Vec<u64>,
    /// A referee's failure may be its machine's, so it must happen twice.
    refused: HashSet<u64>,
    set_aside: HashSet<u64>,
    /// With learning: the finished games of unfinished matches.
    lessons: HashMap<u64, Played>,
    /// Games that left the queue, to wait for the one that they may repeat.
    held: HashSet<u64>,
    /// Repeatable games whose later games alike are not copied or released yet.
    originals: Vec<GameRecord>,
    /// The ids of those, and of the ones that are being compared.
    unsettled: HashSet<u64>,
    harvest: Harvest,
    unwanted: Interrupt,
}

struct Out {
    /// Their first ids.
    runs: Vec<u64>,
    is_remote: bool,
}

/// What has happened since the store was last written.
#[derive(Default)]
pub(super) struct Harvest {
    pub(super) records: Vec<GameRecord>,
    pub(super) set_aside: Vec<SetAside>,
    pub(super) trouble: Option<String>,
    pub(super) referee_failure: Option<String>,
    pub(super) is_last: bool,
}

impl Drop for Session {
    fn drop(&mut self) {
        self.unwanted.raise();
    }
}

impl Session {
    pub(super) fn new(
        store: &Store,
        tournament: &Tournament,
        schedule: Schedule,
    ) -> Result<Self, StoreError> {
        let finished = store.finished(tournament)?;
        let mut session = Self {
            id: rand::random(),
            games_left: finished.iter().filter(|&&done| !done).count() as u64,
            pace: Pace::new(),
            tournament: tournament.clone(),
            waiting: schedule.matches().into(),
            schedule,
            finished,
            out: HashMap::new(),
            batches: 0,
            seconds_a_game: f64::INFINITY,
            strikes: HashMap::new(),
            lost: HashSet::new(),
            quarantine: Vec::new(),
            refused: HashSet::new(),
            set_aside: HashSet::new(),
            lessons: HashMap::new(),
            held: HashSet::new(),
            originals: Vec::new(),
            unsettled: HashSet::new(),
            harvest: Harvest::default(),
            unwanted: Interrupt::default(),
        };
        for game in store.set_aside(tournament.id)? {
            session.give_up(game.game_id);
        }
        for ids in session.waiting.clone().into_iter().filter(|_| tournament.settings.learning) {
            if session.next_game(ids.start).is_some() {
                let played: Vec<u64> = ids.filter(|&id| session.is_finished(id)).collect();
                for id in played {
                    session.lessons.insert(id, lesson(&store.game(id)?.played));
                }
            }
        }
        for id in session.schedule.ids() {
            if session.is_finished(id)
                && !tournament.later_alike(id).all(|later| session.is_finished(later))
            {
                session.keep_if_original(&store.game(id)?);
            }
        }
        Ok(session)
    }

    fn is_finished(&self, id: u64) -> bool {
        self.finished[(id - self.tournament.first_game_id) as usize]
    }

    /// The games that must be played in order with this one.
    fn run_of(&self, id: u64) -> Range<u64> {
        let length = self.tournament.settings.games_in_a_row();
        let first = id - (id - self.tournament.first_game_id) % length;
        first..first + length
    }

    fn next_game(&self, run: u64) -> Option<u64> {
        self.run_of(run)
            .find(|&id| !self.is_finished(id))
            .filter(|_| !self.set_aside.contains(&run))
    }

    /// Drops the runs at the front that need no playing.
    fn next_run(&mut self) -> Option<u64> {
        loop {
            let run = self.waiting.front()?.start;
            if self.may_be_a_repeat(run) {
                self.held.insert(run);
            } else if self.next_game(run).is_some() {
                return Some(run);
            }
            self.skip_run();
        }
    }

    fn may_be_a_repeat(&self, id: u64) -> bool {
        let first = self.tournament.first_alike(id);
        first != id && (self.next_game(first).is_some() || self.unsettled.contains(&first))
    }

    /// Puts the games that waited for this one back at the front of the queue.
    fn release_alike(&mut self, first: u64) {
        let later: Vec<u64> = self.tournament.later_alike(first).collect();
        for id in later.into_iter().rev() {
            if self.held.remove(&id) {
                self.waiting.push_front(id..id + 1);
            }
        }
    }

    fn keep_if_original(&mut self, record: &GameRecord) {
        let id = record.fixture.id;
        if record.played.is_repeatable && self.tournament.later_alike(id).next().is_some() {
            self.unsettled.insert(id);
            self.originals.push(record.clone());
        } else {
            self.release_alike(id);
        }
    }

    /// Each, with the games that may repeat it. [`Self::settle`] must follow.
    pub(super) fn take_originals(&mut self) -> Vec<(GameRecord, Vec<Fixture>)> {
        let with_fixtures = |original: GameRecord| {
            let ids = self.tournament.later_alike(original.fixture.id);
            (original, ids.map(|id| self.schedule.fixture(id)).collect())
        };
        take(&mut self.originals).into_iter().map(with_fixtures).collect()
    }

    /// The games alike that have no copy are to be played.
    pub(super) fn settle(&mut self, original: u64, copies: Vec<GameRecord>) {
        for copy in copies {
            if !self.is_finished(copy.fixture.id) {
                self.accept(copy);
            }
        }
        self.unsettled.remove(&original);
        self.release_alike(original);
    }

    fn skip_run(&mut self) {
        let length = self.tournament.settings.games_in_a_row();
        self.waiting.pop_front_if(|ids| {
            ids.start += length;
            ids.is_empty()
        });
    }

    fn is_quiet(&self) -> bool {
        self.out.values().flat_map(|out| &out.runs).all(|&run| self.next_game(run).is_none())
    }

    fn next_quarantined(&mut self) -> Option<u64> {
        let run = self.quarantine.pop()?;
        if self.next_game(run).is_some() { Some(run) } else { self.next_quarantined() }
    }

    pub(super) fn take(&mut self, is_remote: bool) -> Option<(Batch, Interrupt)> {
        if self.harvest.records.len() >= MAX_UNSTORED || self.harvest.referee_failure.is_some() {
            return None;
        }
        // Smaller towards the end, so that all workers finish together.
        let share = self.games_left / (4 * (self.out.len() as u64 + 1));
        let games = ((BATCH_SECONDS / self.seconds_a_game) as u64).min(MAX_BATCH_GAMES).min(share);
        let (wanted, mut runs) =
            ((games / self.tournament.settings.games_in_a_row()).max(1), Vec::new());
        while (runs.len() as u64) < wanted
            && let Some(run) = self.next_run()
        {
            let is_suspect = self.strikes.contains_key(&run);
            if runs.is_empty() || !is_suspect {
                runs.push(run);
                self.skip_run();
            }
            if is_suspect {
                break;
            }
        }
        if runs.is_empty() && self.is_quiet() {
            runs.extend(self.next_quarantined());
        }
        runs.first()?;
        let step = |id| Step {
            fixture: self.schedule.fixture(id),
            opening: self.tournament.opening(id).to_vec(),
            stored: self.lessons.get(&id).cloned(),
        };
        let steps = runs.iter().map(|&run| self.run_of(run).map(step).collect()).collect();
        self.batches += 1;
        self.out.insert(self.batches, Out { runs, is_remote });
        Some((
            Batch::new(Ticket { session: self.id, batch: self.batches }, &self.tournament, steps),
            self.unwanted.clone(),
        ))
    }

    /// Each game is accepted once, whoever played it and however late.
    pub(super) fn add(&mut self, record: GameRecord) {
        let id = record.fixture.id;
        if !self.schedule.ids().contains(&id) || self.is_finished(id) {
            return;
        } else if record.fixture != self.schedule.fixture(id) || !record.played.is_well_formed() {
            self.harvest.trouble = Some(format!("a worker sent nonsense for game {id}"));
            return;
        }
        self.accept(record);
    }

    fn accept(&mut self, record: GameRecord) {
        let id = record.fixture.id;
        let run = self.run_of(id);
        // A late worker has played it after all.
        if self.set_aside.remove(&run.start) {
            self.games_left += run.clone().filter(|&id| !self.is_finished(id)).count() as u64;
            self.waiting.push_back(run.clone());
        }
        self.finished[(id - self.tournament.first_game_id) as usize] = true;
        self.games_left -= 1;
        self.pace.count_game();
        // It was not this game that killed a process.
        self.strikes.remove(&run.start);
        match self.next_game(run.start) {
            Some(_) => drop(self.lessons.insert(id, lesson(&record.played))),
            None => run.for_each(|id| drop(self.lessons.remove(&id))),
        }
        self.keep_if_original(&record);
        self.harvest.records.push(record);
    }

    pub(super) fn end(&mut self, batch: u64, ending: Ending) {
        let Some(Out { mut runs, .. }) = self.out.remove(&batch) else { return };
        runs.retain(|&run| self.next_game(run).is_some());
        match (ending, &runs[..]) {
            (Ending::Done { seconds_a_game }, _) => self.seconds_a_game = seconds_a_game,
            (Ending::Referee(why), &[run, ..]) if !self.refused.insert(run) => {
                self.harvest.referee_failure = Some(why)
            }
            (Ending::Died(why), &[run, ..]) => self.strike(run, &why),
            (Ending::Lost, &[run]) if self.lost.contains(&run) => {
                self.put_aside(run, "whole workers kept going silent as they played it".to_owned())
            }
            (Ending::Lost, _) => self.lost.extend(&runs),
            (Ending::Failed(why), _) => {
                self.harvest.trouble = Some(why);
                // Last, in case it is these games' files that cannot be had.
                let failed: Vec<_> = runs
                    .extract_if(.., |run| !self.lost.contains(run))
                    .map(|run| self.run_of(run))
                    .collect();
                self.waiting.extend(failed);
            }
            _ => {}
        }
        for run in runs.into_iter().rev() {
            match self.lost.contains(&run) {
                true => self.quarantine.push(run),
                false => self.waiting.push_front(self.run_of(run)),
            }
        }
    }

    fn strike(&mut self, run: u64, why: &str) {
        let strikes = *self.strikes.entry(run).and_modify(|strikes| *strikes += 1).or_insert(1);
        if strikes >= MAX_STRIKES {
            self.put_aside(
                run,
                format!("its process died {strikes} times; the last time: {why:.300}"),
            );
        }
    }

    fn put_aside(&mut self, run: u64, reason: String) {
        let Some(game_id) = self.next_game(run) else { return };
        let name = |&player: &usize| self.tournament.entrants[player].name.clone();
        let players = self.schedule.fixture(game_id).players.iter().map(name).collect();
        tracing::error!("game {game_id} is set aside, since {reason}");
        self.harvest.set_aside.push(SetAside { game_id, players, reason });
        self.give_up(game_id);
    }

    /// With learning, the rest of its match goes with it.
    fn give_up(&mut self, game_id: u64) {
        let run = self.run_of(game_id);
        if self.set_aside.insert(run.start) {
            self.games_left -= run.filter(|&id| !self.is_finished(id)).count() as u64;
            self.release_alike(game_id);
        }
    }

    pub(super) fn remote_batches(&self) -> usize {
        self.out.values().filter(|out| out.is_remote).count()
    }

    pub(super) fn recall_remote(&mut self) {
        let remote: Vec<u64> =
            self.out.iter().filter(|out| out.1.is_remote).map(|out| *out.0).collect();
        remote.into_iter().for_each(|batch| self.end(batch, Ending::Abandoned));
    }

    pub(super) fn harvest(&mut self) -> Harvest {
        let is_last = self.next_run().is_none()
            && self.is_quiet()
            && self.unsettled.is_empty()
            && self.quarantine.iter().all(|&run| self.next_game(run).is_none());
        Harvest { is_last, ..take(&mut self.harvest) }
    }
}

/// What a rehearsal needs of a game.
fn lesson(played: &Played) -> Played {
    let mut lesson =
        Played { fuel: Vec::new(), time_ns: Vec::new(), printed: Vec::new(), ..played.clone() };
    for forfeit in &mut lesson.forfeits {
        (forfeit.output, forfeit.failure.backtrace) = Default::default();
    }
    lesson
}

#[cfg(test)]
mod tests;
