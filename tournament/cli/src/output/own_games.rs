//! Games, as one of their two sides sees them.

use tournoi_views::api::games::OwnGame;

pub fn table(games: &[OwnGame]) -> String {
    let row = |one: &OwnGame| {
        vec![
            one.game.id.to_string(),
            one.opponent(),
            one.seat.to_string(),
            one.outcome().to_string(),
            one.score(),
        ]
    };
    super::table(
        &["id", "opponent", "player", "result", "score"],
        &Vec::from_iter(games.iter().map(row)),
    )
}
