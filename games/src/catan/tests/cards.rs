//! Development cards.

use super::*;

#[test]
fn the_deck_has_its_25_cards_and_then_runs_out() {
    let (mut game, mut drawn) = (arranged(), [0; 5]);
    for _ in 0..25 {
        game.give(1, Resources::DEVELOPMENT_CARD.0);
        game.act("buy");
        drawn = Card::ALL.map(|card| game.hand(Seat(1)).cards(card));
    }
    game.give(1, Resources::DEVELOPMENT_CARD.0);
    assert_eq!((drawn, game.refusal("buy")), ([14, 5, 2, 2, 2], "catan-deck-is-empty"));
}

#[test]
fn one_card_a_turn_before_or_after_the_roll_and_none_just_bought() {
    let mut game = arranged();
    for _ in 0..2 {
        game.give(1, Resources::DEVELOPMENT_CARD.0);
        game.play_with(Move::Buy, Luck::Drawn(Card::Knight)).unwrap();
    }
    assert_eq!(game.refusal("knight"), "catan-card-is-new");
    let go_round = |game: &mut Game| {
        for _ in 0..4 {
            game.throw(3);
            game.act("end");
        }
    };
    go_round(&mut game);
    assert_eq!(game.listed(), "roll knight");
    game.act("knight robber:1");
    assert_eq!(game.listed(), "roll");
    game.throw(3);
    assert_eq!(game.refusal("knight"), "catan-one-card-a-turn");
    go_round(&mut game);
    game.throw(3);
    game.act("knight robber:2");
    assert_eq!(game.listed(), "end");
}

#[test]
fn a_point_card_wins_as_soon_as_it_is_bought() {
    let mut game = arranged();
    game.found_cities(1, &[0, 1, 2, 51]);
    game.settle(1, &[52]);
    game.give(1, Resources::DEVELOPMENT_CARD.0);
    game.play_with(Move::Buy, Luck::Drawn(Card::Point)).unwrap();
    assert_eq!(game.winner(), Some(Seat(1)));
}

#[test]
fn the_largest_army_takes_three_and_stays_on_a_tie() {
    for (own, rival, holder) in [(1, 0, None), (2, 0, Some(1)), (2, 3, Some(2)), (3, 3, Some(1))] {
        let mut game = arranged();
        game.table.players[0].knights = own;
        game.table.players[1].knights = rival;
        game.table.largest_army = (rival == 3).then_some(Seat(2));
        game.deal(1, Card::Knight);
        game.act("knight");
        assert_eq!(game.largest_army, holder.map(Seat));
        assert_eq!(game.points(Seat(1)), if holder == Some(1) { 2 } else { 0 });
    }
}

#[test]
fn a_monopoly_takes_every_card_of_its_resource() {
    let mut game = arranged();
    (1..=4).for_each(|seat| game.give(seat, [1, seat, 0, 0, 0]));
    game.deal(1, Card::Monopoly);
    game.act("monopoly:wood");
    assert_eq!([game.held(1), game.held(4)], [[1, 10, 0, 0, 0], [1, 0, 0, 0, 0]]);
}

#[test]
fn year_of_plenty_takes_two_cards_that_the_bank_has() {
    let mut game = arranged();
    game.give(2, [19, 18, 17, 19, 19]);
    game.deal(1, Card::YearOfPlenty);
    assert_eq!(game.listed(), "end plenty:wood+wool plenty:wool+wool");
    assert_eq!(game.refusal("plenty:wood+wood"), "catan-bank-is-short");
    game.act("plenty:wool+wool");
    assert_eq!(game.held(1), [0, 0, 2, 0, 0]);
}

#[test]
fn road_building_gives_two_roads_or_as_many_as_can_be_placed() {
    let long = [21, 27, 33, 38, 43, 39, 34, 29, 23, 18, 24, 30, 36, 31, 25, 20];
    for (road, blocked, expected) in
        [(&long[..2], &[][..], 2), (&long[..15], &[], 1), (&long, &[], 0), (&[0, 3], &[4, 3], 1)]
    {
        let mut game = arranged();
        game.pave(1, road);
        game.settle(2, blocked);
        game.give(1, Resources::ROAD.0);
        game.deal(1, Card::RoadBuilding);
        if expected == 0 {
            assert_eq!(game.refusal("roads"), "catan-no-road-to-place");
            continue;
        }
        game.act("roads");
        for _ in 0..expected {
            assert_eq!(game.phase, Phase::FreeRoad);
            game.play(game.legal_moves().next().unwrap());
        }
        assert_eq!((game.phase, game.held(1)), (Phase::Build, Resources::ROAD.0));
    }
}
