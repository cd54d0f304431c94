//! Each seat's pieces. A building bears its seat's number, and a road its seat's pattern.

use tournoi_games::catan::{Edge, Node, Seat, Table};

use super::layout::{BOLD, NOTHING, of_edge, of_node, placed};
use super::{INK, disc, text};

struct Livery {
    /// For a page to recolour.
    class: &'static str,
    colour: &'static str,
    ink: &'static str,
    /// Along a road.
    pattern: &'static str,
}

const LIVERIES: [Livery; 4] = [
    Livery { class: "first", colour: "#d92b1c", ink: "#fff", pattern: "" },
    Livery { class: "second", colour: "#1d5fd6", ink: "#fff", pattern: "M-22 0h44" },
    Livery { class: "third", colour: "#ffffff", ink: INK, pattern: "M-15-5v10M0-5v10M15-5v10" },
    Livery { class: "fourth", colour: "#33312e", ink: "#fff", pattern: "M-11 0h0M11 0h0" },
];

const SETTLEMENT: &str = "M-20 19v-25l20-18 20 18v25z";
const CITY: &str = "M-29 24v-50h12v9h11v-9h12v9h11v-9h12v50z";

fn paint(seat: Seat) -> String {
    let Livery { class, colour, .. } = LIVERIES[seat.index()];
    format!(r#"class="{class}" fill="{colour}" stroke="{INK}" stroke-width="3""#)
}

/// Around 0,0.
pub(super) fn building(seat: Seat, is_city: bool) -> String {
    let outline = if is_city { CITY } else { SETTLEMENT };
    let ink = format!(r#"{BOLD} fill="{}""#, LIVERIES[seat.index()].ink);
    format!(r#"<path d="{outline}" {}/>"#, paint(seat))
        + &text((0.0, 3.0), if is_city { 32 } else { 27 }, &ink, seat.number())
}

/// Around 0,0, from left to right.
pub(super) fn road(seat: Seat) -> String {
    let Livery { ink, pattern, .. } = LIVERIES[seat.index()];
    let width = if pattern.ends_with("h0") { 9 } else { 4 };
    format!(
        r#"<rect x="-33" y="-9" width="66" height="18" rx="5" {}/><path d="{pattern}" stroke="{ink}" stroke-width="{width}" stroke-linecap="round"/>"#,
        paint(seat)
    )
}

/// Shapes that were drawn from left to right around 0,0.
pub(super) fn along(edge: Edge, shapes: &str) -> String {
    let [one, other] = edge.nodes().map(of_node);
    let angle = (other.1 - one.1).atan2(other.0 - one.0).to_degrees();
    let (x, y) = of_edge(edge);
    format!(r#"<g transform="translate({x:.0} {y:.0}) rotate({angle:.0})">{shapes}</g>"#)
}

pub(super) fn on_edge(table: &Table, edge: Edge) -> String {
    table.road(edge).map_or(NOTHING.to_owned(), |seat| along(edge, &road(seat)))
}

/// An empty node has its number, which the notation uses.
pub(super) fn on_node(table: &Table, node: Node) -> String {
    let shapes = match table.building(node) {
        Some(one) => building(one.owner, one.is_city),
        None => disc((0.0, 0.0), 12.0, "#fbf8f1", "") + &text((0.0, 0.0), 14, "", node.index()),
    };
    placed(of_node(node), 1.0, &shapes)
}
