//! Catan's moves in words, for replays and for a person's table.

use tournoi_base::{Message, message};
use tournoi_games::catan::{Card, Game, Move, Phase, Resource, Resources, Seat};

use crate::{Button, Narrator};

impl Narrator for Game {
    fn turn_of(&self) -> u8 {
        self.turn_of.number()
    }

    fn points(&self, viewer: Option<u8>) -> Vec<i32> {
        let known = |seat| match sees(viewer, seat) {
            true => Game::points(self, seat),
            false => self.public_points(seat),
        };
        self.seats().map(|seat| known(seat).into()).collect()
    }

    fn story(&self, viewer: Option<u8>, number: i32) -> Option<Message> {
        let chosen = self.legal_move(number).ok()?;
        let mut after = self.clone();
        after.play(chosen);
        let deed = deed(self, &after, viewer, chosen)?;
        let mover = Some(self.to_move());
        Some(if after.longest_road != self.longest_road && after.longest_road == mover {
            message!("catan-takes-longest-road", deed = deed)
        } else if after.largest_army != self.largest_army {
            message!("catan-takes-largest-army", deed = deed)
        } else {
            deed
        })
    }

    fn task(&self) -> Message {
        match self.phase {
            Phase::SetUpSettlement => message!("catan-task-settle"),
            Phase::SetUpRoad | Phase::FreeRoad => message!("catan-task-road"),
            Phase::Roll => message!("catan-task-roll"),
            Phase::Discard => message!("catan-task-discard", count = self.owed),
            Phase::Robber => message!("catan-task-robber"),
            Phase::Steal => message!("catan-task-steal"),
            Phase::Build if self.legal_moves().any(is_building) => message!("catan-task-build"),
            Phase::Build | Phase::Over => message!("catan-task-no-building"),
        }
    }

    fn button(&self, number: i32) -> Option<Button> {
        let play_card = |card| message!("catan-button-card", card = card_name(card));
        let (heading, label) = match Move::from_number(number)? {
            Move::Roll => (None, message!("catan-button-roll")),
            Move::End => (None, message!("catan-button-end")),
            Move::Buy => (None, message!("catan-button-buy")),
            Move::Knight => (None, play_card(Card::Knight)),
            Move::RoadBuilding => (None, play_card(Card::RoadBuilding)),
            Move::Monopoly(resource) => (Some(play_card(Card::Monopoly)), name(resource)),
            Move::YearOfPlenty(one, other) => {
                (Some(play_card(Card::YearOfPlenty)), Message::join([one, other].map(name), " + "))
            }
            Move::Discard(resource) => {
                let held = self.hand(self.to_move()).resources[resource];
                (None, message!("catan-button-discard", resource = name(resource), held = held))
            }
            Move::Steal(victim) => {
                let held = self.player(victim).resource_cards;
                (None, message!("catan-button-steal", seat = victim.number(), held = held))
            }
            Move::Trade { give, get } => {
                (Some(message!("catan-button-trade", cards = price(self, give))), name(get))
            }
            Move::Settlement(_) | Move::City(_) | Move::Road(_) | Move::Robber(_) => return None,
        };
        Some(Button { heading, label })
    }

    fn reveals_nothing(&self, number: i32) -> bool {
        let is_blind =
            |one| matches!(one, Move::Roll | Move::Buy | Move::Steal(_) | Move::Monopoly(_));
        Move::from_number(number).is_some_and(|one| !is_blind(one))
    }
}

fn deed(before: &Game, after: &Game, viewer: Option<u8>, chosen: Move) -> Option<Message> {
    let mover = before.to_move();
    let gain = |seat| after.hand(seat).resources.without(before.hand(seat).resources);
    Some(match chosen {
        Move::Roll => {
            let sum = after.dice?.iter().sum::<u8>();
            match viewer.and_then(Seat::from_number).map(gain).filter(|own| own.total() > 0) {
                Some(own) => message!("catan-rolls-for-you", sum = sum, cards = cards(own)),
                None => message!("catan-rolls", sum = sum),
            }
        }
        Move::End => message!("catan-ends-turn"),
        Move::Buy if sees(viewer, mover) => {
            let is_new =
                |&card: &Card| after.hand(mover).cards(card) > before.hand(mover).cards(card);
            message!("catan-buys-card", card = card_name(Card::ALL.into_iter().find(is_new)?))
        }
        Move::Buy => message!("catan-buys"),
        Move::Knight | Move::RoadBuilding => {
            message!("catan-plays-card", card = card_name(chosen.card()?))
        }
        Move::Monopoly(resource) => {
            message!("catan-takes-monopoly", cards = counted(gain(mover)[resource], resource))
        }
        Move::YearOfPlenty(..) => message!("catan-takes-plenty", cards = cards(gain(mover))),
        Move::Discard(resource) => message!("catan-discards", cards = counted(1, resource)),
        Move::Steal(victim) if viewer == Some(victim.number()) => {
            message!("catan-steals-from-you", cards = cards(gain(mover)))
        }
        Move::Steal(victim) if sees(viewer, mover) => {
            message!("catan-steals-card", cards = cards(gain(mover)), seat = victim.number())
        }
        Move::Steal(victim) => message!("catan-steals", seat = victim.number()),
        Move::Settlement(_) => message!("catan-builds-settlement"),
        Move::City(_) => message!("catan-builds-city"),
        Move::Road(_) => message!("catan-builds-road"),
        Move::Robber(tile) => {
            let land = before.layout.land(tile);
            land.resource.map_or(message!("catan-robs-desert"), |resource| {
                message!("catan-robs", resource = name(resource), sum = land.number)
            })
        }
        Move::Trade { give, get } => {
            message!("catan-trades", given = price(before, give), got = counted(1, get))
        }
    })
}

fn sees(viewer: Option<u8>, seat: Seat) -> bool {
    viewer.is_none_or(|viewer| viewer == seat.number())
}

fn is_building(one: Move) -> bool {
    matches!(one, Move::Settlement(_) | Move::City(_) | Move::Road(_))
}

fn name(resource: Resource) -> Message {
    message!("name-of-terrain", name = resource.name())
}

fn card_name(card: Card) -> Message {
    message!("catan-card-name", card = card.name())
}

fn counted(count: u8, resource: Resource) -> Message {
    message!("catan-counted", count = count, resource = resource.name())
}

fn cards(cards: Resources) -> Message {
    let held = Resource::ALL.into_iter().filter(|&resource| cards[resource] > 0);
    Message::join(held.map(|resource| counted(cards[resource], resource)), ", ")
}

/// What the seat to move gives the bank for one card.
fn price(game: &Game, give: Resource) -> Message {
    counted(game.rate(game.to_move(), give), give)
}
