use std::time::Duration;

use tournoi_base::{Locale, message};
use tournoi_core::{Entrant, Fixture, GameContext, GameRecord, Played, Ply, Position};
use tournoi_runner::table::{Hint, why_no_hint};
use tournoi_views::api::games::GameInFull;
use tournoi_views::api::tables::{
    HintView, LegalMove, RecentMove, TablePhase, TableSeat, TableView,
};
use tournoi_views::seats;

use super::games;
use crate::call::Call;
use crate::refusal::Result;
use crate::state::tables::{Phase, Score, Seating, Table, TableGame};
use crate::text::PageWords;

/// The game so far, as the person saw it.
#[derive(Default)]
struct Seen {
    moves: Vec<i32>,
    latest: Option<Ply>,
    latest_notation: Option<String>,
    previous_svg: Option<String>,
    passed: bool,
    recent: Vec<RecentMove>,
}

/// As the person sees it. It waits for up to `patience`, if a bot is thinking.
pub(crate) fn table(call: &Call, table: &Table, patience: Duration) -> Result<TableView> {
    let current = table.current(patience);
    let seating = &table.seating;
    let own_seat = current.seat();
    let rules = seating.settings.rules()?;
    let opening = seating.settings.opening(&current.fixture).len();
    let mut position = rules.start(current.fixture.game_seed)?;
    let seen = follow(call.locale, &mut *position, &current, opening)?;
    let person = Entrant::person(call.locale.say("you").to_string());
    let bots = seating.opponents.iter().map(|one| one.bot.clone());
    let entrants = Vec::from_iter([person].into_iter().chain(bots));
    let (phase, game) = match &current.phase {
        Phase::Person => (TablePhase::Yours, None),
        Phase::Bot => (TablePhase::Thinking, None),
        Phase::Broken => (TablePhase::Broken, None),
        Phase::Over(played) => {
            (current.outcome(played), Some(finished(seating, &entrants, &current, played)?))
        }
    };
    let is_yours = phase == TablePhase::Yours;
    let legal = position.legal_moves()?.into_iter().filter(|_| is_yours);
    let show_hint = |Hint { number, depth }| -> Result<_> {
        Ok(HintView { number, notation: position.move_text(number)?, depth })
    };
    let narrator = position.narrator().filter(|_| is_yours);
    // In the end the hands are laid down, so that the picture's points are the score.
    let viewer = Some(own_seat).filter(|_| game.is_none() || position.narrator().is_none());
    let Score { wins, losses, draws } = current.score;
    Ok(TableView {
        id: table.id,
        contest: call.contest_by_id(seating.contest)?.name,
        opponent: entrants[1].name.clone(),
        seat: own_seat,
        seats: seats(&*position, &entrants, &current),
        phase,
        opening,
        can_undo: is_yours && current.can_undo,
        can_hint: why_no_hint(rules).is_none(),
        hint: current.hint.map(show_hint).transpose()?,
        moves: seen.moves,
        board: position.view(own_seat)?,
        svg: position.svg_for(viewer, seen.latest)?,
        previous_svg: seen.previous_svg,
        passed: seen.passed,
        latest: seen.latest_notation,
        recent: seen.recent,
        task: narrator.map(|narrator| narrator.task().text(call.locale)),
        legal_moves: legal
            .map(|number| legal_move(call.locale, &*position, number))
            .collect::<Result<_>>()?,
        wins,
        losses,
        draws,
        game,
    })
}

/// Plays the game's moves in `position`.
fn follow(
    t: Locale,
    position: &mut dyn Position,
    game: &TableGame,
    opening: usize,
) -> Result<Seen> {
    let own_seat = game.seat();
    let mut seen = Seen::default();
    let mut recent = Vec::new();
    for (ply, &number) in game.moves.iter().enumerate() {
        let seat = position.to_move()?;
        if seat == own_seat {
            // A game with a narrator says what its forced move was, such as a roll.
            seen.passed = position.pass()?.is_some() && position.narrator().is_none();
        }
        let is_last_answer = ply + 1 == game.moves.len() && ply >= opening && seat != own_seat;
        if is_last_answer && game.fixture.players.len() == 2 {
            seen.previous_svg = Some(position.svg_for(Some(own_seat), seen.latest)?);
        }
        (seen.latest, seen.latest_notation) = (None, None);
        if !position.hidden_from(number)?.contains(&own_seat) {
            seen.latest = Some(Ply { seat, number });
            seen.latest_notation = Some(position.move_text(number)?);
            seen.moves.push(number);
        }
        let story = position.narrator().and_then(|one| one.story(Some(own_seat), number));
        recent.push((ply, seat, story, seen.latest_notation.clone()));
        let was_own_turn = position.turn_of()? == own_seat;
        position.play(number)?;
        if was_own_turn && position.ending()?.is_none() && position.turn_of()? != own_seat {
            recent.clear();
        }
    }
    for (ply, seat, story, notation) in recent {
        let deed = match notation {
            Some(notation) => seats::deed(story, &t.notation(&notation)),
            None => story.unwrap_or_else(|| message!("deed-in-secret")),
        };
        let stand_in = game.stand_ins.iter().any(|one| one.plays(seat, ply));
        seen.recent.push(RecentMove { seat, text: deed.text(t), stand_in });
    }
    Ok(seen)
}

fn seats(position: &dyn Position, entrants: &[Entrant], game: &TableGame) -> Vec<TableSeat> {
    let (points, places) = match &game.phase {
        Phase::Over(played) => (played.score.clone(), Some(played.places(entrants.len()))),
        _ => (position.narrator().map(|narrator| narrator.points(Some(game.seat()))), None),
    };
    let seat = |(index, &entrant): (usize, &usize)| {
        let stand_in = game.stand_ins.iter().find(|one| usize::from(one.seat) == index + 1);
        TableSeat {
            name: entrants[entrant].name.clone(),
            points: points.as_ref().map(|points| points[index]),
            place: places.as_ref().map(|places| places[index]),
            forfeit: stand_in.map(|one| one.kind),
        }
    };
    game.fixture.players.iter().enumerate().map(seat).collect()
}

fn legal_move(t: Locale, position: &dyn Position, number: i32) -> Result<LegalMove> {
    let button = position.narrator().and_then(|narrator| narrator.button(number));
    Ok(LegalMove {
        number,
        notation: position.move_text(number)?,
        label: button.as_ref().map(|button| button.label.text(t)),
        heading: button.and_then(|button| button.heading).map(|heading| heading.text(t)),
    })
}

fn finished(
    seating: &Seating,
    entrants: &[Entrant],
    game: &TableGame,
    played: &Played,
) -> Result<GameInFull> {
    // As in any game that is not stored.
    let fixture = Fixture { id: 0, ..game.fixture.clone() };
    let record = GameRecord { fixture, played: played.clone() };
    games::in_full(GameContext::friendly(&seating.settings, entrants), &record, |seat| {
        let bot = game.fixture.players[usize::from(seat) - 1].checked_sub(1);
        bot.is_some_and(|bot| seating.opponents[bot].shows_logs)
    })
}
