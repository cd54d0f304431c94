//! Rolls, the bank's shortages, discards and the robber.

use super::*;
use crate::Random;

fn ore(game: &Game) -> [u8; 4] {
    SEATS.map(|seat| game.hand(seat).resources[Resource::Ore])
}

#[test]
fn a_settlement_gets_one_card_and_a_city_two_unless_the_robber_is_there() {
    let mut game = arranged();
    game.settle(1, &[23, 53]);
    game.found_cities(2, &[35]);
    game.throw(8);
    game.throw(9);
    assert_eq!(ore(&game), [2, 2, 0, 0]);
    game.table.robber = Tile(9);
    game.throw(8);
    assert_eq!(ore(&game), [3, 2, 0, 0]);
}

#[test]
fn a_short_bank_pays_nobody_unless_only_one_seat_is_owed() {
    for (owner, left, expected) in [(2, 3, [2, 1]), (2, 2, [0, 0]), (1, 2, [2, 0]), (1, 0, [0, 0])]
    {
        let mut game = arranged();
        game.found_cities(1, &[23]);
        game.settle(owner, &[53]);
        game.give(4, [0, 0, 0, 0, 19 - left]);
        game.throw(8);
        assert_eq!(ore(&game)[..2], expected);
    }
}

#[test]
fn on_a_7_each_seat_with_over_seven_cards_discards_half_once() {
    let mut game = arranged();
    game.act("end");
    game.give(1, [9, 0, 0, 0, 0]);
    game.give(2, [0, 17, 0, 0, 0]);
    game.give(3, [0, 0, 7, 0, 0]);
    game.give(4, [0, 0, 0, 7, 1]);
    game.throw(7);
    assert_eq!((&*game.listed(), game.owed), ("discard:wood", 8));
    let mut order = String::new();
    while game.phase == Phase::Discard {
        order += &game.to_move().number().to_string();
        game.play(game.legal_moves().last().unwrap());
    }
    assert_eq!((&*order, game.held(4)), ("2222222244441111", [0, 0, 0, 4, 0]));
    assert_eq!((game.to_move(), game.phase), (Seat(2), Phase::Robber));
}

#[test]
fn the_robber_must_move_and_takes_a_card_from_a_seat_beside_it() {
    let mut game = arranged();
    game.settle(1, &[23]);
    game.settle(2, &[35]);
    game.settle(3, &[24]);
    game.settle(4, &[53]);
    game.give(1, [1, 0, 0, 0, 0]);
    game.give(2, [0, 1, 0, 3, 0]);
    game.give(4, [1, 0, 0, 0, 0]);
    game.throw(7);
    assert_eq!(
        (game.legal_moves().len(), game.refusal("robber:0")),
        (18, "catan-robber-must-leave")
    );

    let mut nobody_there = game.clone();
    nobody_there.act("robber:7");
    assert_eq!(nobody_there.phase, Phase::Build);

    game.act("robber:9");
    assert_eq!(game.listed(), "steal:2");
    assert!(game.play_with(Move::Steal(Seat(2)), Luck::Stolen(Resource::Ore)).is_err());
    let is_wood = |&seed: &u64| {
        let mut game = game.clone();
        game.reseed(seed);
        game.act("steal:2");
        assert_eq!((game.phase, game.player(Seat(2)).resource_cards), (Phase::Build, 3));
        game.held(1) == [1, 1, 0, 0, 0]
    };
    assert!((200..300).contains(&(0..1000).filter(is_wood).count()));
}

#[test]
fn the_dice_are_fair() {
    let (mut game, mut counts) = (arranged(), [[0; 6]; 6]);
    for _ in 0..36_000 {
        game.table.phase = Phase::Roll;
        game.play(Move::Roll);
        let [one, other] = game.dice.unwrap().map(usize::from);
        counts[one - 1][other - 1] += 1;
    }
    assert!(counts.as_flattened().iter().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn moves_change_neither_the_rolls_nor_the_order_of_the_deck() {
    let luck = |seats, moves_seed| {
        let (mut game, mut random) = (Game::new(seats, 11), Random::new(moves_seed));
        let (mut rolls, mut decks) = (Vec::new(), Vec::new());
        while let Some(chosen) = random.pick(game.legal_moves()) {
            game.play(chosen);
            rolls.extend(game.dice.filter(|_| chosen == Move::Roll));
            decks.extend((chosen == Move::Buy).then_some(game.undrawn));
        }
        (rolls[..80].to_vec(), decks[..6].to_vec())
    };
    assert_eq!(luck(4, 1), luck(4, 2));
    assert_eq!(luck(4, 1), luck(3, 3));
}
