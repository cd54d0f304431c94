//! `wit/bot.wit` in the component model's canonical ABI.
//!
//! These few calls are written out so that a bot builds with no download and no macro crate.

use std::sync::Once;
use std::time::Duration;

use crate::{AsPlayer, GameOver};

/// The worlds in binary form. A test checks them against `wit/bot.wit`.
pub const WORLD: &[u8] = include_bytes!("bot-world.bin");
pub const LEARNING_WORLD: &[u8] = include_bytes!("learning-bot-world.bin");

#[repr(C)]
struct Ply {
    player: u8,
    number: i32,
}

#[repr(C)]
struct List<T> {
    items: *mut T,
    length: usize,
}

#[link(wasm_import_module = "tournoi:bot/turn@1.0.0")]
unsafe extern "C" {
    #[link_name = "time-left"]
    safe fn nanoseconds_left() -> u64;
    #[link_name = "legal-moves"]
    safe fn write_legal_moves(list: &mut List<i32>);
    #[link_name = "history"]
    safe fn write_history(list: &mut List<Ply>);
}

unsafe extern "C" {
    fn __wasm_call_ctors();
}

/// Takes the board of a call to `ia`.
///
/// # Safety
/// `cells` and `length` must be a list that the host has just passed.
pub unsafe fn begin(cells: *mut i32, length: usize) -> Vec<i32> {
    set_up();
    // SAFETY: the list came from our own allocator.
    unsafe { Vec::from_raw_parts(cells, length, length) }
}

/// Takes the arguments of a call to `game-over`.
pub fn end<P: AsPlayer>(player: i32, outcome: i32, by_forfeit: i32) -> GameOver<P> {
    set_up();
    GameOver::read(player, outcome, by_forfeit)
}

/// Unless we run the C library's set-up ourselves, the linker runs it before every call.
pub(crate) fn set_up() {
    static SET_UP: Once = Once::new();
    // SAFETY: it runs once.
    SET_UP.call_once(|| unsafe { __wasm_call_ctors() });
}

pub(crate) fn time_left() -> Duration {
    Duration::from_nanos(nanoseconds_left())
}

fn receive<T>(write: impl FnOnce(&mut List<T>)) -> Vec<T> {
    let mut list = List { items: std::ptr::null_mut(), length: 0 };
    write(&mut list);
    // SAFETY: the host filled a list that it took from our own allocator.
    unsafe { Vec::from_raw_parts(list.items, list.length, list.length) }
}

pub(crate) fn legal_moves() -> Vec<i32> {
    receive(|list| write_legal_moves(list))
}

pub(crate) fn history() -> Vec<(u8, i32)> {
    let plies = receive(|list| write_history(list));
    plies.iter().map(|ply| (ply.player, ply.number)).collect()
}
