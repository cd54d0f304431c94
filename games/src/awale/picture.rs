//! Awalé as SVG, laid out as in text: player 1 below, with their store on the right.

use super::{Board, Pit};
use crate::svg::{self, CELL, GROUND, LATEST};
use crate::{Rules, Seat};

const WIDTH: i32 = 680;
const HEIGHT: i32 = 260;
const SEEDS_DRAWN: i32 = 16;

pub(super) fn draw(board: &Board, latest: Option<(Seat, i32)>) -> String {
    let mut shapes = format!(r#"<rect width="{WIDTH}" height="{HEIGHT}" rx="44" {GROUND}/>"#);
    for seat in [Seat::Second, Seat::First] {
        // Player 2's half is player 1's, turned around.
        let place = |x, y| if seat == Seat::First { (x, y) } else { (WIDTH - x, HEIGHT - y) };
        for pit in Pit::ALL {
            let (number, seeds) = (i32::from(pit), board.seeds(seat, pit));
            let (x, y) = place(53 + 82 * number, 173);
            let circle = |radius, paint| svg::circle(x, y, radius, paint);
            let mut drawn = circle(36, CELL) + &ring(x, y, seeds, seat);
            drawn += &svg::label(x, y, 26, seeds);
            if latest == Some((seat, number)) {
                drawn += &circle(39, LATEST);
            }
            let is_legal = board.to_move() == seat && board.legal_move(number).is_some();
            shapes += &svg::target(is_legal.then_some(number), &drawn);
            shapes += &svg::label(x, place(0, 235).1, 21, number);
        }
        let (x, y) = place(WIDTH - 52, HEIGHT / 2);
        let store = |height: i32, paint| {
            format!(
                r#"<rect x="{}" y="{}" width="68" height="{height}" rx="34" {paint}/>"#,
                x - 34,
                y - height / 2
            )
        };
        shapes += &store(180, CELL);
        shapes += &store(68 + 112 * board.store(seat).min(48) / 48, svg::pieces(seat));
        shapes += &svg::label(x, y, 34, board.store(seat));
    }
    svg::picture(WIDTH, HEIGHT, &shapes)
}

/// Seeds around a pit's rim.
fn ring(x: i32, y: i32, seeds: i32, seat: Seat) -> String {
    let drawn = seeds.min(SEEDS_DRAWN);
    let seed = |index| {
        let (sin, cos) =
            (std::f64::consts::TAU * f64::from(index) / f64::from(drawn.max(12))).sin_cos();
        let (x, y) = (f64::from(x) + 27.0 * sin, f64::from(y) - 27.0 * cos);
        format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="5"/>"#)
    };
    format!("<g {}>{}</g>", svg::pieces(seat), (0..drawn).map(seed).collect::<String>())
}
