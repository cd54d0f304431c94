use std::time::Duration;

use tournoi_core::{Entrant, Fixture, GameContext, GameRecord, Played, Ply};
use tournoi_runner::table::Hint;
use tournoi_views::api::games::GameInFull;
use tournoi_views::api::tables::{HintView, LegalMove, TablePhase, TableView};

use super::games;
use crate::call::Call;
use crate::refusal::Result;
use crate::state::tables::{Phase, Score, Seating, Table};

/// As the person sees it. It waits for up to `patience`, if the bot is thinking.
pub(crate) fn table(call: &Call, table: &Table, patience: Duration) -> Result<TableView> {
    let current = table.current(patience);
    let seating = &table.seating;
    let own_seat = current.seat();
    let fixture = current.fixture.clone();
    let viewer = Some(own_seat);
    let opening = seating.settings.opening(&fixture).len();
    let mut position = seating.settings.rules()?.start(fixture.game_seed)?;
    let mut seen = Vec::new();
    let (mut latest, mut notation) = (None, None);
    let mut previous_svg = None;
    let mut passed = false;
    for (count, &number) in (1..).zip(&current.moves) {
        let seat = position.to_move()?;
        if seat == own_seat {
            passed = position.pass()?.is_some();
        }
        if count == current.moves.len() && count > opening && seat != own_seat {
            previous_svg = Some(position.svg_for(viewer, latest)?);
        }
        (latest, notation) = (None, None);
        if !position.hidden_from(number)?.contains(&own_seat) {
            (latest, notation) = (Some(Ply { seat, number }), Some(position.move_text(number)?));
            seen.push(number);
        }
        position.play(number)?;
    }
    let (phase, game) = match current.phase {
        Phase::Person => (TablePhase::Yours, None),
        Phase::Bot => (TablePhase::Thinking, None),
        Phase::Broken => (TablePhase::Broken, None),
        Phase::Over(played) => {
            let phase = match played.winner {
                None => TablePhase::Drawn,
                Some(winner) if winner == own_seat => TablePhase::Won,
                Some(_) => TablePhase::Lost,
            };
            (phase, Some(finished(call, seating, fixture, played)?))
        }
    };
    let legal = position.legal_moves()?.into_iter().filter(|_| phase == TablePhase::Yours);
    let show_hint = |Hint { number, depth }| -> Result<_> {
        Ok(HintView { number, notation: position.move_text(number)?, depth })
    };
    let Score { wins, losses, draws } = current.score;
    Ok(TableView {
        id: table.id,
        contest: call.contest_by_id(seating.contest)?.name,
        opponent: seating.bot.name.clone(),
        seat: own_seat,
        phase,
        opening,
        can_undo: phase == TablePhase::Yours && current.can_undo,
        can_hint: !seating.settings.rules()?.hides(),
        hint: current.hint.map(show_hint).transpose()?,
        moves: seen,
        board: position.view(own_seat)?,
        svg: position.svg_for(viewer, latest)?,
        previous_svg,
        passed,
        latest: notation,
        legal_moves: legal
            .map(|number| Ok(LegalMove { number, notation: position.move_text(number)? }))
            .collect::<Result<_>>()?,
        wins,
        losses,
        draws,
        game,
    })
}

fn finished(
    call: &Call,
    seating: &Seating,
    fixture: Fixture,
    played: Played,
) -> Result<GameInFull> {
    let entrants = [Entrant::person(call.locale.say("you").to_string()), seating.bot.clone()];
    // As in any game that is not stored.
    let record = GameRecord { fixture: Fixture { id: 0, ..fixture }, played };
    games::in_full(GameContext::friendly(&seating.settings, &entrants), &record, |_| {
        seating.shows_logs
    })
}
