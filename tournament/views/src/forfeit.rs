//! A forfeit, told in full.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tournoi_base::arena::OUT_OF_GAME_TIME;
use tournoi_base::{Message, message, message_field};
use tournoi_core::referee::Referee;
use tournoi_core::{
    Forfeit, Game, GameContext, GameError, GameRecord, Kind, Limits, Position, Settings,
};
use utoipa::ToSchema;

use crate::commands::{Retry, Scene, Shell};
use crate::failure::ForfeitFields;

message_field!(occasion, occasion_message: Message);

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Log {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_id: Option<u64>,
    pub bot: String,
    /// On a server, which of the group's versions played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<u32>,
    /// The id of that version.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub submission: Option<u64>,
    /// With more than two seats, all of them, between commas.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<String>,
    /// With more than two seats, the other bots in seat order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opponents: Vec<String>,
    /// If there are more than two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<u8>,
    /// The game went on, and a stand-in played this seat.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stand_in: bool,
    #[serde(flatten, with = "ForfeitFields")]
    #[schema(value_type = ForfeitFields)]
    pub forfeit: Forfeit,
    /// Those that the bot could see.
    pub moves: Vec<i32>,
    pub drawing: String,
    /// With more than two seats: `legal_moves` as the game writes them, unless that is as numbers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub legal_notation: Vec<String>,
    /// The digest of the game's plugin.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plugin: Option<String>,
    pub allowed: Allowed,
    /// Makes the forfeit happen again.
    pub reproduce: String,
    /// Tries the bot's file, as it is now, at the same moment.
    pub retry: String,
    /// The game or trial, in words.
    #[serde(flatten, with = "occasion")]
    #[schema(value_type = occasion::Fields, inline)]
    pub occasion: Message,
    /// The bot's source of randomness.
    pub seed: u64,
    /// 0 in a game with secrets, which follow from it.
    pub game_seed: u64,
    /// How many of `moves` were played before the bot joined in.
    pub opening: usize,
    /// The bot remembered earlier games, which `retry` and an exported test do not replay.
    #[serde(default)]
    pub learning: bool,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Allowed {
    pub time_ns: u64,
    pub memory_bytes: u64,
}

impl Allowed {
    pub fn new(limits: Limits, Forfeit { failure, used, .. }: &Forfeit) -> Self {
        let time = if failure.kind == Kind::InvalidBot {
            tournoi_base::arena::start_time(limits.move_time)
        } else if failure.cause == OUT_OF_GAME_TIME {
            // The move had what was left of the game's time, and used it all.
            Duration::from_nanos(used.time_ns)
        } else {
            limits.longest_move()
        };
        Self { time_ns: time.as_nanos() as u64, memory_bytes: limits.memory_bytes }
    }
}

/// What a log may show of the way to a forfeit: in a game with secrets, only what its seat saw.
pub(crate) struct SeatHistory {
    pub(crate) moves: Vec<i32>,
    pub(crate) drawing: String,
    pub(crate) legal_notation: Vec<String>,
    pub(crate) game_seed: u64,
}

impl SeatHistory {
    pub(crate) fn new(
        game: &dyn Game,
        game_seed: u64,
        moves: &[i32],
        seat: u8,
    ) -> Result<Self, GameError> {
        let referee = Referee::new(game.start(game_seed)?, moves)?;
        Ok(Self {
            moves: referee.history_for(seat).iter().map(|ply| ply.number).collect(),
            game_seed: if game.hides() { 0 } else { game_seed },
            ..Self::of_position(game, referee.position(), seat)?
        })
    }

    /// With no way that led to it.
    pub(crate) fn of_position(
        game: &dyn Game,
        position: &dyn Position,
        seat: u8,
    ) -> Result<Self, GameError> {
        let mut legal_notation = Vec::new();
        // Another seat's moves would tell its secrets.
        if game.seats() > 2 && position.to_move()? == seat {
            let texts = position.legal_moves()?.into_iter().map(|legal| position.move_text(legal));
            legal_notation = texts.collect::<Result<_, _>>()?;
        }
        if legal_notation.iter().all(|text: &String| text.parse::<i32>().is_ok()) {
            legal_notation.clear();
        }
        let drawing = position.draw_for(Some(seat))?;
        Ok(Self { moves: Vec::new(), drawing, legal_notation, game_seed: 0 })
    }
}

impl Log {
    /// The forfeits of one game.
    pub fn all_of<'a>(
        shell: &Shell,
        context: impl Into<GameContext<'a>>,
        record: &GameRecord,
    ) -> Result<Vec<Self>, GameError> {
        let GameRecord { fixture, played } = record;
        let GameContext { settings, entrants, tournament } = context.into();
        let id = fixture.id;
        let opening = settings.opening(fixture).len();
        let log = |forfeit: &Forfeit| {
            let game = settings.rules()?;
            let seat = usize::from(forfeit.seat) - 1;
            let ply = forfeit.ply.min(played.moves.len());
            let SeatHistory { moves, drawing, legal_notation, game_seed } =
                SeatHistory::new(game, fixture.game_seed, &played.moves[..ply], forfeit.seat)?;
            let entrant = &entrants[fixture.players[seat]];
            let mut others = Vec::from_iter(fixture.players.iter().map(|&one| &entrants[one]));
            others.remove(seat);
            let names = Vec::from_iter(others.iter().map(|other| other.name.clone()));
            let against = match others[..] {
                [only] => only.mention(),
                _ => Message::join(others.iter().map(|other| other.mention()), ", "),
            };
            let board = (forfeit.failure.kind != Kind::InvalidBot).then_some(&*forfeit.board);
            let retry = Retry {
                bot: &entrant.origin,
                settings,
                seat: forfeit.seat,
                seed: fixture.seeds[seat],
                game_seed,
                scene: match game.hides() {
                    true => Scene::with_secrets(game, board, forfeit.seat),
                    false => Scene::Moves(&moves),
                },
                opening,
                thinking: thinking(settings.limits, forfeit, played.time_ns.iter().take(ply).sum()),
            }
            .command(shell);
            let verify = shell
                .on_store(&["verify", &id.to_string()])
                .filter(|_| forfeit.failure.reproducible);
            Ok(Self {
                game_id: tournament.map(|_| id),
                bot: entrant.name.clone(),
                version: None,
                submission: None,
                occasion: match tournament {
                    Some(_) => {
                        message!("numbered-game-against", id = id, opponent = against)
                    }
                    None => message!("a-game-against", opponent = against),
                },
                opponent: Some(names.join(", ")),
                opponents: if names.len() > 1 { names } else { Vec::new() },
                seats: seats_beyond_two(settings),
                stand_in: ply < played.moves.len(),
                forfeit: forfeit.clone(),
                moves,
                drawing,
                legal_notation,
                plugin: settings.plugin_digest().map(str::to_owned),
                allowed: Allowed::new(settings.limits, forfeit),
                reproduce: verify.unwrap_or_else(|| retry.clone()),
                retry,
                seed: fixture.seeds[seat],
                game_seed,
                // A bot that cannot start has learnt nothing.
                learning: settings.learning && forfeit.failure.kind != Kind::InvalidBot,
                opening,
            })
        };
        played.forfeits.iter().map(log).collect()
    }
}

/// JSON leaves out the number of seats of a game for two.
pub(crate) fn seats_beyond_two(settings: &Settings) -> Option<u8> {
    Some(settings.seats).filter(|&seats| seats > 2)
}

/// How long a rerun may need to reach the forfeit.
pub fn thinking(limits: Limits, forfeit: &Forfeit, earlier_ns: u64) -> Duration {
    let guarded = if forfeit.failure.reproducible { Duration::ZERO } else { limits.real_time };
    Duration::from_nanos(earlier_ns.saturating_add(forfeit.used.time_ns)) + guarded
}
