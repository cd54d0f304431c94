//! The people at a table, in the terminal.

mod commentary;
mod console;
pub mod record;

use anyhow::Result;
use strum::EnumString;
use tournoi_base::{Locale, Message, message};
use tournoi_core::referee::Referee;
use tournoi_core::{Bot, Failure, Fixture, Game, GameContext, GameRecord};
use tournoi_runner::RunError;
use tournoi_runner::table::{
    Decision, Hint, People, Prompt, StandIn, seat_of, why_no_hint, why_no_undo,
};
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::game::GameView;
use tournoi_views::seats;

use crate::output::{join, safe};
use commentary::Commentary;
use console::{Console, Tone};
use record::Record;

/// What a person may type instead of a move. Both languages work, whatever the locale.
#[derive(EnumString)]
enum Request {
    #[strum(serialize = "q", serialize = "quit", serialize = "exit", serialize = "quitter")]
    Quit,
    #[strum(serialize = "?", serialize = "help", serialize = "aide")]
    Help,
    #[strum(serialize = "r", serialize = "rules", serialize = "règles", serialize = "regles")]
    Rules,
    #[strum(serialize = "board", serialize = "plateau")]
    Board,
    #[strum(serialize = "h", serialize = "hint", serialize = "conseil")]
    Hint,
    #[strum(serialize = "u", serialize = "undo", serialize = "annuler")]
    Undo,
}

fn help() -> Message {
    message!("terminal-help")
}

/// `12` is short for `settlement:12`, if no other legal move ends so.
fn in_full(answer: String, legal: &[String]) -> String {
    let ends_so = |text: &&String| text.split_once(':').is_some_and(|(_, end)| end == answer);
    match Vec::from_iter(legal.iter().filter(ends_so))[..] {
        [only] if !legal.contains(&answer) => only.clone(),
        _ => answer,
    }
}

pub struct Terminal<'a> {
    context: GameContext<'a>,
    commentary: Commentary,
    record: Option<Record>,
    /// By entrant.
    wins: Vec<u32>,
    draws: u32,
    /// It made the people leave.
    error: Option<anyhow::Error>,
}

impl People for Terminal<'_> {
    fn begin_game(&mut self, fixture: &Fixture) -> Result<(), RunError> {
        self.announce(fixture).map_err(|error| self.fail(error))
    }

    fn decide(&mut self, prompt: &Prompt) -> Result<Decision, RunError> {
        self.converse(prompt).map_err(|error| self.fail(error))
    }

    fn end_game(&mut self, record: GameRecord, after: Vec<Failure>) -> Result<bool, RunError> {
        self.conclude(record, after).map_err(|error| self.fail(error))
    }
}

impl<'a> Terminal<'a> {
    pub fn new(
        context: GameContext<'a>,
        game: &'static dyn Game,
        record: Option<Record>,
    ) -> Result<Self> {
        let console = Console::new();
        console.say(Tone::Plain, format!("{}. {}", game.title(), help()))?;
        let commentary = Commentary {
            game,
            game_seed: 0,
            console,
            names: Default::default(),
            only_persons_seat: None,
            told: None,
            stand_ins: Vec::new(),
        };
        let wins = vec![0; context.entrants.len()];
        Ok(Self { context, commentary, record, wins, draws: 0, error: None })
    }

    /// Gives the error that ended the games, if it was the terminal's own.
    pub fn close(self) -> Result<()> {
        self.error.map_or(Ok(()), Err)
    }

    fn fail(&mut self, error: anyhow::Error) -> RunError {
        self.error = Some(error);
        RunError::Interrupted
    }

    fn name(&self, entrant: usize) -> String {
        safe::line(&self.context.entrants[entrant].name)
    }

    fn announce(&mut self, fixture: &Fixture) -> Result<()> {
        let names = Vec::from_iter(fixture.players.iter().map(|&entrant| self.name(entrant)));
        let in_seat = |(seat, name): (u8, _)| message!("name-in-seat", name = name, seat = seat);
        let title = seats::heading(fixture.id, (1..).zip(&names).map(in_seat).collect());
        let has_bot = self.context.entrants[1].bot != Bot::Person;
        let only_persons_seat = has_bot.then_some(seat_of(fixture, 0));
        self.commentary = Commentary {
            game_seed: fixture.game_seed,
            names,
            only_persons_seat,
            told: None,
            stand_ins: Vec::new(),
            ..self.commentary
        };
        self.commentary.console.say(Tone::Strong, format!("\n{title}"))
    }

