//! Write a tournoi bot as one function.
//!
//! ```
//! use tournoi_bot::awale::{Board, Pit};
//! use tournoi_bot::{Rules, Seat};
//!
//! fn ia(board: Board, player: Seat) -> Pit {
//!     board.legal_moves().max_by_key(|&pit| board.after(pit).store(player)).unwrap()
//! }
//!
//! tournoi_bot::bot!(ia);
//!
//! assert_eq!(ia(Board::start(0), Seat::First).number(), 6);
//! ```

#[doc(hidden)]
#[cfg_attr(target_family = "wasm", path = "arena.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
pub mod turn;

#[doc(hidden)]
pub mod referee;

#[cfg(not(target_family = "wasm"))]
pub mod testing;

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

pub use tournoi_games::{
    BoardError, Outcome, Random, Rules, Seat, Seen, awale, hexapawn, othello, search, svg,
};
#[cfg(not(target_family = "wasm"))]
pub use turn::with_move_time;

/// Makes a function the bot's `ia`.
///
/// The function takes a board and a [`Seat`], and returns a move or its number. For a game that
/// the SDK does not know, the board is a `Vec<i32>`. A bot that learns names a second function,
/// which takes a [`GameOver`]: `bot!(ia, game_over)`.
#[macro_export]
macro_rules! bot {
    ($ia:path) => {
        $crate::bot!(@world WORLD, $ia);
    };
    ($ia:path, $game_over:path) => {
        $crate::bot!(@world LEARNING_WORLD, $ia);
        const _: fn($crate::GameOver) = $game_over;

        #[cfg(target_family = "wasm")]
        const _: () = {
            #[unsafe(export_name = "tournoi:bot/learner@1.0.0#game-over")]
            extern "C" fn exported_game_over(player: i32, outcome: i32, by_forfeit: i32) {
                $game_over($crate::turn::end(player, outcome, by_forfeit));
            }
        };
    };
    (@world $world:ident, $ia:path) => {
        const _: fn(&[i32], u8) -> i32 = |board, player| $crate::answer($ia, board, player);

        #[cfg(target_family = "wasm")]
        const _: () = {
            // From this section, the linker learns which component to make.
            #[unsafe(link_section = "component-type:tournoi")]
            #[used]
            static WORLD: [u8; $crate::turn::$world.len()] =
                *$crate::turn::$world.first_chunk().unwrap();

            #[unsafe(export_name = "ia")]
            unsafe extern "C" fn exported_ia(cells: *mut i32, length: usize, player: i32) -> i32 {
                // SAFETY: the host passes a list that it allocated in our memory.
                let board = unsafe { $crate::turn::begin(cells, length) };
                $crate::answer($ia, &board, player as u8)
            }
        };
    };
}

/// How a game ended. [`history`] holds all its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver {
    /// The bot's seat.
    pub player: Seat,
    pub verdict: Verdict,
    /// The opponent forfeited.
    pub by_forfeit: bool,
}

/// A game's result, for the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Loss,
    Draw,
}

/// Calls a typed `ia` with the referee's integers.
#[doc(hidden)]
pub fn answer<G: Seen, M: Into<i32>>(ia: impl Fn(G, Seat) -> M, board: &[i32], player: u8) -> i32 {
    let seat = Seat::from_number(player).expect("the players are 1 and 2");
    match G::from_board(board, seat) {
        Ok(board) => ia(board, seat).into(),
        Err(error) => panic!("{error}"),
    }
}

/// The time left for this move, on the bot's own clock.
///
/// In a native test it counts down inside `with_move_time`, and is zero elsewhere.
pub fn time_left() -> Duration {
    turn::time_left()
}

/// The numbers of the moves that `ia` may return now, lowest first. Empty in a native test.
pub fn legal_moves() -> Vec<i32> {
    turn::legal_moves()
}

/// The moves of this game so far, oldest first. Empty in a native test.
pub fn history() -> Vec<(Seat, i32)> {
    turn::history()
}

/// One of `items` at random, or `None` if there is none.
///
/// In the arena, the choices follow from the tournament's seed and differ in each game.
pub fn pick<T>(items: impl Iterator<Item = T> + Clone) -> Option<T> {
    // The standard library seeds its hashers from the host.
    let seeded = || Random::new(RandomState::new().hash_one(0));
    let mut random = RANDOM.take().unwrap_or_else(seeded);
    let item = random.pick(items);
    RANDOM.set(Some(random));
    item
}

thread_local! {
    static RANDOM: RefCell<Option<Random>> = const { RefCell::new(None) };
}

#[cfg(not(target_family = "wasm"))]
fn has_picked() -> bool {
    RANDOM.with_borrow(Option::is_some)
}
