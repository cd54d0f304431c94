//! What follows a roll: the harvest, or discards and the robber.

use crate::catan::{Game, MAX_SEATS, Phase, Resource, Resources, SAFE_HAND, Seat, Tile};

impl Game {
    pub(super) fn roll(&mut self, dice: [u8; 2]) {
        self.table.dice = Some(dice);
        self.table.has_rolled = true;
        match dice[0] + dice[1] {
            7 => self.call_for_discards(Some(self.turn_of)),
            number => {
                self.produce(number);
                self.table.phase = Phase::Build;
            }
        }
    }

    fn produce(&mut self, number: u8) {
        let mut due = [Resources::default(); MAX_SEATS as usize];
        let mut total = Resources::default();
        for tile in Tile::all() {
            let land = self.layout.land(tile);
            let produces = land.number == number && tile != self.robber;
            let Some(resource) = land.resource.filter(|_| produces) else { continue };
            for (player, due) in self.players.iter().zip(&mut due) {
                let count = |nodes: u64| (nodes & tile.node_set()).count_ones() as u8;
                let cards = count(player.settlements) + 2 * count(player.cities);
                due[resource] += cards;
                total[resource] += cards;
            }
        }
        // If the bank is short, nobody is paid, unless only one seat is owed the resource.
        for resource in Resource::ALL.into_iter().filter(|&one| total[one] > self.bank[one]) {
            for due in &mut due {
                let is_alone = due[resource] == total[resource];
                due[resource] = if is_alone { self.bank[resource] } else { 0 };
            }
        }
        for seat in self.seats() {
            self.collect(seat, due[seat.index()]);
        }
    }

    /// Seats discard in order, starting with the one that rolled.
    fn call_for_discards(&mut self, from: Option<Seat>) {
        let discarder = std::iter::successors(from, |&seat| self.next_to_discard(seat))
            .find(|&seat| self.player(seat).resource_cards > SAFE_HAND);
        self.table.owed = discarder.map_or(0, |seat| self.player(seat).resource_cards / 2);
        self.table.mover = discarder.unwrap_or(self.turn_of);
        self.table.phase = if discarder.is_some() { Phase::Discard } else { Phase::Robber };
    }

    fn next_to_discard(&self, seat: Seat) -> Option<Seat> {
        Some(self.after(seat)).filter(|&next| next != self.turn_of)
    }

    pub(super) fn discard(&mut self, resource: Resource) {
        self.pay(self.mover, Resources::of(1, resource));
        self.table.owed -= 1;
        if self.owed == 0 {
            self.call_for_discards(self.next_to_discard(self.mover));
        }
    }

    pub(super) fn move_robber(&mut self, tile: Tile) {
        self.table.robber = tile;
        if self.victims().next().is_some() {
            self.table.phase = Phase::Steal;
        } else {
            self.resume_turn();
        }
    }
}
