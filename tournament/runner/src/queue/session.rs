//! The known matches of one tournament: which games are waiting, out, finished or set aside.
//!
//! It deals in series, and names each by the id of its first game. A game that may be a repeat
//! joins those that wait only once the game that it may repeat has ended.

mod faults;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet, VecDeque};
use std::iter::{Peekable, StepBy};
use std::mem::take;
use std::ops::Range;
use std::sync::Arc;

use tournoi_base::{Message, message};
use tournoi_contest::SetAside;
use tournoi_core::{Entrant, GameContext, GameRecord, Match, Played, Schedule};
use tournoi_host::Interrupt;
use tournoi_store::{Store, StoreError};

use super::Lane;
use super::assignment::Assignment;
use super::batch::{BatchEnd, Ticket};
use super::rate::Rate;
use super::repeats::Comparison;

const BATCH_SECONDS: f64 = 0.25;
/// A background match may have hundreds of slow games, and each would take a process.
const MAX_BACKGROUND_BATCHES: usize = 2;
const MAX_BATCH_GAMES: usize = 500;
/// Past this many, nothing is handed out, so that a slow disk cannot fill the memory.
const MAX_UNSTORED: usize = 8192;

type Ids = Peekable<StepBy<Range<u64>>>;

pub struct Session {
    pub(super) id: u64,
    pub(super) lane: Lane,
    /// With those of matches that are not known yet.
    pub(super) games_left: u64,
    pub(super) rate: Rate,
    schedule: Arc<Schedule>,
    entrants: Arc<[Entrant]>,
    /// For each id of the schedule's span.
    finished: Vec<bool>,
    waiting: VecDeque<Ids>,
    out: HashMap<u64, Out>,
    batches: u64,
    seconds_a_game: f64,
    /// A series that is here is played alone, so that it takes no other down.
    strikes: HashMap<u64, u32>,
    /// Series that outlived three workers, as their neighbours there did. They are played last, and
    /// with nothing else in play, so that a second loss names the culprit.
    lost: HashSet<u64>,
    quarantine: Vec<u64>,
    /// A referee's failure may be its machine's, so it must happen twice.
    refused: HashSet<u64>,
    set_aside: HashSet<u64>,
    /// With learning: the finished games of unfinished matches.
    lessons: HashMap<u64, Played>,
    /// Repeatable games, each with the later games that are still to be compared with it.
    originals: VecDeque<(Arc<GameRecord>, Ids)>,
    comparisons_out: usize,
    unstored: UnstoredResults,
    unwanted: Interrupt,
}

struct Out {
    series: Vec<u64>,
    is_remote: bool,
}

/// What has happened since results were last collected.
#[derive(Default)]
pub struct UnstoredResults {
    pub records: Vec<GameRecord>,
    pub set_aside: Vec<SetAside>,
    /// A machine failed. Its games are back in the queue.
    pub trouble: Option<Message>,
    pub(super) referee_failure: Option<Message>,
    pub(super) is_last: bool,
}

impl Drop for Session {
    fn drop(&mut self) {
        self.unwanted.raise();
    }
}

fn only(id: u64) -> Ids {
    (id..id + 1).step_by(1).peekable()
}

impl Session {
    /// With no game played yet.
    pub fn new(context: GameContext<'_>, matches: Vec<Match>) -> Self {
        let schedule = Schedule::new(context, matches);
        let order = schedule.playing_order().into_iter();
        Self {
            id: rand::random(),
            lane: Lane::Tournaments,
            games_left: schedule.ids().count() as u64,
            rate: Rate::new(),
            entrants: context.entrants.into(),
            finished: vec![false; schedule.span().count()],
            waiting: order.map(|one| schedule.unlike_series(one).peekable()).collect(),
            schedule: Arc::new(schedule),
            out: HashMap::new(),
            batches: 0,
            seconds_a_game: f64::INFINITY,
            strikes: HashMap::new(),
            lost: HashSet::new(),
            quarantine: Vec::new(),
            refused: HashSet::new(),
            set_aside: HashSet::new(),
            lessons: HashMap::new(),
            originals: VecDeque::new(),
            comparisons_out: 0,
            unstored: UnstoredResults::default(),
            unwanted: Interrupt::default(),
        }
    }

