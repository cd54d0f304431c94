//! The map, the shuffle and the notation.

use std::collections::BTreeSet;

use super::*;

#[test]
fn the_map_has_the_numbers_that_the_manual_gives() {
    assert_eq!(Tile(9).nodes().map(Node::index), [29, 35, 30, 24, 18, 23]);
    let edges = [0, 19, 71].map(|edge| Edge(edge).to_string());
    assert_eq!(edges, ["0-3", "12-17", "50-53"]);
    assert_eq!(Edge::all().filter(|edge| edge.is_coast()).count(), 30);
    for node in Node::all() {
        assert!(
            node.hexes().into_iter().filter_map(Tile::at).all(|tile| tile.nodes().contains(&node))
        );
        for other in Node::all() {
            let shared = node.hexes().iter().filter(|hex| other.hexes().contains(hex)).count();
            assert_eq!(Edge::between(node, other).is_some(), shared == 2);
            assert_eq!(node.neighbours().any(|one| one == other), shared == 2);
        }
    }
}

#[test]
fn every_island_has_the_standard_pieces_and_no_6_or_8_side_by_side() {
    let mut deserts = BTreeSet::new();
    for layout in (0..300).map(Layout::shuffled) {
        let lands = Vec::from_iter(Tile::all().map(|tile| layout.land(tile)));
        let count = |one| lands.iter().filter(|land| land.resource == Some(one)).count();
        assert_eq!(Resource::ALL.map(count), [3, 4, 4, 4, 3]);
        let mut numbers = Vec::from_iter(lands.iter().map(|land| land.number));
        numbers.sort_unstable();
        assert_eq!(numbers, [0, 2, 3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 9, 9, 10, 10, 11, 11, 12]);

        let is_red = |tile: &Tile| matches!(layout.land(*tile).number, 6 | 8);
        for tile in Tile::all().filter(is_red) {
            let mut around = (0..6).filter_map(|side| Tile::at(tile.hex().beside(side)));
            assert!(!around.any(|other| is_red(&other)));
        }

        let mut kinds = layout.harbours().map(|harbour| harbour.resource);
        kinds.sort_unstable();
        assert_eq!((&kinds[..4], &kinds[4..]), (&[None; 4][..], &Resource::ALL.map(Some)[..]));
        assert_eq!(Node::all().filter_map(|node| layout.harbour_at(node)).count(), 18);
        deserts.insert(Game::on(layout, 3, 0).robber);
    }
    assert_eq!(deserts.len(), 19);
}

#[test]
fn an_island_of_ones_own_is_checked() {
    let layout = Layout::shuffled(0);
    let lands: [Land; 19] = std::array::from_fn(|tile| layout.land(Tile(tile as u8)));
    let refusal = |lands, harbours| Layout::new(lands, harbours).unwrap_err().0;
    let wool = |number| [Land { resource: Some(Resource::Wool), number }; 19];
    assert!(refusal(wool(7), layout.harbours()).contains("number 7"));
    assert!(refusal(wool(8), layout.harbours()).contains("no desert"));
    assert!(refusal(lands, [Harbour { edge: Edge(19), resource: None }; 9]).contains("12-17"));
}

#[test]
fn a_move_has_one_number_and_one_word() {
    assert_eq!(Move::all().count(), 5 + 5 + 5 + 4 + 54 + 54 + 72 + 19 + 20 + 15);
    for number in (-1000..70_000).chain([i32::MIN, i32::MAX]) {
        let Some(chosen) = Move::from_number(number) else { continue };
        let word = chosen.to_string();
        assert_eq!((chosen.number(), word.to_uppercase().parse()), (number, Ok(chosen)));
        assert!(crate::list_items(&word).eq([&word]));
    }
    let words = "roads monopoly:ore steal:3 city:12 road:17-12 trade:wood>ore plenty:ore+wood";
    let numbers = words.split(' ').map(|word| word.parse::<Move>().unwrap().number());
    assert!(numbers.eq([4, 14, 33, 212, 319, 514, 614]));
    for word in ["", "road:0-1", "road:3-3", "city:54", "steal:0", "trade:ore>ore", "roll:1", "é:"]
    {
        assert!(word.parse::<Move>().is_err(), "{word}");
    }
}

#[test]
fn a_board_has_each_thing_where_the_manual_says() {
    let mut game = arranged();
    game.found_cities(3, &[23]);
    game.pave(2, &[12, 17]);
    game.deal(3, Card::Point);
    game.throw(8);
    let board = game.view(Seat(3)).to_board();
    assert_eq!(board[..15], [4, 3, 6, 1, 1, 1, 4, 4, 1, 0, 0, 0, 0, 0, 24]);
    assert_eq!(board[15..30], [19, 19, 19, 19, 17, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0]);
    assert_eq!([35, 35 + 9, 54, 63 + 23, 117 + 19].map(|index| board[index]), [5, 84, 331, 13, 2]);
    assert_eq!(board[194..], [0, 0, 0, 0, 1, 2, 2, 1, 0, 0, 0, 0, 0, 0, 0]);

    assert!(View::from_board(&board[1..]).unwrap_err().0.contains("204 or 209"));
    for (index, value) in [(0, 3), (1, 5), (2, 9), (20, 20), (44, 86), (63, 15), (117, -1)] {
        let mut wrong = board.clone();
        wrong[index] = value;
        assert!(View::from_board(&wrong).unwrap_err().0.contains(&format!("index {index} ")));
    }
}
