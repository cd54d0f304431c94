//! Showing a private tournament, one step at a time.

use axum::Json;
use axum::extract::Path;
use tournoi_base::message;
use tournoi_contest::reveal::{Reveal, Revealed};
use tournoi_contest::{Edition, EditionState};
use tournoi_views::api::reveal::{RevealChange, RevealView};
use tournoi_views::bracket::BracketView;

use crate::call::Call;
use crate::refusal::{Refusal, Result};

/// What has been revealed of a tournament. It is the same for everyone.
#[utoipa::path(get, path = "/tournaments/{tournament}/reveal", tag = "reveal", responses((status = OK, body = RevealView)))]
pub(crate) async fn show(call: Call, Path(tournament): Path<u64>) -> Result<Json<RevealView>> {
    let edition = call.edition_even_if_private(tournament)?;
    let results = call.results(&edition)?;
    let reveal = reveal_of(&edition);
    let steps = match edition.state {
        EditionState::Finished => reveal.steps(&results.tournament, &results.tallies),
        _ => 0,
    };
    let Revealed { standings, bracket } = reveal.revealed(&results.tournament, &results.tallies);
    Ok(Json(RevealView {
        tournament,
        state: edition.state,
        private: edition.is_private(),
        order: reveal.order,
        step: if reveal.is_complete { steps } else { reveal.step },
        steps,
        standings,
        bracket: bracket.map(|bracket| BracketView::new(&results.tournament, bracket)),
        game: reveal.games.last().copied().filter(|_| reveal.is_showing_game),
    }))
}

/// Organiser: shows more of a tournament, or less, or one of its games.
#[utoipa::path(put, path = "/tournaments/{tournament}/reveal", tag = "reveal", responses((status = OK, body = RevealView)))]
pub(crate) async fn change(
    call: Call,
    Path(tournament): Path<u64>,
    Json(change): Json<RevealChange>,
) -> Result<Json<RevealView>> {
    apply(&call, tournament, change)?;
    show(call, Path(tournament)).await
}

fn apply(call: &Call, tournament: u64, change: RevealChange) -> Result<()> {
    let before = call.organised_edition(tournament)?;
    let is_finished = before.state == EditionState::Finished;
    let results = call.results(&before)?;
    if change.step > Some(0) && !is_finished {
        return Err(Refusal::conflict(message!("reveal-needs-the-end")));
    } else if let Some(id) = change.game
        && call.visible_game(id)?.tournament.id != tournament
    {
        return Err(Refusal::invalid(message!("game-of-other-tournament", id = id)));
    }

    let _lock = call.app.lock_changes();
    let edition = call.organised_edition(tournament)?;
    let mut reveal = reveal_of(&edition);
    reveal.set_order(change.order.unwrap_or(reveal.order), &results.tournament)?;
    if let Some(step) = change.step {
        reveal.go_to(step, reveal.steps(&results.tournament, &results.tallies))?;
    }
    reveal.is_complete |= change.all;
    change.game.into_iter().for_each(|id| reveal.show_game(id));
    call.app.writer.set_reveal(tournament, &reveal)?;

    let id = call.db.history(edition.contest)?.label(tournament);
    match (edition.is_private(), reveal.is_complete) {
        (true, true) => call.did(edition.contest, message!("changed-revealed", id = id))?,
        (false, false) => call.did(edition.contest, message!("changed-hidden", id = id))?,
        _ => call.app.progressed(edition.contest),
    }
    Ok(())
}

fn reveal_of(edition: &Edition) -> Reveal {
    edition.reveal.clone().unwrap_or(Reveal { is_complete: true, ..Reveal::default() })
}
