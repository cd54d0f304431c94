//! The built-in games, and the plugins that this process has loaded.

use std::marker::PhantomData;

use parking_lot::RwLock;
use tournoi_base::message;
use tournoi_games::{awale, hexapawn, othello};

use crate::adapter::BuiltIn;
use crate::{Game, GameError};

pub const GAMES: &[&dyn Game] = &[
    &BuiltIn::<awale::Board>(PhantomData),
    &BuiltIn::<othello::Board>(PhantomData),
    &BuiltIn::<othello::Board4>(PhantomData),
    &BuiltIn::<othello::Board6>(PhantomData),
    &BuiltIn::<othello::Board10>(PhantomData),
    &BuiltIn::<hexapawn::Board>(PhantomData),
    &BuiltIn::<hexapawn::GardnerBoard>(PhantomData),
    &crate::catan::FOR_FOUR,
];

/// They last as long as the process, as the built-in games do.
static PLUGINS: RwLock<Vec<&'static dyn Game>> = RwLock::new(Vec::new());

pub fn add(plugin: &'static dyn Game) {
    PLUGINS.write().push(plugin);
}

/// The plugin with this digest, if it is loaded.
pub fn plugin(digest: &str) -> Option<&'static dyn Game> {
    let plugins = PLUGINS.read();
    plugins
        .iter()
        .copied()
        .find(|game| game.file().is_some_and(|file| file.plugin.digest == digest))
}

/// A game with its usual number of seats, from its name and any plugin's digest.
pub fn get(name: &str, digest: Option<&str>) -> Result<&'static dyn Game, GameError> {
    match digest {
        Some(digest) => {
            plugin(digest).ok_or_else(|| GameError(message!("referee-not-loaded", game = name)))
        }
        None => find(name),
    }
}

/// The same rules, for this many seats.
pub fn seated(
    game: &'static dyn Game,
    seats: impl Into<u32>,
) -> Result<&'static dyn Game, GameError> {
    let seats = seats.into();
    if u32::from(game.seats()) == seats {
        return Ok(game);
    }
    let (fewest, most) = game.seat_range().into_inner();
    let allowed = (fewest..=most).find(|&allowed| u32::from(allowed) == seats);
    allowed.and_then(|seats| game.with_seats(seats)).ok_or_else(|| {
        GameError(match fewest == most {
            true => message!("seats-fixed", game = game.name(), seats = most, asked = seats),
            false => message!(
                "seats-out-of-range",
                game = game.name(),
                fewest = fewest,
                most = most,
                asked = seats
            ),
        })
    })
}

/// The built-in game with this name, in any case and with or without its accent.
pub fn find(name: &str) -> Result<&'static dyn Game, GameError> {
    let plain = name.to_lowercase().replace('é', "e").replace("othello-8", "othello");
    GAMES.iter().copied().find(|game| game.name() == plain).ok_or_else(|| {
        let known: Vec<&str> = GAMES.iter().map(|game| game.name()).collect();
        GameError(message!("no-such-game", name = format!("{name:?}"), games = known.join(", ")))
    })
}
