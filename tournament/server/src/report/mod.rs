//! A tournament as one page, made of the server's own templates and assets.

mod replays;
mod shares;

use std::collections::HashMap;

use askama::Template;
use serde::Deserialize;
use tournoi_base::{Locale, Message};
use tournoi_contest::History;
use tournoi_core::{Kind, Tournament};
use tournoi_store::{Selection, Store};
use tournoi_views::causes::Causes;
use tournoi_views::commands::Shell;
use tournoi_views::forfeit::Log;
use tournoi_views::gradebook::forfeits_by_kind;
use tournoi_views::standings::{Row, Standings, Strengths};
use utoipa::IntoParams;

use crate::pages::figures::{Cross, cross};
use crate::refusal::Result;
use crate::text::PageWords;
use replays::{Replays, Thinking};
use shares::Shares;

pub const USUAL_REPLAYS: usize = 1000;
const STYLE: &str = concat!(
    include_str!("../../assets/base.css"),
    include_str!("../../assets/parts.css"),
    include_str!("../../assets/bracket.css"),
    include_str!("../../assets/seats.css")
);
const SCRIPT: &str =
    concat!(include_str!("../../assets/board.js"), include_str!("../../assets/report.js"));

#[derive(Deserialize, IntoParams)]
#[serde(default)]
pub struct ReportOptions {
    /// Each forfeit's reason, traceback and output.
    pub with_output: bool,
    /// `en` or `fr`.
    pub language: String,
    /// Counted in distinct games.
    pub max_replays: usize,
}

impl Default for ReportOptions {
    fn default() -> Self {
        Self { with_output: false, language: String::new(), max_replays: USUAL_REPLAYS }
    }
}

/// How many of each kind.
type Forfeits = Vec<(Kind, u64)>;

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage<'a> {
    t: Locale,
    title: String,
    history: History,
    results: &'a Standings,
    cross: Cross<'a>,
    /// In order of rank.
    bots: Vec<(&'a Row, Thinking, Forfeits)>,
    logs: Vec<&'a Log>,
    replays: Replays,
    seats: usize,
    legend: Vec<(String, Message)>,
}

impl ReportPage<'_> {
    /// As a server's pages call it. A local tournament goes by its id.
    fn number(&self, tournament: &u64) -> u64 {
        if self.history.0.is_empty() {
            *tournament
        } else {
            self.history.number(*tournament) as u64
        }
    }

    /// That it is a replay, or was replaced.
    fn notes(&self) -> Vec<String> {
        let t = self.t;
        let id = self.results.tournament;
        let dispute = self.history.get(id).and_then(|edition| edition.dispute.as_ref());
        let comes_from = dispute.map(|dispute| {
            let bot = &self.replays.names[dispute.entrant];
            t.say("dispute-note").with("bot", bot).with("id", self.number(&dispute.replaces))
        });
        let replaced = (self.history.replacement(id))
            .map(|newer| t.say("was-replaced").with("id", self.number(&newer.tournament)));
        comes_from.into_iter().chain(replaced).map(|note| note.to_string()).collect()
    }

    fn is_own(&self, _bot: &str) -> bool {
        false
    }

    fn version(&self, _bot: &str) -> &'static str {
        ""
    }

    fn pair_url(&self, one: &str, other: &str) -> String {
        let number = |name| self.replays.names.iter().position(|known| known == name).unwrap_or(0);
        format!("#match-{}-{}", number(one), number(other))
    }

    fn match_url(&self, row: &usize, column: &usize) -> String {
        format!("#match-{}-{}", self.cross.entrants[*row], self.cross.entrants[*column])
    }
}

pub fn render(
    store: &Store,
    tournament: &Tournament,
    contest: Option<&str>,
    options: &ReportOptions,
) -> Result<String> {
    let t = Locale::of_tag(&options.language).unwrap_or(Locale::English);
    let tallies = store.tallies(tournament.id)?;
    let distinct = store.distinct(tournament)?;
    let results =
        &Standings::new(tournament, &tallies, &Strengths::new(tournament, &tallies, &distinct));
    let cross = cross(tournament, &tallies, results);
    let replays =
        Replays::gather(t, store, tournament, Shares::new(&distinct, options.max_replays))?;
    let kinds: HashMap<_, _> = forfeits_by_kind(store.games(tournament, Selection::Forfeited))?;
    let mut causes = Causes::default();
    for record in store.games(tournament, Selection::Forfeited).take_while(|_| options.with_output)
    {
        Log::all_of(&Shell::elsewhere(), tournament, &record?)?
            .into_iter()
            .for_each(|log| causes.add(log));
    }
    let bot = |(row, &entrant): (_, &usize)| {
        (
            row,
            replays.thinking[entrant],
            Kind::ALL
                .into_iter()
                .filter_map(|kind| Some((kind, *kinds.get(&(entrant, kind))?)))
                .collect(),
        )
    };
    let bots = results.standings.iter().zip(&cross.entrants).map(bot).collect();
    let title = contest.unwrap_or(tournament.settings.rules()?.title()).to_owned();
    let history = store.history_around(tournament.id)?;
    Ok(ReportPage {
        t,
        title,
        history,
        results,
        cross,
        bots,
        logs: causes.first_cases().collect(),
        replays,
        seats: tournament.settings.seats.into(),
        legend: tournament.settings.rules()?.legend(),
    }
    .render()?)
}
