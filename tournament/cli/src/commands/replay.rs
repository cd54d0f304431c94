use std::time::Duration;

use anyhow::Result;
use clap::Args;
use tournoi_base::Time;
use tournoi_core::review::Remark;
use tournoi_server::api::games::GameInFull;
use tournoi_store::Store;
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::game::{Replayed, Step};
use tournoi_views::words::quoted;

use crate::options::DbOption;
use crate::output::{Format, count, indent, join, note, print, print_json, safe};
use crate::remote::ContestOptions;

#[derive(Args)]
pub struct Replay {
    /// As listed by `games` and `forfeits`
    game_id: u64,
    /// Mark the moves that threw away a win or a draw
    #[arg(long)]
    review: bool,
    /// Show what each bot printed, beside its move
    #[arg(long)]
    output: bool,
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
            let game: GameInFull =
                client.get(&format!("/games/{}?review={}", self.game_id, self.review))?;
            return self.remote.tournament(&client, Some(game.replay.tournament)).map(|_| game);
        }
        let store = Store::open(&self.store.db)?;
        let (tournament, record) =
            (store.tournament_of_game(self.game_id)?, store.game(self.game_id)?);
        crate::game::load_stored(&store, &tournament.settings)?;
        let logs = Log::all_of(&Shell::here(Some(&self.store.db)), &tournament, &record)?;
        let mut replay = Replayed::new(&tournament, &record)?;
        if self.review {
            replay.review()?;
        }
        store.history_around(tournament.id)?.note(tournament.id).into_iter().for_each(note);
        Ok(GameInFull { replay, logs, versions: Vec::new() })
    }

    pub fn run(self) -> Result<()> {
        let game = self.read()?;
        if self.format == Format::Json {
            return print_json(&game);
        }
        let GameInFull { replay: replayed, logs, versions } = game;
        let version = |seat: usize| {
            join(
                versions.get(seat).copied().flatten().map(|version| format!(", version {version}")),
                "",
            )
        };
        let names: Vec<String> =
            replayed.summary.players.iter().map(|name| safe::line(name)).collect();
        print(format!(
            "Game {}: {} (player 1{}) against {} (player 2{})\n",
            self.game_id,
            names[0],
            version(0),
            names[1],
            version(1)
        ))?;
        if let Some(original) = replayed.summary.repeat_of {
            print(format!("It provably repeats game {original}, so it was not played again.\n"))?;
        }
        print(indent(&replayed.first_drawing, "  "))?;
        for (ply, step) in (1..).zip(&replayed.plies) {
            let Step { player, notation, time_ns, drawing, output, .. } = step;
            let output = if self.output && !output.is_empty() {
                format!("\n{}", quoted(output))
            } else {
                String::new()
            };
            let time = Some(Duration::from_nanos(*time_ns)).filter(|time| !time.is_zero());
            let time = time.map_or(String::new(), |time| format!(" after {}", Time(time)));
            let review = step
                .review
                .as_ref()
                .map_or(String::new(), |remark| format!("\n   {}", tell(remark)));
            let name = &names[usize::from(*player) - 1];
            let notation = safe::line(notation);
            let played = if ply <= replayed.opening {
                format!("The opening plays {notation} for {name} (player {player})")
            } else {
                format!("{name} (player {player}) plays {notation}{time}")
            };
            print(format!("\n{ply}. {played}{output}{review}\n\n{}", indent(drawing, "  ")))?;
        }
        if self.output && replayed.plies.iter().all(|step| step.output.is_empty()) {
            note("There is no output that you may read beside these moves.");
        }
        for log in logs {
            print(format!("\n{}", log.text()))?;
        }
        for withheld in replayed.summary.forfeits.iter().filter(|forfeit| forfeit.reason.is_none())
        {
            print(format!("\n== {}: {} ==", safe::line(&withheld.bot), withheld.kind))?;
        }
        if self.review && !replayed.plies.is_empty() {
            let mistakes = (1..).zip(&replayed.plies).filter_map(|(ply, step)| {
                let lost = step.review.as_ref()?.thrown_away()?;
                Some(format!(
                    "\n  move {ply}: {} threw away a {lost}",
                    names[usize::from(step.player) - 1]
                ))
            });
            let exact = replayed
                .plies
                .iter()
                .filter(|step| matches!(step.review, Some(Remark::Exact { .. })))
                .count();
            let mistakes = Some(mistakes.collect::<String>()).filter(|listed| !listed.is_empty());
            print(format!(
                "\nMistakes, among the {} solved exactly:{}",
                count(exact, "move"),
                mistakes.as_deref().unwrap_or(" none.")
            ))?;
        }
        print(format!("\n{}", safe::line(&replayed.summary.ending())))
    }
}

fn tell(remark: &Remark) -> String {
    match remark {
        Remark::Exact { before, after, better: Some(better) } => {
            format!(
                "MISTAKE: this throws away a {}, and leaves a {}. {better} would have kept it.",
                before, after
            )
        }
        Remark::Exact { after, .. } => {
            format!("Exact: with perfect play, a {} for this player.", after)
        }
        Remark::Estimate { depth, before, after, better } => {
            let better = better
                .as_ref()
                .map_or(String::new(), |better| format!(", against {before:+} for {better}"));
            format!("Estimate at depth {depth}: a lead of {after:+}{better}.")
        }
    }
}
