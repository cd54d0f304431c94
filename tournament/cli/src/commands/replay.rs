use std::time::Duration;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use tournoi_core::{GameRecord, Tournament, registry};
use tournoi_host::Time;
use tournoi_store::Store;

use super::games::GameView;
use crate::options::DbOption;
use crate::output::forfeit::Log;
use crate::output::{Format, indent, print, print_json, safe};

#[derive(Args)]
pub struct Replay {
    /// As listed by `games` and `forfeits`
    game_id: u64,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    store: DbOption,
}

#[derive(Serialize)]
struct Replayed<'a> {
    tournament: u64,
    game: &'a str,
    #[serde(flatten)]
    summary: GameView<'a>,
    start: Vec<i32>,
    plies: Vec<Step>,
    #[serde(skip)]
    first_drawing: String,
}

/// A move, and the board after it.
#[derive(Serialize)]
struct Step {
    player: u8,
    #[serde(rename = "move")]
    number: i32,
    notation: String,
    time_ns: u64,
    board: Vec<i32>,
    #[serde(skip)]
    drawing: String,
}

impl Replay {
    pub fn run(self) -> Result<()> {
        let store = Store::open(&self.store.db)?;
        let tournament = store.tournament_of_game(self.game_id)?;
        let record = store.game(self.game_id)?;
        let replayed = Replayed::new(&tournament, &record)?;
        if self.format == Format::Json {
            return print_json(&replayed);
        }
        let names: Vec<String> =
            replayed.summary.players.iter().map(|name| safe::line(name)).collect();
        print(format!(
            "Game {}: {} (player 1) against {} (player 2)\n",
            self.game_id, names[0], names[1]
        ))?;
        print(indent(&replayed.first_drawing, "  "))?;
        for (ply, step) in (1..).zip(&replayed.plies) {
            let Step { player, notation, time_ns, drawing, .. } = step;
            let time = Some(Duration::from_nanos(*time_ns)).filter(|time| !time.is_zero());
            let time = time.map_or(String::new(), |time| format!(" after {}", Time(time)));
            let name = &names[usize::from(*player) - 1];
            print(format!(
                "\n{ply}. {name} (player {player}) plays {notation}{time}\n\n{}",
                indent(drawing, "  ")
            ))?;
        }
        for log in Log::all_of(&self.store.db, &tournament, &record)? {
            print(format!("\n{}", log.text()))?;
        }
        print(format!("\n{}", safe::line(&replayed.summary.ending())))
    }
}

impl<'a> Replayed<'a> {
    fn new(tournament: &'a Tournament, record: &GameRecord) -> Result<Self> {
        let game = &tournament.settings.game;
        let mut position = registry::find(game)?.start(record.fixture.game_seed)?;
        let (start, first_drawing) = (position.view(1)?, position.draw()?);
        let mut plies = Vec::new();
        for (&number, &time_ns) in record.played.moves.iter().zip(&record.played.time_ns) {
            let (player, notation) = (position.to_move()?, position.move_text(number)?);
            position.play(number)?;
            let (board, drawing) = (position.view(player)?, position.draw()?);
            plies.push(Step { player, number, notation, time_ns, board, drawing });
        }
        let summary = GameView::new(tournament, record.clone());
        Ok(Self { tournament: tournament.id, game, summary, start, plies, first_drawing })
    }
}
