//! Judges a group's own `awale.py`, one function at a time.
//!
//! The judge is `tournoi_audit.py`, run as a bot beside the group's files. It is no part of the
//! runtime, so a contest that keeps an older runtime gets the same verdicts.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use tournoi_base::{Message, message};
use tournoi_core::check::{Difference, FunctionVerdict};
use tournoi_core::{Game, GameError, Position, awkward};
use tournoi_games::Random;
use tournoi_host::{Error, Instance, Program, Question, Setup};
use tournoi_intake::Bundle;

use crate::RunError;
use crate::loader::BundleSources;

const AUDITED_GAMES: usize = 12;
/// On the bot's clock.
const TIME: Duration = Duration::from_secs(5);
const JUDGE: &str = include_str!("../../../bot-sdk/python/tournoi_audit.py");
/// A name that no group's file has.
const JUDGE_FILE: &str = "tournoi_judge_of_awale.py";
const ENTRY_POINT: &str = r#"
def ia(board, player):
    import json, os, time
    # Some files pause to animate a move.
    time.sleep = lambda seconds: None
    steps = json.loads(STEPS)
    import awale
    verdicts = [
        {"function": name, "difference": found and found._asdict()}
        for name, found in audit(awale, steps).items()
    ]
    os.write(2, f"\n{json.dumps(verdicts)}".encode())
    return 0
"#;

/// A board, who moves, their move, and the next board.
type Step = (Vec<i32>, u8, i32, Vec<i32>);

/// What the judge prints for one function. The group's code runs beside it, so none of it is a code.
#[derive(Deserialize)]
struct PrintedVerdict {
    function: String,
    difference: Option<PrintedDifference>,
}

#[derive(Deserialize)]
struct PrintedDifference {
    call: String,
    gives: String,
    expected: String,
    is_endless: bool,
}

impl From<PrintedVerdict> for FunctionVerdict {
    fn from(PrintedVerdict { function, difference }: PrintedVerdict) -> Self {
        let difference =
            difference.map(|PrintedDifference { call, gives, expected, is_endless }| {
                let gives = if is_endless {
                    message!("python-endless-loop")
                } else {
                    Message::Verbatim(gives)
                };
                Difference { call, gives, expected }
            });
        Self { function, difference }
    }
}

/// `folder` holds `awale.py`; without it, the entry file's does. The inner error is why the file
/// could not be judged, by its own fault.
pub(crate) fn run(
    game: &dyn Game,
    bot: &Program,
    mut setup: Setup,
    bundle: &Bundle,
    folder: Option<&str>,
) -> Result<Result<Vec<FunctionVerdict>, Message>, RunError> {
    let runtime = bot.python_runtime().ok_or_else(|| RunError::Host(message!("no-python-bot")))?;
    let home = bundle.files.first().and_then(|(entry, _)| Path::new(entry).parent());
    let path = folder.map(Path::new).or(home).unwrap_or(Path::new("")).join(JUDGE_FILE);
    let steps = serde_json::to_string(&steps(game)?)
        .map_err(|why| RunError::Host(Message::verbatim(why)))?;
    let source = format!("{JUDGE}\nSTEPS = '{steps}'\n{ENTRY_POINT}");
    let mut files = vec![(path.to_string_lossy().into_owned(), source.into_bytes())];
    files.extend(bundle.files.iter().cloned());
    let judge = Arc::new(Bundle { files, function: None });

    setup.limits.move_time = TIME;
    setup.limits.game_time = None;
    setup.limits.real_time = setup.limits.start_real_time.max(10 * TIME);
    let judged = runtime.program(&judge.encode(), Arc::new(BundleSources(judge)), &setup).and_then(
        |program| {
            let mut instance = Instance::new(&program, &setup);
            instance.start()?;
            let history = std::iter::empty();
            instance.ask(Question { board: &[], player: 1, legal_moves: &[], history })?;
            Ok(instance.output())
        },
    );
    match judged {
        Ok(output) => {
            let printed: Option<Vec<PrintedVerdict>> =
                output.lines().rev().find_map(|line| serde_json::from_str(line).ok());
            let verdicts = printed.map(|all| all.into_iter().map(Into::into).collect());
            Ok(verdicts.ok_or_else(|| message!("output-replaced")))
        }
        Err(Error::Bot(fault)) => {
            Ok(Err(match fault.place.filter(|place| !place.contains(JUDGE_FILE)) {
                Some(place) => message!("at-place", place = place, why = fault.cause.reason()),
                None => fault.cause.reason(),
            }))
        }
        Err(Error::Host(error)) => Err(error.into()),
    }
}

/// Random games, then every move of each awkward position.
fn steps(game: &dyn Game) -> Result<Vec<Step>, GameError> {
    let mut steps = Vec::new();
    let mut random = Random::new(0);
    for _ in 0..AUDITED_GAMES {
        let mut position = game.start(0)?;
        while let Some(chosen) = random.pick(position.legal_moves()?.into_iter()) {
            steps.push(step(&mut *position, chosen)?);
        }
    }
    for found in awkward::positions(game)? {
        let reach = || {
            let mut position = game.start(0)?;
            found.moves.iter().try_for_each(|&number| position.play(number)).map(|()| position)
        };
        for legal in reach()?.legal_moves()? {
            steps.push(step(&mut *reach()?, legal)?);
        }
    }
    Ok(steps)
}

fn step(position: &mut dyn Position, number: i32) -> Result<Step, GameError> {
    let seat = position.to_move()?;
    let before = position.view(seat)?;
    position.play(number)?;
    Ok((before, seat, number, position.view(seat)?))
}
