//! Tests that reach inside a game, to arrange a position or to swap its secrets.

mod building;
mod cards;
mod dice;
mod island;
mod properties;

use super::*;

const SEATS: [Seat; 4] = [Seat(1), Seat(2), Seat(3), Seat(4)];

/// Seat 1 is to build in the first turn, on an empty island. Tile 0 is the desert, and tile 9, in
/// the middle, gives ore on an 8. So does tile 18. The others give wool on a 2.
fn arranged() -> Game {
    let mut lands = [Land { resource: Some(Resource::Wool), number: 2 }; 19];
    lands[0] = Land::DESERT;
    lands[9] = Land { resource: Some(Resource::Ore), number: 8 };
    lands[18] = lands[9];
    let mut harbours = Layout::shuffled(0).harbours().map(|one| Harbour { resource: None, ..one });
    harbours[0].resource = Some(Resource::Wood);
    let mut game = Game::on(Layout::new(lands, harbours).unwrap(), 4, 0);
    game.table.turn = 1;
    game.table.phase = Phase::Build;
    game.table.has_rolled = true;
    game
}

/// Seats are numbered from 1 here, and moves are in their notation.
impl Game {
    fn give(&mut self, seat: u8, cards: [u8; 5]) {
        self.collect(Seat(seat), Resources(cards));
    }

    /// As if it had been bought in an earlier turn.
    fn deal(&mut self, seat: u8, card: Card) {
        let mover = std::mem::replace(&mut self.table.mover, Seat(seat));
        self.draw_card(card);
        self.hands[Seat(seat).index()].new_cards = [0; 5];
        self.table.mover = mover;
    }

    fn settle(&mut self, seat: u8, nodes: &[u8]) {
        for &node in nodes {
            self.table.players[Seat(seat).index()].settlements |= Node(node).bit();
        }
    }

    fn found_cities(&mut self, seat: u8, nodes: &[u8]) {
        for &node in nodes {
            self.table.players[Seat(seat).index()].cities |= Node(node).bit();
        }
    }

    /// Roads through these nodes, in order.
    fn pave(&mut self, seat: u8, nodes: &[u8]) {
        for pair in nodes.windows(2) {
            let edge = Edge::between(Node(pair[0]), Node(pair[1])).unwrap();
            self.table.players[Seat(seat).index()].add_road(edge);
        }
        self.table.measure_road(Seat(seat));
        self.table.award_longest_road();
    }

    fn held(&self, seat: u8) -> [u8; 5] {
        self.hand(Seat(seat)).resources.0
    }

    #[track_caller]
    fn act(&mut self, moves: &str) {
        for word in moves.split(' ') {
            let chosen = self.legal_move(word.parse::<Move>().unwrap().number());
            self.play(chosen.unwrap_or_else(|why| panic!("{why}")));
        }
    }

    /// Rolls this total for the seat whose turn it is.
    fn throw(&mut self, total: u8) {
        self.table.phase = Phase::Roll;
        self.play_with(Move::Roll, Luck::Dice([total / 2, total - total / 2])).unwrap();
    }

    /// The code of the reason why this move is illegal.
    #[track_caller]
    fn refusal(&self, word: &str) -> &'static str {
        self.legal_move(word.parse::<Move>().unwrap().number()).unwrap_err().code
    }

    fn listed(&self) -> String {
        Vec::from_iter(self.legal_moves().map(|legal| legal.to_string())).join(" ")
    }
}
