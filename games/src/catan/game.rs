//! A whole game, secrets included, and what each move does to it.

use std::ops::Deref;

use super::chance::{Purpose, Stream};
use super::{
    Card, Hand, Layout, Luck, MAX_SEATS, MAX_TURNS, MIN_SEATS, Move, Moves, POINTS_TO_WIN, Phase,
    Resource, Resources, Seat, Table,
};
use crate::Reason;

mod building;
mod dice;

const SMALLEST_ARMY: u8 = 3;

/// It has the fields and methods of its [`Table`] too.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) table: Table,
    pub(super) hands: [Hand; MAX_SEATS as usize],
    /// How many of each development card are left. Drawing at random is the same as a shuffle.
    pub(super) undrawn: [u8; 5],
    dice_stream: Stream,
    deck_stream: Stream,
    theft_stream: Stream,
}

impl Deref for Game {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl Game {
    /// A game whose island, dice and cards all follow from `seed`.
    ///
    /// # Panics
    /// Unless there are 3 or 4 seats.
    pub fn new(seats: u8, seed: u64) -> Self {
        Self::on(Layout::shuffled(seed), seats, seed)
    }

    /// The same, on a given island.
    pub fn on(layout: Layout, seats: u8, seed: u64) -> Self {
        assert!((MIN_SEATS..=MAX_SEATS).contains(&seats), "Catan has 3 or 4 seats, not {seats}");
        Self {
            table: Table::new(layout, seats),
            hands: Default::default(),
            undrawn: Card::DECK,
            dice_stream: Stream::new(seed, Purpose::Dice),
            deck_stream: Stream::new(seed, Purpose::Deck),
            theft_stream: Stream::new(seed, Purpose::Theft),
        }
    }

    /// Makes the dice, draws and thefts still to come follow from `seed`.
    pub fn reseed(&mut self, seed: u64) {
        self.dice_stream = Stream::new(seed, Purpose::Dice);
        self.deck_stream = Stream::new(seed, Purpose::Deck);
        self.theft_stream = Stream::new(seed, Purpose::Theft);
    }

    pub fn hand(&self, seat: Seat) -> &Hand {
        &self.hands[seat.index()]
    }

    /// Victory points, including those on development cards.
    pub fn points(&self, seat: Seat) -> u8 {
        self.public_points(seat) + self.hand(seat).cards(Card::Point)
    }

    pub fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Once it is over, the seat that won on its turn. If the turns ran out instead, the one with
    /// the most points, unless that is a tie.
    pub fn winner(&self) -> Option<Seat> {
        let is_ahead = |&seat: &Seat| {
            self.seats().all(|other| other == seat || self.points(other) < self.points(seat))
        };
        match self.is_over() {
            true if self.points(self.turn_of) >= POINTS_TO_WIN => Some(self.turn_of),
            true => self.seats().find(is_ahead),
            false => None,
        }
    }

    /// There is none exactly when the game is over.
    pub fn legal_moves(&self) -> Moves {
        self.moves_with(self.hand(self.mover))
    }

    /// The legal move with this number, or why there is none.
    pub fn legal_move(&self, number: i32) -> Result<Move, Reason> {
        let legal = Move::from_number(number).filter(|&one| self.legal_moves().contains(one));
        legal.ok_or_else(|| self.illegal_reason(number))
    }

    pub fn illegal_reason(&self, number: i32) -> Reason {
        self.illegal_reason_with(self.hand(self.mover), number)
    }

    /// Plays a legal move. It may panic on any other, or break the rules.
    pub fn play(&mut self, chosen: Move) {
        let luck = match chosen {
            Move::Roll => Some(Luck::Dice(self.dice_stream.dice())),
            Move::Buy => Some(Luck::Drawn(Card::ALL[self.deck_stream.draw(self.undrawn)])),
            Move::Steal(victim) => {
                let held = self.hand(victim).resources;
                Some(Luck::Stolen(Resource::ALL[self.theft_stream.draw(held.0)]))
            }
            _ => None,
        };
        self.apply(chosen, luck);
    }

    /// Plays a roll, a purchase of a card or a theft with the outcome that you give, as when
    /// following a game that is played elsewhere. If that is impossible, nothing changes.
    pub fn play_with(&mut self, chosen: Move, luck: Luck) -> Result<(), Reason> {
        let is_possible = match (self.legal_move(chosen.number())?, luck) {
            (Move::Roll, Luck::Dice(dice)) => dice.iter().all(|die| (1..=6).contains(die)),
            (Move::Buy, Luck::Drawn(card)) => self.undrawn[card as usize] > 0,
            (Move::Steal(victim), Luck::Stolen(card)) => self.hand(victim).resources[card] > 0,
            _ => false,
        };
        if !is_possible {
            return Err(Reason::new("catan-impossible-luck").with("move", chosen));
        }
        self.apply(chosen, Some(luck));
        Ok(())
    }

