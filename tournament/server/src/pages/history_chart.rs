//! Lays out a group's rating over its versions.

use tournoi_views::api::league::{GroupLeague, VersionRating};

/// The plot's edges, in a picture of 400 by 220.
const LEFT: f64 = 44.0;
const RIGHT: f64 = 392.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 196.0;
const MOST_GRID_LINES: f64 = 6.0;
const MOST_LABELS: usize = 10;

pub(super) struct HistoryChart<'a> {
    pub(super) points: Vec<Point<'a>>,
    /// A height, and its rating.
    pub(super) grid: Vec<(i64, i64)>,
    /// A height, and its boss.
    pub(super) bosses: Vec<(i64, &'a str)>,
}

pub(super) struct Point<'a> {
    pub(super) version: &'a VersionRating,
    pub(super) x: i64,
    pub(super) y: i64,
    pub(super) top: i64,
    pub(super) bottom: i64,
    pub(super) has_label: bool,
}

impl<'a> HistoryChart<'a> {
    /// It reaches far enough to show the next boss.
    pub(super) fn new(league: &'a GroupLeague) -> Self {
        let next_boss =
            league.bosses.iter().filter(|boss| Some(&boss.bot) == league.next_boss.as_ref());
        let ends = league.history.iter().flat_map(|one| [one.rating_low, one.rating_high]);
        let ends = Vec::from_iter(ends.chain(next_boss.map(|boss| boss.rated.rating)));
        let lowest = ends.iter().copied().reduce(f64::min).unwrap_or(0.0) - 20.0;
        let highest = ends.iter().copied().reduce(f64::max).unwrap_or(0.0) + 20.0;
        let height = |rating: f64| {
            (BOTTOM - (BOTTOM - TOP) * (rating - lowest) / (highest - lowest)).round() as i64
        };

        let count = league.history.len();
        let point = |(index, version): (usize, &'a VersionRating)| Point {
            version,
            x: (LEFT + (RIGHT - LEFT) * (index as f64 + 0.5) / count as f64) as i64,
            y: height(version.rating),
            top: height(version.rating_high),
            bottom: height(version.rating_low),
            has_label: (count - 1 - index).is_multiple_of(count.div_ceil(MOST_LABELS)),
        };
        let step = 50.0 * ((highest - lowest) / MOST_GRID_LINES / 50.0).ceil();
        let levels = (lowest / step).ceil() as i64..=(highest / step).floor() as i64;
        let in_sight =
            league.bosses.iter().filter(|boss| (lowest..=highest).contains(&boss.rated.rating));
        Self {
            points: league.history.iter().enumerate().map(point).collect(),
            grid: levels
                .map(|level| level as f64 * step)
                .map(|rating| (height(rating), rating as i64))
                .collect(),
            bosses: in_sight.map(|boss| (height(boss.rated.rating), &*boss.bot)).collect(),
        }
    }
}
