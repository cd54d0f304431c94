//! Bitboards: one bit a square, from a1 in the lowest.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// An integer with a bit for each square.
pub trait Bits:
    Copy
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const NONE: Self;

    /// Keeps the bits that fit.
    fn from_wide(bits: u128) -> Self;

    fn count(self) -> u32;

    /// Removes the lowest square, and gives its index.
    fn pop(&mut self) -> Option<usize>;
}

macro_rules! bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const NONE: Self = 0;

            #[inline]
            fn from_wide(bits: u128) -> Self {
                bits as Self
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn pop(&mut self) -> Option<usize> {
                let lowest = (*self != 0).then(|| self.trailing_zeros() as usize);
                *self &= self.wrapping_sub(1);
                lowest
            }
        }
    )*};
}

bits!(u64, u128);

#[inline]
pub(super) fn all_squares<B: Bits, const N: usize>() -> B {
    B::from_wide(const { (1 << (N * N)) - 1 })
}

/// The four axes, as the shift of one step and the discs that a line along it can turn over.
/// Leaving out the side columns keeps a line from wrapping around the board.
#[inline]
fn axes<B: Bits, const N: usize>(other: B) -> [(usize, B); 4] {
    let inner = other
        & B::from_wide(const { ((1 << (N * N)) - 1) / ((1 << N) - 1) * ((1 << (N - 1)) - 2) });
    [(1, inner), (N, other), (N - 1, inner), (N + 1, inner)]
}

/// The unbroken runs of `through` that start one step from `from`.
#[inline]
fn runs<B: Bits, const N: usize>(from: B, through: B, step: impl Fn(B) -> B) -> B {
    let mut run = through & step(from);
    run = run | (through & step(run));
    // From here on, two squares at a time.
    let pairs = through & step(through);
    for _ in 0..(N - 4) / 2 {
        run = run | (pairs & step(step(run)));
    }
    run
}

/// The squares where `own` may play.
#[inline]
pub(super) fn playable<B: Bits, const N: usize>(own: B, other: B) -> B {
    let mut ends = B::NONE;
    for (shift, through) in axes::<B, N>(other) {
        ends = ends | runs::<B, N>(own, through, |bits| bits << shift) << shift;
        ends = ends | runs::<B, N>(own, through, |bits| bits >> shift) >> shift;
    }
    ends & !(own | other) & all_squares::<B, N>()
}

/// The discs that `own` turns over by playing `disc`.
#[inline]
pub(super) fn turned<B: Bits, const N: usize>(own: B, other: B, disc: B) -> B {
    let closed = |run: B, beyond: B| if beyond & own == B::NONE { B::NONE } else { run };
    let mut turned = B::NONE;
    for (shift, through) in axes::<B, N>(other) {
        let up = runs::<B, N>(disc, through, |bits| bits << shift);
        let down = runs::<B, N>(disc, through, |bits| bits >> shift);
        turned = turned | closed(up, up << shift) | closed(down, down >> shift);
    }
    turned
}
