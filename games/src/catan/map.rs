//! The island's 19 tiles, 54 nodes and 72 edges. They have the same numbers in every game.
//!
//! Tiles and nodes are numbered from 0, column by column from the left, and from the top in each
//! column. Edges are in the order of their two nodes. Inside this module's parent, a set of nodes
//! is a `u64` and a set of edges a `u128`, with one bit for each.

use std::fmt;

use super::Hex;

pub(super) const TILES: usize = 19;
pub(super) const NODES: usize = 54;
pub(super) const EDGES: usize = 72;
pub(super) const ALL_NODES: u64 = (1 << NODES) - 1;

macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident, $count:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub(super) u8);

        impl $name {
            /// The one with this number, from 0.
            pub fn new(index: usize) -> Option<Self> {
                (index < $count).then_some(Self(index as u8))
            }

            pub fn all() -> impl Iterator<Item = Self> + Clone {
                (0..$count as u8).map(Self)
            }

            /// Its number, from 0.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    };
}

numbered!(
    /// A hexagon of land.
    Tile, TILES
);
numbered!(
    /// A corner, where a settlement or a city may stand.
    Node, NODES
);
numbered!(
    /// A tile's side, where a road may lie.
    Edge, EDGES
);

impl Tile {
    pub const fn hex(self) -> Hex {
        MAP.hexes[self.index()]
    }

    /// The tile at a place, unless that is sea.
    pub fn at(hex: Hex) -> Option<Self> {
        Self::all().find(|tile| tile.hex() == hex)
    }

    /// Clockwise, from the right end of its top side.
    pub const fn nodes(self) -> [Node; 6] {
        MAP.corners[self.index()]
    }

    pub(super) const fn node_set(self) -> u64 {
        MAP.nodes_of_tile[self.index()]
    }
}

impl Node {
    /// The one to three tiles that it touches.
    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        bits(MAP.tiles_of_node[self.index()]).map(Tile)
    }

    /// The three places that meet here, sea included, sorted.
    pub fn hexes(self) -> [Hex; 3] {
        let (hex, side) = MAP.corner_of_node[self.index()];
        hex.corners()[side]
    }

    /// The nodes that are one road away.
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        nodes_in(self.neighbour_set())
    }

    pub fn edges(self) -> impl Iterator<Item = Edge> + Clone {
        edges_in(self.edge_set())
    }

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }

    pub(super) const fn neighbour_set(self) -> u64 {
        MAP.neighbours[self.index()]
    }

    pub(super) const fn edge_set(self) -> u128 {
        MAP.edges_of_node[self.index()]
    }
}

impl Edge {
    /// The edge that joins two nodes, if they are neighbours.
    pub fn between(one: Node, other: Node) -> Option<Self> {
        edges_in(one.edge_set() & other.edge_set()).next().filter(|_| one != other)
    }

    /// Its two ends, the lower number first.
    pub const fn nodes(self) -> [Node; 2] {
        MAP.ends[self.index()]
    }

    /// Whether it has sea on one side.
    pub fn is_coast(self) -> bool {
        let [one, other] = self.nodes().map(|node| MAP.tiles_of_node[node.index()]);
        (one & other).count_ones() == 1
    }

    pub(super) const fn bit(self) -> u128 {
        1 << self.0
    }

    pub(super) const fn node_set(self) -> u64 {
        let [one, other] = self.nodes();
        one.bit() | other.bit()
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Its two nodes: `12-17`.
impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, other] = self.nodes();
        write!(f, "{one}-{other}")
    }
}

fn bits(mut set: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

pub(super) fn nodes_in(set: u64) -> impl Iterator<Item = Node> + Clone {
    bits(set).map(Node)
}

pub(super) fn edges_in(set: u128) -> impl Iterator<Item = Edge> + Clone {
    bits(set as u64).chain(bits((set >> 64) as u64).map(|bit| bit + 64)).map(Edge)
}

struct Map {
    hexes: [Hex; TILES],
    corners: [[Node; 6]; TILES],
    nodes_of_tile: [u64; TILES],
    tiles_of_node: [u64; NODES],
    corner_of_node: [(Hex, usize); NODES],
    neighbours: [u64; NODES],
    edges_of_node: [u128; NODES],
    ends: [[Node; 2]; EDGES],
}

/// Worked out by the compiler, so that it costs a bot no time.
static MAP: Map = Map::new();

/// `for` is not allowed in a `const fn`.
macro_rules! each {
    ($index:ident < $count:expr, $body:block) => {
        let mut $index = 0;
        while $index < $count {
            $body
            $index += 1;
        }
    };
}

pub(super) const GRID_COLUMNS: usize = 17;
pub(super) const GRID_ROWS: usize = 11;

/// Where a corner is, on the smallest grid that has them all: its column, and its row from the top.
pub(super) const fn grid_cell([a, b, c]: [Hex; 3]) -> (usize, usize) {
    (
        (8 + a.column + b.column + c.column) as usize,
        (5 - (a.height + b.height + c.height) / 3) as usize,
    )
}

impl Map {
    const fn new() -> Self {
        const CENTRE: Hex = Hex { column: 0, height: 0 };
        let mut map = Self {
            hexes: [CENTRE; TILES],
            corners: [[Node(0); 6]; TILES],
            nodes_of_tile: [0; TILES],
            tiles_of_node: [0; NODES],
            corner_of_node: [(CENTRE, 0); NODES],
            neighbours: [0; NODES],
            edges_of_node: [0; NODES],
            ends: [[Node(0); 2]; EDGES],
        };
        map.number_tiles();
        map.number_nodes();
        map.number_edges();
        map
    }

    const fn number_tiles(&mut self) {
        let mut tile = 0;
        each!(index < 5_i32, {
            let column = index - 2;
            let top = 4 - column.abs();
            each!(row < top + 1, {
                self.hexes[tile] = Hex { column, height: top - 2 * row };
                tile += 1;
            });
        });
    }

    const fn number_nodes(&mut self) {
        // The rows that have a node, as bits, in each column.
        let mut columns = [0_u32; GRID_COLUMNS];
        each!(corner < 6 * TILES, {
            let (column, row) = grid_cell(self.hexes[corner / 6].corner(corner % 6));
            columns[column] |= 1 << row;
        });
        each!(corner < 6 * TILES, {
            let (tile, side) = (corner / 6, corner % 6);
            let (column, row) = grid_cell(self.hexes[tile].corner(side));
            let mut node = (columns[column] & ((1 << row) - 1)).count_ones() as usize;
            each!(earlier < column, { node += columns[earlier].count_ones() as usize });
            self.corners[tile][side] = Node(node as u8);
            self.nodes_of_tile[tile] |= 1 << node;
            self.tiles_of_node[node] |= 1 << tile;
            self.corner_of_node[node] = (self.hexes[tile], side);
        });
    }

    const fn number_edges(&mut self) {
        each!(corner < 6 * TILES, {
            let around = self.corners[corner / 6];
            let (one, other) = (around[corner % 6], around[(corner + 1) % 6]);
            self.neighbours[one.index()] |= other.bit();
            self.neighbours[other.index()] |= one.bit();
        });
        let mut edge = 0;
        each!(one < NODES, {
            let mut later = self.neighbours[one] >> one << one;
            while later != 0 {
                let other = later.trailing_zeros() as usize;
                later &= later - 1;
                self.ends[edge] = [Node(one as u8), Node(other as u8)];
                self.edges_of_node[one] |= 1 << edge;
                self.edges_of_node[other] |= 1 << edge;
                edge += 1;
            }
        });
    }
}
