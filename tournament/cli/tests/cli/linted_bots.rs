//! `tournoi build` compiles these bots. Naming them here lets clippy and rustfmt see them too.

#[path = "../bots/allocates.rs"]
mod allocates;
#[path = "../bots/calls_host.rs"]
mod calls_host;
#[path = "../bots/chatty.rs"]
mod chatty;
#[path = "../bots/exits.rs"]
mod exits;
#[path = "../bots/loops_ahead.rs"]
mod loops_ahead;
#[path = "../bots/recurses.rs"]
mod recurses;
#[path = "../bots/sleeps.rs"]
mod sleeps;
#[path = "../bots/snoops.rs"]
mod snoops;
#[path = "../bots/watches_clocks.rs"]
mod watches_clocks;

#[expect(dead_code, reason = "the benchmark builds it as a program")]
#[path = "../../../../bench/bots/native.rs"]
mod native;
#[expect(clippy::empty_loop, reason = "the benchmark times exactly that")]
#[path = "../../../../bench/bots/spin.rs"]
mod spin;
