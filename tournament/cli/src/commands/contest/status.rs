use std::time::Duration;

use anyhow::Result;
use clap::Args;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;
use tournoi_base::{Message, message};
use tournoi_views::api::contests::ContestView;
use tournoi_views::api::readiness::{GroupReadiness, Readiness};
use tournoi_views::api::server::Health;
use tournoi_views::api::submissions::SubmissionView;
use tournoi_views::api::tournaments::EditionView;
use tournoi_views::estimate::{about, roughly_between};
use tournoi_views::names;
use tournoi_views::spreadsheet::Cell;
use tournoi_views::words::in_quotes;

use crate::output::{TableFormat, join, note, print_rows, safe, warn};
use crate::remote::{Client, contest_path};

#[derive(Args)]
pub struct Status {
    name: String,
}

pub fn deadline(deadline: Option<Timestamp>, zone: &str) -> Message {
    let Some(deadline) = deadline else { return message!("overview-no-deadline") };
    let local = deadline.to_zoned_datetime(TimeZone::get(zone).unwrap_or(TimeZone::UTC));
    let time = Message::verbatim(local.strftime("%Y-%m-%d %H:%M %Z"));
    if deadline < Timestamp::now() { message!("overview-deadline-past", time = time) } else { time }
}

/// The contest's terms, and any warning about its openings.
pub fn summary(contest: &ContestView) -> Message {
    let ContestView {
        listed_openings: listed, unused_openings: unused, games_per_pair: games, ..
    } = *contest;
    let terms = match contest.seats() {
        2 => message!("overview-terms", games = games),
        seats => message!("overview-tables", deals = games, seats = seats),
    };
    let terms = (terms.with("name", in_quotes(&contest.name)))
        .with("game", &contest.game)
        .with("groups", contest.groups)
        .with("limits", contest.limits.summary(true))
        .with("deadline", deadline(contest.deadline, &contest.time_zone));
    let mut warnings = Vec::new();
    if unused > 0 {
        warnings.push(message!(
            "overview-unused-openings",
            games = games,
            listed = listed,
            used = listed.saturating_sub(unused)
        ));
    }
    if contest.seats() == 2 && games % 2 == 1 && (listed > 0 || contest.openings > 0) {
        warnings.push(message!("overview-odd-opening"));
    }
    let warnings = warnings.iter().map(|what| message!("warning-line", what = what));
    let league = contest.plain.league.then(|| {
        message!("overview-league", time = Duration::from_nanos(contest.league_move_time_ns))
    });
    let private = contest.plain.private.then(|| message!("overview-private"));
    Message::join([terms].into_iter().chain(league).chain(private).chain(warnings), "\n")
}

/// A server of an earlier release cannot say.
pub fn note_health(client: &Client) {
    if let Ok(Health { room, warnings, .. }) = client.get("/health") {
        room.into_iter().chain(warnings).for_each(warn);
    }
}

/// Why a tournament that was asked for has not begun.
pub fn awaited(contest: &ContestView) -> Vec<Message> {
    let hand_ins = contest.start_waits_for.iter().map(|one| {
        let waits =
            message!("overview-waits-for", version = one.version, group = in_quotes(&one.group));
        let trouble = one.trouble.iter().map(|why| message!("overview-check-failed", why = why));
        Message::join([waits].into_iter().chain(trouble), " ")
    });
    hand_ins.chain(contest.start_trouble.iter().map(Message::verbatim)).collect()
}

pub fn graded(contest: &ContestView) -> Message {
    match (contest.graded, contest.graded_is_chosen) {
        (None, _) => message!("overview-nothing-to-grade"),
        (Some(id), true) => message!("overview-grades-chosen", id = id),
        (Some(id), false) if contest.current != Some(id) => {
            message!("overview-grades-skip-exhibition", id = id)
        }
        (Some(id), false) => message!("overview-grades-current", id = id),
    }
}

pub fn list(client: &Client, format: TableFormat) -> Result<()> {
    let contests: Vec<ContestView> = client.pages("/contests").collect::<Result<_>>()?;
    let rows = contests.iter().map(|one| {
        let latest = one.latest.as_ref().map(|run| {
            message!("overview-id-and-state", id = run.id, state = names::run_state(run.state))
        });
        vec![
            Cell::from(one.name.clone()),
            one.game.clone().into(),
            one.groups.to_string().into(),
            deadline(one.deadline, &one.time_zone).into(),
            latest.unwrap_or_default().into(),
        ]
    });
    let header = ["contest", "game", "groups", "deadline", "tournament"];
    print_rows(format, &json!({ "contests": contests }), &header, rows)
}

