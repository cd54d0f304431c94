//! Moves, their numbers and their notation. Stored games depend on the numbers.

use std::fmt;
use std::str::FromStr;

use super::{Card, Edge, Node, Resource, Resources, Seat, Tile};
use crate::Reason;

const MONOPOLY: u16 = 10;
const DISCARD: u16 = 20;
const STEAL: u16 = 30;
pub(super) const SETTLEMENT: u16 = 100;
pub(super) const CITY: u16 = 200;
pub(super) const ROAD: u16 = 300;
pub(super) const ROBBER: u16 = 400;
const TRADE: u16 = 500;
const PLENTY: u16 = 600;
/// Every move's number is below this.
pub(super) const END_OF_NUMBERS: u16 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Roll,
    /// Ends the turn.
    End,
    /// Buys a development card.
    Buy,
    /// Plays a knight. The next move is the robber's.
    Knight,
    /// Plays road building. The next two moves are free roads.
    RoadBuilding,
    /// Plays a monopoly, and takes all the other seats' cards of a resource.
    Monopoly(Resource),
    /// Gives one card back, after a 7.
    Discard(Resource),
    /// Takes a random card from a seat beside the robber.
    Steal(Seat),
    Settlement(Node),
    City(Node),
    Road(Edge),
    Robber(Tile),
    /// Trades with the bank for one card, at the seat's best rate.
    Trade {
        give: Resource,
        get: Resource,
    },
    /// Plays year of plenty, and takes two cards from the bank. Either order has the same number.
    YearOfPlenty(Resource, Resource),
}

impl Move {
    /// The number that a bot answers.
    pub fn number(self) -> i32 {
        let pair = |tens: Resource, units: Resource| 10 * tens as u16 + units as u16;
        i32::from(match self {
            Self::Roll => 0,
            Self::End => 1,
            Self::Buy => 2,
            Self::Knight => 3,
            Self::RoadBuilding => 4,
            Self::Monopoly(resource) => MONOPOLY + resource as u16,
            Self::Discard(resource) => DISCARD + resource as u16,
            Self::Steal(seat) => STEAL + u16::from(seat.0),
            Self::Settlement(node) => SETTLEMENT + u16::from(node.0),
            Self::City(node) => CITY + u16::from(node.0),
            Self::Road(edge) => ROAD + u16::from(edge.0),
            Self::Robber(tile) => ROBBER + u16::from(tile.0),
            Self::Trade { give, get } => TRADE + pair(give, get),
            Self::YearOfPlenty(one, other) => PLENTY + pair(one.min(other), one.max(other)),
        })
    }

    /// The move with this number, legal or not.
    pub fn from_number(number: i32) -> Option<Self> {
        let number = u16::try_from(number).ok()?;
        let index = usize::from(number % 100);
        let tens = Resource::ALL.get(index / 10).copied();
        let units = Resource::ALL.get(index % 10).copied();
        match number {
            0 => Some(Self::Roll),
            1 => Some(Self::End),
            2 => Some(Self::Buy),
            3 => Some(Self::Knight),
            4 => Some(Self::RoadBuilding),
            MONOPOLY..DISCARD => units.map(Self::Monopoly),
            DISCARD..STEAL => units.map(Self::Discard),
            STEAL..SETTLEMENT => Seat::from_number((number - STEAL) as u8).map(Self::Steal),
            SETTLEMENT..CITY => Node::new(index).map(Self::Settlement),
            CITY..ROAD => Node::new(index).map(Self::City),
            ROAD..ROBBER => Edge::new(index).map(Self::Road),
            ROBBER..TRADE => Tile::new(index).map(Self::Robber),
            TRADE..PLENTY if tens != units => Some(Self::Trade { give: tens?, get: units? }),
            PLENTY..END_OF_NUMBERS if tens <= units => Some(Self::YearOfPlenty(tens?, units?)),
            _ => None,
        }
    }

    /// Every move of the game, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..END_OF_NUMBERS.into()).filter_map(Self::from_number)
    }

    /// What it costs, if it builds or buys something. The set-up and road building are free.
    pub fn price(self) -> Option<Resources> {
        match self {
            Self::Road(_) => Some(Resources::ROAD),
            Self::Settlement(_) => Some(Resources::SETTLEMENT),
            Self::City(_) => Some(Resources::CITY),
            Self::Buy => Some(Resources::DEVELOPMENT_CARD),
            _ => None,
        }
    }

    /// The development card that it plays.
    pub fn card(self) -> Option<Card> {
        match self {
            Self::Knight => Some(Card::Knight),
            Self::RoadBuilding => Some(Card::RoadBuilding),
            Self::YearOfPlenty(..) => Some(Card::YearOfPlenty),
            Self::Monopoly(_) => Some(Card::Monopoly),
            _ => None,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let resource = |word: &str| Resource::ALL.into_iter().find(|one| one.name() == word);
        let node = |word: &str| Node::new(word.parse().ok()?);
        let Some((kind, what)) = text.split_once(':') else {
            let plain = [Self::Roll, Self::End, Self::Buy, Self::Knight, Self::RoadBuilding];
            return plain.into_iter().find(|one| one.to_string() == text);
        };
        match kind {
            "monopoly" => resource(what).map(Self::Monopoly),
            "discard" => resource(what).map(Self::Discard),
            "steal" => Seat::from_number(what.parse().ok()?).map(Self::Steal),
            "settlement" => node(what).map(Self::Settlement),
            "city" => node(what).map(Self::City),
            "robber" => Tile::new(what.parse().ok()?).map(Self::Robber),
            "road" => {
                let (one, other) = what.split_once('-')?;
                Edge::between(node(one)?, node(other)?).map(Self::Road)
            }
            "trade" => {
                let (give, get) = what.split_once('>').filter(|(give, get)| give != get)?;
                Some(Self::Trade { give: resource(give)?, get: resource(get)? })
            }
            "plenty" => {
                let (one, other) = what.split_once('+')?;
                let (one, other) = (resource(one)?, resource(other)?);
                Some(Self::YearOfPlenty(one.min(other), one.max(other)))
            }
            _ => None,
        }
    }
}

impl From<Move> for i32 {
    fn from(chosen: Move) -> Self {
        chosen.number()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Roll => write!(f, "roll"),
            Self::End => write!(f, "end"),
            Self::Buy => write!(f, "buy"),
            Self::Knight => write!(f, "knight"),
            Self::RoadBuilding => write!(f, "roads"),
            Self::Monopoly(resource) => write!(f, "monopoly:{resource}"),
            Self::Discard(resource) => write!(f, "discard:{resource}"),
            Self::Steal(seat) => write!(f, "steal:{}", seat.number()),
            Self::Settlement(node) => write!(f, "settlement:{node}"),
            Self::City(node) => write!(f, "city:{node}"),
            Self::Road(edge) => write!(f, "road:{edge}"),
            Self::Robber(tile) => write!(f, "robber:{tile}"),
            Self::Trade { give, get } => write!(f, "trade:{give}>{get}"),
            Self::YearOfPlenty(one, other) => {
                write!(f, "plenty:{}+{}", one.min(other), one.max(other))
            }
        }
    }
}

impl FromStr for Move {
    type Err = Reason;

    /// Reads the notation, in any case.
    fn from_str(text: &str) -> Result<Self, Reason> {
        Self::parse(&text.to_ascii_lowercase())
            .ok_or_else(|| Reason::new("catan-unreadable-move").with("text", format!("{text:?}")))
    }
}
