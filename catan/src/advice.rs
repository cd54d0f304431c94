//! Which settlements to take.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::{Serialize, Serializer};
use tournoi_base::{Message, message};
use tournoi_games::catan::odds::Odds;
pub use tournoi_games::catan::odds::SPREAD_BONUS;

use crate::node::percent;
use crate::{Hex, Node, Terrain};

const RESOURCES: [Terrain; 5] =
    [Terrain::Brick, Terrain::Wood, Terrain::Wool, Terrain::Grain, Terrain::Ore];

#[derive(Serialize)]
pub struct Advice {
    /// Each is advice by itself: two of them may be neighbours.
    pub best: Vec<Choice>,
    /// `None` if no two free nodes are far enough apart.
    pub pair: Option<Choice>,
}

#[derive(Serialize)]
pub struct Choice {
    /// One node's id, or two.
    pub nodes: Vec<usize>,
    pub tiles: Vec<[Hex; 3]>,
    pub value: u32,
    #[serde(serialize_with = "in_english")]
    pub reason: Message,
}

fn in_english<S: Serializer>(reason: &Message, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&reason.english())
}

pub fn advise(nodes: &[Node], taken: &[&Node], count: usize) -> Advice {
    let mut free: Vec<&Node> =
        nodes.iter().filter(|node| !taken.iter().any(|taken| taken.crowds(node))).collect();
    free.sort_by_key(|node| Reverse(merit(&[node])));
    let pairs = free
        .iter()
        .enumerate()
        .flat_map(|(index, &first)| free[index + 1..].iter().map(move |&second| [first, second]));
    let pair = pairs
        .filter(|[first, second]| !first.crowds(second))
        .min_by_key(|pair| Reverse(merit(pair)));
    Advice {
        best: free.iter().take(count).map(|node| choice(&[node])).collect(),
        pair: pair.map(|pair| choice(&pair)),
    }
}

/// The value, and then the chance of any card.
fn merit(nodes: &[&Node]) -> (u32, u32) {
    Odds::of(nodes.iter().flat_map(|node| node.lands.iter().copied())).merit()
}

fn choice(nodes: &[&Node]) -> Choice {
    let (value, chance) = merit(nodes);
    let cards: u32 = nodes.iter().map(|node| node.cards).sum();
    let held: BTreeSet<Terrain> =
        nodes.iter().flat_map(|node| node.resources.keys().copied()).collect();
    let lacking: Vec<Message> = RESOURCES
        .iter()
        .filter(|resource| !held.contains(resource))
        .map(|resource| resource.name())
        .collect();
    let held: Vec<Message> = held.iter().map(|resource| resource.name()).collect();
    let spread = match (&held[..], &lacking[..]) {
        ([], _) => message!("catan-no-resource"),
        ([only], _) => message!("catan-one-resource", only = only),
        (_, []) => message!("catan-all-resources"),
        (_, [lacking]) => message!("catan-all-but-one", lacking = lacking),
        ([others @ .., last], _) => {
            message!("catan-and", last = last, others = Message::join(others.to_vec(), ", "))
        }
    };
    Choice {
        nodes: nodes.iter().map(|node| node.id).collect(),
        tiles: nodes.iter().map(|node| node.tiles).collect(),
        value,
        reason: message!("catan-reason", cards = cards, spread = spread, percent = percent(chance)),
    }
}
