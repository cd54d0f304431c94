//! `ref:settler`: it plays Catan from its own board and legal moves, as a bot would.
//!
//! It uses whole numbers and no randomness, so it makes the same choices on every machine.

use std::cmp::Reverse;

use tournoi_games::BoardError;
use tournoi_games::catan::odds::ways;
use tournoi_games::catan::{
    Edge, Move, Node, Phase, Resource, Resources, SAFE_HAND, Seat, Tile, View,
};

/// How many roads ahead it looks for a place to settle.
const ROADS_AHEAD: u32 = 3;

/// `legal_moves` is not empty.
pub(crate) fn choose(board: &[i32], legal_moves: &[i32]) -> Result<i32, BoardError> {
    let view = View::from_board(board)?;
    let legal = legal_moves.iter().filter_map(|&number| Move::from_number(number)).collect();
    Ok(Settler { view, legal }.choose().map_or(legal_moves[0], Move::number))
}

struct Settler {
    view: View,
    legal: Vec<Move>,
}

impl Settler {
    /// `None` if the lowest move will do: that is a roll, or the end of the turn.
    fn choose(&self) -> Option<Move> {
        match self.view.phase {
            Phase::SetUpSettlement => self.settlement(),
            Phase::SetUpRoad | Phase::FreeRoad => self.road(),
            Phase::Roll => self.allowed(Move::Knight),
            Phase::Discard => self.discard(),
            Phase::Robber => self.best(|one| match one {
                Move::Robber(tile) => Some(self.harm(tile)),
                _ => None,
            }),
            Phase::Steal => self.best(|one| match one {
                Move::Steal(seat) => Some(self.view.public_points(seat)),
                _ => None,
            }),
            Phase::Build => self.development_card().or_else(|| self.spend()),
            Phase::Over => None,
        }
    }

    /// The lowest of the moves that are worth most, among those that have a worth.
    fn best<W: Ord>(&self, worth: impl Fn(Move) -> Option<W>) -> Option<Move> {
        let rated = self.legal.iter().filter_map(|&one| Some((Reverse(worth(one)?), one)));
        rated.min_by(|one, other| one.0.cmp(&other.0)).map(|(_, one)| one)
    }

    fn allowed(&self, wanted: Move) -> Option<Move> {
        self.legal.contains(&wanted).then_some(wanted)
    }

    /// The Catan aid's ranking of this node, together with the buildings that it already has.
    fn merit(&self, node: Node) -> (u32, u32) {
        let mine = self.view.player(self.view.me);
        self.view.layout.odds(mine.settlements().chain(mine.cities()).chain([node])).merit()
    }

    fn settlement(&self) -> Option<Move> {
        self.best(|one| match one {
            Move::Settlement(node) => Some(self.merit(node)),
            _ => None,
        })
    }

    fn city(&self) -> Option<Move> {
        self.best(|one| match one {
            Move::City(node) => Some(self.view.layout.odds([node]).cards()),
            _ => None,
        })
    }

    /// Towards a place to settle, or else to make its road longer.
    fn road(&self) -> Option<Move> {
        let promise = self.promise();
        self.best(|one| match one {
            Move::Road(edge) => {
                let ahead = self.new_ends(edge).map(|node| promise[node.index()]).max();
                Some((ahead.unwrap_or(0), self.view.road_length_with(self.view.me, edge)))
            }
            _ => None,
        })
    }

    fn new_ends(&self, edge: Edge) -> impl Iterator<Item = Node> {
        let is_mine = |edge| self.view.road(edge) == Some(self.view.me);
        edge.nodes().into_iter().filter(move |node| !node.edges().any(is_mine))
    }

    /// For each node, the value of the best free node in reach, halved for each road to build.
    fn promise(&self) -> Vec<u32> {
        let view = &self.view;
        let mut promise = vec![0; Node::all().count()];
        if view.player(view.me).settlements_left() == 0 {
            return promise;
        }
        for node in view.free_nodes() {
            promise[node.index()] = view.layout.odds([node]).value() << ROADS_AHEAD;
        }
        for _ in 1..ROADS_AHEAD {
            let before = promise.clone();
            for edge in Edge::all().filter(|&edge| view.road(edge).is_none()) {
                let [one, other] = edge.nodes();
                for (from, to) in [(one, other), (other, one)] {
                    if view.building(from).is_none() {
                        promise[from.index()] = promise[from.index()].max(before[to.index()] / 2);
                    }
                }
            }
        }
        promise
    }

