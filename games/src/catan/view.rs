//! What one seat knows, and the list of integers that carries it to a bot.

use std::ops::{Deref, RangeInclusive};

use super::map::{EDGES, NODES, TILES};
use super::{
    Card, Edge, Game, Hand, Harbour, Land, Layout, MAX_SEATS, MAX_TURNS, MIN_SEATS, Moves, Node,
    Phase, Player, Resource, Resources, Seat, Table, Tile,
};
use crate::{BoardError, Reason, Seen};

/// Where each part of a board starts. The sizes of the parts are in `docs/reference/catan-game.md`.
const BANK: usize = 15;
const HAND: usize = BANK + 5;
const LANDS: usize = HAND + 15;
const HARBOURS: usize = LANDS + TILES;
const BUILDINGS: usize = HARBOURS + 9;
const ROADS: usize = BUILDINGS + NODES;
const PLAYERS: usize = ROADS + EDGES;
const COUNTS_A_PLAYER: usize = 5;
/// In place of a resource, for the desert and the 3:1 harbours.
const NO_RESOURCE: i32 = 5;
/// Added to a seat's number, for its city.
const CITY: i32 = 10;

/// A seat's own hand, with the fields and methods of the [`Table`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub table: Table,
    /// Whose view it is.
    pub me: Seat,
    pub hand: Hand,
}

impl Deref for View {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl Game {
    /// All that this seat may know. A spectator, who sees everything, reads the game itself.
    pub fn view(&self, seat: Seat) -> View {
        View { table: self.table.clone(), me: seat, hand: *self.hand(seat) }
    }
}

impl View {
    /// The seat's victory points, including those on its development cards.
    pub fn points(&self) -> u8 {
        self.public_points(self.me) + self.hand.cards(Card::Point)
    }

    /// There is none if another seat is to move.
    pub fn legal_moves(&self) -> Moves {
        if self.mover == self.me { self.moves_with(&self.hand) } else { Moves::default() }
    }

    /// Why this seat cannot play that move, on its own turn.
    pub fn illegal_reason(&self, number: i32) -> Reason {
        self.illegal_reason_with(&self.hand, number)
    }

    pub fn to_board(&self) -> Vec<i32> {
        let number = |seat: Option<Seat>| seat.map_or(0, Seat::number);
        let code = |resource: Option<Resource>| resource.map_or(NO_RESOURCE, |one| one as i32);
        let [first_die, second_die] = self.dice.unwrap_or_default();
        let mut board = Vec::with_capacity(PLAYERS + COUNTS_A_PLAYER * MAX_SEATS as usize);
        board.extend::<[i32; BANK]>([
            self.seat_count.into(),
            self.me.0.into(),
            self.phase as i32,
            self.mover.0.into(),
            self.turn_of.0.into(),
            self.turn.into(),
            first_die.into(),
            second_die.into(),
            self.has_rolled.into(),
            self.has_played_card.into(),
            self.owed.into(),
            self.robber.0.into(),
            number(self.longest_road).into(),
            number(self.largest_army).into(),
            self.deck.into(),
        ]);
        for counts in [self.bank.0, self.hand.resources.0, self.hand.cards, self.hand.new_cards] {
            board.extend(counts.map(i32::from));
        }
        let lands = Tile::all().map(|tile| self.layout.land(tile));
        board.extend(lands.map(|land| 10 * i32::from(land.number) + code(land.resource)));
        let harbours = self.layout.harbours();
        board.extend(harbours.map(|one| 10 * i32::from(one.edge.0) + code(one.resource)));
        board.resize(PLAYERS, 0);
        for seat in self.seats() {
            let player = self.player(seat);
            let owner = i32::from(seat.0);
            player.settlements().for_each(|node| board[BUILDINGS + node.index()] = owner);
            player.cities().for_each(|node| board[BUILDINGS + node.index()] = CITY + owner);
            player.roads().for_each(|edge| board[ROADS + edge.index()] = owner);
            let counts: [u8; COUNTS_A_PLAYER] = [
                self.public_points(seat),
                player.resource_cards,
                player.development_cards,
                player.knights,
                player.road_length,
            ];
            board.extend(counts.map(i32::from));
        }
        board
    }

