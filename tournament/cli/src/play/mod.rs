//! The people at a table, in the terminal.

mod commentary;
mod console;
pub mod record;

use anyhow::Result;
use tournoi_base::{Locale, message};
use tournoi_core::referee::Referee;
use tournoi_core::{Bot, Failure, Fixture, Game, GameContext, GameRecord};
use tournoi_runner::RunError;
use tournoi_runner::table::{Decision, Hint, People, Prompt};
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::game::GameView;

use crate::output::{join, safe};
use commentary::Commentary;
use console::{Console, Tone};
use record::Record;

const HELP: &str = "Type a move, or: rules, hint, undo, board, quit.";

pub struct Terminal<'a> {
    context: GameContext<'a>,
    commentary: Commentary,
    record: Option<Record>,
    /// Each entrant's wins, then the draws.
    score: [u32; 3],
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

    fn end_game(&mut self, record: GameRecord, after: Option<Failure>) -> Result<bool, RunError> {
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
        console.say(Tone::Plain, &format!("{}. {HELP}", game.title()))?;
        let commentary = Commentary {
            game,
            game_seed: 0,
            console,
            names: Default::default(),
            alone: None,
            told: None,
        };
        Ok(Self { context, commentary, record, score: [0; 3], error: None })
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
        let names = [0, 1].map(|seat| self.name(fixture.players[seat]));
        let title = format!(
            "\nGame {}: {} (player 1) against {} (player 2)",
            fixture.id, names[0], names[1]
        );
        let has_bot = self.context.entrants[1].bot != Bot::Person;
        let alone = has_bot.then_some(1 + fixture.players[0] as u8);
        self.commentary = Commentary {
            game_seed: fixture.game_seed,
            names,
            alone,
            told: None,
            ..self.commentary
        };
        self.commentary.console.say(Tone::Strong, &title)
    }

    fn converse(&mut self, Prompt { moves, can_undo, hint }: &Prompt) -> Result<Decision> {
        let Commentary { game, game_seed, console, .. } = self.commentary;
        let referee = Referee::new(game.start(game_seed)?, moves)?;
        let position = referee.position();
        match *hint {
            Some(Hint { number, depth }) => {
                let hint =
                    message!("hint-is", depth = depth).with("move", position.move_text(number)?);
                console.say(Tone::Plain, &hint.to_string())?;
            }
            None => self.commentary.show(moves)?,
        }
        let seat = position.to_move()?;
        let legal_moves = position.legal_moves()?;
        let legal = legal_moves
            .iter()
            .map(|&legal| position.move_text(legal))
            .collect::<Result<Vec<_>, _>>()?;
        let question = format!(
            "{} (player {seat}), your move [{}]:",
            self.commentary.names[usize::from(seat) - 1],
            join(&legal, " ")
        );
        loop {
            let Some(answer) = console.ask(Tone::Seat(seat), &question)? else {
                return Ok(Decision::Leave);
            };
            // A plugin's notation may use any of these words.
            let is_move = legal.iter().any(|text| text.to_lowercase() == answer);
            match if is_move { "move" } else { &*answer } {
                "" => {}
                "q" | "quit" | "exit" => return Ok(Decision::Leave),
                "?" | "help" => console.say(Tone::Plain, HELP)?,
                "r" | "rules" => console
                    .say(Tone::Plain, &format!("\n{}\n", game.description(Locale::of_process())))?,
                "board" => self.commentary.draw(position)?,
                "h" | "hint" if game.hides() => {
                    console.say(Tone::Warning, &message!("hint-would-tell").to_string())?
                }
                "h" | "hint" => return Ok(Decision::Hint),
                "u" | "undo" if *can_undo => return Ok(Decision::Undo),
                "u" | "undo" => {
                    console.say(Tone::Warning, &message!("nothing-to-undo").to_string())?
                }
                _ => match game.parse_move(&answer) {
                    Ok(number) if legal_moves.contains(&number) => {
                        // At once, since the bot may think for minutes.
                        self.commentary.show(&[&moves[..], &[number]].concat())?;
                        return Ok(Decision::Play(number));
                    }
                    Ok(number) => console.say(
                        Tone::Warning,
                        &format!("That is illegal: {}.", position.why_illegal(number)?),
                    )?,
                    Err(why) => console.say(Tone::Warning, &format!("{why}. {HELP}"))?,
                },
            }
        }
    }

    /// Gives whether the people want another game.
    fn conclude(&mut self, record: GameRecord, after: Option<Failure>) -> Result<bool> {
        let console = self.commentary.console;
        self.commentary.show(&record.played.moves)?;
        for log in Log::all_of(&Shell::here(None), self.context, &record)? {
            console.say(Tone::Plain, &format!("\n{}\n", log.text()))?;
        }
        if let Some(failure) = after {
            console.say(
                Tone::Warning,
                &format!("The bot failed in game_over, and starts afresh: {}", failure.reason),
            )?;
        }
        let winner = record.played.winner.map(|seat| record.fixture.players[usize::from(seat) - 1]);
        self.score[winner.unwrap_or(2)] += 1;
        let game = GameView::new(self.context, record);
        console.say(Tone::Strong, &safe::line(&game.ending()))?;
        if let Some(record) = &mut self.record {
            record.add(game)?;
        }
        let [first, second, drawn] = self.score;
        console.say(
            Tone::Plain,
            &format!(
                "Games won: {} {first}, {} {second}. Drawn: {drawn}.",
                self.name(0),
                self.name(1)
            ),
        )?;
        console.agrees("Another game, with seats swapped? [Y/n]")
    }
}
