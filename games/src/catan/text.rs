//! The island in characters. Its words are those of the notation, which is the same in every language.

use std::fmt::Write;

use super::map::{GRID_COLUMNS, GRID_ROWS, grid_cell};
use super::{Card, Edge, Game, Hand, Node, Resource, Resources, Seat, Table, Tile, View};

/// Characters across, and lines down, for each step of the nodes' grid.
const ACROSS: usize = 4;
const DOWN: usize = 2;
const MARGIN: usize = 2;

impl Game {
    /// For a spectator, with every hand.
    pub fn draw(&self) -> String {
        self.draw_with(|seat| Some(*self.hand(seat)))
    }
}

impl View {
    /// With the seat's own hand, and no other.
    pub fn draw(&self) -> String {
        self.draw_with(|seat| (seat == self.me).then_some(self.hand))
    }
}

impl Table {
    fn draw_with(&self, hand: impl Fn(Seat) -> Option<Hand>) -> String {
        let mut text = self.island() + "\n";
        for harbours in self.layout.harbours().chunks(5) {
            let labels = harbours.iter().map(|harbour| match harbour.resource {
                Some(resource) => format!("{resource} 2:1 @{}", harbour.edge),
                None => format!("3:1 @{}", harbour.edge),
            });
            text += &(Vec::from_iter(labels).join(", ") + "\n");
        }
        let dice = self.dice.map_or("-".to_owned(), |[one, other]| format!("{one}+{other}"));
        let _ = writeln!(
            text,
            "\nturn {}, roll {dice}, deck {}, bank [{}]",
            self.turn,
            self.deck,
            list(self.bank, None)
        );
        Vec::from_iter(self.seats().map(|seat| self.line(seat, hand(seat))))
            .iter()
            .fold(text, |text, line| text + "\n" + line)
    }

    fn line(&self, seat: Seat, hand: Option<Hand>) -> String {
        let player = self.player(seat);
        let star = |holder| if holder == Some(seat) { "*" } else { "" };
        let mut line = format!(
            "{}{}: points {}, resources {}, cards {}, knights {}{}, road {}{}",
            if seat == self.mover { ">" } else { " " },
            seat.number(),
            self.public_points(seat) + hand.map_or(0, |hand| hand.cards(Card::Point)),
            player.resource_cards,
            player.development_cards,
            player.knights,
            star(self.largest_army),
            player.road_length,
            star(self.longest_road),
        );
        if let Some(hand) = hand {
            let _ = write!(line, " [{}]", list(hand.resources, Some(hand)));
        }
        line
    }

    fn island(&self) -> String {
        let mut rows = [[b' '; ACROSS * GRID_COLUMNS + MARGIN]; DOWN * (GRID_ROWS - 1) + 1];
        let mut put = |(x, y): (usize, usize), label: &str| {
            let left = x - (label.len() - 1) / 2;
            rows[y][left..left + label.len()].copy_from_slice(label.as_bytes());
        };
        for edge in Edge::all() {
            let [left, right] = edge.nodes().map(|node| place(grid_cell(node.hexes())));
            let middle = ((left.0 + right.0) / 2, (left.1 + right.1) / 2);
            match self.road(edge) {
                Some(owner) => put(middle, &format!("r{}", owner.number())),
                None if left.1 == right.1 => put(middle, "--"),
                None => put(middle, if left.1 < right.1 { "\\" } else { "/" }),
            }
        }
        for node in Node::all() {
            let building = self.building(node).map_or(String::new(), |building| {
                format!("{}{}", if building.is_city { "C" } else { "s" }, building.owner.number())
            });
            put(place(grid_cell(node.hexes())), &format!("{node}{building}"));
        }
        for tile in Tile::all() {
            let (x, y) = place(grid_cell([tile.hex(); 3]));
            let land = self.layout.land(tile);
            put((x, y - 1), &format!("#{tile}"));
            match land.resource {
                Some(resource) => put((x, y), &format!("{resource} {}", land.number)),
                None => put((x, y), "desert"),
            }
            if tile == self.robber {
                put((x, y + 1), "ROBBER");
            }
        }
        rows.map(|row| String::from_utf8_lossy(row.trim_ascii_end()).into_owned() + "\n").concat()
    }
}

fn place((column, row): (usize, usize)) -> (usize, usize) {
    (MARGIN + ACROSS * column, DOWN * row)
}

fn list(resources: Resources, hand: Option<Hand>) -> String {
    let resources = Resource::ALL.map(|resource| (resource.name(), resources[resource]));
    let cards = Card::ALL.map(|card| (card.name(), hand.map_or(0, |hand| hand.cards(card))));
    let held = resources.into_iter().chain(cards).filter(|&(_, count)| count > 0);
    Vec::from_iter(held.map(|(name, count)| format!("{name} {count}"))).join(", ")
}
