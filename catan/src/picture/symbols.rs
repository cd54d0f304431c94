//! The small drawings that stand for words. Each is about 36 wide, around 0,0.

use tournoi_base::{Message, message};
use tournoi_games::catan::{Card, Resource};

use super::{INK, colour};

#[derive(Clone, Copy)]
pub(super) enum Symbol {
    Points,
    ResourceCards,
    DevelopmentCards,
    Army,
    RoadLength,
    Resource(Resource),
    Card(Card),
    Robber,
}

/// What everyone knows of a seat.
pub(super) const PUBLIC: [Symbol; 5] = [
    Symbol::Points,
    Symbol::ResourceCards,
    Symbol::DevelopmentCards,
    Symbol::Army,
    Symbol::RoadLength,
];

const STAR: &str = "M0-16l5 10 11 2-8 8 2 11-10-5-10 5 2-11-8-8 11-2z";
const SHIELD: &str = "M-12-13h24v13q0 10-12 15q-12-5-12-15zM0-13v28M-12-2h24";
const DEVELOPMENT: &str = "#d9c8f0";

impl Symbol {
    pub(super) fn shapes(self) -> String {
        let (fill, outline) = match self {
            Self::Points => ("#ffd83d", STAR),
            Self::ResourceCards => ("#fff", "M-14-15h19v6h-11v18h-8zM-6-9h20v25h-20z"),
            Self::DevelopmentCards => (DEVELOPMENT, "M-11-15h22v30h-22zM0-7l6 7-6 7-6-7z"),
            Self::Army => ("#c8ccd2", SHIELD),
            Self::RoadLength => ("#c9a26b", "M-16 9l8-17h13l6-9 6 4-8 12h-12l-7 14z"),
            Self::Resource(Resource::Brick) => {
                ("#f3c3a5", "M-16-11h32v22h-32zM-16 0h32M0-11v11M-8 0v11M8 0v11")
            }
            Self::Resource(Resource::Wood) => {
                ("#cdebc0", "M0-17l10 13h-5l10 13h-12v7h-6v-7h-12l10-13h-5z")
            }
            Self::Resource(Resource::Wool) => (
                "#fff",
                "M-8 7v7M5 7v7M-11 7a7 7 0 0 1-1-14a8 8 0 0 1 14-2a7 7 0 0 1 9 8a6 6 0 0 1-4 8zM9-8l8 2v6l-7-1z",
            ),
            Self::Resource(Resource::Grain) => (
                "#fff3c4",
                "M0 17v-24M0-6q-6-6 0-12q6 6 0 12M0 2q-10 0-10-10q10 0 10 10q10 0 10-10q-10 0-10 10M0 12q-10 0-10-10q10 0 10 10q10 0 10-10q-10 0-10 10",
            ),
            Self::Resource(Resource::Ore) => ("#eef0f3", "M-17 12l12-25 8 15 5-8 9 18z"),
            Self::Card(Card::Knight) => ("#fff", SHIELD),
            Self::Card(Card::Point) => ("#fff", STAR),
            Self::Card(Card::RoadBuilding) => {
                ("#fff", "M-14 11l7-24 7 2-7 24zM0 11l7-24 7 2-7 24z")
            }
            Self::Card(Card::YearOfPlenty) => ("#fff", "M-4-13h8v9h9v8h-9v9h-8v-9h-9v-8h9z"),
            Self::Card(Card::Monopoly) => ("#fff", "M-13 11l-2-21 9 8 6-11 6 11 9-8-2 21z"),
            Self::Robber => (INK, "M-14 22q0-20 9-27a10 10 0 1 1 10 0q9 7 9 27z"),
        };
        let stroke = if matches!(self, Self::Robber) { "#fff" } else { INK };
        format!(
            r#"<path d="{outline}" fill="{fill}" stroke="{stroke}" stroke-width="2" stroke-linejoin="round"/>"#
        )
    }

    /// On a square. That of a card has the card's colour.
    pub(super) fn badge(self) -> String {
        let fill = match self {
            Self::Resource(resource) => colour(resource.into()),
            Self::Card(_) => DEVELOPMENT,
            _ => "#fbf8f1",
        };
        format!(r#"<rect x="-20" y="-22" width="40" height="44" rx="6" fill="{fill}"/>"#)
            + &self.shapes()
    }

    fn meaning(self) -> Message {
        match self {
            Self::Points => message!("catan-symbol-points"),
            Self::ResourceCards => message!("catan-symbol-resource-cards"),
            Self::DevelopmentCards => message!("catan-symbol-development-cards"),
            Self::Army => message!("catan-symbol-army"),
            Self::RoadLength => message!("catan-symbol-road-length"),
            Self::Resource(resource) => message!("name-of-terrain", name = resource.name()),
            Self::Card(card) => message!("catan-card-name", card = card.name()),
            Self::Robber => message!("catan-symbol-robber"),
        }
    }
}

/// The symbols of a game's picture: each as SVG, with its meaning.
pub fn symbols() -> Vec<(String, Message)> {
    let all = [PUBLIC, Resource::ALL.map(Symbol::Resource), Card::ALL.map(Symbol::Card)].concat();
    let explain = |symbol: Symbol| {
        (format!(r#"<svg viewBox="-24 -24 48 48">{}</svg>"#, symbol.badge()), symbol.meaning())
    };
    all.into_iter().chain([Symbol::Robber]).map(explain).collect()
}