    /// Takes up where the stored games leave off. `unpaired` games are in no match yet.
    pub(super) fn resume(
        &mut self,
        store: &Store,
        tournament: u64,
        unpaired: u64,
    ) -> Result<(), StoreError> {
        let schedule = self.schedule.clone();
        self.finished = store.finished(schedule.span())?;
        self.games_left =
            unpaired + schedule.ids().filter(|&id| !self.is_finished(id)).count() as u64;
        let firsts: Vec<u64> =
            self.waiting.iter().cloned().flatten().filter(|&id| self.is_finished(id)).collect();
        for first in firsts {
            if self.next_game(first).is_some() {
                for id in schedule.series_of(first) {
                    if self.is_finished(id) {
                        self.lessons.insert(id, lesson(&store.game(id)?.played));
                    }
                }
            } else if !schedule.later_alike(first).all(|later| self.is_finished(later)) {
                self.queue_later_alike(&store.game(first)?);
            }
        }
        for game in store.set_aside(tournament)? {
            if schedule.contains(game.game_id) {
                self.give_up(game.game_id);
            }
        }
        Ok(())
    }

    fn is_finished(&self, id: u64) -> bool {
        self.finished[(id - self.schedule.span().start) as usize]
    }

    fn unfinished_in(&self, series: u64) -> impl Iterator<Item = u64> {
        self.schedule.series_of(series).filter(|&id| !self.is_finished(id))
    }

    fn next_game(&self, series: u64) -> Option<u64> {
        self.unfinished_in(series).next().filter(|_| !self.set_aside.contains(&series))
    }

    /// Drops the series at the front that need no playing, and leaves the next one there.
    fn peek_waiting(&mut self) -> Option<u64> {
        loop {
            match self.waiting.front_mut()?.peek().copied() {
                None => drop(self.waiting.pop_front()),
                Some(series) if self.next_game(series).is_some() => return Some(series),
                Some(_) => self.skip_waiting(),
            }
        }
    }

    fn skip_waiting(&mut self) {
        self.waiting.front_mut().and_then(Iterator::next);
    }

    fn queue_later_alike(&mut self, record: &GameRecord) {
        let mut later = self.schedule.later_alike(record.fixture.id).peekable();
        match (later.peek(), record.played.is_repeatable) {
            (None, _) => {}
            (Some(_), true) => self.originals.push_back((Arc::new(record.clone()), later)),
            (Some(_), false) => self.waiting.push_front(later),
        }
    }

    /// [`Self::settle`] must follow.
    pub(super) fn take_comparison(&mut self) -> Option<Comparison> {
        if self.unstored.records.len() >= MAX_UNSTORED {
            return None;
        }
        let (original, mut rest) = self.originals.pop_front()?;
        let later =
            rest.by_ref().filter(|&id| !self.is_finished(id)).take(MAX_BATCH_GAMES).collect();
        if rest.peek().is_some() {
            self.originals.push_front((original.clone(), rest));
        }
        self.comparisons_out += 1;
        Some(Comparison { schedule: self.schedule.clone(), original, later })
    }

    /// The games that have no copy are to be played.
    pub(super) fn settle(&mut self, comparison: Comparison, copies: Vec<GameRecord>) {
        copies.into_iter().for_each(|copy| self.accept(copy));
        for id in comparison.later.into_iter().rev() {
            if !self.is_finished(id) {
                self.waiting.push_front(only(id));
            }
        }
        self.comparisons_out -= 1;
    }

    fn is_quiet(&self) -> bool {
        self.out
            .values()
            .flat_map(|out| &out.series)
            .all(|&series| self.next_game(series).is_none())
    }

    fn next_quarantined(&mut self) -> Option<u64> {
        let series = self.quarantine.pop()?;
        if self.next_game(series).is_some() { Some(series) } else { self.next_quarantined() }
    }

