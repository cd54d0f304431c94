//! The table under the island: a row for each seat, with its public counts and then its hand.

use tournoi_games::catan::{Card, Hand, Phase, Resource, Seat, Table};

use super::layout::{BOLD, HALF_WIDTH, NOTHING, placed};
use super::symbols::{PUBLIC, Symbol};
use super::{BEST, INK, disc, pieces, text};

const HEADER: f64 = 54.0;
const ROW: f64 = 48.0;
const MARGIN: f64 = 6.0;
const COLUMN: f64 = 44.0;
const LEFT: f64 = MARGIN - HALF_WIDTH;
const WIDTH: f64 = -2.0 * LEFT;
/// The middle of the first column. Each five columns are set apart from the next.
const FIRST_COLUMN: f64 = LEFT + 124.0;
const GAP: f64 = 10.0;

pub(super) fn height(table: &Table) -> f64 {
    HEADER + ROW * f64::from(table.seat_count()) + 2.0 * MARGIN
}

fn column(index: usize) -> f64 {
    FIRST_COLUMN + COLUMN * index as f64 + GAP * (index / 5) as f64
}

/// `hands` has those that may be shown, in seat order.
pub(super) fn draw(table: &Table, hands: &[Option<Hand>], top: f64) -> String {
    let tall = height(table) - MARGIN;
    let middle = |seat: Seat| top + HEADER + ROW * (seat.index() as f64 + 0.5);
    let mut shapes = format!(
        r##"<rect x="{LEFT}" y="{top}" width="{WIDTH}" height="{tall}" rx="14" class="cell" fill="#fbf8f1"/>"##
    );
    shapes += &match table.phase {
        Phase::Over => NOTHING.to_owned(),
        _ => format!(
            r##"<rect x="{}" y="{}" width="{}" height="{ROW}" rx="10" fill="#f4e6bd" stroke="{INK}" stroke-width="2"/>"##,
            LEFT + 3.0,
            middle(table.turn_of) - ROW / 2.0,
            WIDTH - 6.0
        ),
    };
    let dividers = [5, 10].map(|index| {
        format!("M{} {}v{}", column(index) - (COLUMN + GAP) / 2.0, top + 8.0, tall - 16.0)
    });
    shapes += &format!(r##"<path d="{}" stroke="#a89f8c" stroke-width="2"/>"##, dividers.concat());
    let headers = [PUBLIC, Resource::ALL.map(Symbol::Resource), Card::ALL.map(Symbol::Card)];
    for (index, symbol) in headers.as_flattened().iter().enumerate() {
        shapes += &placed((column(index), top + HEADER / 2.0 + 1.0), 1.0, &symbol.badge());
    }
    for (seat, hand) in table.seats().zip(hands) {
        shapes += &row(table, seat, hand.as_ref(), middle(seat));
    }
    shapes
}

fn row(table: &Table, seat: Seat, hand: Option<&Hand>, y: f64) -> String {
    let mut shapes = placed((LEFT + 28.0, y + 2.0), 0.9, &pieces::building(seat, false))
        + &placed((LEFT + 76.0, y), 0.7, &pieces::road(seat));
    for (index, holder) in [(3, table.largest_army), (4, table.longest_road)] {
        shapes += &match holder == Some(seat) {
            true => {
                disc((column(index), y), 20.0, BEST, &format!(r#"stroke="{INK}" stroke-width="2""#))
            }
            false => NOTHING.to_owned(),
        };
    }
    let player = table.player(seat);
    let points = table.public_points(seat) + hand.map_or(0, |hand| hand.cards(Card::Point));
    let public = [
        points,
        player.resource_cards,
        player.development_cards,
        player.knights,
        player.road_length,
    ];
    let counts = [
        public.map(Some),
        Resource::ALL.map(|resource| Some(hand?.resources[resource])),
        Card::ALL.map(|card| Some(hand?.cards(card))),
    ];
    for (index, count) in counts.as_flattened().iter().enumerate() {
        shapes += &match count {
            None => NOTHING.to_owned(),
            Some(0) => text((column(index), y), 26, r##"fill="#857d6e""##, 0),
            Some(count) => text((column(index), y), 30, BOLD, count),
        };
    }
    shapes
}
