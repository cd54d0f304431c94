//! What `results.html` draws from, for the pages and the report alike.

use std::ops::Range;

use tournoi_base::Message;
use tournoi_core::{Tallies, Tally, Tournament};
use tournoi_views::amounts::decimal;
use tournoi_views::standings::{Row, Standings};

/// Rows and columns are both in order of rank.
pub(crate) struct Cross<'a> {
    pub(crate) entrants: Vec<usize>,
    /// Whether its games have more than two seats.
    pub(crate) has_tables: bool,
    pub(crate) rows: Vec<(&'a Row, Vec<Option<Tally>>)>,
}

pub(crate) fn cross<'a>(
    tournament: &Tournament,
    tallies: &Tallies,
    results: &'a Standings,
) -> Cross<'a> {
    let index = |row: &Row| tournament.entrants.iter().position(|entrant| entrant.name == row.bot);
    let entrants: Vec<usize> = results.standings.iter().filter_map(index).collect();
    let cells = |&bot: &usize| {
        let cell = |&other: &usize| tallies.0.get(&(bot, other)).copied().filter(|_| other != bot);
        entrants.iter().map(cell).collect()
    };
    let rows = results.standings.iter().zip(entrants.iter().map(cells)).collect();
    Cross { rows, entrants, has_tables: results.tables.is_some() }
}

/// For a projector: screens, each of one or two columns of rows.
pub(crate) fn screens<T>(rows: &[T]) -> Vec<Vec<&[T]>> {
    const IN_ONE_COLUMN: usize = 12;
    const ON_A_SCREEN: usize = 40;
    let columns = if rows.len() <= IN_ONE_COLUMN { 1 } else { 2 };
    let height = rows.len().div_ceil(columns * rows.len().div_ceil(ON_A_SCREEN).max(1)).max(1);
    rows.chunks(columns * height).map(|screen| screen.chunks(height).collect()).collect()
}

/// For a projector: the rows and the columns of each screen of a cross-table.
pub(crate) fn blocks(cross: &Cross<'_>) -> Vec<(Range<usize>, Range<usize>)> {
    const ON_A_SIDE: usize = 14;
    let count = cross.rows.len();
    let side = count.div_ceil(count.div_ceil(ON_A_SIDE).max(1)).max(1);
    let parts = || (0..count).step_by(side).map(move |first| first..count.min(first + side));
    parts().flat_map(|rows| parts().map(move |columns| (rows.clone(), columns))).collect()
}

impl Cross<'_> {
    pub(crate) fn whole(&self) -> Range<usize> {
        0..self.rows.len()
    }
}

pub(crate) fn mean_place(row: &Row) -> Message {
    row.mean_place.map(decimal).unwrap_or_default()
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
