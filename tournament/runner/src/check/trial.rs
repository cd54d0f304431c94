//! Carries out one trial.

use std::time::Duration;

use parking_lot::Mutex;
use tournoi_base::{Message, message};
use tournoi_core::check::{CutOff, MoveOutput, Outcome, Plan, Trial, Tried};
use tournoi_core::pace::Timings;
use tournoi_core::referee::Referee;
use tournoi_core::{Forfeit, GameOver, Played, Player, Printed, Reference, Stop, Unplayed, Usage};
use tournoi_host::{FunctionTime, Instance, Setup};

use crate::Arena;
use crate::sandboxed::Sandboxed;
use crate::timed::Timed;

/// With a fresh instance of the arena's first entrant. Gives where a Python bot's time went too.
pub(super) fn run(
    trial: &Trial,
    arena: &Arena,
    timings: &Mutex<Timings>,
) -> Result<(Tried, Vec<FunctionTime>), Unplayed> {
    let Some((program, setup)) = arena.program(0, trial.seed) else {
        return Ok((watch(trial, arena, &mut *arena.player(0, trial.seed), timings)?, Vec::new()));
    };
    let mut bot = Sandboxed::new(Instance::new(program, &Setup { is_profiled: true, ..setup }));
    let mut tried = watch(trial, arena, &mut bot, timings)?;

    if let (Outcome::CutOff(cut), Some(at)) = (&mut tried.outcome, bot.instance.interrupted_at()) {
        (cut.place, cut.backtrace) = (at.place.clone(), at.backtrace.clone());
        cut.advice.clone_from(&at.advice);
    }
    Ok((tried, bot.instance.take_profile()))
}

fn watch(
    trial: &Trial,
    arena: &Arena,
    bot: &mut dyn Player,
    timings: &Mutex<Timings>,
) -> Result<Tried, Unplayed> {
    let mut bot = Timed::new(bot, timings);
    let outcome = match attempt(arena, trial, &mut bot) {
        // It was the opponent's turn, or the game was over.
        Err(Unplayed::Interrupted) if !bot.was_cut_off && !bot.asked.is_empty() => Outcome::Untried,
        Err(Unplayed::Interrupted) => Outcome::CutOff(CutOff {
            board: bot.asked.last().map(|asked| asked.board.clone()),
            moves: bot.moves.clone(),
            time: Duration::from_nanos(bot.usage().time_ns),
            place: None,
            backtrace: String::new(),
            advice: None,
        }),
        outcome => outcome?,
    };
    let beside_its_move = |Printed { ply, text }| {
        let asked = bot.asked.iter().find(|asked| asked.ply == ply)?;
        Some(MoveOutput { ply, board: asked.board.clone(), answer: asked.answer, output: text })
    };
    let output = bot.printed().into_iter().filter_map(beside_its_move).collect();
    Ok(Tried { outcome, output })
}

fn attempt(arena: &Arena, trial: &Trial, bot: &mut Timed<'_>) -> Result<Outcome, Unplayed> {
    let game = arena.game;
    let (start, opening, script) = match &trial.plan {
        Plan::Game { opponent } => return play_game(arena, trial, bot, *opponent),
        Plan::Start => (game.start(trial.game_seed)?, &[][..], &[][..]),
        Plan::After(moves) => (game.start(trial.game_seed)?, &moves[..], &[][..]),
        Plan::Board(board) => (game.set_up(board, trial.seat)?, &[][..], &[][..]),
        Plan::Rerun { moves, opening } => {
            (game.start(trial.game_seed)?, &moves[..*opening], &moves[*opening..])
        }
    };
    let forfeited = |forfeit: Forfeit| {
        let moves = [opening, script].concat()[..forfeit.ply].to_vec();
        Ok(Outcome::Forfeited(Box::new(forfeit), moves))
    };
    let mut referee = Referee::new(start, opening)?;
    if let Some(forfeit) = referee.seat(trial.seat, bot)? {
        return forfeited(forfeit);
    }
    let mut summary = message!("has-started");
    if matches!(trial.plan, Plan::Start) {
        return Ok(Outcome::Passed(summary));
    }
    for scripted in script.iter().map(Some).chain([None]) {
        let position = referee.position();
        if referee.awaits(trial.seat)? {
            let answer = match referee.ask(bot)? {
                Ok(number) => position.move_text(number)?,
                Err(forfeit) => return forfeited(forfeit),
            };
            summary = message!("played-in", time = Duration::from_nanos(bot.usage().time_ns))
                .with("move", answer);
        }
        if let Some(&number) = scripted {
            referee.apply(number, Usage::default())?;
        }
    }
    Ok(Outcome::Passed(summary))
}

fn play_game(
    arena: &Arena,
    trial: &Trial,
    bot: &mut Timed<'_>,
    opponent: Reference,
) -> Result<Outcome, Unplayed> {
    let game = arena.game;
    let seeds = (0..u64::from(game.seats()) - 1).map(|other| trial.seed ^ (other << 32));
    let mut others: Vec<_> = seeds.map(|seed| opponent.player(seed)).collect();
    let mut players: Vec<&mut dyn Player> = others.iter_mut().map(|one| &mut **one as _).collect();
    players.insert(usize::from(trial.seat) - 1, &mut *bot);
    let mut played = Referee::new(game.start(trial.game_seed)?, &[])?.play(&mut players)?;
    bot.note_end(&played, trial.seat);
    if let Some(forfeit) = played.forfeits.pop() {
        // A stand-in may have played on.
        played.moves.truncate(forfeit.ply);
        return Ok(Outcome::Forfeited(Box::new(forfeit), played.moves));
    }
    let summary = result_in_words(&played, trial.seat, game.seats());
    let referee = Referee::new(game.start(trial.game_seed)?, &played.moves)?;
    match arena.learning.then(|| {
        bot.game_over(&GameOver::new(trial.seat, &referee.history_for(trial.seat), &played))
    }) {
        Some(Err(Stop::Forfeit(failure))) => {
            let place = failure.place.map(|place| format!(" ({place})")).unwrap_or_default();
            Ok(Outcome::Passed(message!(
                "but-game-over-failed",
                summary = summary,
                why = failure.reason,
                place = place
            )))
        }
        Some(Err(Stop::Unplayed(unplayed))) => Err(unplayed),
        Some(Ok(false)) => Ok(Outcome::Passed(message!("and-no-game-over", summary = summary))),
        _ => Ok(Outcome::Passed(summary)),
    }
}

/// The bot's score comes first.
fn result_in_words(played: &Played, seat: u8, seats: u8) -> Message {
    let index = usize::from(seat) - 1;
    let result = match played.winner {
        _ if seats > 2 => {
            message!("placed-by", place = played.places(seats.into())[index], seats = seats)
        }
        None => message!("drew-by"),
        Some(winner) if winner == seat => message!("won-by"),
        Some(_) => message!("lost-by"),
    };
    let mut score: Vec<String> = played.score.iter().flatten().map(i32::to_string).collect();
    score.rotate_left(index);
    result.with("score", score.join("-"))
}
