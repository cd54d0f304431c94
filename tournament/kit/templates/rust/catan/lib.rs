use tournoi_bot::catan::{Move, Seat, View};

/// Builds whatever it can, on the nodes that give the most cards. Make it better!
fn ia(view: View, player: Seat) -> Move {
    let cards = view.hand.resources;
    let has_site = view.settlement_sites(player).next().is_some();
    let worth = |&chosen: &Move| match chosen {
        Move::City(node) => 200 + view.layout.odds([node]).value(),
        Move::Settlement(node) => 100 + view.layout.odds([node]).value(),
        Move::Road(edge) if !has_site => 50 + view.layout.odds(edge.nodes()).value(),
        Move::Buy | Move::Knight | Move::RoadBuilding => 40,
        Move::Trade { get, .. } if cards[get] == 0 => 30,
        Move::Robber(tile) => {
            let buildings = tile.nodes().into_iter().filter_map(|node| view.building(node));
            buildings.filter(|building| building.owner != player).count() as u32
        }
        Move::Roll | Move::End => 10,
        _ => 0,
    };
    view.legal_moves().max_by_key(worth).expect("a bot is only asked when it can move")
}

tournoi_bot::bot!(ia);

#[test]
fn plays_a_whole_game() {
    let mut game = tournoi_bot::catan::Game::new(4, 0);
    while !game.is_over() {
        let chosen = ia(game.view(game.to_move()), game.to_move());
        assert!(game.legal_moves().contains(chosen));
        game.play(chosen);
    }
}