    /// How many series make a batch. It is fewer towards the end, so that all cores finish together.
    fn batch_size(&self) -> usize {
        let settings = self.schedule.settings();
        let surely_played =
            self.games_left * settings.unlike_games() / u64::from(settings.games_a_match());
        let share = surely_played as usize / (4 * (self.out.len() + 1));
        let games =
            ((BATCH_SECONDS / self.seconds_a_game) as usize).min(MAX_BATCH_GAMES).min(share);
        (games / settings.games_in_a_row() as usize).max(1)
    }

    pub(super) fn take(&mut self, is_remote: bool) -> Option<Assignment> {
        let has_enough_out =
            self.lane == Lane::Background && self.out.len() >= MAX_BACKGROUND_BATCHES;
        if has_enough_out
            || self.unstored.records.len() >= MAX_UNSTORED
            || self.unstored.referee_failure.is_some()
        {
            return None;
        }
        let (wanted, mut series) = (self.batch_size(), Vec::new());
        while series.len() < wanted
            && let Some(next) = self.peek_waiting()
        {
            let is_suspect = self.strikes.contains_key(&next);
            if series.is_empty() || !is_suspect {
                series.push(next);
                self.skip_waiting();
            }
            if is_suspect {
                break;
            }
        }
        if series.is_empty() && self.is_quiet() {
            series.extend(self.next_quarantined());
        }
        series.first()?;
        let ids = series.iter().flat_map(|&first| self.schedule.series_of(first));
        let lessons = ids.filter_map(|id| Some((id, self.lessons.get(&id)?.clone()))).collect();
        self.batches += 1;
        self.out.insert(self.batches, Out { series: series.clone(), is_remote });
        Some(Assignment {
            ticket: Ticket { session: self.id, batch: self.batches },
            schedule: self.schedule.clone(),
            entrants: self.entrants.clone(),
            unwanted: self.unwanted.clone(),
            series,
            lessons,
        })
    }

    /// For a game that another process sent.
    pub(super) fn accept_if_sound(&mut self, record: GameRecord) {
        let id = record.fixture.id;
        if !self.schedule.contains(id) {
            return;
        }
        match record.fixture == self.schedule.fixture(id) && record.is_well_formed() {
            true => self.accept(record),
            false => self.unstored.trouble = Some(message!("worker-sent-nonsense", id = id)),
        }
    }

    /// Each game counts once, whoever played it and however late.
    pub(super) fn accept(&mut self, record: GameRecord) {
        let id = record.fixture.id;
        if self.is_finished(id) {
            return;
        }
        let ids = self.schedule.series_of(id);
        let series = ids.start;
        // A late worker has played it after all.
        if self.set_aside.remove(&series) {
            self.games_left += self.unfinished_in(series).count() as u64;
            self.waiting.push_back(only(series));
        }
        self.finished[(id - self.schedule.span().start) as usize] = true;
        self.games_left -= 1;
        self.rate.count_game();
        // It was not this game that killed a process.
        self.strikes.remove(&series);
        match self.next_game(series) {
            Some(_) => drop(self.lessons.insert(id, lesson(&record.played))),
            None => ids.for_each(|id| drop(self.lessons.remove(&id))),
        }
        self.queue_later_alike(&record);
        self.unstored.records.push(record);
    }

    pub(super) fn remote_batches(&self) -> usize {
        self.out.values().filter(|out| out.is_remote).count()
    }

    pub(super) fn recall_remote(&mut self) {
        let remote: Vec<u64> =
            self.out.iter().filter(|out| out.1.is_remote).map(|out| *out.0).collect();
        remote.into_iter().for_each(|batch| self.end(batch, BatchEnd::Abandoned));
    }

    pub(super) fn is_over(&mut self) -> bool {
        self.peek_waiting().is_none()
            && self.is_quiet()
            && self.originals.is_empty()
            && self.comparisons_out == 0
            && self.quarantine.iter().all(|&series| self.next_game(series).is_none())
    }

    pub(super) fn collect(&mut self) -> UnstoredResults {
        UnstoredResults { is_last: self.is_over(), ..take(&mut self.unstored) }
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
