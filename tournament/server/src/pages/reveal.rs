//! A private tournament, as the presenter shows it and as everyone else follows it.

use askama::Template;
use axum::extract::{Path, Query};
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::{Locale, message};
use tournoi_contest::reveal::RevealOrder;
use tournoi_core::Standing;
use tournoi_store::Filter;
use tournoi_views::api::reveal::{RevealChange, RevealView};
use tournoi_views::bracket::TieView;

use super::frame::{Frame, to_contest};
use super::render::{Page, render};
use super::which::{NoTournament, Which, open};
use crate::api::{games, reveal};
use crate::call::Call;
use crate::refusal::{Refusal, Result};

/// A projector has room for so many rows. Those nearest the top are kept.
const ROWS_PRESENTED: usize = 45;

#[derive(Template)]
#[template(path = "reveal.html")]
struct Stage {
    t: Locale,
    frame: Frame,
    reveal: RevealView,
    /// For the presenter: every bot's name, in an order that tells nothing.
    bots: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct StepForm {
    tournament: u64,
    order: Option<RevealOrder>,
    step: Option<usize>,
    #[serde(default)]
    all: bool,
}

#[derive(Deserialize)]
pub(super) struct GameForm {
    tournament: u64,
    bot: String,
    opponent: String,
    /// Among the games of that pair, from 1.
    number: u32,
}

impl Stage {
    fn is_own(&self, bot: &str) -> bool {
        self.frame.is_own(bot)
    }

    /// No game is public yet.
    fn pair_url(&self, _one: &str, _other: &str) -> String {
        String::new()
    }

    fn rows(&self) -> &[Standing] {
        let all = &self.reveal.standings;
        if self.frame.is_presenting { &all[..all.len().min(ROWS_PRESENTED)] } else { all }
    }

    /// The place that was shown last, or the winners.
    fn headline(&self) -> Vec<&Standing> {
        let all = self.reveal.standings.iter();
        match (self.reveal.private, self.reveal.order) {
            (false, _) => all.filter(|row| row.rank == 1).collect(),
            (true, RevealOrder::Places) => all.take(1).collect(),
            (true, RevealOrder::Rounds) => Vec::new(),
        }
    }

    /// A bracket's early rounds make way for the later ones, which can then be larger.
    fn first_round(&self) -> usize {
        let rounds = self.reveal.bracket.as_ref().map_or(0, |bracket| bracket.rounds.len());
        self.reveal.step.saturating_sub(1).min(rounds.saturating_sub(2))
    }

    /// The bot to offer on this side of a game to show: one of the next tie, if there is a bracket.
    fn suggested(&self, side: usize) -> &str {
        let rounds = self.reveal.bracket.iter().flat_map(|bracket| &bracket.rounds);
        let next = rounds.take(self.reveal.step + 1).last();
        let tie = next.and_then(|ties| {
            ties.iter().find(|tie: &&TieView| tie.sides.iter().all(Option::is_some))
        });
        tie.and_then(|tie| tie.sides[side].as_ref()).map_or(&self.bots[side], |one| &one.bot)
    }
}

/// For those who may not see the tournament itself.
pub(super) async fn follow(call: Call, mut frame: Frame, tournament: u64) -> Page {
    let Json(reveal) = reveal::show(call.clone(), Path(tournament)).await?;
    let edition = call.edition_even_if_private(tournament)?;
    if let Some(entrant) = call.role.group().and_then(|own| edition.entrant_of(own.id)) {
        frame.own_bot = Some(call.results(&edition)?.tournament.entrants[entrant].name.clone());
    }
    render(Stage { t: call.locale, frame, reveal, bots: Vec::new() })
}

pub(super) async fn present(
    call: Call,
    Path(contest): Path<String>,
    Query(which): Query<Which>,
) -> Page {
    let t = call.locale;
    call.organised_contest(&contest)?;
    let (mut frame, shown) = open(&call, &contest, which).await?;
    let Some(shown) = shown else { return render(NoTournament { t, frame }) };
    frame.is_presenting = true;
    let Json(reveal) = reveal::show(call, Path(shown.run.id)).await?;
    let mut bots = Vec::from_iter(shown.lineup.into_iter().map(|entry| entry.bot));
    bots.sort_by_cached_key(|name| (name.len(), name.clone()));
    render(Stage { t, frame, reveal, bots })
}

pub(super) async fn change(
    call: Call,
    Path(contest): Path<String>,
    Form(form): Form<StepForm>,
) -> Result<Redirect> {
    let StepForm { tournament, order, step, all } = form;
    let changed =
        reveal::change(call, Path(tournament), Json(RevealChange { order, step, all, game: None }))
            .await;
    changed.map(|_| to_contest(&contest, &format!("/present?tournament={tournament}")))
}

pub(super) async fn choose_game(call: Call, Form(form): Form<GameForm>) -> Result<Redirect> {
    let results = call.results(&call.organised_edition(form.tournament)?)?;
    let pair = [games::entrant(&results, &form.bot)?, games::entrant(&results, &form.opponent)?];
    let played = call.db.page(form.tournament, 0, Filter::Players(pair), form.number)?;
    let found =
        played.last().filter(|_| pair[0] != pair[1] && played.len() == form.number as usize);
    let id = found.ok_or_else(|| Refusal::conflict(message!("no-such-game-of-pair")))?.fixture.id;
    let change = RevealChange { game: Some(id), ..RevealChange::default() };
    reveal::change(call, Path(form.tournament), Json(change))
        .await
        .map(|_| Redirect::to(&format!("/games/{id}/show")))
}
