//! Where things go, in the picture of a game.

use tournoi_games::catan::{self as game, Edge, Node};

use super::centre;
use crate::Hex;

pub(super) type Point = (f64, f64);

/// The middle of the island is at 0,0.
pub(super) const HALF_WIDTH: f64 = 400.0;
pub(super) const NOTHING: &str = "<g/>";
pub(super) const BOLD: &str = r#"font-weight="bold""#;

pub(super) fn of_tile(tile: game::Tile) -> Point {
    centre(&[Hex(tile.hex())])
}

pub(super) fn of_node(node: Node) -> Point {
    centre(&node.hexes().map(Hex))
}

pub(super) fn of_edge(edge: Edge) -> Point {
    let [one, other] = edge.nodes().map(of_node);
    (one.0.midpoint(other.0), one.1.midpoint(other.1))
}

/// Shapes that were drawn around 0,0.
pub(super) fn placed((x, y): Point, scale: f64, shapes: &str) -> String {
    format!(r#"<g transform="translate({x:.0} {y:.0}) scale({scale})">{shapes}</g>"#)
}
