//! Tiles' places. CoCa-7 counts odd columns with no row 0; here, heights count half tiles.

use std::fmt;
use std::str::FromStr;

use serde::Serialize;
use tournoi_base::{Message, message};
use tournoi_games::catan as game;

const MAX_COORDINATE: i32 = 50;

/// It is ordered, shown and serialised as CoCa-7's `x,y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(into = "[i32; 2]")]
pub struct Hex(pub game::Hex);

impl Hex {
    /// The three tiles that meet at each of its corners, in order.
    pub(crate) fn corners(self) -> [[Self; 3]; 6] {
        self.0.corners().map(|corner| corner.map(Self))
    }
}

impl From<Hex> for [i32; 2] {
    fn from(Hex(game::Hex { column, height }): Hex) -> Self {
        [column, (height + height % 2) / 2]
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y] = (*self).into();
        write!(f, "{x},{y}")
    }
}

impl FromStr for Hex {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let read = |part: &str| part.trim().replace('−', "-").parse::<i32>().ok();
        let pair = text.split_once(',').and_then(|(x, y)| read(x).zip(read(y)));
        let (x, y) =
            pair.ok_or_else(|| message!("catan-not-a-place", text = format!("{:?}", text.trim())))?;
        match x % 2 {
            _ if x.unsigned_abs().max(y.unsigned_abs()) > MAX_COORDINATE as u32 => {
                Err(message!("catan-too-far", x = x, y = y, limit = MAX_COORDINATE))
            }
            0 => Ok(Self(game::Hex { column: x, height: 2 * y })),
            _ if y == 0 => Err(message!("catan-odd-column", x = x)),
            _ => Ok(Self(game::Hex { column: x, height: 2 * y - y.signum() })),
        }
    }
}
