//! A person, as the referee's player.

use std::cell::Cell;
use std::time::{Duration, Instant};

use anyhow::Result;
use tournoi_core::{Game, Player, Ply, Position, Reference, Stop, Turn, Unplayed};

use super::console::{Console, Tone};
use crate::output::{indent, join};

pub const HELP: &str = "Type a move, or: rules, hint, undo, board, quit.";
/// A hint looks deeper until one search has taken this long.
const HINT_TIME: Duration = Duration::from_millis(150);
const MAX_HINT_DEPTH: u32 = 16;

/// Why a person stopped the game.
pub enum Wish {
    GoBackTo(Vec<i32>),
    Leave,
}

/// What the people at one game share.
pub struct Table<'a> {
    game: &'static dyn Game,
    game_seed: u64,
    console: &'a Console,
    /// In seat order.
    names: [String; 2],
    /// The person's seat, if the other is a bot's.
    alone: Option<u8>,
    opening: usize,
    /// How many moves have been announced.
    told: Cell<Option<usize>>,
    wish: Cell<Option<Wish>>,
}

pub struct Person<'a>(pub &'a Table<'a>);

impl Player for Person<'_> {
    fn choose(&mut self, turn: &Turn<'_>) -> Result<i32, Stop> {
        match self.0.converse(turn) {
            Ok(Ok(number)) => Ok(number),
            Ok(Err(wish)) => {
                self.0.wish.set(Some(wish));
                Err(Stop::Unplayed(Unplayed::Interrupted))
            }
            // As when the reader of a pipe has gone.
            Err(error) if error.is::<std::io::Error>() => {
                Err(Stop::Unplayed(Unplayed::Interrupted))
            }
            Err(error) => Err(Stop::Unplayed(Unplayed::Host(error.into()))),
        }
    }
}

impl<'a> Table<'a> {
    pub fn new(
        game: &'static dyn Game,
        game_seed: u64,
        console: &'a Console,
        names: [String; 2],
        alone: Option<u8>,
        opening: usize,
    ) -> Self {
        Self {
            game,
            game_seed,
            console,
            names,
            alone,
            opening,
            told: Cell::new(None),
            wish: Cell::new(None),
        }
    }

    pub fn take_wish(&self) -> Option<Wish> {
        self.wish.take()
    }

    /// Announces the moves that are new, each with the board that it leaves.
    pub fn show(&self, moves: &[i32]) -> Result<()> {
        let (mut position, told) =
            (self.game.start(self.game_seed)?, self.told.replace(Some(moves.len())));
        for (ply, &number) in moves.iter().enumerate() {
            let (seat, is_pass, text) =
                (position.to_move()?, position.pass()?.is_some(), position.move_text(number)?);
            let is_secret = position
                .hidden_from(number)?
                .iter()
                .any(|&other| self.alone.is_none_or(|own| own == other));
            position.play(number)?;
            if ply >= told.unwrap_or(0) {
                let deed = if is_pass {
                    "cannot move, and passes".to_owned()
                } else if is_secret {
                    "plays in secret".to_owned()
                } else {
                    format!("plays {text}")
                };
                self.console.say(
                    Tone::Seat(seat),
                    &format!("{} {deed}.", self.names[usize::from(seat) - 1]),
                )?;
                if !is_pass {
                    self.draw(&*position)?;
                }
            }
        }
        // At the start, or after an undo.
        if told.map_or(moves.is_empty(), |told| told > moves.len()) {
            self.draw(&*position)
        } else {
            Ok(())
        }
    }

    fn draw(&self, position: &dyn Position) -> Result<()> {
        let viewer = self.alone.map_or_else(|| position.to_move(), Ok)?;
        self.console
            .say(Tone::Plain, &format!("\n{}\n", indent(&position.draw_for(Some(viewer))?, "  ")))
    }

    fn converse(&self, turn: &Turn<'_>) -> Result<Result<i32, Wish>> {
        let (console, position) = (self.console, turn.position);
        let moves: Vec<i32> = turn.all_moves.iter().map(|ply| ply.number).collect();
        self.show(&moves)?;
        let legal = turn
            .legal_moves
            .iter()
            .map(|&legal| position.move_text(legal))
            .collect::<Result<Vec<_>, _>>()?;
        let question = format!(
            "{} (player {}), your move [{}]:",
            self.names[usize::from(turn.seat) - 1],
            turn.seat,
            join(&legal, " ")
        );
        loop {
            let Some(answer) = console.ask(Tone::Seat(turn.seat), &question)? else {
                return Ok(Err(Wish::Leave));
            };
            // A plugin's notation may use any of these words.
            let is_move = legal.iter().any(|text| text.to_lowercase() == answer);
            match if is_move { "move" } else { &*answer } {
                "" => {}
                "q" | "quit" | "exit" => return Ok(Err(Wish::Leave)),
                "?" | "help" => console.say(Tone::Plain, HELP)?,
                "r" | "rules" => {
                    console.say(Tone::Plain, &format!("\n{}\n", self.game.description()))?
                }
                "board" => self.draw(position)?,
                "h" | "hint" if self.game.hides() => {
                    console.say(Tone::Warning, "A hint would give the game's secrets away.")?
                }
                "h" | "hint" => console.say(Tone::Plain, &hint(position)?)?,
                "u" | "undo" => match self.last_choice(turn.all_moves, turn.seat)? {
                    Some(ply) => return Ok(Err(Wish::GoBackTo(moves[..ply].to_vec()))),
                    None => console.say(Tone::Warning, "There is no move to undo.")?,
                },
                _ => match self.game.parse_move(&answer) {
                    Ok(number) if turn.legal_moves.contains(&number) => {
                        // At once, since the bot may think for minutes.
                        return self.show(&[&moves[..], &[number]].concat()).map(|()| Ok(number));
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

    /// The latest move that a person chose: neither a pass, the opening, nor the bot's.
    fn last_choice(&self, history: &[Ply], seat: u8) -> Result<Option<usize>> {
        let (mut position, mut last) = (self.game.start(self.game_seed)?, None);
        for (ply, played) in history.iter().enumerate() {
            if ply >= self.opening
                && position.pass()?.is_none()
                && (played.seat == seat || self.alone.is_none())
            {
                last = Some(ply);
            }
            position.play(played.number)?;
        }
        Ok(last)
    }
}

fn hint(position: &dyn Position) -> Result<String> {
    let mut depth = 1;
    loop {
        let (began, best) = (Instant::now(), position.search(Reference::AlphaBeta(depth))?);
        if began.elapsed() >= HINT_TIME || depth == MAX_HINT_DEPTH {
            return Ok(format!(
                "Hint: {}, looking {depth} moves ahead.",
                position.move_text(best)?
            ));
        }
        depth += 1;
    }
}
