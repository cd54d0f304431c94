//! A game in play: the island, with each seat's counts under it. It has no words, so it suits any
//! language.
//!
//! A replay keeps only the shapes that change from one move to the next, by their place in the
//! picture. So an empty node or edge still takes a place, and what varies in number comes last.

use tournoi_games::catan::{
    self as game, Edge, Game, Hand, Harbour, Move, Node, Seat, Table, View,
};
use tournoi_games::svg;

use super::layout::{BOLD, HALF_WIDTH, NOTHING, Point, of_edge, of_node, of_tile, placed};
use super::symbols::Symbol;
use super::{INK, centre, colour, disc, ground, hexagon, pieces, tally, targets, text, token};
use crate::{Hex, Terrain, Tile};

/// There is a harbour at the top, and none at the bottom.
const ABOVE: f64 = 448.0;
const BELOW: f64 = 404.0;
/// From the coast to a harbour's sign.
const JETTY: f64 = 47.0;

/// As one seat sees it, or else for spectators, who see every hand. The seat to move can click on it.
pub fn draw_game(game: &Game, viewer: Option<Seat>, latest: Option<Move>) -> String {
    let is_open = |seat| viewer.is_none_or(|viewer| viewer == seat);
    let hands = Vec::from_iter(game.seats().map(|seat| is_open(seat).then(|| *game.hand(seat))));
    let can_click = viewer == Some(game.to_move());
    let targets = can_click.then(|| targets::draw(game, game.legal_moves()));
    draw(game, &hands, latest, &targets.unwrap_or_default())
}

/// From one seat's board alone, with nothing to click.
pub fn draw_view(view: &View) -> String {
    let hands = Vec::from_iter(view.seats().map(|seat| (seat == view.me).then_some(view.hand)));
    draw(view, &hands, None, "")
}

fn draw(table: &Table, hands: &[Option<Hand>], latest: Option<Move>, targets: &str) -> String {
    let (width, height) = (2.0 * HALF_WIDTH, ABOVE + BELOW + tally::height(table));
    let mut shapes = format!(
        r#"<rect x="-{HALF_WIDTH}" y="-{ABOVE}" width="{width}" height="{height}" rx="18" class="ground" fill="{}"/>"#,
        colour(Terrain::Sea)
    );
    shapes.extend(table.layout.harbours().map(harbour));
    shapes.extend(game::Tile::all().map(|tile| land(table, tile)));
    shapes.extend(game::Tile::all().map(|tile| production(table, tile)));
    shapes += &placed(robber_place(table), 1.15, &Symbol::Robber.shapes());
    shapes.extend(Edge::all().map(|edge| pieces::on_edge(table, edge)));
    shapes.extend(Node::all().map(|node| pieces::on_node(table, node)));
    shapes += &dice(table);
    shapes += &latest_mark(table, latest);
    shapes += &tally::draw(table, hands, BELOW);
    shapes += targets;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{HALF_WIDTH} -{ABOVE} {width} {height}" font-family="sans-serif" text-anchor="middle" fill="{INK}">{shapes}</svg>"#
    )
}

