//! The sentences above and below the standings, for a terminal.

use std::time::Duration;

use tournoi_base::{Message, Size, message};
use tournoi_core::Pairing;

use crate::standings::{LimitsView, Standings, TablesView};
use crate::words::join;
use crate::{names, safe};

impl Standings {
    pub fn title(&self) -> Message {
        let Self { tournament, games_played, games_planned, seed, .. } = self;
        let mut game = Message::verbatim(&self.game);
        if self.schedule != Pairing::RoundRobin.name() {
            game = Message::join([game, names::schedule(&self.schedule)], ", ");
        }
        let mut games = message!("standings-games", count = games_planned);
        if !self.openings.is_empty() {
            games = message!("standings-from-openings", games = games, count = self.openings.len());
        }
        if self.learning {
            games = message!("standings-with-learning", games = games);
        }
        if !self.complete {
            games = message!("standings-incomplete", games = games, played = games_played);
        }
        let limits = self.limits.summary(self.limits.fuel);
        message!(
            "standings-title",
            tournament = tournament,
            game = game,
            games = games,
            limits = limits,
            seed = seed
        )
    }

    /// How far to trust the table, a sentence a line.
    pub fn notes(&self) -> Message {
        let mut notes = vec![message!("standings-ratings-key")];
        notes.extend(self.notes_on_tables());
        if let Some(bracket) = &self.bracket {
            // Its ranks claim nothing about strength, so there is none to doubt.
            notes.extend([message!("knockout-ranking"), Message::default(), bracket.text()]);
            return Message::join(notes, "\n");
        }
        notes.extend(self.close_places.iter().map(|&[first, last]| match last.abs_diff(first) {
            1 => message!("standings-two-close", first = first, last = last),
            _ => message!("standings-many-close", first = first, last = last),
        }));
        notes.extend(
            self.underranked_places
                .iter()
                .map(|place| message!("standings-underranked", place = place)),
        );
        if self.schedule == Pairing::Gauntlet.name() {
            notes.push(message!("standings-gauntlet"));
        }
        if self.is_clear_cut() {
            notes.push(message!("standings-clear-cut"));
        }
        notes.extend(self.note_on_repeats());
        let rested = self.standings.iter().filter(|row| row.byes > 0);
        let rested = join(rested.map(|row| safe::line(&row.bot)), ", ");
        if !rested.is_empty() {
            notes.push(message!("standings-byes", bots = rested));
        }
        if self.has_tie_breaks() {
            notes.push(message!("standings-tie-break"));
        }
        if !self.new_dice.is_empty() {
            notes
                .push(message!("standings-new-dice", bots = safe::line(&self.new_dice.join(", "))));
        }
        Message::join(notes, "\n")
    }

    /// With more than two seats: how bots are ranked, and how evenly they have met.
    pub fn notes_on_tables(&self) -> Vec<Message> {
        let Some(TablesView { seats, deals, meetings, fillers }) = &self.tables else {
            return Vec::new();
        };
        let games = u64::from(*deals) * u64::from(*seats);
        let mut notes = vec![
            message!("tables-ranking"),
            message!("tables-each-bot", games = games, count = deals, seats = seats),
        ];
        notes.extend(meetings.filter(|_| self.complete).map(|[fewest, most]| {
            match fewest == most {
                true => message!("tables-even", games = most),
                false => message!("tables-uneven", fewest = fewest, most = most),
            }
        }));
        if !fillers.is_empty() {
            notes.push(message!("tables-fillers", count = fillers.len()));
        }
        if self.forfeits() > 0 {
            notes.push(message!("tables-stand-in"));
        }
        notes
    }

    fn note_on_repeats(&self) -> Option<Message> {
        let distinct = self.distinct_games;
        let games = self.games_played;
        let only = message!("standings-some-distinct", distinct = distinct, games = games);
        match (distinct < games, self.openings.is_empty()) {
            (true, true) => Some(Message::join([only, message!("standings-try-openings")], " ")),
            (true, false) => Some(only),
            (false, true) if distinct > 1 => {
                Some(message!("standings-all-distinct", games = games))
            }
            (false, _) => None,
        }
    }
}

impl LimitsView {
    /// "2 min a move, 256 MiB a bot". Unless `is_bots_clock`, it says that the time is real.
    pub fn summary(&self, is_bots_clock: bool) -> Message {
        let time = Duration::from_nanos(self.move_time_ns);
        let for_a_move = match is_bots_clock {
            true => message!("limit-for-a-move", time = time),
            false => message!("limit-real-for-a-move", time = time),
        };
        let game_time = self.game_time_ns.map(Duration::from_nanos);
        let for_a_game = game_time.map(|time| message!("limit-for-a-game", time = time));
        let memory = message!("limit-for-a-bot", size = Size(self.memory_bytes));
        Message::join([Some(for_a_move), for_a_game, Some(memory)].into_iter().flatten(), ", ")
    }
}