    fn apply(&mut self, chosen: Move, luck: Option<Luck>) {
        let seat = self.mover;
        if let Some(price) = chosen.price().filter(|_| self.phase == Phase::Build) {
            self.pay(seat, price);
        }
        if let Some(card) = chosen.card() {
            self.hands[seat.index()].cards[card as usize] -= 1;
            self.table.players[seat.index()].development_cards -= 1;
            self.table.has_played_card = true;
        }
        match (chosen, luck) {
            (Move::Roll, Some(Luck::Dice(dice))) => self.roll(dice),
            (Move::Buy, Some(Luck::Drawn(card))) => self.draw_card(card),
            (Move::Steal(victim), Some(Luck::Stolen(resource))) => {
                self.take_from(victim, Resources::of(1, resource));
                self.resume_turn();
            }
            (Move::Roll | Move::Buy | Move::Steal(_), _) => unreachable!("{chosen} needs luck"),
            (Move::End, _) => self.end_turn(),
            (Move::Discard(resource), _) => self.discard(resource),
            (Move::Robber(tile), _) => self.move_robber(tile),
            (Move::Settlement(node), _) => self.build_settlement(node),
            (Move::City(node), _) => self.build_city(node),
            (Move::Road(edge), _) => self.build_road(edge),
            (Move::Knight, _) => self.play_knight(),
            (Move::RoadBuilding, _) => {
                self.table.owed = self.player(seat).roads_left().min(2);
                self.table.phase = Phase::FreeRoad;
            }
            (Move::Monopoly(resource), _) => {
                for other in self.seats().filter(|&other| other != seat) {
                    let held = self.hand(other).resources[resource];
                    self.take_from(other, Resources::of(held, resource));
                }
            }
            (Move::YearOfPlenty(one, other), _) => {
                self.collect(seat, Resources::of(1, one));
                self.collect(seat, Resources::of(1, other));
            }
            (Move::Trade { give, get }, _) => {
                self.pay(seat, Resources::of(self.rate(seat, give), give));
                self.collect(seat, Resources::of(1, get));
            }
        }
        if self.points(self.turn_of) >= POINTS_TO_WIN {
            self.table.phase = Phase::Over;
        }
    }

    /// From the seat to the bank.
    pub(super) fn pay(&mut self, seat: Seat, cards: Resources) {
        self.hands[seat.index()].resources -= cards;
        self.table.players[seat.index()].resource_cards -= cards.total();
        self.table.bank += cards;
    }

    /// From the bank to the seat.
    pub(super) fn collect(&mut self, seat: Seat, cards: Resources) {
        self.table.bank -= cards;
        self.hands[seat.index()].resources += cards;
        self.table.players[seat.index()].resource_cards += cards.total();
    }

    fn take_from(&mut self, victim: Seat, cards: Resources) {
        self.pay(victim, cards);
        self.collect(self.mover, cards);
    }

    pub(super) fn draw_card(&mut self, card: Card) {
        let seat = self.mover.index();
        self.undrawn[card as usize] -= 1;
        self.table.deck -= 1;
        self.hands[seat].cards[card as usize] += 1;
        self.hands[seat].new_cards[card as usize] += 1;
        self.table.players[seat].development_cards += 1;
    }

    fn play_knight(&mut self) {
        let seat = self.mover;
        self.table.players[seat.index()].knights += 1;
        let to_beat =
            self.largest_army.map_or(SMALLEST_ARMY - 1, |holder| self.player(holder).knights);
        if self.player(seat).knights > to_beat {
            self.table.largest_army = Some(seat);
        }
        self.table.phase = Phase::Robber;
    }

    /// After the robber or free roads, which may come before the roll.
    fn resume_turn(&mut self) {
        self.table.owed = 0;
        self.table.phase = if self.has_rolled { Phase::Build } else { Phase::Roll };
    }

    fn end_turn(&mut self) {
        self.hands[self.mover.index()].new_cards = [0; 5];
        if self.turn == MAX_TURNS {
            self.table.phase = Phase::Over;
        } else {
            self.table.turn += 1;
            self.hand_over(self.after(self.mover), Phase::Roll);
        }
    }

    fn hand_over(&mut self, seat: Seat, phase: Phase) {
        self.table.turn_of = seat;
        self.table.mover = seat;
        self.table.phase = phase;
        self.table.has_rolled = false;
        self.table.has_played_card = false;
    }
}
