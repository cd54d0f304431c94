//! Everything that all the seats can see.

use super::map::{ALL_NODES, edges_in, nodes_in};
use super::{Card, Edge, Layout, MAX_SEATS, Node, Resource, Resources, Seat, Tile};

/// What the seat to move must do. Its number is the one in a bot's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    SetUpSettlement,
    SetUpRoad,
    /// Roll, or play a development card first.
    Roll,
    Discard,
    Robber,
    Steal,
    /// Build, buy, trade, play a development card, or end the turn.
    Build,
    /// Place a road of a road building card.
    FreeRoad,
    Over,
}

impl Phase {
    pub const ALL: [Self; 9] = [
        Self::SetUpSettlement,
        Self::SetUpRoad,
        Self::Roll,
        Self::Discard,
        Self::Robber,
        Self::Steal,
        Self::Build,
        Self::FreeRoad,
        Self::Over,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Building {
    pub owner: Seat,
    pub is_city: bool,
}

/// One seat's pieces and public counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// How many resource cards it holds.
    pub resource_cards: u8,
    /// How many development cards it holds, unplayed.
    pub development_cards: u8,
    /// How many knights it has played.
    pub knights: u8,
    /// The length of its longest road.
    pub road_length: u8,
    pub(super) settlements: u64,
    pub(super) cities: u64,
    pub(super) roads: u128,
    /// The nodes that its roads touch.
    pub(super) road_ends: u64,
}

impl Player {
    pub fn settlements(&self) -> impl Iterator<Item = Node> + Clone + use<> {
        nodes_in(self.settlements)
    }

    pub fn cities(&self) -> impl Iterator<Item = Node> + Clone + use<> {
        nodes_in(self.cities)
    }

    pub fn roads(&self) -> impl Iterator<Item = Edge> + Clone + use<> {
        edges_in(self.roads)
    }

    pub fn settlements_left(&self) -> u8 {
        5_u8.saturating_sub(self.settlements.count_ones() as u8)
    }

    pub fn cities_left(&self) -> u8 {
        4_u8.saturating_sub(self.cities.count_ones() as u8)
    }

    pub fn roads_left(&self) -> u8 {
        15_u8.saturating_sub(self.roads.count_ones() as u8)
    }

    pub(super) fn buildings(&self) -> u64 {
        self.settlements | self.cities
    }

    pub(super) fn add_road(&mut self, edge: Edge) {
        self.roads |= edge.bit();
        self.road_ends |= edge.node_set();
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub layout: Layout,
    pub phase: Phase,
    /// The seat whose turn it is. Another may have to discard first: see [`Table::to_move`].
    pub turn_of: Seat,
    /// 0 in the set-up. Then each seat's turn counts one.
    pub turn: u16,
    /// The latest roll, which may be an earlier turn's.
    pub dice: Option<[u8; 2]>,
    /// Whether the dice have been rolled in this turn.
    pub has_rolled: bool,
    /// Whether a development card has been played in this turn.
    pub has_played_card: bool,
    /// The cards that the seat to move has still to discard, or its free roads still to place.
    pub owed: u8,
    pub robber: Tile,
    pub longest_road: Option<Seat>,
    pub largest_army: Option<Seat>,
    /// It tells no secret, since every card that enters or leaves it is seen.
    pub bank: Resources,
    /// How many development cards are left to buy.
    pub deck: u8,
    pub(super) seat_count: u8,
    pub(super) mover: Seat,
    pub(super) players: [Player; MAX_SEATS as usize],
}

impl Table {
    pub(super) fn new(layout: Layout, seat_count: u8) -> Self {
        Self {
            robber: layout.desert(),
            layout,
            phase: Phase::SetUpSettlement,
            turn_of: Seat(1),
            turn: 0,
            dice: None,
            has_rolled: false,
            has_played_card: false,
            owed: 0,
            longest_road: None,
            largest_army: None,
            bank: Resources::BANK,
            deck: Card::DECK.iter().sum(),
            seat_count,
            mover: Seat(1),
            players: Default::default(),
        }
    }

    /// 3 or 4.
    pub fn seat_count(&self) -> u8 {
        self.seat_count
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (1..self.seat_count + 1).map(Seat)
    }

    pub fn to_move(&self) -> Seat {
        self.mover
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn building(&self, node: Node) -> Option<Building> {
        let owner = self.seats().find(|&seat| self.player(seat).buildings() & node.bit() != 0)?;
        Some(Building { owner, is_city: self.player(owner).cities & node.bit() != 0 })
    }

    /// The owner of the road on this edge.
    pub fn road(&self, edge: Edge) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).roads & edge.bit() != 0)
    }

    /// The victory points that everyone can see: all but those on development cards.
    pub fn public_points(&self, seat: Seat) -> u8 {
        let player = self.player(seat);
        let buildings = player.settlements.count_ones() + 2 * player.cities.count_ones();
        let award = |holder| if holder == Some(seat) { 2 } else { 0 };
        buildings as u8 + award(self.longest_road) + award(self.largest_army)
    }

    /// How many cards of this resource the seat gives the bank for one card: 4, 3 or 2.
    pub fn rate(&self, seat: Seat, resource: Resource) -> u8 {
        self.layout.rate(self.player(seat).buildings(), resource)
    }

    /// The nodes that have no building, and none beside them.
    pub fn free_nodes(&self) -> impl Iterator<Item = Node> + Clone + use<> {
        nodes_in(self.free_among(ALL_NODES))
    }

    /// The free nodes that the seat's roads reach.
    pub fn settlement_sites(&self, seat: Seat) -> impl Iterator<Item = Node> + Clone + use<> {
        nodes_in(self.free_among(self.player(seat).road_ends))
    }

    /// How long the seat's longest road would be, with a road on `edge` too.
    pub fn road_length_with(&self, seat: Seat, edge: Edge) -> u8 {
        super::roads::longest(self.player(seat).roads | edge.bit(), self.others_buildings(seat))
    }

    pub(super) fn after(&self, seat: Seat) -> Seat {
        Seat(if seat.0 == self.seat_count { 1 } else { seat.0 + 1 })
    }

    pub(super) fn buildings(&self) -> u64 {
        self.players.iter().fold(0, |nodes, player| nodes | player.buildings())
    }

    pub(super) fn others_buildings(&self, seat: Seat) -> u64 {
        self.buildings() & !self.player(seat).buildings()
    }

    pub(super) fn roads(&self) -> u128 {
        self.players.iter().fold(0, |edges, player| edges | player.roads)
    }

    pub(super) fn free_among(&self, nodes: u64) -> u64 {
        let built = self.buildings();
        nodes_in(nodes & !built)
            .filter(|node| node.neighbour_set() & built == 0)
            .fold(0, |free, node| free | node.bit())
    }

    /// Where the seat to move may put a road, if it has one left.
    pub(super) fn road_sites(&self) -> u128 {
        let player = self.player(self.mover);
        let starts = match self.phase {
            _ if player.roads_left() == 0 => 0,
            // Only the settlement that was just placed has no road yet.
            Phase::SetUpRoad => player.settlements & !player.road_ends,
            _ => player.road_ends & !self.others_buildings(self.mover),
        };
        nodes_in(starts).fold(0, |edges, node| edges | node.edge_set()) & !self.roads()
    }

    /// The other seats that have a building beside the robber, and a card to lose.
    pub(super) fn victims(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| {
            let player = self.player(seat);
            let is_beside = player.buildings() & self.robber.node_set() != 0;
            seat != self.mover && is_beside && player.resource_cards > 0
        })
    }
}
