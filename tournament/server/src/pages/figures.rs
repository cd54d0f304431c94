//! What `results.html` draws from, for the pages and the report alike.

use tournoi_core::{Matches, Tally, Tournament};
use tournoi_views::standings::{Row, Standings};

/// Rows and columns are both in order of rank.
pub(crate) struct Cross<'a> {
    pub(crate) entrants: Vec<usize>,
    pub(crate) rows: Vec<(&'a Row, Vec<Option<Tally>>)>,
}

pub(crate) fn cross<'a>(
    tournament: &Tournament,
    matches: &Matches,
    results: &'a Standings,
) -> Cross<'a> {
    let index = |row: &Row| tournament.entrants.iter().position(|entrant| entrant.name == row.bot);
    let entrants: Vec<usize> = results.standings.iter().filter_map(index).collect();
    let cells = |&bot: &usize| {
        entrants.iter().map(|&opponent| matches.0.get(&(bot, opponent)).copied()).collect()
    };
    Cross { rows: results.standings.iter().zip(entrants.iter().map(cells)).collect(), entrants }
}

pub(crate) fn games_of(row: &Row) -> u64 {
    row.tally.games()
}

/// The rating at either end of the chart, whose middle is 0.
pub(crate) struct Scale(f64);

impl Scale {
    pub(crate) fn of(results: &Standings) -> Self {
        Self(
            results
                .standings
                .iter()
                .map(|row| row.rating_high.max(-row.rating_low))
                .fold(1.0, f64::max),
        )
    }

    pub(crate) fn at(&self, rating: &f64) -> String {
        format!("{:.1}%", 50.0 + 48.0 * rating / self.0)
    }
}
