//! Why a move is illegal. Like the legal moves, it follows from the table and the mover's own hand.

use super::{Card, Hand, Move, Phase, Table};
use crate::Reason;

impl Table {
    /// `hand` is that of the seat to move.
    pub(super) fn illegal_reason_with(&self, hand: &Hand, number: i32) -> Reason {
        if self.phase == Phase::Over {
            return Reason::new("game-is-over");
        }
        let Some(chosen) = Move::from_number(number) else {
            return Reason::new("catan-no-such-move").with("move", number);
        };
        let reason = self
            .wrong_moment(chosen)
            .or_else(|| self.card_withheld(hand, chosen.card()?))
            .or_else(|| self.obstacle(hand, chosen))
            .or_else(|| {
                let price = chosen.price().filter(|_| self.phase == Phase::Build)?;
                (!hand.resources.covers(price)).then(|| Reason::new("catan-cannot-pay"))
            });
        reason.unwrap_or_else(|| Reason::new("not-a-legal-move")).with("move", chosen)
    }

    fn wrong_moment(&self, chosen: Move) -> Option<Reason> {
        Some(match (self.phase, chosen) {
            (Phase::SetUpSettlement, Move::Settlement(_))
            | (Phase::SetUpRoad | Phase::FreeRoad, Move::Road(_))
            | (Phase::Roll, Move::Roll)
            | (Phase::Discard, Move::Discard(_))
            | (Phase::Robber, Move::Robber(_))
            | (Phase::Steal, Move::Steal(_)) => return None,
            (Phase::Roll, _) if chosen.card().is_some() => return None,
            (Phase::SetUpSettlement, _) => Reason::new("catan-must-settle"),
            (Phase::SetUpRoad | Phase::FreeRoad, _) => Reason::new("catan-must-place-road"),
            (Phase::Roll, _) => Reason::new("catan-must-roll"),
            (Phase::Discard, _) => Reason::new("catan-must-discard"),
            (Phase::Robber, _) => Reason::new("catan-must-move-robber"),
            (Phase::Steal, _) => Reason::new("catan-must-steal"),
            (_, Move::Roll) => Reason::new("catan-already-rolled"),
            (_, Move::Discard(_)) => Reason::new("catan-no-discard-due"),
            (_, Move::Robber(_) | Move::Steal(_)) => Reason::new("catan-no-robbery-due"),
            _ => return None,
        })
    }

    fn card_withheld(&self, hand: &Hand, card: Card) -> Option<Reason> {
        if hand.cards(card) == 0 {
            Some(Reason::new("catan-card-not-held"))
        } else if self.has_played_card {
            Some(Reason::new("catan-one-card-a-turn"))
        } else {
            (!hand.has_old(card)).then(|| Reason::new("catan-card-is-new"))
        }
    }

    fn obstacle(&self, hand: &Hand, chosen: Move) -> Option<Reason> {
        let player = self.player(self.mover);
        let is_set_up = self.turn == 0;
        Some(match chosen {
            Move::Settlement(node) if self.building(node).is_some() => Reason::new("catan-taken"),
            Move::Road(edge) if self.road(edge).is_some() => Reason::new("catan-taken"),
            Move::Settlement(node) if self.free_among(node.bit()) == 0 => {
                Reason::new("catan-too-close")
            }
            Move::Settlement(node) if !is_set_up && player.road_ends & node.bit() == 0 => {
                Reason::new("catan-no-road-there")
            }
            Move::City(node) if player.settlements & node.bit() == 0 => {
                Reason::new("catan-no-settlement-there")
            }
            Move::Settlement(_) if player.settlements_left() == 0 => Reason::new("catan-no-piece"),
            Move::City(_) if player.cities_left() == 0 => Reason::new("catan-no-piece"),
            Move::Road(_) if player.roads_left() == 0 => Reason::new("catan-no-piece"),
            Move::Road(edge) if self.road_sites() & edge.bit() == 0 => match is_set_up {
                true => Reason::new("catan-road-away-from-settlement"),
                false => Reason::new("catan-road-not-joined"),
            },
            Move::RoadBuilding if self.road_sites() == 0 => Reason::new("catan-no-road-to-place"),
            Move::Buy if self.deck == 0 => Reason::new("catan-deck-is-empty"),
            Move::Robber(tile) if tile == self.robber => Reason::new("catan-robber-must-leave"),
            Move::Steal(seat) if self.victims().all(|victim| victim != seat) => {
                Reason::new("catan-not-a-victim")
            }
            Move::Discard(resource) if hand.resources[resource] == 0 => {
                Reason::new("catan-card-not-held")
            }
            Move::Trade { give, .. } if hand.resources[give] < self.rate(self.mover, give) => {
                Reason::new("catan-too-few-to-trade").with("rate", self.rate(self.mover, give))
            }
            Move::Trade { get, .. } if self.bank[get] == 0 => Reason::new("catan-bank-is-short"),
            Move::YearOfPlenty(one, other)
                if self.bank[one].min(self.bank[other]) <= u8::from(one == other) =>
            {
                Reason::new("catan-bank-is-short")
            }
            _ => return None,
        })
    }
}
