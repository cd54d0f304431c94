use std::time::Duration;

use anyhow::Result;
use clap::Args;
use indicatif::HumanDuration;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;
use tournoi_base::{Size, Time};
use tournoi_server::api::contests::ContestView;
use tournoi_server::api::health::Health;
use tournoi_server::api::readiness::{GroupReadiness, Readiness};
use tournoi_server::api::submissions::SubmissionView;
use tournoi_server::api::tournaments::RunView;
use tournoi_server::api::workers::Workers;
use tournoi_views::estimate::{SmallerLimit, about, between};

use crate::output::{TableFormat, count, join, note, print_rows, safe};
use crate::remote::{Client, contest_path};

#[derive(Args)]
pub struct Status {
    name: String,
}

pub fn deadline(deadline: Option<Timestamp>, zone: &str) -> String {
    let Some(deadline) = deadline else { return "none".to_owned() };
    let local = deadline.to_zoned_datetime(TimeZone::get(zone).unwrap_or(TimeZone::UTC));
    let past = if deadline < Timestamp::now() { ", already past" } else { "" };
    format!("{}{past}", local.strftime("%Y-%m-%d %H:%M %Z"))
}

pub fn summary(contest: &ContestView) -> String {
    format!(
        "Contest {:?} ({}): {}, {} a pair, {} a move{}, {} a bot. Deadline: {}.{}",
        contest.name,
        contest.game,
        count(contest.groups, "group"),
        count(contest.games_per_pair, "game"),
        Time(Duration::from_nanos(contest.limits.move_time_ns)),
        contest
            .limits
            .game_time_ns
            .map(|time| format!(", {} a game", Time(Duration::from_nanos(time))))
            .unwrap_or_default(),
        Size(contest.limits.memory_bytes),
        deadline(contest.deadline, &contest.time_zone),
        openings_warnings(contest)
    )
}

/// Each on a new line.
fn openings_warnings(contest: &ContestView) -> String {
    let ContestView { listed_openings: listed, unused_openings: unused, games_per_pair, .. } =
        *contest;
    let mut warnings = String::new();
    if unused > 0 {
        let used = listed - unused;
        warnings += &format!(
            "\nwarning: {games_per_pair} games a pair use only the first {used} of {listed} openings."
        );
    }
    if games_per_pair % 2 == 1 && (listed > 0 || contest.openings > 0) {
        warnings += "\nwarning: with an odd number of games, the last game's opening is played from one seat only.";
    }
    warnings
}

/// A server of an earlier release cannot say.
pub fn note_health(client: &Client) {
    if let Ok(Health { room, warnings, .. }) = client.get("/health") {
        room.into_iter().chain(warnings).for_each(|warning| note(format!("warning: {warning}")));
    }
}

/// Why a tournament that was asked for has not begun.
pub fn awaited(contest: &ContestView) -> Vec<String> {
    let awaited = contest.start_waits_for.iter();
    awaited
        .map(|one| {
            let trouble = one
                .trouble
                .iter()
                .map(|why| format!(" The server failed to check it, and will try again: {why}"));
            format!(
                "The tournament waits for version {} of {:?}.{}",
                one.version,
                one.group,
                join(trouble, "")
            )
        })
        .chain(contest.start_trouble.clone())
        .collect()
}

pub fn graded(contest: &ContestView) -> String {
    match (contest.graded, contest.graded_is_chosen) {
        (None, _) => "There is no tournament to grade yet.".to_owned(),
        (Some(id), true) => format!("Grades come from tournament {id}, which was chosen."),
        (Some(id), false) => format!(
            "Grades come from tournament {id}, since it is the current one; `contest grade` can fix the choice."
        ),
    }
}

pub fn list(client: &Client, format: TableFormat) -> Result<()> {
    let contests: Vec<ContestView> = client.pages("/contests").collect::<Result<_>>()?;
    let rows = contests.iter().map(|one| {
        let latest = one.latest.as_ref().map(|run| format!("{} ({})", run.id, run.state));
        vec![
            one.name.clone(),
            one.game.clone(),
            one.groups.to_string(),
            deadline(one.deadline, &one.time_zone),
            latest.unwrap_or_default(),
        ]
    });
    print_rows(
        format,
        &json!({ "contests": contests }),
        &["contest", "game", "groups", "deadline", "tournament"],
        rows,
    )
}

pub fn workers(client: &Client, format: TableFormat) -> Result<()> {
    let all: Workers = client.get("/workers")?;
    let rows = all.workers.iter().map(|one| {
        let longest = one
            .playing
            .iter()
            .max_by_key(|game| game.seconds)
            .map(|game| format!("game {} for {} s", game.game_id, game.seconds));
        let remark = one
            .trouble
            .as_ref()
            .map(ToString::to_string)
            .or((one.state == tournoi_views::worker::WorkerState::Refusing)
                .then(|| one.version.clone()))
            .or(longest);
        let busy = format!("{} of {}", one.playing.len(), one.jobs);
        vec![
            one.name.clone(),
            one.state.to_string(),
            busy,
            one.games_played.to_string(),
            remark.unwrap_or_default(),
        ]
    });
    print_rows(format, &all, &["worker", "state", "jobs", "games", "note"], rows)?;
    let eta = all
        .depth
        .eta_seconds
        .map(|seconds| format!(", for about {}", HumanDuration(Duration::from_secs(seconds))));
    note(format!(
        "\n{} in the queue{}.",
        count(all.depth.games_left, "game"),
        eta.unwrap_or_default()
    ));
    all.trouble.iter().for_each(|why| note(format!("warning: NATS cannot be used: {why}")));
    Ok(())
}

