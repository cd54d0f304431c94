//! What a check found.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use tournoi_base::{Message, message, message_field};
use tournoi_core::check::{
    Checked, Contents, CutOff, Facts, FunctionShare, MoveOutput, Outcome, Plan, Trial, Tried,
};
use tournoi_core::{Entrant, Forfeit, GameError, Kind, Settings};
use utoipa::ToSchema;

use crate::commands::{Retry, Scene, Shell};
use crate::failure::hint;
use crate::forfeit::{Allowed, Log, SeatHistory, seats_beyond_two, thinking};
use crate::names;
use crate::standings::LimitsView;
use crate::words::join;

message_field!(trial, trial_message: Message);
message_field!(detail, detail_message: Message);

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum TrialResult {
    Ok,
    Forfeit,
    #[serde(rename = "no time")]
    NoTime,
}

#[derive(
    Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Checking,
    /// It played whole games from every seat, with no forfeit and no move cut off.
    Ready,
    /// It starts, but forfeited in its check.
    Forfeits,
    /// It has not forfeited, but its check ended before it had played all its games.
    #[default]
    Unproven,
    /// It cannot start, and will not play.
    Rejected,
}

impl Status {
    /// For a person. In English it reads as it does in JSON.
    pub fn name(self) -> Message {
        message!("name-of-status", name = self.to_string())
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = Report)]
pub struct CheckReport {
    pub bot: String,
    #[serde(default)]
    pub game: String,
    #[serde(flatten)]
    pub contents: Contents,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub python: Option<Facts>,
    #[serde(default)]
    pub status: Status,
    /// No forfeit, in the trials that there was time for.
    pub ok: bool,
    pub complete: bool,
    pub seed: u64,
    pub trials: Vec<TrialView>,
    pub moves: u64,
    pub slowest_move_ns: u64,
    pub slowest_move_share: f64,
    /// What a move should take on the bot's clock. A long move that was cut off counts as the limit.
    #[serde(default)]
    pub expected_move_ns: u64,
    pub peak_memory_bytes: u64,
    pub peak_memory_share: f64,
    pub limits: LimitsView,
    pub forfeits: Vec<Log>,
    /// Where a Python bot's time went, by function.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub profile: Vec<FunctionShare>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct TrialView {
    #[serde(flatten, with = "trial")]
    #[schema(value_type = trial::Fields, inline)]
    pub trial: Message,
    pub seat: u8,
    /// Whether it is a whole game, rather than one move.
    #[serde(default)]
    pub is_game: bool,
    pub result: TrialResult,
    #[serde(flatten, with = "detail")]
    #[schema(value_type = detail::Fields, inline)]
    pub detail: Message,
    /// Where the bot was, if the check's end stopped it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut_off: Option<CutOffView>,
    /// For each move during which it printed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub output: Vec<MoveOutput>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct CutOffView {
    /// The board that it was thinking about. Null if it was still starting.
    pub board: Option<Vec<i32>>,
    pub drawing: String,
    /// Those that the bot could see.
    pub moves: Vec<i32>,
    pub game_seed: u64,
    /// If there are more than two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<u8>,
    /// How long it had been at it, on its clock.
    pub time_ns: u64,
    /// The innermost line of the bot's own code, as `file:line`.
    pub place: Option<String>,
    pub backtrace: String,
    #[serde(flatten, with = "hint")]
    #[schema(value_type = hint::Fields, inline)]
    pub hint: Option<Message>,
    /// Gives that move, or that start, all the time that it may take.
    pub retry: String,
}

