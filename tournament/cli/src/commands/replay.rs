use std::time::Duration;

use anyhow::Result;
use clap::Args;
use tournoi_base::{Message, message};
use tournoi_core::review::Remark;
use tournoi_store::Store;
use tournoi_views::api::games::GameInFull;
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::game::{Replayed, Step, remark};
use tournoi_views::words::quoted;
use tournoi_views::{forfeit_text, names, seats};

use crate::failure::Refused;
use crate::options::DbOption;
use crate::output::{Format, indent, note, print, print_json, safe};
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
            // A game may be public while its tournament is not, or be in none.
            return match self.remote.tournament(&client, Some(game.replay.tournament)) {
                Err(error) if !error.is::<Refused>() => Err(error),
                _ => Ok(game),
            };
        }
        let store = Store::open(&self.store.db)?;
        let tournament = store.tournament_of_game(self.game_id)?;
        let record = store.game(self.game_id)?;
        crate::game::load_stored(&store, &tournament.settings)?;
        let logs = Log::all_of(&Shell::here(Some(&self.store.db)), &tournament, &record)?;
        let mut replay = Replayed::new(&tournament, &record)?;
        if self.review {
            replay.review()?;
        }
        store.history_around(tournament.id)?.note_message(tournament.id).into_iter().for_each(note);
        Ok(GameInFull { replay, logs, versions: Vec::new(), season: None })
    }

    pub fn run(self) -> Result<()> {
        let game = self.read()?;
        if self.format == Format::Json {
            return print_json(&game);
        }
        let GameInFull { replay, logs, versions, .. } = game;
        let players = (1..=replay.summary.players.len() as u8).map(|seat| {
            let name = name_in(&replay, seat);
            match versions.get(usize::from(seat) - 1).copied().flatten() {
                Some(version) => message!(
                    "replayed-version-in-seat",
                    name = name,
                    seat = seat,
                    version = version
                ),
                None => message!("name-in-seat", name = name, seat = seat),
            }
        });
        print(format!("{}\n", seats::heading(self.game_id, players.collect())))?;
        if let Some(id) = replay.summary.repeat_of {
            print(format!("{}\n", message!("replayed-repeat", id = id)))?;
        }
        print(indent(&replay.first_drawing, "  "))?;
        for (ply, step) in (1..).zip(&replay.plies) {
            // A turn's moves stay together, above the board that they leave.
            let follows_board = ply == 1 || !replay.plies[ply - 2].drawing.is_empty();
            let gap = if follows_board || step.turn.is_none() { "\n" } else { "" };
            print(format!("{gap}{ply}. {}", move_sentence(&replay, ply, step)))?;
            if self.output && !step.output.is_empty() {
                print(quoted(&step.output))?;
            }
            if let Some(review) = &step.review {
                print(format!("   {}", remark(review)))?;
            }
            if replay.ends_turn(ply - 1) || step.turn.is_none() {
                print(format!("\n{}", indent(&step.drawing, "  ")))?;
            }
        }
        if self.output && replay.plies.iter().all(|step| step.output.is_empty()) {
            note(message!("replayed-no-output"));
        }
        for log in logs {
            print(format!("\n{}", log.text()))?;
        }
        for withheld in replay.summary.forfeits.iter().filter(|forfeit| forfeit.reason.is_none()) {
            print(format!("\n{}", forfeit_text::title(&withheld.bot, withheld.kind, None)))?;
        }
        if self.review && !replay.plies.is_empty() {
            print(format!("\n{}", mistakes(&replay)))?;
        }
        print(format!("\n{}", safe::line(&replay.summary.ending().to_string())))
    }
}

fn name_in(replay: &Replayed, seat: u8) -> String {
    safe::line(&replay.summary.players[usize::from(seat) - 1])
}

/// `ply` counts from 1.
fn move_sentence(replay: &Replayed, ply: usize, step: &Step) -> Message {
    let player = message!("name-in-seat", name = name_in(replay, step.player), seat = step.player);
    let player = seats::mover(player, step.stand_in);
    let notation = safe::line(&step.notation);
    let sentence = if ply <= replay.opening {
        message!("replayed-opening-move", notation = notation, player = player)
    } else if step.time_ns == 0 {
        message!("replayed-move", player = player, notation = notation)
    } else {
        message!(
            "replayed-timed-move",
            player = player,
            notation = notation,
            time = Duration::from_nanos(step.time_ns)
        )
    };
    match &step.story {
        Some(story) => message!("move-with-story", sentence = sentence, story = story),
        None => sentence,
    }
}

fn mistakes(replay: &Replayed) -> Message {
    let is_exact = |step: &&Step| matches!(step.review, Some(Remark::Exact { .. }));
    let title = message!("replayed-mistakes", count = replay.plies.iter().filter(is_exact).count());
    let mistakes = (1_usize..).zip(&replay.plies).filter_map(|(ply, step)| {
        let lost = names::prospect(step.review.as_ref()?.thrown_away()?);
        Some(message!(
            "replayed-mistake",
            ply = ply,
            lost = lost,
            name = name_in(replay, step.player)
        ))
    });
    match mistakes.collect::<Vec<_>>() {
        none if none.is_empty() => Message::join([title, message!("replayed-no-mistake")], " "),
        some => Message::join([title].into_iter().chain(some), "\n  "),
    }
}
