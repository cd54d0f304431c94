//! Hexapawn as SVG, with player 1 below. Each legal move is an arrow.

use super::{Hexapawn, Move, SIZE, SQUARES};
use crate::svg::{self, CELL, GROUND, LATEST};
use crate::{Rules, grid};

const STEP: i32 = 110;
const MARGIN: i32 = 34;
const SIDE: i32 = 2 * MARGIN + STEP * SIZE as i32;
const PAWN: &str = "M-26 34q0-12 14-17l4-21a16 16 0 1 1 16 0l4 21q14 5 14 17z";

fn centre(square: usize) -> (i32, i32) {
    let along = |index: usize| MARGIN + STEP * index as i32 + STEP / 2;
    (along(square % SIZE), SIDE - along(square / SIZE))
}

pub(super) fn draw<const BLOCKED_LOSES: bool>(
    board: &Hexapawn<BLOCKED_LOSES>,
    latest: Option<Move>,
) -> String {
    let mut shapes = format!(r#"<rect width="{SIDE}" height="{SIDE}" rx="18" {GROUND}/>"#);
    for index in 0..SIZE {
        shapes += &svg::label(centre(index).0, SIDE - MARGIN / 2, 18, grid::column_name(index));
        shapes += &svg::label(MARGIN / 2, centre(index * SIZE).1, 18, index + 1);
    }
    for square in 0..SQUARES {
        let (x, y) = centre(square);
        let mut drawn = svg::square(x, y, STEP - 8, CELL);
        if latest.is_some_and(|latest| [latest.origin(), latest.target()].contains(&square)) {
            drawn += &svg::square(x, y, STEP - 16, LATEST);
        }
        if let Some(seat) = board.owner(square) {
            drawn += &format!(
                r#"<path transform="translate({x} {y})" d="{PAWN}" {}/>"#,
                svg::pieces(seat)
            );
        }
        shapes += &svg::place(square, &drawn);
    }
    for legal in board.legal_moves() {
        let (from, to) = (centre(legal.origin()), centre(legal.target()));
        // Two captures may cross, so each arrow is nearer its own pawn.
        let part = if from.0 == to.0 { 50 } else { 37 };
        let (x, y) = (from.0 + (to.0 - from.0) * part / 100, from.1 + (to.1 - from.1) * part / 100);
        let angle = f64::from(to.1 - from.1).atan2(f64::from(to.0 - from.0)).to_degrees();
        let head = format!(
            r##"<path transform="translate({x} {y}) rotate({angle:.0})" d="M-6-8L9 0-6 8z" fill="#fff"/>"##
        );
        shapes += &svg::journey(
            legal.into(),
            legal.origin(),
            legal.target(),
            &(svg::circle(x, y, 15, r##"fill="#1d1208""##) + &head),
        );
    }
    svg::picture(SIDE, SIDE, &shapes)
}
