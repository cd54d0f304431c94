//! Reads CoCa-7's format: one `x,y=type,value` a line.

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Serialize;
use strum::Display;
use tournoi_base::{Message, message};
use tournoi_games::catan::{self as game, Land, Layout, Resource, odds};
use unicode_normalization::UnicodeNormalization;

use crate::Hex;

const MAX_TILES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Terrain {
    Brick,
    Wood,
    Wool,
    Grain,
    Ore,
    Desert,
    Sea,
}

/// The names that a file may give each terrain, with no accent.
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

impl Terrain {
    pub fn name(self) -> Message {
        message!("name-of-terrain", name = self.to_string())
    }

    fn produces(self) -> bool {
        self < Self::Desert
    }

    fn resource(self) -> Option<Resource> {
        Resource::ALL.into_iter().find(|&resource| self == resource.into())
    }
}

impl From<Resource> for Terrain {
    fn from(resource: Resource) -> Self {
        match resource {
            Resource::Brick => Self::Brick,
            Resource::Wood => Self::Wood,
            Resource::Wool => Self::Wool,
            Resource::Grain => Self::Grain,
            Resource::Ore => Self::Ore,
        }
    }
}

/// The island of a game, with the sea around it.
impl From<&Layout> for Board {
    fn from(layout: &Layout) -> Self {
        let tile = |hex| match game::Tile::at(hex).map(|tile| layout.land(tile)) {
            Some(Land { resource, number }) => {
                Tile { terrain: resource.map_or(Terrain::Desert, Terrain::from), number }
            }
            None => Tile { terrain: Terrain::Sea, number: 0 },
        };
        let places = game::Node::all().flat_map(game::Node::hexes);
        Self(places.map(|hex| (Hex(hex), tile(hex))).collect())
    }
}

impl Tile {
    /// How often its number comes up, in 36 rolls.
    pub fn ways(self) -> u32 {
        odds::ways(self.number)
    }

    pub(crate) fn land(self) -> Land {
        Land { resource: self.terrain.resource(), number: self.number }
    }
}

impl FromStr for Tile {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (name, value) = text
            .split_once(',')
            .map_or((text.trim(), ""), |(name, value)| (name.trim(), value.trim()));
        let plain: String = name
            .to_lowercase()
            .nfd()
            .filter(|c| !unicode_normalization::char::is_combining_mark(*c))
            .collect();
        let known = NAMES.iter().find(|(_, names)| names.contains(&&*plain));

        let terrain =
            known.ok_or_else(|| message!("catan-unknown-terrain", name = format!("{name:?}")))?.0;
        match (terrain.produces(), value.parse()) {
            (_, Ok(7)) => Err(message!("catan-no-seven")),
            (true, Ok(number @ 2..=12)) => Ok(Self { terrain, number }),
            (true, _) => {
                Err(message!("catan-needs-number", name = name, value = format!("{value:?}")))
            }
            (false, number) if number == Ok(0) || value.is_empty() => {
                Ok(Self { terrain, number: 0 })
            }
            (false, _) => {
                Err(message!("catan-needs-zero", name = name, value = format!("{value:?}")))
            }
        }
    }
}

impl FromStr for Board {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut tiles = BTreeMap::new();
        let mut lines = BTreeMap::<Hex, usize>::new();
        let text = text.replace("\r\n", "\n");
        for (line, written) in (1..).zip(text.split(['\n', '\r'])) {
            let written = ["#", "//"]
                .iter()
                .fold(written, |kept, comment| kept.split(comment).next().unwrap_or_default())
                .trim();
            if written.is_empty() {
                continue;
            }
            let refuse = |why: Message| message!("at-line", line = line, why = why);
            let (place, tile) =
                written.split_once('=').ok_or_else(|| refuse(message!("catan-tile-form")))?;
            let place: Hex = place.parse().map_err(refuse)?;
            if let Some(earlier) = lines.insert(place, line) {
                return Err(refuse(message!(
                    "catan-tile-twice",
                    place = place.to_string(),
                    line = earlier
                )));
            } else if lines.len() > MAX_TILES {
                return Err(refuse(message!("catan-too-many-tiles", limit = MAX_TILES)));
            }
            tiles.insert(place, tile.parse::<Tile>().map_err(refuse)?);
        }
        if tiles.values().all(|tile| tile.terrain == Terrain::Sea) {
            Err(message!("catan-no-land"))
        } else {
            Ok(Self(tiles))
        }
    }
}
