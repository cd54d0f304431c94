//! The grid of flat-topped tiles, which the game and the Catan aid share.

/// A place on the grid, land or sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hex {
    /// From left to right.
    pub column: i32,
    /// Upwards, in half tiles. It is even in an even column, and odd in an odd one.
    pub height: i32,
}

impl Hex {
    /// Its neighbour on one of the six sides, counted clockwise from 0 at the top.
    #[must_use]
    pub const fn beside(self, side: usize) -> Self {
        const AROUND: [(i32, i32); 6] = [(0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)];
        let (right, up) = AROUND[side % 6];
        Self { column: self.column + right, height: self.height + up }
    }

    /// The three places that meet at the clockwise end of a side.
    pub const fn corner(self, side: usize) -> [Self; 3] {
        [self, self.beside(side), self.beside(side + 1)]
    }

    /// Each corner in turn. Its places are sorted, so that a corner is the same from all three.
    pub fn corners(self) -> [[Self; 3]; 6] {
        std::array::from_fn(|side| {
            let mut places = self.corner(side);
            places.sort();
            places
        })
    }

    /// The middle of these places in a picture, where `y` grows downwards. `radius` is the
    /// distance from a tile's centre to its corners.
    pub fn middle(places: &[Self], radius: f64) -> (f64, f64) {
        let mean = |part: fn(&Self) -> i32| {
            f64::from(places.iter().map(part).sum::<i32>()) / places.len() as f64
        };
        let half_height = radius * 0.866_025_4;
        (1.5 * radius * mean(|place| place.column), -half_height * mean(|place| place.height))
    }
}
