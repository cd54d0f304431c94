//! What games on a square grid share. Squares are numbered row by row from a1.

use crate::{BoardError, Seat};

/// Such as `f5`.
pub(crate) fn square_name(index: usize, size: usize) -> String {
    format!("{}{}", column_name(index % size), index / size + 1)
}

pub(crate) fn column_name(column: usize) -> char {
    char::from(b'a' + column as u8)
}

pub(crate) fn parse_square(text: &str, size: usize) -> Option<usize> {
    let (letter, digits) = text.split_at_checked(1)?;
    let column = usize::from(letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?);
    let row = digits.parse::<usize>().ok().filter(|_| !digits.starts_with('+'))?.checked_sub(1)?;
    (column < size && row < size).then(|| row * size + column)
}

/// Each player's squares, as bits.
pub(crate) fn read(board: &[i32], size: usize) -> Result<[u128; 2], BoardError> {
    if board.len() != size * size {
        return Err(BoardError(format!(
            "a board has {} numbers, not {}",
            size * size,
            board.len()
        )));
    }
    if let Some(odd) = board.iter().find(|cell| !(0..=2).contains(*cell)) {
        return Err(BoardError(format!("a square holds 0, 1 or 2, not {odd}")));
    }
    Ok([1, 2].map(|player| {
        board.iter().rev().fold(0, |bits, &cell| bits << 1 | u128::from(cell == player))
    }))
}

pub(crate) fn cell_number(owner: Option<Seat>) -> i32 {
    owner.map_or(0, |seat| seat.number().into())
}

/// The columns' letters, then the given rows, each after its number.
pub(crate) fn draw(
    size: usize,
    rows: impl Iterator<Item = usize>,
    mark: impl Fn(usize) -> char,
) -> String {
    let line = |label: String, cell: &dyn Fn(usize) -> char| {
        (0..size).fold(format!("{label:>2}"), |line, column| format!("{line} {}", cell(column)))
    };
    let rows = rows.map(|row| line((row + 1).to_string(), &|column| mark(row * size + column)));
    [line(String::new(), &column_name)].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}

pub(crate) fn mark(owner: Option<Seat>) -> char {
    ['.', 'X', 'O'][cell_number(owner) as usize]
}
