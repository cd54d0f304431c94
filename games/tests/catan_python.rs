//! Holds the Python SDK's `catan.py` to these rules' own reading of a board.

use std::io::Write;
use std::process::{Command, Stdio};

use tournoi_games::Random;
use tournoi_games::catan::{Card, Edge, Game, Move, Node, Resource, Seat, Tile, View, odds};

fn name(resource: Option<Resource>) -> &'static str {
    resource.map_or("None", Resource::name)
}

fn seat(seat: Option<Seat>) -> u8 {
    seat.map_or(0, Seat::number)
}

fn nodes(nodes: impl IntoIterator<Item = Node>) -> Vec<usize> {
    nodes.into_iter().map(Node::index).collect()
}

fn edges(edges: impl Iterator<Item = Edge>) -> Vec<usize> {
    edges.map(Edge::index).collect()
}

fn details(chosen: Move) -> String {
    match chosen {
        Move::Settlement(node) | Move::City(node) => format!("node {node}"),
        Move::Road(edge) => format!("edge {edge}"),
        Move::Robber(tile) => format!("tile {tile}"),
        Move::Steal(victim) => victim.to_string(),
        Move::Discard(resource) | Move::Monopoly(resource) => resource.to_string(),
        Move::YearOfPlenty(one, other) => format!("{one}+{other}"),
        Move::Trade { give, get } => format!("{give} {get}"),
        _ => String::new(),
    }
}

/// The lines that `describe_catan.py` must print.
fn describe(view: &View, moves: &[Move], lines: &mut Vec<String>) {
    macro_rules! say {
        ($($word:expr),*) => { lines.push([$($word.to_string()),*].join(" ")) };
    }
    let list = |items: &dyn std::fmt::Debug| format!("{items:?}");
    let (me, turn_of) = (view.me.number(), view.turn_of.number());
    say!("turn", view.seat_count(), me, list(&view.phase), turn_of, view.turn, view.owed);
    let dice = list(&view.dice.unwrap_or_default());
    say!("dice", dice, u8::from(view.has_rolled), u8::from(view.has_played_card));
    say!("table", view.robber, seat(view.longest_road), seat(view.largest_army), view.deck);
    let others: Vec<u8> = (1..=view.seat_count()).filter(|&other| other != me).collect();
    say!("mine", view.points(), list(&others));
    for resource in Resource::ALL {
        let rates: Vec<u8> = view.seats().map(|seat| view.rate(seat, resource)).collect();
        say!(resource, view.hand.resources[resource], view.bank[resource], list(&rates));
    }
    for card in Card::ALL {
        say!(card.name(), view.hand.cards(card), view.hand.new_cards(card));
    }
    for seat in view.seats() {
        let (one, points) = (view.player(seat), view.public_points(seat));
        say!(seat, points, one.resource_cards, one.development_cards, one.knights);
        let pieces = [nodes(one.settlements()), nodes(one.cities()), edges(one.roads())];
        say!(one.road_length, list(&pieces[0]), list(&pieces[1]), list(&pieces[2]));
    }
    for tile in Tile::all() {
        let (land, corners) = (view.layout.land(tile), list(&nodes(tile.nodes())));
        say!("tile", tile, name(land.resource), land.number, odds::ways(land.number), corners);
    }
    for node in Node::all() {
        let (building, odds) = (view.building(node), view.layout.odds([node]));
        let is_city = u8::from(building.is_some_and(|one| one.is_city));
        let is_free = u8::from(view.free_nodes().any(|free| free == node));
        say!("node", node, seat(building.map(|one| one.owner)), is_city, is_free, odds.chance);
        let tiles = list(&node.tiles().map(Tile::index).collect::<Vec<_>>());
        say!(odds.cards(), tiles, list(&nodes(node.neighbours())), list(&edges(node.edges())));
        if let Some(harbour) = view.layout.harbour_at(node) {
            say!("edge", harbour.edge, name(harbour.resource));
        }
    }
    for edge in Edge::all() {
        say!("edge", edge, seat(view.road(edge)), list(&nodes(edge.nodes())));
    }
    for &chosen in moves {
        let (text, price) = (chosen.to_string(), list(&chosen.price().unwrap_or_default().0));
        say!(chosen.number(), text, text.split(':').next().unwrap(), price, details(chosen));
    }
}

/// Each game's first position in each phase, and then one in a hundred.
fn real_views() -> Vec<View> {
    let mut views = Vec::new();
    for seed in 0..6 {
        let (mut game, mut random) = (Game::new(3 + seed as u8 % 2, seed), Random::new(seed));
        let mut phases = Vec::new();
        while let Some(chosen) = random.pick(game.legal_moves()) {
            game.play(chosen);
            if !phases.contains(&game.phase) || random.below(100) == 0 {
                phases.push(game.phase);
                views.push(game.view(game.to_move()));
            }
        }
    }
    views
}

#[test]
fn python_reads_real_positions_and_every_move_as_rust_does() {
    let (mut input, mut expected) = (String::new(), Vec::new());
    for (index, view) in real_views().iter().enumerate() {
        let moves: Vec<Move> = match index {
            0 => Move::all().collect(),
            _ => view.legal_moves().collect(),
        };
        let numbers: Vec<i32> = moves.iter().map(|one| one.number()).collect();
        input += &format!("{:?}\n", [view.to_board(), numbers]);
        describe(view, &moves, &mut expected);
    }
    let mut python = Command::new("python3")
        .args(["-B", "tests/describe_catan.py"])
        .env("PYTHONPATH", "../bot-sdk/python")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    python.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let printed = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
    for (found, expected) in printed.lines().zip(&expected) {
        assert_eq!(found, expected);
    }
    assert_eq!(printed.lines().count(), expected.len());
}
