//! What a check found.

use serde::{Deserialize, Serialize};
use tournoi_core::{Entrant, Forfeit, GameError, Kind, Settings};
use tournoi_host::Time;
use tournoi_runner::check::{self, Outcome, Plan, Trial};
use tournoi_runner::intake::Skipped;
use tournoi_runner::python::Facts;
use utoipa::ToSchema;

use crate::commands::{Retry, Scene, Shell};
use crate::forfeit::{Allowed, Log, Shown, thinking};
use crate::standings::LimitsView;
use crate::words::join;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Report {
    pub bot: String,
    #[serde(default)]
    pub game: String,
    pub files: Vec<String>,
    pub skipped: Vec<Skipped>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub python: Option<Facts>,
    /// No forfeit, in the trials that there was time for.
    pub ok: bool,
    pub complete: bool,
    pub seed: u64,
    pub trials: Vec<TrialView>,
    pub moves: u64,
    pub slowest_move_ns: u64,
    pub slowest_move_share: f64,
    pub peak_memory_bytes: u64,
    pub peak_memory_share: f64,
    pub limits: LimitsView,
    pub forfeits: Vec<Log>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct TrialView {
    pub trial: String,
    pub seat: u8,
    /// `ok`, `forfeit` or `no time`.
    pub result: String,
    pub detail: String,
}

/// The bot that was checked.
pub struct Subject<'a> {
    pub entrant: &'a Entrant,
    pub files: Vec<String>,
    pub skipped: Vec<Skipped>,
    pub python: Option<Facts>,
}

impl Report {
    pub fn new(
        shell: &Shell,
        settings: &Settings,
        Subject { entrant, files, skipped, python }: Subject<'_>,
        trials: Vec<Trial>,
        found: check::Report,
    ) -> Result<Self, GameError> {
        let (measures, limits) = (found.measures, settings.limits);
        let (mut views, mut forfeits) = (Vec::new(), Vec::new());
        let complete = !found.outcomes.iter().any(|outcome| matches!(outcome, Outcome::NoTime(_)));
        for (trial, outcome) in trials.into_iter().zip(found.outcomes) {
            let (result, detail) = match outcome {
                Outcome::Passed(summary) => ("ok", summary),
                Outcome::NoTime(None) => ("no time", String::new()),
                Outcome::NoTime(Some((board, time))) => {
                    ("no time", format!("{} into its move on {}", Time(time), join(board, " ")))
                }
                Outcome::Forfeited(forfeit, moves) => {
                    let kind = forfeit.failure.kind.to_string();
                    forfeits.push(log(shell, entrant, settings, &trial, *forfeit, moves)?);
                    ("forfeit", kind)
                }
            };
            views.push(TrialView {
                trial: trial.label,
                seat: trial.seat,
                result: result.to_owned(),
                detail,
            });
        }
        Ok(Self {
            bot: entrant.name.clone(),
            game: settings.game.clone(),
            files,
            skipped,
            python,
            ok: forfeits.is_empty(),
            complete,
            seed: settings.seed,
            trials: views,
            moves: measures.moves,
            slowest_move_ns: measures.slowest_move.as_nanos() as u64,
            slowest_move_share: measures.slowest_move.div_duration_f64(limits.move_time),
            peak_memory_bytes: measures.peak_memory_bytes,
            peak_memory_share: measures.peak_memory_bytes as f64 / limits.memory_bytes as f64,
            limits: limits.into(),
            forfeits,
        })
    }

    /// Why the bot cannot start, if it never did.
    pub fn start_failure(&self) -> Option<&Log> {
        let cannot_start = |log: &&Log| log.forfeit.failure.kind == Kind::InvalidBot;
        self.forfeits.iter().find(cannot_start).filter(|_| self.moves == 0)
    }
}

fn log(
    shell: &Shell,
    entrant: &Entrant,
    settings: &Settings,
    trial: &Trial,
    forfeit: Forfeit,
    moves: Vec<i32>,
) -> Result<Log, GameError> {
    let game = settings.rules()?;
    let shown = match &trial.plan {
        Plan::Board(board) => {
            let drawing = game.set_up(board, trial.seat)?.draw_for(Some(trial.seat))?;
            Shown { moves, drawing, game_seed: 0 }
        }
        _ => Shown::new(game, trial.game_seed, &moves, trial.seat)?,
    };
    let Shown { moves, drawing, game_seed } = shown;
    let scene = match &trial.plan {
        Plan::Board(board) => Scene::Board(board),
        _ if game.hides() => Scene::Hidden,
        // A rerun would ask for earlier moves too, which this trial did not.
        _ if forfeit.failure.kind == Kind::InvalidBot => Scene::Moves(&[]),
        // A plugin may be unable to set up a board.
        Plan::After(_) if !game.is_plugin() => Scene::Board(&forfeit.board),
        _ => Scene::Moves(&moves),
    };
    let rerun_opening = match (&trial.plan, &scene) {
        (Plan::Rerun { opening, .. }, Scene::Moves(moves)) => moves.len().min(*opening),
        (Plan::After(_), Scene::Moves(moves)) => moves.len(),
        _ => 0,
    };
    let thinking = thinking(settings.limits, &forfeit, 0);
    let retry = Retry {
        bot: &entrant.origin,
        settings,
        seat: trial.seat,
        seed: trial.seed,
        game_seed,
        scene,
        opening: rerun_opening,
        thinking,
    }
    .command(shell);
    Ok(Log {
        game_id: None,
        bot: entrant.name.clone(),
        opponent: None,
        occasion: match trial.plan {
            Plan::After(_) => format!("the trial {:?}", trial.label),
            _ => trial.label.clone(),
        },
        allowed: Allowed::new(settings.limits, forfeit.failure.kind),
        seed: trial.seed,
        game_seed,
        plugin: settings.plugin_digest().map(str::to_owned),
        learning: false,
        opening: if matches!(trial.plan, Plan::After(_)) { moves.len() } else { rerun_opening },
        forfeit,
        moves,
        drawing,
        reproduce: retry.clone(),
        retry,
    })
}
