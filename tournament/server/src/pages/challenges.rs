//! Asking for a challenge, and how it went.

use askama::Template;
use axum::extract::Path;
use axum::response::Redirect;
use axum::{Form, Json};
use tournoi_base::Locale;
use tournoi_contest::challenge::{self, Challenge};
use tournoi_contest::{Contest, season};
use tournoi_core::Kind;
use tournoi_views::api::challenges::{ChallengeState, ChallengeView, NewChallenge};

use super::frame::Frame;
use super::render::{Page, render};
use crate::api::challenges;
use crate::call::Call;
use crate::present;
use crate::refusal::Result;
use crate::text::PageWords;

const LISTED: usize = 20;

/// What a group's page shows of challenges.
pub(super) struct ChallengeCard {
    /// The latest first.
    pub(super) recent: Vec<ChallengeView>,
    /// How many more the group may ask for now.
    pub(super) left: u32,
    /// The names of those that have a bot.
    pub(super) bosses: Vec<String>,
    pub(super) groups: Vec<String>,
}

#[derive(Template)]
#[template(path = "challenge.html")]
struct Report {
    t: Locale,
    frame: Frame,
    challenge: ChallengeView,
}

impl ChallengeCard {
    pub(super) fn read(call: &Call, contest: &Contest, group: u64) -> Result<Self> {
        let all: Vec<Challenge> = call.db.challenges(group)?;
        let mut bosses = Vec::new();
        for boss in call.db.ladder(contest.id)?.0.into_iter().filter(|boss| boss.id != group) {
            bosses
                .extend(season::playing(&boss, &call.db.submissions(boss.id)?).map(|_| boss.name));
        }
        let mut groups = if contest.terms.plain.group_challenges {
            call.db.groups_with_a_bot(contest.id)?
        } else {
            Vec::new()
        };
        groups.retain(|other| other.id != group);
        Ok(Self {
            recent: all
                .iter()
                .rev()
                .take(LISTED)
                .map(|one| present::challenges::summary(call, one))
                .collect(),
            left: challenge::left(group, &all, call.app.config.quotas, call.arrived_at),
            bosses,
            groups: groups.into_iter().map(|other| other.name).collect(),
        })
    }
}

pub(super) async fn create(
    call: Call,
    group: Path<u64>,
    Form(new): Form<NewChallenge>,
) -> Result<Redirect> {
    Ok(Redirect::to(&format!(
        "/challenges/{}",
        challenges::create(call, group, Json(new)).await?.id
    )))
}

pub(super) async fn show(call: Call, Path(id): Path<u64>) -> Page {
    let Json(challenge) = challenges::show(call.clone(), Path(id)).await?;
    let frame = Frame::in_contest(&call, &call.own_challenge(id)?.1.name)?;
    render(Report { t: call.locale, frame, challenge })
}