    fn converse(&mut self, prompt: &Prompt) -> Result<Decision> {
        let Prompt { moves, can_undo, hint, stand_ins } = prompt;
        let Commentary { game, game_seed, console, .. } = self.commentary;
        let referee = Referee::new(game.start(game_seed)?, moves)?;
        let position = referee.position();
        match *hint {
            Some(Hint { number, depth }) => {
                let hint =
                    message!("hint-is", depth = depth).with("move", position.move_text(number)?);
                console.say(Tone::Plain, hint)?;
            }
            None => self.commentary.show(moves, stand_ins)?,
        }
        let seat = position.to_move()?;
        let legal_moves = position.legal_moves()?;
        let legal = legal_moves
            .iter()
            .map(|&legal| position.move_text(legal))
            .collect::<Result<Vec<_>, _>>()?;
        let question = message!(
            "terminal-your-move",
            seat = seat,
            name = self.commentary.names[usize::from(seat) - 1],
            moves = join(&legal, " ")
        );
        loop {
            let Some(answer) = console.ask(Tone::Seat(seat), &question)? else {
                return Ok(Decision::Leave);
            };
            let answer = in_full(answer, &legal);
            // A plugin's notation may use any of these words.
            let is_move = legal.iter().any(|text| text.to_lowercase() == answer);
            match answer.parse::<Request>().ok().filter(|_| !is_move) {
                Some(Request::Quit) => return Ok(Decision::Leave),
                Some(Request::Help) => console.say(Tone::Plain, help())?,
                Some(Request::Rules) => console
                    .say(Tone::Plain, format!("\n{}\n", game.description(Locale::of_process())))?,
                Some(Request::Board) => self.commentary.draw(position)?,
                Some(Request::Hint) => match why_no_hint(game) {
                    Some(why) => console.say(Tone::Warning, why)?,
                    None => return Ok(Decision::Hint),
                },
                Some(Request::Undo) if *can_undo => return Ok(Decision::Undo),
                Some(Request::Undo) => console.say(Tone::Warning, why_no_undo(game))?,
                None if answer.is_empty() && !is_move => {}
                None => match game.parse_move(&answer) {
                    Ok(number) if legal_moves.contains(&number) => {
                        self.commentary.show_own(moves, number)?;
                        return Ok(Decision::Play(number));
                    }
                    Ok(number) => console.say(
                        Tone::Warning,
                        message!("terminal-illegal", why = position.why_illegal(number)?),
                    )?,
                    Err(why) => console.say(Tone::Warning, format!("{why}. {}", help()))?,
                },
            }
        }
    }

    /// Gives whether the people want another game.
    fn conclude(&mut self, record: GameRecord, after: Vec<Failure>) -> Result<bool> {
        let console = self.commentary.console;
        self.commentary.show(&record.played.moves, &StandIn::after(&record.played.forfeits))?;
        for log in Log::all_of(&Shell::here(None), self.context, &record)? {
            console.say(Tone::Plain, format!("\n{}\n", log.text()))?;
        }
        for failure in after {
            console
                .say(Tone::Warning, message!("terminal-game-over-failed", why = failure.reason))?;
        }
        let winner = record.played.winner.map(|seat| record.fixture.players[usize::from(seat) - 1]);
        *winner.map_or(&mut self.draws, |entrant| &mut self.wins[entrant]) += 1;
        let ending = GameView::new(self.context, record.clone()).ending();
        console.say(Tone::Strong, safe::line(&ending.to_string()))?;
        if let Some(file) = &mut self.record {
            file.add(self.context, record)?;
        }
        let wins = (0..).zip(&self.wins).map(|(one, wins)| format!("{} {wins}", self.name(one)));
        let score = message!("terminal-score", wins = join(wins, ", "), draws = self.draws);
        console.say(Tone::Plain, score)?;
        console.agrees(&match self.wins.len() {
            2 => message!("terminal-another-game"),
            _ => message!("terminal-another-game-rotated"),
        })
    }
}
