//! What the SDKs offer for each built-in game. A game with no row gets the starters for any game.

use tournoi_core::Game;

pub(crate) struct GameRow {
    name: &'static str,
    /// Names its module in the SDKs, and its folder among each language's templates. A game's
    /// variants share one.
    pub(crate) family: &'static str,
    /// The Rust SDK's types for its board and its move.
    pub(crate) rust_types: (&'static str, &'static str),
    /// The file that holds `ia` in the course's skeleton, if the game has one.
    pub(crate) skeleton: Option<&'static str>,
}

const fn row(
    name: &'static str,
    family: &'static str,
    rust_types: (&'static str, &'static str),
) -> GameRow {
    GameRow { name, family, rust_types, skeleton: None }
}

static ROWS: [GameRow; 8] = [
    GameRow { skeleton: Some("ia0.py"), ..row("awale", "awale", ("Board", "Pit")) },
    row("othello", "othello", ("Board", "Move")),
    row("othello-4", "othello", ("Board4", "Move<4>")),
    row("othello-6", "othello", ("Board6", "Move<6>")),
    row("othello-10", "othello", ("Board10", "Move<10>")),
    row("hexapawn", "hexapawn", ("Board", "Move")),
    row("hexapawn-gardner", "hexapawn", ("GardnerBoard", "Move")),
    row("catan", "catan", ("View", "Move")),
];

impl GameRow {
    pub(crate) fn of(game: &dyn Game) -> Option<&'static Self> {
        ROWS.iter().find(|row| !game.is_plugin() && row.name == game.name())
    }
}

/// Whether commands play this game when none is named.
pub fn is_default(game: &dyn Game) -> bool {
    !game.is_plugin() && game.name() == tournoi_core::registry::GAMES[0].name()
}

#[test]
fn every_row_is_of_a_built_in_game() {
    for row in &ROWS {
        assert_eq!(tournoi_core::registry::find(row.name).unwrap().name(), row.name);
    }
}
