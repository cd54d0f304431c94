//! A forfeit, told in full.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tournoi_core::referee::Referee;
use tournoi_core::{Forfeit, Game, GameError, GameRecord, Kind, Limits, Tournament, registry};
use utoipa::ToSchema;

use crate::commands::{Retry, Scene, Shell};

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Log {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game_id: Option<u64>,
    pub bot: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opponent: Option<String>,
    #[serde(flatten)]
    pub forfeit: Forfeit,
    pub moves: Vec<i32>,
    pub drawing: String,
    pub allowed: Allowed,
    /// Makes the forfeit happen again.
    pub reproduce: String,
    /// Tries the bot's file, as it is now, at the same moment.
    pub retry: String,
    /// The game or trial, in words.
    pub occasion: String,
    /// The bot's source of randomness.
    pub seed: u64,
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
    pub fn new(limits: Limits, kind: Kind) -> Self {
        let starting = kind == Kind::InvalidBot;
        let time = if starting {
            tournoi_host::Limits::start_time(limits.move_time)
        } else {
            limits.move_time
        };
        Self { time_ns: time.as_nanos() as u64, memory_bytes: limits.memory_bytes }
    }
}

pub fn draw_after(game: &dyn Game, seed: u64, moves: &[i32]) -> Result<String, GameError> {
    Referee::new(game.start(seed)?, moves)?.position().draw()
}

impl Log {
    /// The forfeits of one stored game.
    pub fn all_of(
        shell: &Shell,
        tournament: &Tournament,
        record: &GameRecord,
    ) -> Result<Vec<Self>, GameError> {
        let GameRecord { fixture, played } = record;
        let (settings, id) = (&tournament.settings, fixture.id);
        let opening = tournament.opening(id).len();
        let log = |forfeit: &Forfeit| {
            let seat = usize::from(forfeit.seat) - 1;
            let entrant = &tournament.entrants[fixture.players[seat]];
            let opponent = tournament.entrants[fixture.players[1 - seat]].name.clone();
            let retry = Retry {
                bot: &entrant.origin,
                settings,
                seat: forfeit.seat,
                seed: fixture.seeds[seat],
                scene: Scene::Moves(&played.moves),
                opening,
                thinking: thinking(settings.limits, forfeit, played.time_ns.iter().sum()),
            }
            .command(shell);
            let verify = shell
                .on_store(&["verify", &id.to_string()])
                .filter(|_| forfeit.failure.reproducible);
            Ok(Self {
                game_id: Some(id),
                bot: entrant.name.clone(),
                occasion: format!("game {id} against {opponent}"),
                opponent: Some(opponent),
                forfeit: forfeit.clone(),
                moves: played.moves.clone(),
                drawing: draw_after(
                    registry::find(&settings.game)?,
                    fixture.game_seed,
                    &played.moves,
                )?,
                allowed: Allowed::new(settings.limits, forfeit.failure.kind),
                reproduce: verify.unwrap_or_else(|| retry.clone()),
                retry,
                seed: fixture.seeds[seat],
                game_seed: fixture.game_seed,
                learning: settings.learning,
                opening,
            })
        };
        played.forfeits.iter().map(log).collect()
    }
}

/// How long a rerun may need to reach the forfeit.
pub fn thinking(limits: Limits, forfeit: &Forfeit, earlier_ns: u64) -> Duration {
    let guarded = if forfeit.failure.reproducible { Duration::ZERO } else { limits.real_time };
    Duration::from_nanos(earlier_ns + forfeit.used.time_ns) + guarded
}