    /// Reads a board as [`View::to_board`] writes it.
    pub fn from_board(board: &[i32]) -> Result<Self, BoardError> {
        let length = |seats: u8| PLAYERS + COUNTS_A_PLAYER * usize::from(seats);
        let Some(seats) = (MIN_SEATS..=MAX_SEATS).find(|&seats| length(seats) == board.len())
        else {
            let [fewest, most] = [MIN_SEATS, MAX_SEATS].map(length);
            let found = board.len();
            return Err(BoardError(format!("a board has {fewest} or {most} numbers, not {found}")));
        };
        let read = Reader { board, seats };
        let dice = [read.within(6, 0..=6)?, read.within(7, 0..=6)?];
        let table = Table {
            layout: read.layout()?,
            seat_count: read.within(0, seats..=seats)?,
            phase: read.one(2, |index| Phase::ALL.get(index).copied())?,
            mover: read.seat(3)?,
            turn_of: read.seat(4)?,
            turn: read.one(5, |turn| u16::try_from(turn).ok().filter(|&turn| turn <= MAX_TURNS))?,
            dice: (dice != [0, 0]).then_some(dice),
            has_rolled: read.within(8, 0..=1)? == 1,
            has_played_card: read.within(9, 0..=1)? == 1,
            owed: read.count(10)?,
            robber: read.one(11, Tile::new)?,
            longest_road: read.any_seat(12)?,
            largest_army: read.any_seat(13)?,
            deck: read.count(14)?,
            bank: Resources(read.cards(BANK)?),
            players: read.players()?,
        };
        let hand = Hand {
            resources: Resources(read.cards(HAND)?),
            cards: read.cards(HAND + 5)?,
            new_cards: read.cards(HAND + 10)?,
        };
        Ok(Self { table, me: read.seat(1)?, hand })
    }
}

/// A board says whose it is, so the seat is not needed.
impl Seen for View {
    fn from_board(board: &[i32], to_move: crate::Seat) -> Result<Self, BoardError> {
        Self::from_board_for(board, to_move.number())
    }

    fn from_board_for(board: &[i32], _player: u8) -> Result<Self, BoardError> {
        Self::from_board(board)
            .map_err(|error| BoardError(format!("this bot plays {}, and {error}", super::NAME)))
    }
}

/// A board of the right length.
struct Reader<'a> {
    board: &'a [i32],
    seats: u8,
}

impl Reader<'_> {
    fn one<T>(&self, index: usize, parse: impl Fn(usize) -> Option<T>) -> Result<T, BoardError> {
        let value = self.board[index];
        usize::try_from(value).ok().and_then(parse).ok_or_else(|| impossible(index, value))
    }

    fn within(&self, index: usize, range: RangeInclusive<u8>) -> Result<u8, BoardError> {
        self.one(index, |value| u8::try_from(value).ok().filter(|value| range.contains(value)))
    }

    fn count(&self, index: usize) -> Result<u8, BoardError> {
        self.within(index, 0..=Resources::BANK.total())
    }

    fn seat(&self, index: usize) -> Result<Seat, BoardError> {
        self.within(index, 1..=self.seats).map(Seat)
    }

    fn any_seat(&self, index: usize) -> Result<Option<Seat>, BoardError> {
        self.within(index, 0..=self.seats).map(Seat::from_number)
    }

    fn cards(&self, start: usize) -> Result<[u8; 5], BoardError> {
        let mut cards = [0; 5];
        for (index, count) in (start..).zip(&mut cards) {
            *count = self.within(index, 0..=Resources::BANK[Resource::Brick])?;
        }
        Ok(cards)
    }

    fn layout(&self) -> Result<Layout, BoardError> {
        let resource = |value: usize| {
            (value % 10 <= NO_RESOURCE as usize).then(|| Resource::ALL.get(value % 10).copied())
        };
        let mut lands = [Land::DESERT; TILES];
        for (index, land) in (LANDS..).zip(&mut lands) {
            *land = self.one(index, |value| {
                Some(Land { resource: resource(value)?, number: u8::try_from(value / 10).ok()? })
            })?;
        }
        let mut harbours = [Harbour { edge: Edge(0), resource: None }; 9];
        for (index, harbour) in (HARBOURS..).zip(&mut harbours) {
            *harbour = self.one(index, |value| {
                Some(Harbour { edge: Edge::new(value / 10)?, resource: resource(value)? })
            })?;
        }
        Layout::new(lands, harbours)
    }

    fn players(&self) -> Result<[Player; MAX_SEATS as usize], BoardError> {
        let mut players = [Player::default(); MAX_SEATS as usize];
        let seats = i32::from(self.seats);
        for (node, &value) in Node::all().zip(&self.board[BUILDINGS..ROADS]) {
            if (1..=seats).contains(&value) {
                players[value as usize - 1].settlements |= node.bit();
            } else if (CITY + 1..=CITY + seats).contains(&value) {
                players[(value - CITY) as usize - 1].cities |= node.bit();
            } else if value != 0 {
                return Err(impossible(BUILDINGS + node.index(), value));
            }
        }
        for (edge, &value) in Edge::all().zip(&self.board[ROADS..PLAYERS]) {
            if (1..=seats).contains(&value) {
                players[value as usize - 1].add_road(edge);
            } else if value != 0 {
                return Err(impossible(ROADS + edge.index(), value));
            }
        }
        for (start, player) in
            (PLAYERS..self.board.len()).step_by(COUNTS_A_PLAYER).zip(&mut players)
        {
            player.resource_cards = self.count(start + 1)?;
            player.development_cards = self.count(start + 2)?;
            player.knights = self.count(start + 3)?;
            player.road_length = self.count(start + 4)?;
        }
        Ok(players)
    }
}

#[cold]
fn impossible(index: usize, value: i32) -> BoardError {
    BoardError(format!("index {index} of a board cannot hold {value}"))
}
