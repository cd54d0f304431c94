use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tournoi_games::catan::odds::Odds;
use tournoi_games::catan::{self as game, Land, Resource};

use crate::{Board, Hex, Terrain};

/// A corner that touches land. Odds are in 36ths.
#[derive(Clone, Debug, Serialize)]
pub struct Node {
    /// Its place among the board's nodes, from 1 for the best.
    pub id: usize,
    pub tiles: [Hex; 3],
    /// That a roll gives it anything. A repeated number counts once.
    pub chance: u32,
    /// The cards to expect from a roll. A repeated number counts each time.
    #[serde(rename = "yield")]
    pub cards: u32,
    /// Each resource's part of the yield.
    pub resources: BTreeMap<Terrain, u32>,
    pub numbers: Vec<u8>,
    #[serde(skip)]
    pub(crate) lands: Vec<Land>,
}

impl Board {
    /// By chance, then by yield.
    pub fn nodes(&self) -> Vec<Node> {
        let land = self.0.iter().filter(|(_, tile)| tile.terrain != Terrain::Sea);
        let corners: BTreeSet<[Hex; 3]> = land.flat_map(|(place, _)| place.corners()).collect();
        let mut nodes: Vec<Node> = corners.into_iter().map(|tiles| self.node(tiles)).collect();
        nodes.sort_by_key(|node| Reverse((node.chance, node.cards)));
        (1..).zip(nodes).map(|(id, node)| Node { id, ..node }).collect()
    }

    fn node(&self, tiles: [Hex; 3]) -> Node {
        let producing =
            tiles.iter().filter_map(|place| self.0.get(place)).filter(|tile| tile.number > 0);
        let lands: Vec<Land> = producing.map(|tile| tile.land()).collect();
        let mut numbers: Vec<u8> = lands.iter().map(|land| land.number).collect();
        numbers.sort_unstable();
        let odds = Odds::of(lands.iter().copied());
        let resources = Resource::ALL.map(Terrain::from).into_iter().zip(odds.by_resource);
        Node {
            id: 0,
            tiles,
            chance: odds.chance,
            cards: odds.cards(),
            resources: resources.filter(|&(_, cards)| cards > 0).collect(),
            numbers,
            lands,
        }
    }
}

impl Node {
    /// The same corner in a game, if it is on the standard island.
    pub fn in_game(&self) -> Option<game::Node> {
        game::Node::all().find(|node| node.hexes().map(Hex) == self.tiles)
    }

    /// The distance rule: two settlements may not be the same corner, nor one road apart.
    pub fn crowds(&self, other: &Self) -> bool {
        self.tiles.iter().filter(|tile| other.tiles.contains(tile)).count() >= 2
    }

    /// Its chance, rounded.
    pub fn percent(&self) -> u32 {
        percent(self.chance)
    }
}

pub(crate) fn percent(chance: u32) -> u32 {
    (100 * chance + 18) / 36
}
