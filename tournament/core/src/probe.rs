//! Measures a search from the inside.

use std::cell::Cell;

use tournoi_games::{BoardError, Outcome, Rules, Seat, search};

/// What one search found, and cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The lead that the player to move can force.
    pub value: i32,
    pub nodes: u64,
    /// Searches allocate nothing, so this is all their memory.
    pub stack_bytes: u64,
}

thread_local! {
    static DEEPEST: Cell<usize> = const { Cell::new(0) };
}

#[inline(never)]
fn stack_address() -> usize {
    let marker = 0_u8;
    std::hint::black_box(&raw const marker).addr()
}

pub(crate) fn probe<R: Rules>(position: &R, depth: u32, prunes: bool) -> Effort {
    let (position, top) = (Probed(position.clone()), stack_address());
    DEEPEST.set(top);
    let found = if prunes {
        search::alpha_beta(&position, depth)
    } else {
        search::minimax(&position, depth)
    };
    Effort { value: found.value, nodes: found.nodes, stack_bytes: (top - DEEPEST.get()) as u64 }
}

/// The same game, which notes the depth of the stack at each position that is valued.
#[derive(Clone, Debug)]
struct Probed<R>(R);

impl<R: Rules> Rules for Probed<R> {
    type Move = R::Move;

    const NAME: &'static str = R::NAME;
    const DESCRIPTION: &'static str = R::DESCRIPTION;

    fn lead(&self, seat: Seat) -> i32 {
        DEEPEST.set(DEEPEST.get().min(stack_address()));
        self.0.lead(seat)
    }

    fn start(seed: u64) -> Self {
        Self(R::start(seed))
    }

    fn from_view(board: &[i32], to_move: Seat) -> Result<Self, BoardError> {
        R::from_view(board, to_move).map(Self)
    }

    fn view(&self, seat: Seat) -> Vec<i32> {
        self.0.view(seat)
    }

    fn to_move(&self) -> Seat {
        self.0.to_move()
    }

    fn legal_moves(&self) -> impl Iterator<Item = R::Move> + Clone + use<R> {
        self.0.legal_moves()
    }

    fn play(&mut self, chosen: R::Move) {
        self.0.play(chosen);
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn draw(&self) -> String {
        self.0.draw()
    }

    fn parse_move(text: &str) -> Option<i32> {
        R::parse_move(text)
    }

    fn why_illegal(&self, number: i32) -> String {
        self.0.why_illegal(number)
    }
}
