//! The picture of a game in play.

use std::collections::BTreeSet;

use tournoi_catan::picture::draw_game;
use tournoi_games::Random;
use tournoi_games::catan::{Game, Move, Seat};

/// Every position of a random game, with the move that is played there.
fn random_game(seats: u8, seed: u64) -> impl Iterator<Item = (Game, Move)> {
    let (mut game, mut random) = (Game::new(seats, seed), Random::new(seed));
    std::iter::from_fn(move || {
        let legal = Vec::from_iter(game.legal_moves());
        let chosen = (!legal.is_empty()).then(|| legal[random.below(legal.len())])?;
        let before = game.clone();
        game.play(chosen);
        Some((before, chosen))
    })
}

fn targets(svg: &str) -> BTreeSet<i32> {
    let numbers = svg.split("data-move=\"").skip(1).filter_map(|rest| rest.split('"').next());
    numbers.map(|number| number.parse().unwrap()).collect()
}

#[test]
fn the_seat_to_move_alone_can_click_on_each_move_that_has_a_place() {
    let has_place = |one: &Move| {
        matches!(
            one,
            Move::Settlement(_) | Move::City(_) | Move::Road(_) | Move::Robber(_) | Move::Steal(_)
        )
    };
    for (game, _) in random_game(3, 1).take(400) {
        let mover = game.to_move();
        let expected = game.legal_moves().filter(has_place).map(Move::number).collect();
        assert_eq!(targets(&draw_game(&game, Some(mover), None)), expected);
        let other = Seat::from_number(mover.number() % 3 + 1);
        assert!(targets(&draw_game(&game, other, None)).is_empty());
    }
}

#[test]
fn a_card_that_is_drawn_or_stolen_shows_only_to_those_who_saw_it() {
    let mut differences = 0;
    for (game, chosen) in random_game(4, 2).take(1000) {
        let witnesses = match chosen {
            Move::Buy => [game.to_move(); 2],
            Move::Steal(victim) => [game.to_move(), victim],
            _ => continue,
        };
        let [one, other] = [1, 2].map(|seed| {
            let mut after = game.clone();
            after.reseed(seed);
            after.play(chosen);
            after
        });
        let differs = |viewer| {
            draw_game(&one, viewer, Some(chosen)) != draw_game(&other, viewer, Some(chosen))
        };
        let had_other_luck = one.hand(game.to_move()) != other.hand(game.to_move());
        assert_eq!(differs(None), had_other_luck);
        for seat in game.seats().filter(|_| !one.is_over() && !other.is_over()) {
            assert_eq!(differs(Some(seat)), had_other_luck && witnesses.contains(&seat));
        }
        differences += u32::from(had_other_luck);
    }
    assert!(differences >= 10, "{differences}");
}
