//! What must hold at every move of seeded random games.

use std::collections::HashSet;

use super::*;
use crate::Random;

/// `examine` gets each position, and the move that led to it.
fn for_each_position(games: u64, mut examine: impl FnMut(&Game, Move)) {
    for seed in 0..games {
        let (mut game, mut random) = (Game::new(3 + seed as u8 % 2, seed), Random::new(seed));
        while let Some(chosen) = random.pick(game.legal_moves()) {
            game.play(chosen);
            examine(&game, chosen);
        }
        assert!(game.is_over());
    }
}

#[test]
fn cards_and_pieces_are_conserved() {
    let mut played = [0; 5];
    for_each_position(200, |game, chosen| {
        if let Some(card) = chosen.card() {
            played[card as usize] += 1;
        }
        let mut resources = game.bank;
        let mut cards: [u8; 5] = std::array::from_fn(|card| game.undrawn[card] + played[card]);
        let (mut nodes, mut edges, mut knights) = (0, 0, 0);
        for seat in game.seats() {
            let (hand, player) = (game.hand(seat), game.player(seat));
            resources += hand.resources;
            cards = std::array::from_fn(|card| cards[card] + hand.cards[card]);
            assert_eq!(player.resource_cards, hand.resources.total());
            assert_eq!(player.development_cards, hand.cards.iter().sum());
            assert_eq!(player.settlements().count() + usize::from(player.settlements_left()), 5);
            assert_eq!(player.cities().count() + usize::from(player.cities_left()), 4);
            assert_eq!(player.roads().count() + usize::from(player.roads_left()), 15);
            nodes += player.settlements().count() + player.cities().count();
            edges += player.roads().count();
            knights += player.knights;
        }
        // A count that went below zero would have wrapped round.
        assert!(game.bank.0.iter().chain(&game.undrawn).all(|&count| count <= 19));
        assert!(game.seats().all(|seat| Resources::BANK.covers(game.hand(seat).resources)));
        assert_eq!((resources, cards), (Resources::BANK, Card::DECK));
        assert_eq!((game.deck, knights), (game.undrawn.iter().sum(), played[0]));
        let built = game.buildings();
        assert_eq!((nodes as u32, edges as u32), (built.count_ones(), game.roads().count_ones()));
        assert!(map::nodes_in(built).all(|node| node.neighbour_set() & built == 0));
        if game.is_over() {
            played = [0; 5];
        }
    });
}

/// Grows every line of the seat's roads, one road at a time, until none can grow.
fn longest_by_brute_force(game: &Game, seat: Seat) -> u8 {
    let roads = Vec::from_iter(game.player(seat).roads().map(Edge::nodes));
    let mut lines = Vec::from_iter(Node::all().map(|node| vec![node]));
    for length in 0.. {
        let mut longer = Vec::new();
        for line in &lines {
            let end = line[line.len() - 1];
            if length > 0 && game.building(end).is_some_and(|building| building.owner != seat) {
                continue;
            }
            for road in roads.iter().filter(|road| road.contains(&end)) {
                if !line.windows(2).any(|used| road.iter().all(|node| used.contains(node))) {
                    longer.push([&line[..], &[road[usize::from(road[0] == end)]]].concat());
                }
            }
        }
        if longer.is_empty() {
            return length;
        }
        lines = longer;
    }
    unreachable!()
}

#[test]
fn the_longest_road_equals_a_brute_force_search() {
    let (mut before, mut cuts) = ([0; 4], 0);
    for_each_position(150, |game, chosen| {
        if !matches!(chosen, Move::Road(_) | Move::Settlement(_)) {
            return;
        }
        let lengths = SEATS.map(|seat| longest_by_brute_force(game, seat));
        assert_eq!(game.players.map(|player| player.road_length), lengths);
        let best = *lengths.iter().max().unwrap();
        match game.longest_road {
            Some(holder) => assert!(lengths[holder.index()] == best && best >= 5),
            None => assert!(best < 5 || lengths.iter().filter(|&&one| one == best).count() > 1),
        }
        cuts += u32::from(game.turn > 0 && lengths < before);
        before = lengths;
    });
    assert!(cuts > 10, "{cuts}");
}

/// Deals again every card that `seat` cannot see, and changes the luck to come.
fn with_other_secrets(game: &Game, seat: Seat, random: &mut Random) -> Game {
    let mut other = game.clone();
    other.reseed(random.next_u64());
    let others = game.seats().filter(|&one| one != seat);
    let mut resources = Resources::BANK.without(game.bank).without(game.hand(seat).resources).0;
    for one in others.clone() {
        other.undrawn =
            std::array::from_fn(|card| other.undrawn[card] + game.hand(one).cards[card]);
    }
    let mut stream = chance::Stream::new(random.next_u64(), chance::Purpose::Deck);
    let mut deal = |pile: &mut [u8; 5], count: u8| {
        let mut dealt = [0; 5];
        for _ in 0..count {
            let kind = stream.draw(*pile);
            pile[kind] -= 1;
            dealt[kind] += 1;
        }
        dealt
    };
    for one in others {
        let cards = deal(&mut other.undrawn, game.player(one).development_cards);
        other.hands[one.index()] = Hand {
            resources: Resources(deal(&mut resources, game.player(one).resource_cards)),
            new_cards: deal(&mut cards.clone(), game.hand(one).new_cards.iter().sum()),
            cards,
        };
    }
    other
}

#[test]
fn nothing_that_a_seat_is_told_depends_on_what_it_may_not_know() {
    let (mut random, mut changed) = (Random::new(0), 0);
    for_each_position(8, |game, _| {
        for seat in game.seats() {
            let other = with_other_secrets(game, seat, &mut random);
            changed += u32::from(other.hands != game.hands);
            assert_eq!(other.view(seat).to_board(), game.view(seat).to_board());
            if seat == game.to_move() {
                assert_eq!(other.view(seat).draw(), game.view(seat).draw());
                assert_eq!(other.legal_moves(), game.legal_moves());
                for number in Move::all().map(Move::number).skip(random.below(8)).step_by(8) {
                    assert_eq!(other.legal_move(number), game.legal_move(number));
                }
            }
        }
    });
    assert!(changed > 10_000, "{changed}");
}

#[test]
fn a_board_reads_back_and_gives_the_legal_moves() {
    for_each_position(20, |game, _| {
        for seat in game.seats() {
            let view = View::from_board(&game.view(seat).to_board()).unwrap();
            assert_eq!((&view, view.points()), (&game.view(seat), game.points(seat)));
            let expected =
                if seat == game.to_move() { game.legal_moves() } else { Moves::default() };
            assert_eq!(view.legal_moves(), expected);
        }
    });
}

/// The reasons are written apart from the legal moves, so each checks the other.
#[test]
fn a_move_has_a_reason_against_it_exactly_when_it_is_illegal() {
    let mut codes = HashSet::new();
    for_each_position(6, |game, _| {
        let legal = game.legal_moves();
        for chosen in Move::all() {
            let code = game.illegal_reason(chosen.number()).code;
            assert_eq!(code == "not-a-legal-move", legal.contains(chosen), "{chosen}: {code}");
            codes.insert(code);
        }
    });
    assert!(codes.len() > 20, "{codes:?}");
}
