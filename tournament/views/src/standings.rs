//! A tournament's ranking, and how far to trust it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use tournoi_core::format::tables::Tables;
use tournoi_core::ratings::{Distinct, Ratings};
use tournoi_core::{Limits, Pairing, Standing, Tallies, Tally, Tournament};
use utoipa::ToSchema;

use crate::bracket::BracketView;
use crate::spreadsheet::{Cell, Sheet};

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Standings {
    pub tournament: u64,
    pub game: String,
    pub seed: u64,
    pub complete: bool,
    pub games_played: u64,
    /// In a knockout, it grows with each tie-break.
    pub games_planned: u64,
    /// Leaving out each repeat of a pair's game.
    pub distinct_games: u64,
    pub engine: String,
    pub limits: LimitsView,
    pub learning: bool,
    pub openings: Vec<Vec<i32>>,
    /// `round-robin`, `gauntlet`, `swiss` or `knockout`.
    pub schedule: String,
    /// The bots that were handed in after `seed` was public. Their games had other dice and secrets.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub new_dice: Vec<String>,
    /// With more than two seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tables: Option<TablesView>,
    pub standings: Vec<Row>,
    /// For a knockout.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bracket: Option<BracketView>,
    /// Runs of rows, from 1, in which no bot can be told apart from the next.
    pub close_places: Vec<[usize; 2]>,
    /// The rows whose bot is clearly stronger than the one above.
    pub underranked_places: Vec<usize>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct TablesView {
    pub seats: u8,
    /// How many each bot plays, once from every seat.
    pub deals: u32,
    /// The fewest and the most games that two ranked bots have played together. Null with one bot.
    pub meetings: Option<[u64; 2]>,
    /// The reference bots that make up a table. They are not ranked.
    pub fillers: Vec<String>,
}

impl TablesView {
    fn new(tournament: &Tournament, tallies: &Tallies) -> Self {
        let Tournament { settings, entrants, .. } = tournament;
        let ranked = tournament.ranked().len();
        let pairs = (0..ranked).flat_map(|one| (0..one).map(move |other| (one, other)));
        let games = pairs.map(|(one, other)| tallies.between(one, other).games());
        let tables = Tables { seats: settings.seats, deals: settings.games_per_pair };
        Self {
            seats: settings.seats,
            deals: tables.deals_each(entrants.len()),
            meetings: games.clone().min().zip(games.max()).map(Into::into),
            fillers: entrants[ranked..].iter().map(|filler| filler.name.clone()).collect(),
        }
    }
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Row {
    pub rank: usize,
    pub bot: String,
    #[serde(flatten)]
    pub tally: Tally,
    /// In the ranking, each is worth half a match's games.
    pub byes: u64,
    /// Its wins against the bots with as many wins and draws. Absent unless those decide a rank.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tie_break: Option<u64>,
    /// With more than two seats, once it has played. It ranks bots that have as many wins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mean_place: Option<f64>,
    pub rating: f64,
    pub rating_low: f64,
    pub rating_high: f64,
    /// The places that it could hold by strength, given who is clearly above and below it.
    pub best_place: usize,
    pub worst_place: usize,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct LimitsView {
    pub move_time_ns: u64,
    /// For all of one bot's moves in a game. Null if only the move's limit applies.
    #[serde(default)]
    pub game_time_ns: Option<u64>,
    pub real_time_ns: u64,
    /// The real-time guard for Python bots.
    #[serde(default)]
    pub python_real_time_ns: u64,
    pub fuel: bool,
    pub memory_bytes: u64,
}

impl From<Limits> for LimitsView {
    fn from(limits: Limits) -> Self {
        let nanos = |time: std::time::Duration| u64::try_from(time.as_nanos()).unwrap_or(u64::MAX);
        Self {
            move_time_ns: nanos(limits.move_time),
            game_time_ns: limits.game_time.map(nanos),
            real_time_ns: nanos(limits.real_time),
            python_real_time_ns: nanos(limits.real_time_for_python()),
            fuel: limits.fuel,
            memory_bytes: limits.memory_bytes,
        }
    }
}

/// The slow part of standings, which a live page need not redo each time.
pub struct Strengths {
    ratings: Ratings,
    distinct_games: u64,
    /// The games that these come from.
    games: u64,
}

impl Strengths {
    pub fn new(tournament: &Tournament, tallies: &Tallies, distinct: &Distinct) -> Self {
        let ratings = Ratings::fit(&tournament.names(), tallies, distinct);
        let seats = u64::from(tournament.settings.seats);
        let distinct_games = distinct.values().sum::<u64>() / (seats * (seats - 1) / 2);
        Self { ratings, distinct_games, games: tallies.games_played() }
    }
}

impl Standings {
    pub fn new(tournament: &Tournament, tallies: &Tallies, strengths: &Strengths) -> Self {
        let names = tournament.names();
        let settings = &tournament.settings;
        let ratings = &strengths.ratings;
        let ranked_count = tournament.ranked().len();
        let byes = tournament.byes(tallies);
        let index: HashMap<&str, usize> = names.iter().copied().zip(0..).collect();
        let row = |Standing { rank, bot, tally, tie_break, mean_place }| {
            let own = index[&*bot];
            let all = || 0..ranked_count;
            let rating = ratings.of(own);
            Row {
                rank,
                bot,
                tally,
                tie_break,
                mean_place,
                byes: byes.contains(&own).into(),
                rating: rating.elo,
                rating_low: rating.low,
                rating_high: rating.high,
                best_place: 1 + all()
                    .filter(|&other| ratings.is_clearly_stronger(other, own))
                    .count(),
                worst_place: all()
                    .filter(|&other| !ratings.is_clearly_stronger(own, other))
                    .count(),
            }
        };
        let ranked = tournament.standings(tallies, &byes);
        let standings: Vec<Row> = ranked.into_iter().map(row).collect();
        let places: Vec<(usize, usize)> =
            (1..).zip(standings.iter().map(|row| index[&*row.bot])).collect();
        let runs = places
            .chunk_by(|above, below| {
                !ratings.is_clearly_stronger(above.1, below.1)
                    && !ratings.is_clearly_stronger(below.1, above.1)
            })
            .filter(|run| run.len() > 1);
        let games_played = tallies.games_played();
        let games_planned = tournament.game_count(tallies);
        Self {
            bracket: tournament
                .bracket(tallies)
                .map(|bracket| BracketView::new(tournament, bracket)),
            tournament: tournament.id,
            game: settings.game.clone(),
            seed: settings.seed,
            complete: games_played == games_planned,
            games_played,
            games_planned,
            // Games that are newer than the ratings are not known to be repeats.
            distinct_games: (strengths.distinct_games
                + games_played.saturating_sub(strengths.games))
            .min(games_played),
            engine: tournament.engine.clone(),
            limits: settings.limits.into(),
            learning: settings.learning,
            openings: settings.openings.clone(),
            schedule: settings.pairing.name().to_owned(),
            new_dice: settings.new_dice.keys().cloned().collect(),
            tables: (settings.seats > 2).then(|| TablesView::new(tournament, tallies)),
            underranked_places: places
                .windows(2)
                .filter(|pair| ratings.is_clearly_stronger(pair[1].1, pair[0].1))
                .map(|pair| pair[1].0)
                .collect(),
            close_places: runs.map(|run| [run[0].0, run[run.len() - 1].0]).collect(),
            standings,
        }
    }

    pub fn forfeits(&self) -> u64 {
        self.standings.iter().map(|row| row.tally.forfeits).sum()
    }

    pub fn seats(&self) -> u8 {
        self.tables.as_ref().map_or(2, |tables| tables.seats)
    }

    pub fn has_tie_breaks(&self) -> bool {
        self.standings.iter().any(|row| row.tie_break.is_some())
    }

    /// Ratings are whole, since French and English spreadsheets read decimals differently.
    pub fn sheet(&self) -> Sheet {
        let has_byes = self.schedule == Pairing::Swiss { rounds: 0 }.name();
        let has_tie_breaks = self.has_tie_breaks();
        let mut header = vec!["rank", "bot", "wins", "losses", "draws", "forfeits"];
        header.extend(["rating", "rating_low", "rating_high"]);
        header.extend(has_byes.then_some("byes"));
        header.extend(has_tie_breaks.then_some("tie_break"));
        header.extend(self.tables.as_ref().map(|_| "mean_place"));
        let number = |count: u64| Cell::Number(count as i64);
        let cells = |row: &Row| {
            let Tally { wins, losses, draws, forfeits } = row.tally;
            let mut cells = vec![number(row.rank as u64), Cell::Text(row.bot.clone())];
            cells.extend([wins, losses, draws, forfeits].map(number));
            cells.extend(row.whole_ratings().map(Cell::Number));
            cells.extend(has_byes.then_some(number(row.byes)));
            let tie_break = row.tie_break.map_or(Cell::Text(String::new()), number);
            cells.extend(has_tie_breaks.then_some(tie_break));
            cells.extend(self.tables.as_ref().map(|_| row.place_cell().unwrap_or_default()));
            cells
        };
        Sheet::new(&header, self.standings.iter().map(cells))
    }

    pub fn is_clear_cut(&self) -> bool {
        self.close_places.is_empty() && self.underranked_places.is_empty()
    }
}

impl Row {
    /// Its mean place, to a thousandth.
    pub fn place_cell(&self) -> Option<Cell> {
        self.mean_place.map(|place| Cell::Decimal((place * 1000.0).round() / 1000.0))
    }

    /// The rating, and its interval's ends.
    pub fn whole_ratings(&self) -> [i64; 3] {
        [self.rating, self.rating_low, self.rating_high].map(|elo| elo.round() as i64)
    }
}
