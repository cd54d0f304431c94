//! Settlements, cities and roads, in the set-up and after it. They have been paid for.

use crate::catan::{Edge, Game, Node, Phase, Resources, Seat};

impl Game {
    pub(super) fn build_settlement(&mut self, node: Node) {
        let seat = self.mover;
        self.table.players[seat.index()].settlements |= node.bit();
        if self.phase == Phase::SetUpSettlement {
            self.table.phase = Phase::SetUpRoad;
            if self.player(seat).settlements.count_ones() == 2 {
                self.collect_around(node);
            }
        }
        for other in self.seats().filter(|&other| other != seat) {
            if self.player(other).road_ends & node.bit() != 0 {
                self.table.measure_road(other);
            }
        }
        self.table.award_longest_road();
    }

    fn collect_around(&mut self, node: Node) {
        for tile in node.tiles() {
            if let Some(resource) = self.layout.land(tile).resource {
                self.collect(self.mover, Resources::of(1, resource));
            }
        }
    }

    pub(super) fn build_city(&mut self, node: Node) {
        let player = &mut self.table.players[self.table.mover.index()];
        player.settlements &= !node.bit();
        player.cities |= node.bit();
    }

    pub(super) fn build_road(&mut self, edge: Edge) {
        let seat = self.mover;
        self.table.players[seat.index()].add_road(edge);
        self.table.measure_road(seat);
        self.table.award_longest_road();
        match self.phase {
            Phase::SetUpRoad => self.continue_set_up(),
            Phase::FreeRoad if self.owed > 1 && self.road_sites() != 0 => self.table.owed -= 1,
            _ => self.resume_turn(),
        }
    }

    /// From the first seat to the last, and then back.
    fn continue_set_up(&mut self) {
        let placed = self.roads().count_ones() as u8;
        let left = 2 * self.seat_count - placed;
        if left == 0 {
            self.table.turn = 1;
            self.hand_over(Seat(1), Phase::Roll);
        } else {
            self.hand_over(Seat(left.min(placed + 1)), Phase::SetUpSettlement);
        }
    }
}
