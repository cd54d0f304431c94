//! What becomes of a batch's games when an attempt at it ends.

use tournoi_base::{Message, message};
use tournoi_contest::SetAside;

use super::{Out, Session, only};
use crate::queue::BatchEnd;

/// Deaths of its process, after which a game is set aside.
pub(super) const MAX_STRIKES: u32 = 5;

impl Session {
    pub(in crate::queue) fn end(&mut self, batch: u64, end: BatchEnd) {
        let Some(Out { series: mut unplayed, .. }) = self.out.remove(&batch) else { return };
        unplayed.retain(|&series| self.next_game(series).is_some());
        match (end, &unplayed[..]) {
            (BatchEnd::Done { seconds_a_game }, _) => self.seconds_a_game = seconds_a_game,
            (BatchEnd::Referee(why), &[series, ..]) if !self.refused.insert(series) => {
                self.unstored.referee_failure = Some(why)
            }
            (BatchEnd::Died(why), &[series, ..]) => self.strike(series, why),
            (BatchEnd::Lost, &[series]) if self.lost.contains(&series) => {
                self.put_aside(series, message!("workers-went-silent"))
            }
            (BatchEnd::Lost, _) => self.lost.extend(&unplayed),
            (BatchEnd::Failed(why), _) => {
                self.unstored.trouble = Some(why);
                // Last, in case it is these games' files that cannot be had.
                let failed = unplayed.extract_if(.., |series| !self.lost.contains(series));
                self.waiting.extend(failed.map(only));
            }
            _ => {}
        }
        for series in unplayed.into_iter().rev() {
            match self.lost.contains(&series) {
                true => self.quarantine.push(series),
                false => self.waiting.push_front(only(series)),
            }
        }
    }

    fn strike(&mut self, series: u64, why: Message) {
        let strikes = *self.strikes.entry(series).and_modify(|strikes| *strikes += 1).or_insert(1);
        if strikes >= MAX_STRIKES {
            self.put_aside(series, message!("process-kept-dying", count = strikes, why = why));
        }
    }

    fn put_aside(&mut self, series: u64, reason: Message) {
        let Some(game_id) = self.next_game(series) else { return };
        let name = |&player: &usize| self.schedule.name(player).to_owned();
        let players = self.schedule.fixture(game_id).players.iter().map(name).collect();
        tracing::error!("game {game_id} is set aside, since {}", reason.english());
        self.unstored.set_aside.push(SetAside { game_id, players, reason });
        self.give_up(game_id);
    }

    /// With learning, the rest of its match goes with it.
    pub(super) fn give_up(&mut self, game_id: u64) {
        let series = self.schedule.series_of(game_id).start;
        if self.set_aside.insert(series) {
            self.games_left -= self.unfinished_in(series).count() as u64;
            self.waiting.push_front(self.schedule.later_alike(game_id).peekable());
        }
    }
}