pub fn note_set_aside(run: &EditionView) {
    for game in &run.set_aside {
        let players = game.players.iter().map(|name| Message::verbatim(safe::line(name)));
        let players = players
            .reduce(|first, second| message!("overview-players", first = first, second = second));
        warn(message!(
            "overview-set-aside",
            id = game.game_id,
            players = players.unwrap_or_default(),
            why = game.reason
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
        note(format!("\n{}", summary(&contest)));
        note(message!("overview-with-bot", count = readiness.with_bot));
        match &readiness.stalled {
            Some(why) => warn(why),
            None => note_estimate(&readiness),
        }
        let advice = match contest.python.outdated {
            true => message!("overview-python-outdated"),
            false => message!("overview-python-latest"),
        };
        note(message!("overview-python", advice = advice, generation = contest.python.generation));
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
    let Readiness { estimate, games, .. } = readiness;
    note(estimate.with_slowest(message!(
        "overview-should-take",
        games = games,
        time = estimate.range()
    )));
    if readiness.counted_at_limit > 0 {
        note(message!("overview-counted-at-limit", bots = readiness.counted_at_limit));
    }
    if readiness.with_bot < 2 || readiness.longest_game_moves == 0 {
        return;
    }
    note(message!(
        "overview-at-longest",
        moves = readiness.longest_game_moves,
        time = about(readiness.longest_seconds)
    ));
    for smaller in &readiness.smaller_limits {
        let mut limit =
            message!("limit-for-a-move", time = Duration::from_nanos(smaller.move_time_ns));
        if let Some(time) = smaller.game_time_ns.map(Duration::from_nanos) {
            limit = message!("overview-and-game-time", limit = limit, time = time);
        }
        let cost = message!(
            "overview-smaller-limit",
            limit = limit,
            time = roughly_between(smaller.low_seconds, smaller.high_seconds),
            longest = about(smaller.longest_seconds),
            bots = smaller.bots_over
        );
        note(format!("  {cost}"));
    }
}

fn problem(one: &SubmissionView) -> Option<Message> {
    let trouble = one.trouble.as_ref().and_then(|why| why.lines().next().map(Message::verbatim));
    let cut_off =
        one.cut_off_place.as_ref().map(|place| message!("overview-cut-off-at", place = place));
    trouble.or_else(|| Some(one.failure.as_ref()?.reason.clone())).or(cut_off)
}

fn row(GroupReadiness { group, playing, latest, .. }: &GroupReadiness, zone: &str) -> Vec<Cell> {
    let mut why = Vec::from_iter(playing.as_ref().and_then(problem));
    if let Some(SubmissionView { entry: Some(entry), is_starter, candidates, .. }) = playing {
        why.extend(is_starter.then(|| message!("overview-is-starter", entry = entry)));
        why.extend(
            (!candidates.is_empty()).then(|| message!("overview-other-file", entry = entry)),
        );
    }
    if let Some(check) = playing.as_ref().and_then(|one| one.long_check.as_ref()) {
        why.push(message!("overview-check-goes-on", moves = check.moves));
    }
    match latest {
        Some(one) => {
            let state = message!(
                "overview-latest-version",
                version = one.version,
                status = one.status.name()
            );
            why.push(match problem(one) {
                Some(problem) => message!("at-place", place = state, why = problem),
                None => state,
            });
        }
        None if playing.is_none() => why.push(message!("overview-nothing-handed-in")),
        None => {}
    }
    if group.late_versions > 0 {
        why.push(message!("late-waiting", count = group.late_versions));
    }
    if group.extended {
        why.push(message!("overview-extended", time = deadline(group.deadline, zone)));
    }
    let status = playing.as_ref().map_or(message!("no-bot-yet"), |one| one.status.name());
    let why = why
        .into_iter()
        .reduce(|first, second| message!("overview-two-remarks", first = first, second = second));
    vec![
        group.name.clone().into(),
        join(group.playing, "").into(),
        status.into(),
        why.unwrap_or_default().into(),
    ]
}