pub fn note_set_aside(run: &RunView) {
    for game in &run.set_aside {
        let players = safe::line(&game.players.join(" against "));
        note(format!(
            "warning: game {} ({players}) is set aside: {}. `contest resume` tries it again.",
            game.game_id, game.reason
        ));
    }
}

impl Status {
    pub fn run(self, client: &Client, format: TableFormat) -> Result<()> {
        let contest: ContestView = client.get(&contest_path(&self.name, ""))?;
        let readiness: Readiness = client.get(&contest_path(&self.name, "/readiness"))?;
        print_rows(
            format,
            &readiness,
            &["group", "version", "status", "why"],
            readiness.groups.iter().map(|group| row(group, &contest.time_zone)),
        )?;
        note(format!(
            "\n{}\nGroups with a bot that starts: {}.",
            summary(&contest),
            readiness.with_bot
        ));
        match &readiness.stalled {
            Some(why) => note(format!("warning: {why}")),
            None => note_estimate(&readiness),
        }
        let advice = "It is outdated: `contest upgrade-python` gives real numpy and a fair clock.";
        note(format!(
            "Python bots play on generation {} of the runtime. {}",
            contest.python.generation,
            if contest.python.outdated { advice } else { "It is the latest." }
        ));
        contest.latest.iter().for_each(note_set_aside);
        if contest.graded.is_some() {
            note(graded(&contest));
        }
        awaited(&contest).into_iter().for_each(note);
        note_health(client);
        Ok(())
    }
}

fn note_estimate(readiness: &Readiness) {
    note(format!(
        "The {} should take {}.{}",
        count(readiness.games, "game"),
        readiness.estimate.range_text(),
        readiness.estimate.slowest_text()
    ));
    if readiness.counted_at_limit > 0 {
        let bots = count(readiness.counted_at_limit, "bot");
        note(format!(
            "For {bots}, a move was cut off, and counts for the whole limit until a longer check has timed it."
        ));
    }
    if readiness.with_bot < 2 || readiness.longest_game_moves == 0 {
        return;
    }
    note(format!(
        "If every bot used all its time, with {} moves each a game, they could take {}.",
        readiness.longest_game_moves,
        about(readiness.longest_seconds)
    ));
    let time = |nanoseconds| Time(Duration::from_nanos(nanoseconds));
    for SmallerLimit {
        move_time_ns,
        game_time_ns,
        low_seconds,
        high_seconds,
        longest_seconds,
        bots_over,
    } in &readiness.smaller_limits
    {
        let whole = game_time_ns.map(|limit| format!(" and {} a game", time(limit)));
        note(format!(
            "  With {} a move{}: {}, and {} at the longest. Bots now over that limit: {bots_over}.",
            time(*move_time_ns),
            whole.unwrap_or_default(),
            between(*low_seconds, *high_seconds),
            about(*longest_seconds)
        ));
    }
}

fn row(GroupReadiness { group, playing, latest, .. }: &GroupReadiness, zone: &str) -> Vec<String> {
    let problem = |one: &SubmissionView| {
        one.trouble
            .as_ref()
            .and_then(|why| why.lines().next())
            .map(str::to_owned)
            .or_else(|| Some(one.failure.as_ref()?.reason.to_string()))
            .or_else(|| Some(format!("a move was cut off at {}", one.cut_off_place.as_ref()?)))
    };
    let mut why = Vec::from_iter(playing.as_ref().and_then(problem));
    if let Some(SubmissionView { entry: Some(entry), is_starter, candidates, .. }) = playing {
        why.extend(is_starter.then(|| format!("{entry} is the unchanged starter")));
        why.extend(
            (!candidates.is_empty()).then(|| format!("{entry} plays, but another file could")),
        );
    }
    if let Some(check) = playing.as_ref().and_then(|one| one.long_check.as_ref()) {
        why.push(format!("its check goes on, with {} so far", count(check.moves, "move")));
    }
    match latest {
        Some(one) => why.push(join(
            [format!("version {}: {}", one.version, one.status)].into_iter().chain(problem(one)),
            ": ",
        )),
        None if playing.is_none() => why.push("nothing was handed in".to_owned()),
        None => {}
    }
    if group.extended {
        why.push(format!("extended to {}", deadline(group.deadline, zone)));
    }
    let status = playing.as_ref().map_or("no bot".to_owned(), |one| one.status.to_string());
    vec![group.name.clone(), join(group.playing, ""), status, why.join("; ")]
}
