//! What the games' pictures share.
//!
//! A picture stands alone, with its own colours. A page may recolour the classes `ground`, `cell`,
//! and `first` to `sixth` for the seats, and make each element that has a `data-move` clickable.
//! If that element also has `data-from` and `data-to`, a click on each of those two
//! `data-square`s plays it too.

use crate::Seat;

/// The board itself.
pub const GROUND: &str = r##"class="ground" fill="#8a5a36""##;
/// A pit or a square.
pub const CELL: &str = r##"class="cell" fill="#4d2f1b""##;
/// The outline of the latest move.
pub const LATEST: &str =
    r##"class="latest" fill="none" stroke="#fff" stroke-dasharray="4 5" stroke-width="2.5""##;

/// The paint of a player's pieces.
pub const fn pieces(seat: Seat) -> &'static str {
    match seat {
        Seat::First => r##"class="first" fill="#f2b544""##,
        Seat::Second => r##"class="second" fill="#7cc8e0""##,
    }
}

/// A whole picture, from its shapes.
pub fn picture(width: i32, height: i32, shapes: &str) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">{shapes}</svg>"#
    )
}

/// Centred text, outlined so that it shows on any colour.
pub fn label(x: i32, y: i32, size: i32, text: impl ToString) -> String {
    let text = text.to_string().replace('&', "&amp;").replace('<', "&lt;");
    format!(
        r##"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" font-weight="bold" fill="#fff" stroke="#1d1208" stroke-width="{}" stroke-linejoin="round" paint-order="stroke">{text}</text>"##,
        size / 6
    )
}

/// `paint` is its attributes, such as [`CELL`].
pub fn circle(x: i32, y: i32, radius: i32, paint: &str) -> String {
    format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
}

/// A square, by its centre.
pub fn square(x: i32, y: i32, side: i32, paint: &str) -> String {
    let (left, top) = (x - side / 2, y - side / 2);
    format!(r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" rx="5" {paint}/>"#)
}

/// Shapes that a person clicks to play `number`, if that is a legal move.
pub fn target(number: Option<i32>, shapes: &str) -> String {
    number.map_or(shapes.to_owned(), |number| format!(r#"<g data-move="{number}">{shapes}</g>"#))
}

/// The shapes of one square and its piece, for [`journey`] to name.
pub fn place(square: usize, shapes: &str) -> String {
    format!(r#"<g data-square="{square}">{shapes}</g>"#)
}

/// A [`target`] for a move that takes a piece from one [`place`] to another.
pub fn journey(number: i32, from: usize, to: usize, shapes: &str) -> String {
    format!(r#"<g data-move="{number}" data-from="{from}" data-to="{to}">{shapes}</g>"#)
}

/// A picture of a board drawn in characters.
pub fn of_text(drawing: &str) -> String {
    let (mut lines, mut columns, mut rows) = (String::new(), 0, 0);
    for line in drawing.lines() {
        (columns, rows) = (columns.max(line.chars().count() as i32), rows + 1);
        lines += &label(10, 20 * rows, 16, line.replace(' ', "\u{a0}"));
    }
    let shapes = format!(
        r#"<rect width="100%" height="100%" {GROUND}/><g font-family="monospace" text-anchor="start">{lines}</g>"#
    );
    picture(10 * columns + 20, 20 * rows + 20, &shapes)
}
