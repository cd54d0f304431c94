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

mod player;
pub mod table;

#[cfg(not(target_family = "wasm"))]
pub mod testing;

use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

pub use player::AsPlayer;
#[cfg(feature = "catan")]
pub use tournoi_games::catan;
pub use tournoi_games::{
    BoardError, Outcome, Random, Rules, Seat, Seen, awale, hexapawn, othello, search, svg,
};
#[cfg(not(target_family = "wasm"))]
pub use turn::with_move_time;

/// Makes a function the bot's `ia`.
///
/// The function takes a board and a [`Seat`], and returns a move or its number. For a game that
/// the SDK does not know, the board is a `Vec<i32>`. With more than two seats, the player is a `u8`.
/// A bot that learns names a second function, which takes a [`GameOver`]: `bot!(ia, game_over)`.
#[macro_export]
macro_rules! bot {
    ($ia:path) => {
        $crate::bot!(@world WORLD, $ia);
    };
    ($ia:path, $game_over:path) => {
        $crate::bot!(@world LEARNING_WORLD, $ia);
        const _: fn(i32, i32, i32) =
            |player, outcome, by_forfeit| $game_over($crate::GameOver::read(player, outcome, by_forfeit));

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

/// How a game ended. [`history`] holds all its moves. With more than two seats, take a
/// `GameOver<u8>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver<P = Seat> {
    /// The bot's seat.
    pub player: P,
    pub verdict: Verdict,
    /// Every opponent forfeited, so the game was not played out.
    pub by_forfeit: bool,
}

impl<P: AsPlayer> GameOver<P> {
    /// From the arguments of `game-over`.
    #[doc(hidden)]
    pub fn read(player: i32, outcome: i32, by_forfeit: i32) -> Self {
        Self {
            player: P::from_player(player as u8),
            verdict: [Verdict::Win, Verdict::Loss, Verdict::Draw][outcome as usize],
            by_forfeit: by_forfeit != 0,
        }
    }
}

/// A game's result, for the bot. With more than two seats, a draw is a shared first place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Loss,
    Draw,
}

/// Calls a typed `ia` with the referee's integers.
#[doc(hidden)]
pub fn answer<G: Seen, P: AsPlayer, M: Into<i32>>(
    ia: impl Fn(G, P) -> M,
    board: &[i32],
    player: u8,
) -> i32 {
    match G::from_board_for(board, player) {
        Ok(board) => ia(board, P::from_player(player)).into(),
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
///
/// # Panics
/// Once a third player has moved. [`table_history`] has no such limit.
pub fn history() -> Vec<(Seat, i32)> {
    let seat = |player| {
        Seat::from_number(player)
            .expect("this game has more than two seats: call `table_history()`")
    };
    turn::history().into_iter().map(|(player, number)| (seat(player), number)).collect()
}

/// [`history`] for any number of seats, with each player's number.
pub fn table_history() -> Vec<(u8, i32)> {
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
