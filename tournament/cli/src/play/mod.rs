//! Games in the terminal.

mod console;
mod person;
pub mod record;

use anyhow::Result;
use tournoi_core::referee::Referee;
use tournoi_core::{Fixture, Game, GameRecord, MAX_SEED, Played, Player, Tournament, Unplayed};
use tournoi_runner::Lasting;
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::game::GameView;

use crate::output::safe;
pub use console::Console;
use console::Tone;
use person::{Person, Table, Wish};
use record::Record;

/// A series of games between two entrants. The first is a person, and the second may be too.
pub struct Sitting<'a> {
    pub game: &'static dyn Game,
    pub tournament: &'a Tournament,
    pub bot: Option<Lasting<'a>>,
    pub console: &'a Console,
    pub record: Option<Record>,
}

impl Sitting<'_> {
    /// `first_seat` is the first entrant's. Seats swap after each game.
    pub fn run(mut self, first_seat: u8) -> Result<()> {
        let (console, names) = (
            self.console,
            [0, 1].map(|entrant| safe::line(&self.tournament.entrants[entrant].name)),
        );
        console.say(Tone::Plain, &format!("{}. {}", self.game.title(), person::HELP))?;
        // Each entrant's wins, then the draws.
        let mut score = [0; 3];
        for id in 1.. {
            let players =
                if (id + u64::from(first_seat)) % 2 == 0 { vec![0, 1] } else { vec![1, 0] };
            let seed = (self.tournament.settings.seed + id) & MAX_SEED;
            let fixture = Fixture::friendly(id, players, seed);
            let seated = [0, 1].map(|seat| names[fixture.players[seat]].clone());
            console.say(
                Tone::Strong,
                &format!("\nGame {id}: {} (player 1) against {} (player 2)", seated[0], seated[1]),
            )?;
            let Some(played) = self.play(&fixture, seated)? else { break };
            score[played.winner.map_or(2, |seat| fixture.players[usize::from(seat) - 1])] += 1;
            self.close(GameRecord { fixture, played })?;
            console.say(
                Tone::Plain,
                &format!(
                    "Games won: {} {}, {} {}. Drawn: {}.",
                    names[0], score[0], names[1], score[1], score[2]
                ),
            )?;
            if !console.agrees("Another game, with seats swapped? [Y/n]")? {
                break;
            }
        }
        Ok(())
    }

    /// `None` if the person leaves.
    fn play(&mut self, fixture: &Fixture, names: [String; 2]) -> Result<Option<Played>> {
        let opening = Referee::after_opening(
            self.game.start(fixture.game_seed)?,
            self.tournament.opening(fixture.id),
        )?;
        let mut moves: Vec<i32> = opening.history().iter().map(|ply| ply.number).collect();
        let table = Table::new(
            self.game,
            fixture.game_seed,
            self.console,
            names,
            self.bot.as_ref().map(|_| 1 + fixture.players[0] as u8),
            moves.len(),
        );
        loop {
            let (mut first, mut second) = (Person(&table), Person(&table));
            let second: &mut dyn Player = match &mut self.bot {
                Some(bot) => bot.player(fixture.seeds[1 - fixture.players[0]]),
                None => &mut second,
            };
            let mut players: [&mut dyn Player; 2] = [&mut first, second];
            players.rotate_left(fixture.players[0]);
            match (
                Referee::new(self.game.start(fixture.game_seed)?, &moves)?.play(&mut players),
                table.take_wish(),
            ) {
                (Ok(played), _) => return table.show(&played.moves).map(|()| Some(played)),
                (Err(Unplayed::Interrupted), Some(Wish::GoBackTo(earlier))) => moves = earlier,
                (Err(Unplayed::Interrupted), _) => return Ok(None),
                (Err(error), _) => return Err(error.into()),
            }
        }
    }

    fn close(&mut self, record: GameRecord) -> Result<()> {
        for mut log in Log::all_of(&Shell::here(None), self.tournament, &record)? {
            log.game_id = None;
            self.console.say(Tone::Plain, &format!("\n{}\n", log.text()))?;
        }
        let bot_seat = 2 - record.fixture.players[0] as u8;
        if let Some(bot) = &mut self.bot
            && let Some(failure) = bot.hear(bot_seat, record.fixture.game_seed, &record.played)?
        {
            self.console.say(
                Tone::Warning,
                &format!("The bot failed in game_over, and starts afresh: {}", failure.reason),
            )?;
        }
        let game = GameView::new(self.tournament, record);
        self.console.say(Tone::Strong, &safe::line(&game.ending()))?;
        self.record.as_mut().map_or(Ok(()), |record| record.add(game))
    }
}