impl CheckReport {
    pub fn new(
        shell: &Shell,
        settings: &Settings,
        entrant: &Entrant,
        contents: Contents,
        checked: Checked,
    ) -> Result<Self, GameError> {
        let Checked { trials, tried, progress, peak_memory_bytes, profile, python } = checked;
        let mut views = Vec::new();
        let mut forfeits = Vec::new();
        for (trial, Tried { outcome, output, .. }) in trials.iter().zip(tried) {
            let moment = Moment { shell, entrant, settings, trial };
            let mut cut_off = None;
            let (result, detail) = match outcome {
                Outcome::Passed(summary) => (TrialResult::Ok, summary),
                Outcome::Untried => (TrialResult::NoTime, Message::default()),
                Outcome::CutOff(cut) => {
                    let detail = match &cut.board {
                        Some(board) => {
                            message!("into-its-move", time = cut.time, board = join(board, " "))
                        }
                        None => message!("into-its-start", time = cut.time),
                    };
                    cut_off = Some(moment.cut_off(cut)?);
                    (TrialResult::NoTime, detail)
                }
                Outcome::Forfeited(forfeit, moves) => {
                    let kind = names::kind(forfeit.failure.kind);
                    forfeits.push(moment.log(*forfeit, moves)?);
                    (TrialResult::Forfeit, kind)
                }
            };
            views.push(TrialView {
                trial: trial.label.clone(),
                seat: trial.seat,
                is_game: trial.is_game(),
                result,
                detail,
                cut_off,
                output,
            });
        }
        let limits = settings.limits;
        let complete = progress.trials_ended == progress.trials;
        let has_played_all = complete && trials.iter().any(Trial::is_game);
        let status = Status::of_check(!forfeits.is_empty(), progress.has_started, has_played_all);
        Ok(Self {
            bot: entrant.name.clone(),
            game: settings.game.clone(),
            contents,
            python,
            status,
            ok: forfeits.is_empty(),
            complete,
            seed: settings.seed,
            trials: views,
            moves: progress.moves,
            slowest_move_ns: progress.slowest_move.as_nanos() as u64,
            slowest_move_share: progress.slowest_move.div_duration_f64(limits.move_time),
            expected_move_ns: (progress.pace.clock_move * 1e9) as u64,
            peak_memory_bytes,
            peak_memory_share: peak_memory_bytes as f64 / limits.memory_bytes as f64,
            limits: limits.into(),
            forfeits,
            profile,
        })
    }

    /// Why the bot cannot start, if it never did.
    pub fn start_failure(&self) -> Option<&Log> {
        self.forfeits.first().filter(|_| self.status == Status::Rejected)
    }

    /// Whether its own `awale.py` was never compared with the referee, in a bot that cannot start.
    /// The forfeit then says all that is known.
    pub fn is_rejected_before_audit(&self) -> bool {
        self.status == Status::Rejected
            && self
                .python
                .as_ref()
                .is_some_and(|facts| facts.own_awale && facts.awale_functions.is_empty())
    }

    /// The longest at each line, the longest first.
    pub fn cut_offs(&self) -> Vec<(&TrialView, &CutOffView)> {
        let all = self.trials.iter().filter_map(|trial| Some((trial, trial.cut_off.as_ref()?)));
        let mut all: Vec<_> = all.collect();
        let mut seen = HashSet::new();
        all.sort_by_key(|(_, cut)| Reverse(cut.time_ns));
        all.retain(|(_, cut)| seen.insert(&cut.place));
        all
    }

    /// How many of this seat's games were played to their end, and how many were planned.
    pub fn whole_games(&self, seat: u8) -> [usize; 2] {
        let games = || self.trials.iter().filter(|trial| trial.is_game && trial.seat == seat);
        [games().filter(|trial| trial.result == TrialResult::Ok).count(), games().count()]
    }
}

/// One trial of one bot, in which something went wrong.
struct Moment<'a> {
    shell: &'a Shell,
    entrant: &'a Entrant,
    settings: &'a Settings,
    trial: &'a Trial,
}

