//! Othello as SVG, with a1 at the top left, as is usual.

use super::{Bits, Othello};
use crate::{Rules, Seat, grid, svg};

const STEP: i32 = 56;
const MARGIN: i32 = 34;
const FOOTER: i32 = 52;
const DISCS: [&str; 2] = [
    r##"class="first" fill="#1b1b1d" stroke="#000" stroke-opacity=".5""##,
    r##"class="second" fill="#f6f3ea" stroke="#000" stroke-opacity=".5""##,
];

pub(super) fn draw<B: Bits, const N: usize>(board: &Othello<B, N>, latest: Option<i32>) -> String {
    let side = 2 * MARGIN + STEP * N as i32;
    let centre = |index: usize| MARGIN + STEP * index as i32 + STEP / 2;
    let disc = |x, y, radius, seat: Seat| svg::circle(x, y, radius, DISCS[seat as usize]);
    let height = side - MARGIN + FOOTER;
    let mut shapes = format!(
        r##"<rect width="{side}" height="{height}" rx="16" class="ground" fill="#1d4d36"/>"##
    );
    for index in 0..N {
        shapes += &svg::label(centre(index), MARGIN / 2, 17, grid::column_name(index));
        shapes += &svg::label(MARGIN / 2, centre(index), 17, index + 1);
    }
    for square in 0..N * N {
        let (x, y, number) = (centre(square % N), centre(square / N), square as i32);
        let legal = board.legal_move(number).map(|_| number);
        let mut drawn = svg::square(x, y, STEP - 4, r##"class="cell" fill="#37915f""##);
        drawn += &match board.owner(square) {
            Some(seat) => disc(x, y, 22, seat),
            None if legal.is_some() => disc(x, y, 5, board.to_move()),
            None => String::new(),
        };
        if latest == Some(number) {
            drawn +=
                &format!(r##"<circle class="latest" cx="{x}" cy="{y}" r="6" fill="#e4572e"/>"##);
        }
        shapes += &svg::target(legal, &drawn);
    }
    for (seat, x) in [(Seat::First, side / 2 - 66), (Seat::Second, side / 2 + 30)] {
        shapes += &disc(x, height - FOOTER / 2, 14, seat);
        shapes += &svg::label(x + 38, height - FOOTER / 2, 24, board.count(seat));
    }
    svg::picture(side, height, &shapes)
}
