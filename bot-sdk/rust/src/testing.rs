//! For the tests that `tournoi forfeits --export` writes.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Once, mpsc};
use std::time::{Duration, Instant};

use crate::{Rules, Seat, turn, with_move_time};

const STACK_BYTES: usize = 16 << 20;
/// A bot that uses `pick` chooses differently here, so its last question is repeated.
const RANDOM_TRIES: usize = 200;

/// Asks `ia` at each of `player`'s turns in a game of these moves, and once after them.
///
/// # Panics
/// If it would forfeit.
pub fn rerun<G: Rules, M: Into<i32> + 'static>(
    ia: fn(G, Seat) -> M,
    player: u8,
    moves: &[i32],
    move_time: Duration,
) {
    let (seat, moves) =
        (Seat::from_number(player).expect("the players are 1 and 2"), moves.to_vec());
    let (answered, answers) = mpsc::channel();
    let ask = move |board: &G| {
        let number = with_move_time(move_time, || ia(board.clone(), seat)).into();
        assert!(
            board.legal_move(number).is_some(),
            "ia returned {number}, but {}",
            board.why_illegal(number)
        );
        let _ = answered.send(());
    };
    let play = move || {
        let mut board = G::start(0);
        for number in moves {
            if board.to_move() == seat && board.forced_pass().is_none() {
                ask(&board);
            }
            turn::HISTORY
                .with_borrow_mut(|history| history.push((board.to_move().number(), number)));
            board.play(board.legal_move(number).expect("the game's moves are legal"));
        }
        ask(&board);
        let began = Instant::now();
        let repeats =
            (0..RANDOM_TRIES).take_while(|_| crate::has_picked() && began.elapsed().as_secs() < 2);
        repeats.for_each(|_| ask(&board));
    };

    let _watch = ExitWatch::new();
    let bot = std::thread::Builder::new()
        .stack_size(STACK_BYTES)
        .spawn(play)
        .expect("cannot start a thread");
    loop {
        match answers.recv_timeout(move_time) {
            Ok(()) => {}
            Err(mpsc::RecvTimeoutError::Timeout) => {
                panic!("ia is still thinking after {move_time:?}")
            }
            Err(mpsc::RecvTimeoutError::Disconnected) => break,
        }
    }
    bot.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
}

/// Without it, a bot that calls `exit(0)` would make its test pass.
struct ExitWatch;

static WATCHES: AtomicUsize = AtomicUsize::new(0);

impl ExitWatch {
    fn new() -> Self {
        unsafe extern "C" {
            safe fn atexit(callback: extern "C" fn()) -> i32;
        }
        extern "C" fn on_exit() {
            if WATCHES.load(Ordering::Relaxed) > 0 {
                let _ = std::io::Write::write_all(
                    &mut std::io::stderr(),
                    b"ia exited instead of returning a move\n",
                );
                std::process::abort();
            }
        }
        static REGISTER: Once = Once::new();
        REGISTER.call_once(|| _ = atexit(on_exit));
        WATCHES.fetch_add(1, Ordering::Relaxed);
        Self
    }
}

impl Drop for ExitWatch {
    fn drop(&mut self) {
        WATCHES.fetch_sub(1, Ordering::Relaxed);
    }
}

/// An allocator that refuses to hold more than a number of bytes, as the arena does.
pub struct Limited {
    limit: usize,
    held: AtomicUsize,
}

impl Limited {
    pub const fn new(limit: usize) -> Self {
        Self { limit, held: AtomicUsize::new(0) }
    }
}

// SAFETY: it passes each request to the system's allocator, or refuses it.
unsafe impl GlobalAlloc for Limited {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let add =
            |held: usize| held.checked_add(layout.size()).filter(|&total| total <= self.limit);
        match self.held.fetch_update(Ordering::Relaxed, Ordering::Relaxed, add) {
            // SAFETY: our caller's promise about `layout`.
            Ok(_) => unsafe { System.alloc(layout) },
            Err(_) => std::ptr::null_mut(),
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        self.held.fetch_sub(layout.size(), Ordering::Relaxed);
        // SAFETY: the block came from the system's allocator, above.
        unsafe { System.dealloc(block, layout) }
    }
}