fn land(table: &Table, place: game::Tile) -> String {
    let land = table.layout.land(place);
    let terrain = land.resource.map_or(Terrain::Desert, Terrain::from);
    let (x, y) = of_tile(place);
    let symbol = land.resource.map(|resource| Symbol::Resource(resource).shapes());
    ground(Hex(place.hex()), terrain)
        + &placed((x, y - 42.0), 1.15, &symbol.unwrap_or_default())
        + &placed((x, y + 15.0), 1.25, &token((0.0, 0.0), Tile { terrain, number: land.number }))
        + &text((x, y + 60.0), 14, r#"opacity=".7""#, place.index())
}

/// A ring around the numbers that this turn has rolled, and a shadow on the robber's tile.
fn production(table: &Table, tile: game::Tile) -> String {
    let (x, y) = of_tile(tile);
    let rolled = table.dice.filter(|_| table.has_rolled).map(|[one, other]| one + other);
    if tile == table.robber {
        hexagon(Hex(tile.hex()), r#"opacity=".3""#)
    } else if rolled == Some(table.layout.land(tile).number) {
        disc((x, y + 15.0), 37.0, "none", &format!(r#"stroke="{INK}" stroke-width="7""#))
    } else {
        NOTHING.to_owned()
    }
}

/// Beside the number, which stays in sight.
fn robber_place(table: &Table) -> Point {
    let (x, y) = of_tile(table.robber);
    (x - 44.0, y - 6.0)
}

fn harbour(Harbour { edge, resource }: Harbour) -> String {
    let [one, other] = edge.nodes();
    let is_its_sea =
        |hex: &game::Hex| other.hexes().contains(hex) && game::Tile::at(*hex).is_none();
    let sea = centre(&Vec::from_iter(one.hexes().into_iter().filter(is_its_sea).map(Hex)));
    let coast = of_edge(edge);
    let part = JETTY / (sea.0 - coast.0).hypot(sea.1 - coast.1);
    let (x, y) = (coast.0 + part * (sea.0 - coast.0), coast.1 + part * (sea.1 - coast.1));
    let [(x1, y1), (x2, y2)] = [one, other].map(of_node);
    let jetties = format!(
        r##"<path d="M{x1:.0} {y1:.0}L{x:.0} {y:.0} {x2:.0} {y2:.0}" fill="none" stroke="#6b5b3a" stroke-width="7"/>"##
    );
    let fill = resource.map_or("#fff", |resource| colour(resource.into()));
    let sign = match resource {
        Some(resource) => {
            placed((x, y - 11.0), 0.8, &Symbol::Resource(resource).shapes())
                + &svg::label(x as i32, y as i32 + 15, 22, "2:1")
        }
        None => text((x, y), 26, BOLD, "3:1"),
    };
    jetties + &disc((x, y), 31.0, fill, r##"stroke="#6b5b3a" stroke-width="2""##) + &sign
}

/// They are faint until this turn's roll.
fn dice(table: &Table) -> String {
    let Some(dice) = table.dice else { return NOTHING.to_owned() };
    let die = |(x, pips): (f64, u8)| {
        let pairs = [(2, (-1.0, 1.0)), (4, (1.0, 1.0)), (6, (1.0, 0.0))];
        let pairs = pairs.into_iter().filter(|&(least, _)| pips >= least);
        let places = pairs.flat_map(|(_, (right, down))| [(right, down), (-right, -down)]);
        let places = places.chain((pips % 2 == 1).then_some((0.0, 0.0)));
        let dots: String = places
            .map(|(right, down)| format!("M{} {}h0", x + 17.0 * right, 17.0 * down))
            .collect();
        svg::square(x as i32, 0, 66, r##"fill="#fff" stroke-width="2""##)
            + &format!(r#"<path d="{dots}" stroke-width="13" stroke-linecap="round"/>"#)
    };
    let both = [(0.0, dice[0]), (76.0, dice[1])].map(die).concat();
    let opacity = if table.has_rolled { 1.0 } else { 0.6 };
    let both = format!(r#"<g stroke="{INK}" opacity="{opacity}">{both}</g>"#);
    placed((52.0 - HALF_WIDTH, 52.0 - ABOVE), 1.0, &both)
}

fn latest_mark(table: &Table, latest: Option<Move>) -> String {
    let place = match latest {
        Some(Move::Settlement(node) | Move::City(node)) => of_node(node),
        Some(Move::Road(edge)) => of_edge(edge),
        Some(Move::Robber(_) | Move::Steal(_)) => robber_place(table),
        _ => return NOTHING.to_owned(),
    };
    let backing = disc((0.0, 0.0), 20.0, "none", &format!(r#"stroke="{INK}" stroke-width="4""#));
    placed(place, 1.9, &(backing + &svg::circle(0, 0, 20, svg::LATEST)))
}
