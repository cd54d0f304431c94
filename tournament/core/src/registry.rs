//! The built-in games.

use std::marker::PhantomData;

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
];

/// The game with this name, in any case and with or without its accent.
pub fn find(name: &str) -> Result<&'static dyn Game, GameError> {
    let plain = name.to_lowercase().replace('é', "e").replace("othello-8", "othello");
    GAMES.iter().copied().find(|game| game.name() == plain).ok_or_else(|| {
        let known: Vec<&str> = GAMES.iter().map(|game| game.name()).collect();
        GameError(format!("there is no game named {name:?}; the games are: {}", known.join(", ")))
    })
}
