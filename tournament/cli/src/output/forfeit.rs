//! A forfeit, told in full.

use std::collections::HashMap;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use serde::Serialize;
use tournoi_core::referee::Referee;
use tournoi_core::{Forfeit, Game, GameRecord, Kind, Limits, Tournament, registry};
use tournoi_host::{Size, Time};

use super::commands::{self, Retry, Scene};
use super::{count, indent, join, safe};

const OUTPUT_LINES: usize = 8;
const LINE_CHARS: usize = 160;
const IDS_LISTED: usize = 12;
const VARIANTS_LISTED: usize = 3;

#[derive(Serialize)]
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
    #[serde(skip)]
    pub occasion: String,
}

#[derive(Serialize)]
pub struct Allowed {
    time_ns: u64,
    memory_bytes: u64,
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

pub fn draw_after(game: &dyn Game, seed: u64, moves: &[i32]) -> Result<String> {
    Ok(Referee::new(game.start(seed)?, moves)?.position().draw()?)
}

/// "12 ms of 50 ms (24%)".
pub fn time_share(used: Duration, limit: Duration) -> String {
    format!("{} of {} ({})", Time(used), Time(limit), percent(used.div_duration_f64(limit)))
}

pub fn memory_share(used: u64, limit: u64) -> String {
    format!("{} of {} ({})", Size(used), Size(limit), percent(used as f64 / limit as f64))
}

fn percent(share: f64) -> String {
    if share < 0.01 { "under 1%".to_owned() } else { format!("{:.0}%", 100.0 * share) }
}

impl Log {
    /// The forfeits of one stored game.
    pub fn all_of(db: &Path, tournament: &Tournament, record: &GameRecord) -> Result<Vec<Self>> {
        let GameRecord { fixture, played } = record;
        let (settings, id) = (&tournament.settings, fixture.id);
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
                thinking: thinking(settings.limits, forfeit, played.time_ns.iter().sum()),
            }
            .command();
            let verify = commands::on_store(db, &["verify", &id.to_string()]);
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
                reproduce: if forfeit.failure.reproducible { verify } else { retry.clone() },
                retry,
            })
        };
        played.forfeits.iter().map(log).collect()
    }

    pub fn text(&self) -> String {
        self.titled("", Vec::new())
    }

    fn titled(&self, repeats: &str, more: Vec<(&str, String)>) -> String {
        let Forfeit { seat, ply, failure, board, legal_moves, output, used } = &self.forfeit;
        let mut paragraphs = vec![safe::line(&failure.reason)];
        let mut facts = Vec::new();
        if failure.kind != Kind::InvalidBot {
            let moment =
                if *ply == 0 { String::new() } else { format!(", after {}", count(ply, "move")) };
            paragraphs
                .push(format!("In {}, as player {seat}{moment}:", safe::line(&self.occasion)));
            paragraphs.push(indent(&self.drawing, "  "));
            facts.extend([("Board", join(board, " ")), ("Legal moves", join(legal_moves, " "))]);
        }
        facts.extend([
            ("Backtrace", failure.backtrace.clone()),
            ("Last output", last_lines(output)),
        ]);
        if used.time_ns > 0 || used.memory_bytes > 0 {
            let [time, limit] = [used.time_ns, self.allowed.time_ns].map(Duration::from_nanos);
            facts.push(("Time used", time_share(time, limit)));
            facts.push(("Memory held", memory_share(used.memory_bytes, self.allowed.memory_bytes)));
        }
        facts.extend(more);
        facts.extend(failure.hint.clone().map(|hint| ("Hint", hint)));
        if !failure.reproducible {
            facts.push(("Note", "Real time decided this, so it may not happen again.".to_owned()));
        }
        facts.push(("Reproduce", safe::line(&self.reproduce)));
        if self.retry != self.reproduce {
            facts.push(("Test a fix", safe::line(&self.retry)));
        }
        let facts = facts.iter().filter(|(_, value)| !value.is_empty());
        let labelled = |(label, value): &(&str, String)| {
            format!("{label:<13}{}", value.trim_end().replace('\n', &format!("\n{:13}", "")))
        };
        paragraphs.push(join(facts.map(labelled), "\n"));
        let body = indent(&paragraphs.join("\n\n"), "  ");
        format!("== {}: {}{repeats} ==\n{body}", safe::line(&self.bot), failure.kind)
    }
}

/// How long a rerun may need to reach the forfeit.
pub fn thinking(limits: Limits, forfeit: &Forfeit, earlier_ns: u64) -> Duration {
    let guarded = if forfeit.failure.reproducible { Duration::ZERO } else { limits.real_time };
    Duration::from_nanos(earlier_ns + forfeit.used.time_ns) + guarded
}

fn last_lines(output: &str) -> String {
    // Rust's advice is about a variable that bots cannot be given.
    let lines: Vec<&str> = (output.lines())
        .filter(|line| {
            !line.trim().is_empty() && !line.starts_with("note: run with `RUST_BACKTRACE")
        })
        .collect();
    let clip = |line: &&str| match line.char_indices().nth_back(LINE_CHARS) {
        Some((start, _)) => format!("...{}", &line[start..]),
        None => (*line).to_owned(),
    };
    join(lines[lines.len().saturating_sub(OUTPUT_LINES)..].iter().map(clip), "\n")
}

/// Gathers the repeats of each cause behind its first case.
#[derive(Default)]
pub struct Causes {
    groups: Vec<Group>,
    index: HashMap<(String, String), usize>,
}

struct Group {
    first: Log,
    total: u64,
    other_games: Vec<u64>,
    other_reasons: Vec<String>,
}

impl Causes {
    pub fn add(&mut self, log: Log) {
        let key = (log.bot.clone(), log.forfeit.failure.signature());
        let Some(group) = self.index.get(&key).map(|&index| &mut self.groups[index]) else {
            self.index.insert(key, self.groups.len());
            self.groups.push(Group {
                first: log,
                total: 1,
                other_games: Vec::new(),
                other_reasons: Vec::new(),
            });
            return;
        };
        group.total += 1;
        if group.other_games.len() < IDS_LISTED {
            group.other_games.extend(log.game_id);
        }
        let reason = log.forfeit.failure.reason;
        let is_new =
            reason != group.first.forfeit.failure.reason && !group.other_reasons.contains(&reason);
        if is_new && group.other_reasons.len() < VARIANTS_LISTED {
            group.other_reasons.push(reason);
        }
    }

    pub fn first_cases(&self) -> impl Iterator<Item = &Log> {
        self.groups.iter().map(|group| &group.first)
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub fn text(mut self) -> String {
        self.groups.sort_by(|a, b| (&a.first.bot, b.total).cmp(&(&b.first.bot, a.total)));
        join(self.groups.iter().map(Group::text), "\n\n")
    }
}

impl Group {
    fn text(&self) -> String {
        let mut games = join(&self.other_games, ", ");
        let unlisted = self.total - 1 - self.other_games.len() as u64;
        if unlisted > 0 && !games.is_empty() {
            games = format!("{games} and {unlisted} more");
        }
        let variants = join(self.other_reasons.iter().map(|reason| safe::line(reason)), "\n");
        let repeats =
            if self.total > 1 { format!(", {} times", self.total) } else { String::new() };
        self.first.titled(&repeats, vec![("Other games", games), ("Also seen as", variants)])
    }
}
