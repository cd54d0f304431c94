//! A counting game with one fault. Tests write its name into the built file, to build only once.

use std::sync::atomic::{AtomicI32, Ordering};

use tournoi_bot::{Outcome, Random, Rules, Seat};

static FAULT: [u8; 24] = *b"FAULT:..................";
/// Only a bot that insists on it plays it three times.
const RARE_MOVE: i32 = 500;
static SHARED: AtomicI32 = AtomicI32::new(0);

fn has(fault: &str) -> bool {
    std::hint::black_box(&FAULT)[6..].starts_with(format!("{fault}.").as_bytes())
}

#[derive(Clone, Debug)]
struct Count {
    total: i32,
    plies: i32,
    /// Some faults spare most games, so that a tournament has finished a few.
    is_unlucky: bool,
    dice: Random,
    /// How often `RARE_MOVE` was played.
    rare_moves: u32,
}

impl Count {
    fn suffers(&self, fault: &str) -> bool {
        // The conformance suite's random games never add 1 ten times over.
        let is_due = if fault.starts_with("late") {
            self.plies >= 10 && self.total == self.plies
        } else {
            self.plies >= 3
        };
        self.is_unlucky && is_due && has(fault)
    }
}

impl Rules for Count {
    type Move = i32;

    const NAME: &str = "count";
    const DESCRIPTION: &str = "Add 1 or 2. <b>Whoever</b> reaches 12 wins.";

    fn start(seed: u64) -> Self {
        assert!(!has("start"), "no start");
        Self {
            total: 0,
            plies: 0,
            is_unlucky: seed % 8 == 7,
            dice: Random::new(seed),
            rare_moves: 0,
        }
    }

    fn view(&self, _seat: Seat) -> Vec<i32> {
        vec![
            self.total + SHARED.load(Ordering::Relaxed);
            if self.suffers("huge") { 20_000 } else { 1 }
        ]
    }

    fn to_move(&self) -> Seat {
        if self.plies % 2 == 0 { Seat::First } else { Seat::Second }
    }

    fn legal_moves(&self) -> impl Iterator<Item = i32> + Clone + use<> {
        1..=if self.suffers("stuck") {
            0
        } else if has("rare") {
            RARE_MOVE
        } else {
            2
        }
    }

    fn play(&mut self, added: i32) {
        assert!(!self.suffers("crash") && !self.suffers("late"), "a slip in the rules");
        self.rare_moves += u32::from(added == RARE_MOVE);
        assert!(self.rare_moves < 3, "a slip in a rare line");
        let added = if has("rare") { 1 + added % 2 } else { added };
        while self.suffers("loop") {}
        while self.suffers("hoard") {
            std::hint::black_box(Vec::<u8>::with_capacity(64 << 20)).leak();
        }
        if self.suffers("exit") {
            std::process::exit(0);
        }
        SHARED.fetch_add(has("global").into(), Ordering::Relaxed);
        self.total += added + if has("dice") { self.dice.below(2) as i32 } else { 0 };
        self.plies += 1;
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.total >= 12 && !self.suffers("endless"))
            .then(|| Outcome::by_score([self.plies % 2, 1 - self.plies % 2]))
    }

    fn lead(&self, _seat: Seat) -> i32 {
        has("lead").into()
    }

    fn why_illegal(&self, number: i32) -> String {
        if has("why") { ["zero", "one", "two"][number as usize] } else { "add 1 or 2" }.to_owned()
    }

    fn draw(&self) -> String {
        println!("a line left over from debugging");
        SHARED.fetch_add(has("drawing").into(), Ordering::Relaxed);
        format!("total {} \u{1b}[2J<script>alert(1)</script>", self.total)
    }

    fn svg(&self, _latest: Option<(Seat, i32)>) -> String {
        match () {
            () if has("xml") => "<svg><g></svg>",
            () if has("script") || self.suffers("late-script") => {
                r#"<svg onload="alert(1)" viewBox="0 0 9 9"><script>alert(1)</script><circle r="4"/></svg>"#
            }
            () => r#"<svg viewBox="0 0 9 9"><circle r="4"/></svg>"#,
        }
        .to_owned()
    }
}

tournoi_bot::referee!(Count);