impl Moment<'_> {
    fn shown(&self, moves: Vec<i32>) -> Result<SeatHistory, GameError> {
        let game = self.settings.rules()?;
        let Trial { seat, game_seed, plan, .. } = self.trial;
        match plan {
            Plan::Board(board) => {
                SeatHistory::of_position(game, &*game.set_up(board, *seat)?, *seat)
            }
            _ => SeatHistory::new(game, *game_seed, &moves, *seat),
        }
    }

    /// The command that takes the bot back there, and how many moves it is not asked for. There is
    /// no `board` if the bot was starting.
    fn retry(
        &self,
        shown: &SeatHistory,
        board: Option<&[i32]>,
        thinking: Duration,
    ) -> Result<(String, usize), GameError> {
        let game = self.settings.rules()?;
        let trial = self.trial;
        let scene = match (&trial.plan, board) {
            (Plan::Board(board), _) => Scene::Board(board),
            _ if game.hides() => Scene::with_secrets(game, board, trial.seat),
            // A rerun would ask for earlier moves too, which this trial did not.
            (_, None) => Scene::Moves(&[]),
            // A plugin may be unable to set up a board.
            (Plan::After(_), Some(board)) if !game.is_plugin() => Scene::Board(board),
            _ => Scene::Moves(&shown.moves),
        };
        let opening = match (&trial.plan, &scene) {
            (Plan::Rerun { opening, .. }, Scene::Moves(moves)) => moves.len().min(*opening),
            (Plan::After(_), Scene::Moves(moves)) => moves.len(),
            _ => 0,
        };
        let retry = Retry {
            bot: &self.entrant.origin,
            settings: self.settings,
            seat: trial.seat,
            seed: trial.seed,
            game_seed: shown.game_seed,
            scene,
            opening,
            thinking,
        };
        Ok((retry.command(self.shell), opening))
    }

    fn cut_off(&self, cut: CutOff) -> Result<CutOffView, GameError> {
        let shown = self.shown(cut.moves)?;
        let allowed = tournoi_base::arena::start_time(self.settings.limits.move_time);
        // Its earlier moves are asked again too.
        let (retry, _) = self.retry(&shown, cut.board.as_deref(), 2 * allowed)?;
        Ok(CutOffView {
            board: cut.board,
            drawing: shown.drawing,
            moves: shown.moves,
            game_seed: shown.game_seed,
            seats: seats_beyond_two(self.settings),
            time_ns: cut.time.as_nanos() as u64,
            place: cut.place,
            backtrace: cut.backtrace,
            hint: cut.advice,
            retry,
        })
    }

    fn log(&self, forfeit: Forfeit, moves: Vec<i32>) -> Result<Log, GameError> {
        let Self { entrant, settings, trial, .. } = self;
        let shown = self.shown(moves)?;
        let board = (forfeit.failure.kind != Kind::InvalidBot).then_some(&*forfeit.board);
        let (retry, opening) = self.retry(&shown, board, thinking(settings.limits, &forfeit, 0))?;
        let SeatHistory { moves, drawing, legal_notation, game_seed } = shown;
        Ok(Log {
            game_id: None,
            version: None,
            submission: None,
            bot: entrant.name.clone(),
            opponent: None,
            opponents: Vec::new(),
            seats: seats_beyond_two(settings),
            stand_in: false,
            occasion: match trial.plan {
                Plan::After(_) => message!("the-trial", label = trial.label),
                _ => trial.label.clone(),
            },
            allowed: Allowed::new(settings.limits, &forfeit),
            seed: trial.seed,
            game_seed,
            plugin: settings.plugin_digest().map(str::to_owned),
            learning: false,
            opening: if matches!(trial.plan, Plan::After(_)) { moves.len() } else { opening },
            forfeit,
            moves,
            drawing,
            legal_notation,
            reproduce: retry.clone(),
            retry,
        })
    }
}

#[cfg(test)]
mod tests {
    use tournoi_base::Locale;

    use super::*;

    #[test]
    fn each_status_has_a_french_name() {
        for status in Status::VARIANTS {
            assert_ne!(status.name().text(Locale::French), status.to_string());
        }
    }
}
