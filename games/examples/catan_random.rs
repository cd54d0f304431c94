//! Plays random games of Catan with four seats, for `bench/run.py catan`. Its argument is their
//! number. It prints the seconds and the moves that they took.

use std::time::Instant;

use tournoi_games::Random;
use tournoi_games::catan::Game;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games: u64 = std::env::args().nth(1).ok_or("give the number of games")?.parse()?;
    let (began, mut moves) = (Instant::now(), 0_u64);
    for seed in 0..games {
        let (mut game, mut random) = (Game::new(4, seed), Random::new(seed));
        while let Some(chosen) = random.pick(game.legal_moves()) {
            game.play(chosen);
            moves += 1;
        }
    }
    println!("{} {moves}", began.elapsed().as_secs_f64());
    Ok(())
}
