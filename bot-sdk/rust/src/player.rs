use crate::Seat;

/// What a bot takes its player as: a [`Seat`] in a game for two, or a `u8` in any game.
pub trait AsPlayer {
    /// From its number, which counts from 1.
    fn from_player(number: u8) -> Self;
}

impl AsPlayer for Seat {
    fn from_player(number: u8) -> Self {
        Self::from_number(number).unwrap_or_else(|| {
            panic!("this bot is player {number}, but a `Seat` is 1 or 2. Write `u8` in its place")
        })
    }
}

#[cfg(feature = "catan")]
impl AsPlayer for crate::catan::Seat {
    fn from_player(number: u8) -> Self {
        Self::from_number(number).expect("this bot plays catan, whose players are 1 to 4")
    }
}

impl AsPlayer for u8 {
    fn from_player(number: u8) -> Self {
        number
    }
}
