//! Reads CoCa-7's format: one `x,y=type,value` a line.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::Hex;

const MAX_TILES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Terrain {
    Brick,
    Wood,
    Wool,
    Grain,
    Ore,
    Desert,
    Sea,
}

/// Each terrain's names, with no accent. It is shown by the first.
const NAMES: [(Terrain, &[&str]); 7] = [
    (Terrain::Brick, &["brick", "argile", "bricks", "clay", "hill", "hills"]),
    (Terrain::Wood, &["wood", "bois", "lumber", "forest"]),
    (Terrain::Wool, &["wool", "mouton", "laine", "sheep", "pasture"]),
    (Terrain::Grain, &["grain", "ble", "wheat", "field", "fields"]),
    (Terrain::Ore, &["ore", "minerai", "mountain", "mountains"]),
    (Terrain::Desert, &["desert"]),
    (Terrain::Sea, &["sea", "mer", "water", "ocean"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub terrain: Terrain,
    /// 0 for desert and sea.
    pub number: u8,
}

/// Any place that is not listed is sea.
#[derive(Debug, PartialEq, Eq)]
pub struct Board(pub(crate) BTreeMap<Hex, Tile>);

#[derive(Debug, thiserror::Error)]
pub enum BoardError {
    #[error("line {line}: {why}")]
    Line { line: usize, why: String },
    #[error("it has no land tile; a line reads like 0,0=argile,11")]
    NoLand,
}

impl Terrain {
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1[0]
    }

    fn produces(self) -> bool {
        self < Self::Desert
    }
}

impl Tile {
    /// How often its number comes up, in 36 rolls.
    pub fn ways(self) -> u32 {
        6_u32.saturating_sub(self.number.abs_diff(7).into())
    }
}

impl FromStr for Tile {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, value) = text
            .split_once(',')
            .map_or((text.trim(), ""), |(name, value)| (name.trim(), value.trim()));
        let plain: String = name
            .to_lowercase()
            .nfd()
            .filter(|c| !unicode_normalization::char::is_combining_mark(*c))
            .collect();
        let known = NAMES.iter().find(|(_, names)| names.contains(&&*plain));
        let types = "argile, mouton, ble, minerai, bois, desert and mer, or their English names";
        let terrain = known
            .ok_or_else(|| format!("{name:?} is not a type of tile; the types are {types}"))?
            .0;
        match (terrain.produces(), value.parse()) {
            (_, Ok(7)) => Err("no tile has a 7, which moves the robber".to_owned()),
            (true, Ok(number @ 2..=12)) => Ok(Self { terrain, number }),
            (true, _) => Err(format!("{name} needs a number from 2 to 12, not {value:?}")),
            (false, number) if number == Ok(0) || value.is_empty() => {
                Ok(Self { terrain, number: 0 })
            }
            (false, _) => Err(format!("{name} has the number 0, not {value:?}")),
        }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (mut tiles, mut lines) = (BTreeMap::new(), BTreeMap::new());
        let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{1a}'], "");
        for (line, written) in (1..).zip(text.split(['\n', '\r'])) {
            let written = ["#", "//"]
                .iter()
                .fold(written, |kept, comment| kept.split(comment).next().unwrap_or_default())
                .trim();
            if written.is_empty() {
                continue;
            }
            let refuse = |why| BoardError::Line { line, why };
            let (place, tile) = written
                .split_once('=')
                .ok_or_else(|| refuse("write a tile as x,y=type,value".to_owned()))?;
            let place: Hex = place.parse().map_err(refuse)?;
            if let Some(earlier) = lines.insert(place, line) {
                return Err(refuse(format!("the tile {place} is already on line {earlier}")));
            } else if lines.len() > MAX_TILES {
                return Err(refuse(format!("a board has at most {MAX_TILES} tiles")));
            }
            tiles.insert(place, tile.parse::<Tile>().map_err(refuse)?);
        }
        if tiles.values().all(|tile| tile.terrain == Terrain::Sea) {
            Err(BoardError::NoLand)
        } else {
            Ok(Self(tiles))
        }
    }
}
