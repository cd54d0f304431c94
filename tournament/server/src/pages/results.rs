//! A tournament's standings, ratings, cross-table, games and forfeits.

use std::collections::HashMap;

use askama::Template;
use axum::extract::{Path, Query};
use tournoi_base::Locale;
use tournoi_core::Kind;
use tournoi_views::api::encode;
use tournoi_views::api::games::{CauseView, ToldForfeit};
use tournoi_views::api::tournaments::{EditionView, TournamentView};
use tournoi_views::game::GameView;

use super::figures::{Cross, blocks, cross, screens};
use super::frame::Frame;
use super::render::{Page, render};
use super::reveal;
use super::which::{NoTournament, Which, open};
use crate::api::games::{self, GameFilter};
use crate::api::paging::Paging;
use crate::api::{causes, tournaments};
use crate::call::Call;
use crate::text::PageWords;

const CAUSES_A_PAGE: u32 = 60;

#[derive(Template)]
#[template(path = "standings.html")]
struct Standings {
    t: Locale,
    frame: Frame,
    shown: TournamentView,
    versions: HashMap<String, Option<u32>>,
    history: Vec<EditionView>,
}

#[derive(Template)]
#[template(path = "cross_table.html")]
struct CrossTable<'a> {
    t: Locale,
    frame: Frame,
    shown: &'a TournamentView,
    cross: Cross<'a>,
    encoded_names: Vec<String>,
}

#[derive(Template)]
#[template(path = "ratings.html")]
struct Ratings {
    t: Locale,
    frame: Frame,
    shown: TournamentView,
}

impl Standings {
    fn is_own(&self, bot: &str) -> bool {
        self.frame.is_own(bot)
    }

    fn pair_url(&self, one: &str, other: &str) -> String {
        let games = self.frame.url("/games");
        format!(
            "{games}?tournament={}&bot={}&opponent={}",
            self.shown.run.id,
            encode(one),
            encode(other)
        )
    }

    fn version(&self, bot: &str) -> String {
        self.versions[bot]
            .map_or_else(|| self.t.say("no-bot-yet").to_string(), |version| format!("v{version}"))
    }
}

impl Ratings {
    fn is_own(&self, bot: &str) -> bool {
        self.frame.is_own(bot)
    }
}

impl CrossTable<'_> {
    fn is_own(&self, bot: &str) -> bool {
        self.frame.is_own(bot)
    }

    fn match_url(&self, row: &usize, column: &usize) -> String {
        format!(
            "games?tournament={}&bot={}&opponent={}",
            self.shown.run.id, self.encoded_names[*row], self.encoded_names[*column]
        )
    }
}

#[derive(Template)]
#[template(path = "games.html")]
struct Games {
    t: Locale,
    frame: Frame,
    shown: TournamentView,
    wanted: GameFilter,
    page: tournoi_views::api::paging::Page<GameView>,
}

#[derive(Template)]
#[template(path = "forfeits.html")]
struct Forfeits {
    t: Locale,
    frame: Frame,
    shown: TournamentView,
    wanted: GameFilter,
    page: tournoi_views::api::paging::Page<CauseView>,
}

pub(super) async fn standings(
    call: Call,
    Path(contest): Path<String>,
    Query(which): Query<Which>,
) -> Page {
    let t = call.locale;
    let (frame, shown) = open(&call, &contest, which).await?;
    if let Some(id) = frame.hidden {
        return reveal::follow(call, frame, id).await;
    }
    let Some(shown) = shown else { return render(NoTournament { t, frame }) };
    let history = tournaments::list(call, Path(contest), Query(Paging::WIDEST)).await?.0.items;
    let versions = shown.lineup.iter().map(|entry| (entry.bot.clone(), entry.version)).collect();
    render(Standings { t, frame, shown, versions, history })
}

pub(super) async fn cross_table(
    call: Call,
    Path(contest): Path<String>,
    Query(which): Query<Which>,
) -> Page {
    let t = call.locale;
    let (frame, shown) = open(&call, &contest, which).await?;
    let Some(shown) = shown else { return render(NoTournament { t, frame }) };
    let results = call.results(&call.edition(shown.run.id)?)?;
    let encoded_names = shown.results.standings.iter().map(|row| encode(&row.bot)).collect();
    render(CrossTable {
        t,
        frame,
        shown: &shown,
        cross: cross(&results.tournament, &results.tallies, &shown.results),
        encoded_names,
    })
}

pub(super) async fn ratings(
    call: Call,
    Path(contest): Path<String>,
    Query(which): Query<Which>,
) -> Page {
    let t = call.locale;
    let (frame, shown) = open(&call, &contest, which).await?;
    let Some(shown) = shown else { return render(NoTournament { t, frame }) };
    render(Ratings { t, frame, shown })
}

pub(super) async fn games(
    call: Call,
    Path(contest): Path<String>,
    Query(which): Query<Which>,
    wanted: Query<GameFilter>,
    paging: Query<Paging>,
) -> Page {
    let t = call.locale;
    let (frame, shown) = open(&call, &contest, which).await?;
    let Some(shown) = shown else { return render(NoTournament { t, frame }) };
    let page = games::list(call, Path(shown.run.id), wanted.clone(), paging).await?.0;
    render(Games { t, frame, shown, wanted: wanted.0, page })
}

pub(super) async fn forfeits(
    call: Call,
    Path(contest): Path<String>,
    Query(which): Query<Which>,
    Query(mut wanted): Query<GameFilter>,
    Query(paging): Query<Paging>,
) -> Page {
    let t = call.locale;
    let own = which.own;
    let (frame, shown) = open(&call, &contest, which).await?;
    let Some(shown) = shown else { return render(NoTournament { t, frame }) };
    if let Some(row) = shown
        .results
        .standings
        .iter()
        .find(|row| own && frame.is_own(&row.bot) && row.tally.forfeits > 0)
    {
        wanted.bot.clone_from(&row.bot);
    }
    let paging = Query(Paging { limit: Some(CAUSES_A_PAGE), ..paging });
    let page = causes::list(call, Path(shown.run.id), Query(wanted.clone()), paging).await?.0;
    render(Forfeits { t, frame, shown, wanted, page })
}