    /// What the robber would cost the others there, counting the leaders most.
    fn harm(&self, tile: Tile) -> i32 {
        let weight = |seat: Seat| match seat == self.view.me {
            true => -100,
            false => self.view.public_points(seat).into(),
        };
        let buildings = tile.nodes().into_iter().filter_map(|node| self.view.building(node));
        let owners: i32 =
            buildings.map(|one| weight(one.owner) * (1 + i32::from(one.is_city))).sum();
        owners * ways(self.view.layout.land(tile).number) as i32
    }

    /// The prices of what it could use, starting with what it is closest to affording.
    fn goals(&self) -> Vec<Resources> {
        let (view, mine) = (&self.view, self.view.player(self.view.me));
        let has_site = view.settlement_sites(view.me).next().is_some();
        let mut goals = Vec::new();
        if mine.settlements_left() > 0 && has_site {
            goals.push(Resources::SETTLEMENT);
        }
        if mine.cities_left() > 0 && mine.settlements().next().is_some() {
            goals.push(Resources::CITY);
        }
        if mine.roads_left() > 0 && mine.settlements_left() > 0 && !has_site {
            goals.push(Resources::ROAD);
        }
        goals.sort_by_key(|price| price.without(view.hand.resources).total());
        if view.deck > 0 {
            goals.push(Resources::DEVELOPMENT_CARD);
        }
        if mine.roads_left() > 0 {
            goals.push(Resources::ROAD);
        }
        goals
    }

    fn first_goal(&self) -> Resources {
        self.goals().first().copied().unwrap_or_default()
    }

    fn discard(&self) -> Option<Move> {
        let goal = self.first_goal();
        self.best(|one| match one {
            Move::Discard(card) => {
                Some(i32::from(self.view.hand.resources[card]) - i32::from(goal[card]))
            }
            _ => None,
        })
    }

    fn development_card(&self) -> Option<Move> {
        let missing = self.first_goal().without(self.view.hand.resources);
        self.best(|one| match one {
            Move::Knight | Move::RoadBuilding => Some(0),
            Move::YearOfPlenty(one, other) => Some(
                missing[one].min(1) + missing[other].saturating_sub((one == other).into()).min(1),
            ),
            Move::Monopoly(resource) => {
                // What is neither in the bank nor in its hand is in the others' hands.
                Some(
                    Resources::BANK.without(self.view.bank).without(self.view.hand.resources)
                        [resource],
                )
            }
            _ => None,
        })
    }

    /// It saves for its first goal, and spends on the others only what it can spare or might lose.
    fn spend(&self) -> Option<Move> {
        if let Some(building) = self.settlement().or_else(|| self.city()) {
            return Some(building);
        }
        let held = self.view.hand.resources;
        let mut goals = self.goals().into_iter();
        let first = goals.next()?;
        let spare = if held.total() > SAFE_HAND { held } else { held.without(first) };
        self.work_towards(first, held)
            .or_else(|| goals.find_map(|goal| self.work_towards(goal, spare)))
            .or_else(|| self.trade(first, held).filter(|_| held.total() > SAFE_HAND))
    }

    /// The purchase, or a trade for it, if these cards are enough to get it in this turn.
    fn work_towards(&self, price: Resources, cards: Resources) -> Option<Move> {
        let surplus = cards.without(price);
        let trades = Resource::ALL.map(|one| surplus[one] / self.view.rate(self.view.me, one));
        match price.without(cards).total() {
            0 if price == Resources::ROAD => self.road(),
            0 if price == Resources::DEVELOPMENT_CARD => self.allowed(Move::Buy),
            missing if missing <= trades.iter().sum() => self.trade(price, cards),
            _ => None,
        }
    }

    fn trade(&self, price: Resources, cards: Resources) -> Option<Move> {
        let (surplus, missing) = (cards.without(price), price.without(self.view.hand.resources));
        self.best(|one| match one {
            Move::Trade { give, get } if missing[get] > 0 => {
                surplus[give].checked_sub(self.view.rate(self.view.me, give))
            }
            _ => None,
        })
    }
}
