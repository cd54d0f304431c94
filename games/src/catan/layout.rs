//! What differs from one island to the next: resources, numbers and harbours.

use super::chance::{Purpose, Stream};
use super::map::TILES;
use super::odds::{Odds, ways};
use super::{Edge, Node, Resource, Tile};
use crate::BoardError;

const NUMBERS: [u8; 18] = [2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12];
const TILES_OF_EACH_RESOURCE: [usize; 5] = [3, 4, 4, 4, 3];
/// A tile and one of its sides, clockwise round the coast from the top.
const HARBOUR_SIDES: [(u8, usize); 9] =
    [(7, 0), (12, 1), (17, 1), (18, 2), (15, 3), (6, 3), (2, 4), (1, 5), (3, 5)];

/// What a tile gives, and on which roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Land {
    /// `None` for the desert.
    pub resource: Option<Resource>,
    /// 0 for the desert.
    pub number: u8,
}

impl Land {
    pub const DESERT: Self = Self { resource: None, number: 0 };
}

/// A building at either end of its edge trades at its rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Harbour {
    pub edge: Edge,
    /// The resource that it takes at 2:1, or `None` if it takes any at 3:1.
    pub resource: Option<Resource>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    lands: [Land; TILES],
    harbours: [Harbour; 9],
    /// The nodes of each resource's harbour, and then those of the 3:1 harbours.
    harbour_nodes: [u64; 6],
}

impl Layout {
    /// An island of your own. It needs a desert, where the robber starts.
    pub fn new(lands: [Land; TILES], harbours: [Harbour; 9]) -> Result<Self, BoardError> {
        let is_valid = |land: &Land| match land.resource {
            Some(_) => matches!(land.number, 2..=6 | 8..=12),
            None => land.number == 0,
        };
        if let Some(tile) = lands.iter().position(|land| !is_valid(land)) {
            let number = lands[tile].number;
            return Err(BoardError(format!("tile {tile} cannot have the number {number}")));
        }
        if !lands.contains(&Land::DESERT) {
            return Err(BoardError("the island has no desert".to_owned()));
        }
        let mut harbour_nodes = [0; 6];
        for Harbour { edge, resource } in harbours {
            if !edge.is_coast() {
                return Err(BoardError(format!("the harbour at {edge} is not on the coast")));
            }
            harbour_nodes[resource.map_or(5, |resource| resource as usize)] |= edge.node_set();
        }
        Ok(Self { lands, harbours, harbour_nodes })
    }

    /// The standard tiles and harbours, shuffled so that no 6 or 8 is beside another.
    pub fn shuffled(seed: u64) -> Self {
        let mut stream = Stream::new(seed, Purpose::Layout);
        let mut lands = [Land::DESERT; TILES];
        let resources = Resource::ALL
            .into_iter()
            .zip(TILES_OF_EACH_RESOURCE)
            .flat_map(|(resource, count)| std::iter::repeat_n(resource, count));
        lands.iter_mut().zip(resources).for_each(|(land, one)| land.resource = Some(one));
        stream.shuffle(&mut lands);

        let mut numbers = NUMBERS;
        loop {
            stream.shuffle(&mut numbers);
            let producing = lands.iter_mut().filter(|land| land.resource.is_some());
            producing.zip(numbers).for_each(|(land, number)| land.number = number);
            // Four tiles that share no corner have 24 corners.
            let likeliest = Tile::all().filter(|tile| ways(lands[tile.index()].number) == 5);
            if likeliest.fold(0, |nodes, tile| nodes | tile.node_set()).count_ones() == 24 {
                break;
            }
        }

        let mut kinds: [_; 9] = std::array::from_fn(|index| Resource::ALL.get(index).copied());
        stream.shuffle(&mut kinds);
        let harbours = std::array::from_fn(|index| {
            let (tile, side) = HARBOUR_SIDES[index];
            let corners = Tile(tile).nodes();
            let edge = Edge::between(corners[(side + 5) % 6], corners[side]);
            Harbour { edge: edge.expect("a side joins two corners"), resource: kinds[index] }
        });
        Self::new(lands, harbours).expect("the standard island is valid")
    }

    pub fn land(&self, tile: Tile) -> Land {
        self.lands[tile.index()]
    }

    pub fn harbours(&self) -> [Harbour; 9] {
        self.harbours
    }

    /// The harbour that a building on this node would use.
    pub fn harbour_at(&self, node: Node) -> Option<Harbour> {
        self.harbours.into_iter().find(|harbour| harbour.edge.nodes().contains(&node))
    }

    /// The odds of a settlement on each of these nodes, taken together. They ignore the robber.
    pub fn odds(&self, nodes: impl IntoIterator<Item = Node>) -> Odds {
        Odds::of(nodes.into_iter().flat_map(Node::tiles).map(|tile| self.land(tile)))
    }

    pub(super) fn desert(&self) -> Tile {
        Tile::all().find(|&tile| self.land(tile) == Land::DESERT).expect("it has a desert")
    }

    pub(super) fn rate(&self, buildings: u64, resource: Resource) -> u8 {
        if buildings & self.harbour_nodes[resource as usize] != 0 {
            2
        } else if buildings & self.harbour_nodes[5] != 0 {
            3
        } else {
            4
        }
    }
}
