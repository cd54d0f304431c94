//! The longest road.

use super::map::{edges_in, nodes_in};
use super::{Node, Seat, Table};

const SHORTEST_THAT_COUNTS: u8 = 5;

/// The most roads that follow one another, each used once. A line may end at a blocked node, but
/// not go through it.
pub(super) fn longest(roads: u128, blocked: u64) -> u8 {
    let ends = edges_in(roads).fold(0, |nodes, edge| nodes | edge.node_set());
    nodes_in(ends).map(|start| longest_from(start, roads, blocked)).max().unwrap_or(0)
}

fn longest_from(node: Node, roads: u128, blocked: u64) -> u8 {
    let mut best = 0;
    for edge in edges_in(node.edge_set() & roads) {
        let [one, other] = edge.nodes();
        let next = if one == node { other } else { one };
        let is_open = blocked & next.bit() == 0;
        let rest = if is_open { longest_from(next, roads & !edge.bit(), blocked) } else { 0 };
        best = best.max(1 + rest);
    }
    best
}

impl Table {
    pub(super) fn measure_road(&mut self, seat: Seat) {
        let length = longest(self.player(seat).roads, self.others_buildings(seat));
        self.players[seat.index()].road_length = length;
    }

    /// The holder keeps it on a tie. If its road is cut and others tie for the lead, nobody has it.
    pub(super) fn award_longest_road(&mut self) {
        let lengths = self.players.map(|player| player.road_length);
        let best = lengths.into_iter().fold(SHORTEST_THAT_COUNTS, u8::max);
        let mut leaders = self.seats().filter(|seat| lengths[seat.index()] == best);
        if self.longest_road.is_none_or(|holder| lengths[holder.index()] < best) {
            self.longest_road = leaders.next().filter(|_| leaders.next().is_none());
        }
    }
}
