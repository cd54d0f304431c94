//! `wit/bot.wit` in the component model's canonical ABI.
//!
//! These few calls are written out so that a bot builds with no download and no macro crate.

use std::sync::Once;
use std::time::Duration;

use crate::Seat;

/// The `bot` world in binary form. A test checks it against `wit/bot.wit`.
pub const WORLD: &[u8] = include_bytes!("bot-world.bin");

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
    // Unless we run the C library's set-up ourselves, the linker runs it before every call.
    static SET_UP: Once = Once::new();
    // SAFETY: it runs once, and the list came from our own allocator.
    unsafe {
        SET_UP.call_once(|| __wasm_call_ctors());
        Vec::from_raw_parts(cells, length, length)
    }
}

pub(crate) fn time_left() -> Duration {
    Duration::from_nanos(nanoseconds_left())
}

pub(crate) fn history() -> Vec<(Seat, i32)> {
    let mut list = List { items: std::ptr::null_mut(), length: 0 };
    write_history(&mut list);
    // SAFETY: the host filled a list that it took from our own allocator.
    let plies = unsafe { Vec::from_raw_parts(list.items, list.length, list.length) };
    plies.iter().filter_map(|ply| Some((Seat::from_number(ply.player)?, ply.number))).collect()
}
