use std::time::Duration;

use anyhow::Result;
use clap::Args;
use tournoi_host::Time;
use tournoi_server::api::games::GameInFull;
use tournoi_store::Store;
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::game::{Replayed, Step};

use crate::options::DbOption;
use crate::output::{Format, indent, print, print_json, safe};
use crate::remote::ContestOptions;

#[derive(Args)]
pub struct Replay {
    /// As listed by `games` and `forfeits`
    game_id: u64,
    #[arg(long, value_enum, default_value = "table")]
    format: Format,
    #[command(flatten)]
    store: DbOption,
    #[command(flatten)]
    remote: ContestOptions,
}

impl Replay {
    fn read(&self) -> Result<GameInFull> {
        if let Some(client) = self.remote.connect_unless(&self.store.db)? {
            let game: GameInFull = client.get(&format!("/games/{}", self.game_id))?;
            return self.remote.tournament(&client, Some(game.replay.tournament)).map(|_| game);
        }
        let store = Store::open(&self.store.db)?;
        let (tournament, record) =
            (store.tournament_of_game(self.game_id)?, store.game(self.game_id)?);
        let logs = Log::all_of(&Shell::here(Some(&self.store.db)), &tournament, &record)?;
        Ok(GameInFull { replay: Replayed::new(&tournament, &record)?, logs })
    }

    pub fn run(self) -> Result<()> {
        let game = self.read()?;
        if self.format == Format::Json {
            return print_json(&game);
        }
        let GameInFull { replay: replayed, logs } = game;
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
        for log in logs {
            print(format!("\n{}", log.text()))?;
        }
        for withheld in replayed.summary.forfeits.iter().filter(|forfeit| forfeit.reason.is_none())
        {
            print(format!("\n== {}: {} ==", safe::line(&withheld.bot), withheld.kind))?;
        }
        print(format!("\n{}", safe::line(&replayed.summary.ending())))
    }
}
