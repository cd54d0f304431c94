//! The set-up, building, trade, the longest road and the end.

use super::*;

#[test]
fn the_set_up_goes_there_and_back_and_the_second_settlement_collects() {
    for (seats, expected) in [(3, &[1, 2, 3, 3, 2, 1][..]), (4, &[1, 2, 3, 4, 4, 3, 2, 1])] {
        let mut game = Game::new(seats, 3);
        for (step, &number) in expected.iter().enumerate() {
            let node = game.free_nodes().nth(9).unwrap();
            assert_eq!((game.to_move(), game.turn), (Seat(number), 0));
            game.play(Move::Settlement(node));
            let mut due = Resources::default();
            for tile in node.tiles().filter(|_| step >= seats.into()) {
                game.layout.land(tile).resource.inspect(|&resource| due[resource] += 1);
            }
            assert!(game.legal_moves().eq(node.edges().map(Move::Road)));
            game.play(game.legal_moves().next().unwrap());
            assert_eq!(game.held(number), due.0);
        }
        assert_eq!((game.to_move(), game.turn, &*game.listed()), (Seat(1), 1, "roll"));
    }
}

#[test]
fn each_thing_has_its_price() {
    for (word, price) in [
        ("road:24-30", [1, 1, 0, 0, 0]),
        ("settlement:24", [1, 1, 1, 1, 0]),
        ("city:23", [0, 0, 0, 2, 3]),
        ("buy", [0, 0, 1, 1, 1]),
    ] {
        let mut game = arranged();
        game.settle(1, &[23]);
        game.pave(1, &[23, 18, 24]);
        game.give(1, price);
        for resource in Resource::ALL.into_iter().filter(|&one| Resources(price)[one] > 0) {
            let mut poorer = game.clone();
            poorer.pay(Seat(1), Resources::of(1, resource));
            assert_eq!(poorer.refusal(word), "catan-cannot-pay");
        }
        game.act(word);
        assert_eq!((game.held(1), game.bank), ([0; 5], Resources::BANK));
    }
}

#[test]
fn buildings_keep_their_distance_and_roads_stop_at_anothers_building() {
    let mut game = arranged();
    game.settle(1, &[23]);
    game.settle(2, &[30]);
    game.pave(1, &[23, 18, 24, 30]);
    game.give(1, [5; 5]);
    for (word, code) in [
        ("settlement:18", "catan-too-close"),
        ("settlement:24", "catan-too-close"),
        ("settlement:30", "catan-taken"),
        ("settlement:0", "catan-no-road-there"),
        ("city:30", "catan-no-settlement-there"),
        ("road:18-23", "catan-taken"),
        ("road:30-35", "catan-road-not-joined"),
        ("road:0-3", "catan-road-not-joined"),
    ] {
        assert_eq!(game.refusal(word), code, "{word}");
    }
    game.act("road:19-24 settlement:19 city:19");
    assert_eq!(game.points(Seat(1)), 3);
}

#[test]
fn pieces_run_out_and_a_city_gives_its_settlement_back() {
    let mut game = arranged();
    game.settle(1, &[0, 1, 2, 51, 52]);
    game.pave(1, &[21, 27, 33, 38, 43, 39, 34, 29, 23, 18, 24, 30, 36, 31, 25, 20]);
    game.give(1, [9; 5]);
    assert_eq!(
        ["road:15-20", "settlement:20"].map(|word| game.refusal(word)),
        ["catan-no-piece"; 2]
    );
    game.act("city:0 settlement:20");

    let mut game = arranged();
    game.found_cities(1, &[0, 1, 2, 51]);
    game.settle(1, &[52]);
    game.give(1, [9; 5]);
    assert_eq!(game.refusal("city:52"), "catan-no-piece");
}

#[test]
fn trade_is_at_the_seats_best_rate_and_needs_a_card_in_the_bank() {
    for (nodes, wood, ore) in [(&[][..], 4, 4), (&[38], 3, 3), (&[21], 2, 4), (&[27, 43], 2, 3)] {
        let mut game = arranged();
        game.settle(1, nodes);
        game.settle(2, &[48]);
        game.give(1, [0, 2 * wood - 1, 0, 0, ore]);
        game.give(2, [18, 0, 0, 0, 0]);
        game.act("trade:wood>brick");
        assert_eq!(game.refusal("trade:wood>wool"), "catan-too-few-to-trade");
        assert_eq!(game.refusal("trade:ore>brick"), "catan-bank-is-short");
        game.act("trade:ore>wool");
        assert_eq!(game.held(1), [1, wood - 1, 1, 0, 0]);
    }
}

#[test]
fn the_longest_road_takes_five_and_stays_on_a_tie() {
    let mut game = arranged();
    game.pave(2, &[0, 3, 7, 11, 16]);
    assert_eq!(game.longest_road, None);
    game.pave(2, &[16, 21]);
    game.pave(1, &[29, 35, 30, 24, 18]);
    game.give(1, [2, 2, 0, 0, 0]);
    game.act("road:18-23");
    assert_eq!((game.longest_road, game.points(Seat(2))), (Some(Seat(2)), 2));
    game.act("road:23-29");
    assert_eq!((game.longest_road, game.player(Seat(1)).road_length), (Some(Seat(1)), 6));
}

#[test]
fn a_settlement_cuts_a_road() {
    let [third, fourth] = [[2, 6, 10, 15, 20, 26], [47, 51, 48, 52, 49, 53]];
    for (road, rivals, holder) in [
        (&[3, 7, 11, 16, 21, 27, 33][..], &[][..], None),
        (&[3, 7, 11, 16, 21, 27, 33], &[third], Some(Seat(3))),
        (&[3, 7, 11, 16, 21, 27, 33], &[third, fourth], None),
        (&[4, 0, 3, 7, 11, 16, 21], &[third, fourth], Some(Seat(2))),
    ] {
        let mut game = arranged();
        game.pave(2, road);
        (3..).zip(rivals).for_each(|(seat, road)| game.pave(seat, road));
        game.pave(1, &[22, 16]);
        game.give(1, Resources::SETTLEMENT.0);
        game.act("settlement:16");
        assert_eq!(game.longest_road, holder);
    }
}

#[test]
fn a_seat_wins_only_on_its_own_turn() {
    let mut game = arranged();
    game.found_cities(2, &[0, 1, 2, 51]);
    game.deal(2, Card::Point);
    game.deal(2, Card::Point);
    game.act("end");
    assert_eq!((game.winner(), game.public_points(Seat(2))), (Some(Seat(2)), 8));
    assert_eq!((&*game.listed(), game.refusal("roll")), ("", "game-is-over"));
}

#[test]
fn after_a_thousand_turns_the_most_points_win() {
    for (cards, winner) in [(0, None), (1, Some(Seat(3)))] {
        let mut game = Game::new(4, 0);
        (0..cards).for_each(|_| game.deal(3, Card::Point));
        let mut turns = 0;
        while let Some(lowest) = game.legal_moves().next() {
            turns += u16::from(lowest == Move::End);
            game.play(lowest);
        }
        assert_eq!((turns, game.winner()), (1000, winner));
    }
}
