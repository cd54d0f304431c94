//! Follows games of Catan that are played elsewhere, for `bench/run.py catanatron`.
//!
//! It first prints each tile's nodes. Then it reads a step a line, and answers with the position
//! as one line of JSON. A step is one of:
//!
//! - `new SEATS`, then 19 tiles such as `ore:8`, then 9 harbours such as `wool:0-3`. The desert and
//!   the 3:1 harbours have the resource `none`;
//! - a move, then its luck if it has any: `city:12`, `roll 3 4`, `buy knight` or `steal:2 ore`.

use std::error::Error;

use tournoi_games::catan::{
    Card, Game, Harbour, Land, Layout, Luck, MAX_SEATS, MIN_SEATS, Move, Resource, Seat, Tile,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let corners: Vec<_> = Tile::all().map(|tile| tile.nodes().map(|node| node.index())).collect();
    println!("{corners:?}");
    let mut game = Game::new(MAX_SEATS, 0);
    for line in std::io::stdin().lines() {
        let line = line?;
        let words: Vec<&str> = line.split_whitespace().collect();
        step(&mut game, &words).map_err(|error| format!("{line}: {error}"))?;
        println!("{}", describe(&game));
    }
    Ok(())
}

fn step(game: &mut Game, words: &[&str]) -> Result<()> {
    let (&first, rest) = words.split_first().ok_or("the line is empty")?;
    if first == "new" {
        *game = new_game(rest)?;
        return Ok(());
    }
    let explain = |reason| format!("{reason:?}");
    let chosen: Move = first.parse().map_err(explain)?;
    let luck = match (chosen, rest) {
        (Move::Roll, [one, other]) => Luck::Dice([one.parse()?, other.parse()?]),
        (Move::Buy, [name]) => {
            Luck::Drawn(Card::ALL.into_iter().find(|card| card.name() == *name).ok_or("no card")?)
        }
        (Move::Steal(_), [name]) => Luck::Stolen(resource(name).ok_or("no resource")?),
        _ => {
            game.play(game.legal_move(chosen.number()).map_err(explain)?);
            return Ok(());
        }
    };
    Ok(game.play_with(chosen, luck).map_err(explain)?)
}

fn resource(name: &str) -> Option<Resource> {
    Resource::ALL.into_iter().find(|resource| resource.name() == name)
}

fn new_game(words: &[&str]) -> Result<Game> {
    let seats = words.first().ok_or("the seats are missing")?.parse()?;
    if !(MIN_SEATS..=MAX_SEATS).contains(&seats) {
        return Err("there must be 3 or 4 seats".into());
    }
    let (mut lands, mut harbours) = (Vec::new(), Vec::new());
    for word in &words[1..] {
        let (name, detail) = word.split_once(':').ok_or("a colon is missing")?;
        match format!("road:{detail}").parse() {
            Ok(Move::Road(edge)) => harbours.push(Harbour { edge, resource: resource(name) }),
            _ => lands.push(Land { resource: resource(name), number: detail.parse()? }),
        }
    }
    Ok(Game::on(Layout::new(lands[..].try_into()?, harbours[..].try_into()?)?, seats, 0))
}

fn describe(game: &Game) -> String {
    let each = |count: &dyn Fn(Seat) -> u8| game.seats().map(count).collect::<Vec<_>>();
    let number = |seat: Option<Seat>| seat.map_or(0, Seat::number);
    let legal: Vec<String> = game.legal_moves().map(|legal| legal.to_string()).collect();
    let hands: Vec<_> = game.seats().map(|seat| game.hand(seat).resources.0).collect();
    let fields = [
        format!(r#""to_move": {}"#, game.to_move().number()),
        format!(r#""legal": {legal:?}"#),
        format!(r#""points": {:?}"#, each(&|seat| game.points(seat))),
        format!(r#""hands": {hands:?}"#),
        format!(r#""road_lengths": {:?}"#, each(&|seat| game.player(seat).road_length)),
        format!(r#""longest_road": {}"#, number(game.longest_road)),
        format!(r#""winner": {}"#, number(game.winner())),
    ];
    format!("{{{}}}", fields.join(", "))
}
