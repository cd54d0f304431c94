//! The board as SVG. Higher `y` is further up.

mod in_play;
mod layout;
mod pieces;
mod symbols;
mod tally;
mod targets;

use std::fmt::Display;

use askama::filters::{Html, escape};
use tournoi_base::{Message, message};
use tournoi_games::catan as game;

use crate::advice::Advice;
use crate::{Board, Hex, Node, Terrain, Tile};

pub use in_play::{draw_game, draw_view};
pub use symbols::symbols;

/// From a tile's centre to its corners.
const RADIUS: f64 = 84.0;
const HALF_HEIGHT: f64 = RADIUS * 0.866_025_4;
const MARGIN: f64 = 30.0;
const LEGEND_HEIGHT: f64 = 84.0;
const LEAST_WIDTH: f64 = 720.0;
const INK: &str = "#23201b";
const PAIR: &str = "#6b2fb3";
const BEST: &str = "#ffd83d";
const BLOCKED: &str = "#dedad2";
const TAKEN: &str = "#55524c";

fn colour(terrain: Terrain) -> &'static str {
    match terrain {
        Terrain::Brick => "#c9683f",
        Terrain::Wood => "#3f8a4c",
        Terrain::Wool => "#a9d66f",
        Terrain::Grain => "#efc94f",
        Terrain::Ore => "#9ba3ad",
        Terrain::Desert => "#e8d9b0",
        Terrain::Sea => "#8cc5ea",
    }
}

fn centre(tiles: &[Hex]) -> (f64, f64) {
    game::Hex::middle(&Vec::from_iter(tiles.iter().map(|tile| tile.0)), RADIUS)
}

fn text((x, y): (f64, f64), size: u32, style: &str, words: impl Display) -> String {
    let Ok(words) = escape(words, Html);
    format!(
        r#"<text x="{x:.1}" y="{:.1}" font-size="{size}" {style}>{words}</text>"#,
        y + 0.36 * f64::from(size)
    )
}

fn disc((x, y): (f64, f64), radius: f64, fill: &str, style: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}" {style}/>"#)
}

pub fn draw(board: &Board, nodes: &[Node], taken: &[&Node], advice: &Advice) -> String {
    let centres: Vec<(f64, f64)> = board.0.keys().map(|&place| centre(&[place])).collect();
    let span = |part: fn(&(f64, f64)) -> f64, reach: f64| {
        let [low, high] =
            [f64::min, f64::max].map(|pick| centres.iter().map(part).reduce(pick).unwrap_or(0.0));
        (low - reach - MARGIN, high - low + 2.0 * (reach + MARGIN))
    };
    let (left, wide) = span(|point| point.0, RADIUS);
    let (top, tall) = span(|point| point.1, HALF_HEIGHT);
    let (width, height) = (wide.max(LEAST_WIDTH), tall + LEGEND_HEIGHT);
    let left = left - (width - wide) / 2.0;

    let mut shapes = format!(
        r##"<rect x="{left:.0}" y="{top:.0}" width="100%" height="100%" fill="#fbf8f1"/>"##
    );
    shapes.extend(board.0.iter().map(|(&place, &one)| tile(place, one)));
    shapes.extend(nodes.iter().map(|one| node(one, taken, advice)));
    shapes += &legend(left + width / 2.0, top + tall + 22.0);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0}" height="{height:.0}" viewBox="{left:.0} {top:.0} {width:.0} {height:.0}" font-family="DejaVu Sans, sans-serif" text-anchor="middle" fill="{INK}">{shapes}</svg>"#
    )
}

/// `paint` is its attributes.
fn hexagon(place: Hex, paint: &str) -> String {
    let points: String = place
        .corners()
        .iter()
        .map(|corner| centre(corner))
        .map(|(x, y)| format!("{x:.1},{y:.1} "))
        .collect();
    format!(r#"<polygon points="{points}" {paint}/>"#)
}

fn ground(place: Hex, terrain: Terrain) -> String {
    hexagon(place, &format!(r##"fill="{}" stroke="#fbf8f1" stroke-width="4""##, colour(terrain)))
}

fn tile(place: Hex, tile: Tile) -> String {
    let (x, y) = centre(&[place]);
    let mut shapes = ground(place, tile.terrain);
    let ink = if matches!(tile.terrain, Terrain::Wood | Terrain::Brick) {
        r##"fill="#fff""##
    } else {
        ""
    };
    shapes += &text((x, y + 42.0), 13, ink, place);
    if tile.terrain != Terrain::Sea {
        shapes +=
            &text((x, y - 41.0), 14, &format!(r#"font-weight="bold" {ink}"#), tile.terrain.name());
    }
    shapes + &token((x, y), tile)
}

/// A tile's number, with a dot for each way to roll it.
fn token((x, y): (f64, f64), tile: Tile) -> String {
    let mut shapes = String::new();
    if tile.number > 0 {
        let ink = if tile.ways() == 5 { "#c01818" } else { INK };
        shapes += &disc((x, y), 27.0, "#fdf6e0", r##"stroke="#6b5b3a""##);
        shapes +=
            &text((x, y - 4.0), 24, &format!(r#"font-weight="bold" fill="{ink}""#), tile.number);
        let along = |dot| x + 6.5 * (f64::from(dot) - f64::from(tile.ways() - 1) / 2.0);
        shapes.extend((0..tile.ways()).map(|dot| disc((along(dot), y + 14.0), 2.2, ink, "")));
    }
    shapes
}

fn node(node: &Node, taken: &[&Node], advice: &Advice) -> String {
    let (x, y) = centre(&node.tiles);
    let (fill, ink) = match () {
        () if taken.iter().any(|taken| taken.id == node.id) => (TAKEN, "#fff"),
        () if taken.iter().any(|taken| taken.crowds(node)) => (BLOCKED, "#77736b"),
        () if advice.best.iter().any(|choice| choice.nodes == [node.id]) => (BEST, INK),
        () => ("#fff", INK),
    };
    let is_paired = advice.pair.as_ref().is_some_and(|pair| pair.nodes.contains(&node.id));
    let outline = if is_paired {
        format!(r#"stroke="{PAIR}" stroke-width="6""#)
    } else {
        format!(r#"stroke="{TAKEN}""#)
    };
    disc((x, y), if is_paired { 24.0 } else { 21.0 }, fill, &outline)
        + &text(
            (x, y - 4.0),
            14,
            &format!(r#"font-weight="bold" fill="{ink}""#),
            format!("{}%", node.percent()),
        )
        + &text((x, y + 11.0), 10, &format!(r#"fill="{ink}""#), format!("#{}", node.id))
}

fn legend(middle: f64, y: f64) -> String {
    let thin = format!(r#"stroke="{TAKEN}""#);
    let thick = format!(r#"stroke="{PAIR}" stroke-width="4""#);
    let entries = [
        (-320.0, BEST, &thin, message!("catan-key-best")),
        (-145.0, "#fff", &thick, message!("catan-key-pair")),
        (50.0, TAKEN, &thin, message!("catan-key-taken")),
        (150.0, BLOCKED, &thin, message!("catan-key-blocked")),
    ];
    let entry = |(x, fill, outline, words): (f64, &str, &String, Message)| {
        disc((middle + x, y), 10.0, fill, outline)
            + &text((middle + x + 18.0, y), 15, r#"text-anchor="start""#, words)
    };
    entries.map(entry).concat() + &text((middle, y + 32.0), 14, "", message!("catan-key-node"))
}
