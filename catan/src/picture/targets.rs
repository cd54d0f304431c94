//! Where a person clicks. Each target is a mark, and then a larger shape that only catches a finger.

use tournoi_games::catan::{Move, Moves, Table};
use tournoi_games::svg;

use super::layout::{Point, of_edge, of_node, of_tile};
use super::{disc, hexagon};
use crate::Hex;

const MARK: &str = "#6b2fb3";
const RING: &str = r##"stroke="#ffe9a8" stroke-width="4""##;
const UNSEEN: &str = r#"opacity="0""#;
/// Half the way to the next node, and to the middle of the next edge.
const NODE_REACH: f64 = 42.0;
const EDGE_REACH: f64 = 36.0;
/// A node takes less, where the edges beside it are targets too.
const CROWDED_NODE_REACH: f64 = 27.0;

pub(super) fn draw(table: &Table, legal: Moves) -> String {
    let mut legal = Vec::from_iter(legal);
    let is_road = |one: &Move| matches!(one, Move::Road(_));
    let node_reach = if legal.iter().any(is_road) { CROWDED_NODE_REACH } else { NODE_REACH };
    // Nodes lie over edges.
    legal.sort_by_key(|one| !is_road(one));
    let target = |one: Move| {
        let shapes = match one {
            Move::Road(edge) => spot(of_edge(edge), 14.0, EDGE_REACH),
            Move::Settlement(node) => spot(of_node(node), 18.0, node_reach),
            Move::City(node) => halo(of_node(node), 30.0) + &reach(of_node(node), node_reach),
            Move::Robber(tile) => {
                let (x, y) = of_tile(tile);
                spot((x - 46.0, y - 6.0), 15.0, 0.0) + &hexagon(Hex(tile.hex()), UNSEEN)
            }
            Move::Steal(victim) => {
                let is_the_victims =
                    |&node: &_| table.building(node).is_some_and(|one| one.owner == victim);
                let places = table.robber.nodes().into_iter().filter(is_the_victims).map(of_node);
                places.map(|place| halo(place, 36.0) + &reach(place, NODE_REACH)).collect()
            }
            _ => return None,
        };
        Some(svg::target(Some(one.number()), &shapes))
    };
    legal.into_iter().filter_map(target).collect()
}

fn spot(place: Point, radius: f64, catch: f64) -> String {
    disc(place, radius, MARK, RING) + &reach(place, catch)
}

/// Around a building, which stays in sight.
fn halo(place: Point, radius: f64) -> String {
    disc(place, radius + 6.0, "none", RING)
        + &disc(place, radius, "none", &format!(r#"stroke="{MARK}" stroke-width="9""#))
}

fn reach(place: Point, radius: f64) -> String {
    disc(place, radius, "#fff", UNSEEN)
}
