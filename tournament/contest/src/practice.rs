//! Single games between a group's bot and a reference opponent.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::Display;
use tournoi_base::{Message, message};
use tournoi_core::places::sole_first;
use tournoi_core::{
    Entrant, Fixture, GameContext, GameRecord, MAX_SEED, Played, Reference, Settings,
};

use crate::error::{ContestError, Result};
use crate::lineup::entrant;
use crate::{Group, Quotas, Submission, versions};

#[derive(Clone, Debug)]
pub struct Practice {
    pub id: u64,
    pub group: u64,
    pub submission: u64,
    pub version: u32,
    pub asked_at: Timestamp,
    pub plan: PracticePlan,
    pub ending: Option<PracticeEnding>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PracticePlan {
    pub opponent: Reference,
    /// The bot's seat.
    pub seat: u8,
    pub settings: Settings,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PracticeEnding {
    Played(Played),
    /// The server stopped it, which is no forfeit.
    TooLong,
    /// The referee or the server kept failing, which is no forfeit either. It holds why.
    Failed(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PracticeResult {
    Playing,
    Won,
    Lost,
    Drawn,
    Forfeited,
    /// By the server, which is no forfeit.
    Stopped,
}

impl Practice {
    pub fn result(&self) -> PracticeResult {
        match &self.ending {
            None => PracticeResult::Playing,
            Some(PracticeEnding::TooLong | PracticeEnding::Failed(_)) => PracticeResult::Stopped,
            Some(PracticeEnding::Played(played)) => PracticeResult::of(
                self.plan.seat,
                &played.places(self.plan.settings.seats.into()),
                played.is_forfeited_by(self.plan.seat),
            ),
        }
    }
}

impl PracticeResult {
    /// For the bot in `seat`. A draw is a first place that is shared.
    pub fn of(seat: u8, places: &[u8], has_forfeited: bool) -> Self {
        match places.get(usize::from(seat) - 1) {
            _ if has_forfeited => Self::Forfeited,
            _ if sole_first(places) == Some(seat) => Self::Won,
            Some(1) => Self::Drawn,
            _ => Self::Lost,
        }
    }
}

/// The version that is to practise: the one `asked` for, or else the one that plays.
pub fn admit<'a>(
    group: &Group,
    versions: &'a [Submission],
    asked: Option<u32>,
    earlier: &[Practice],
    quotas: Quotas,
) -> Result<&'a Submission> {
    let version = versions::asked_or_playing(asked, group.choice, versions)?;
    if earlier.len() >= quotas.practices as usize {
        return Err(ContestError::over_quota(message!(
            "too-many-practices",
            limit = quotas.practices
        )));
    }
    if earlier.iter().filter(|one| one.ending.is_none()).count() >= Quotas::WAITING {
        return Err(ContestError::over_quota(message!(
            "too-many-unplayed",
            limit = Quotas::WAITING
        )));
    }
    Ok(version)
}

/// The group's bot is entrant 0. The opponent takes every other seat.
pub struct PracticeGame {
    pub settings: Settings,
    pub entrants: Vec<Entrant>,
    pub fixture: Fixture,
}

impl PracticeGame {
    pub fn new(group: &Group, submission: &Submission, plan: &PracticePlan) -> Self {
        let seed = plan.settings.seed;
        let mut players = Vec::from_iter(0..usize::from(plan.settings.seats));
        players.rotate_right(usize::from(plan.seat) - 1);
        let mut entrants = vec![entrant(&group.name, Some(submission))];
        entrants.resize(players.len(), Entrant::reference(plan.opponent));
        Self {
            settings: plan.settings.clone(),
            entrants,
            fixture: match plan.settings.may_have_dice() {
                true => Fixture::friendly(0, players, seed),
                // Stored games were played with these.
                false => Fixture {
                    id: 0,
                    number: 0,
                    players,
                    seeds: vec![seed, (seed + 1) & MAX_SEED],
                    game_seed: seed,
                },
            },
        }
    }

    /// Once it is played.
    pub fn record(&self, practice: &Practice) -> Option<GameRecord> {
        let Some(PracticeEnding::Played(played)) = &practice.ending else { return None };
        Some(GameRecord { fixture: self.fixture.clone(), played: played.clone() })
    }

    pub fn context(&self) -> GameContext<'_> {
        GameContext::friendly(&self.settings, &self.entrants)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Terms;
    use crate::examples::{QUOTAS, at, code, group, versions};

    #[test]
    fn an_accepted_version_practises_within_the_quotas() {
        let plan = PracticePlan {
            opponent: Reference::Random,
            seat: 1,
            settings: Terms::default().settings(1),
        };
        let unplayed = Practice {
            id: 1,
            group: 1,
            submission: 1,
            version: 1,
            asked_at: at(1),
            plan,
            ending: None,
        };
        let stopped = Practice { ending: Some(PracticeEnding::TooLong), ..unplayed.clone() };
        let all = versions("rrx");
        let ask = |version, earlier: &[Practice]| {
            admit(&group(1), &all, version, earlier, QUOTAS).map(|one| one.version)
        };
        assert_eq!([None, Some(1)].map(|version| ask(version, &[]).unwrap()), [2, 1]);
        assert_eq!(code(ask(Some(3), &[])), "no-accepted-version");
        assert_eq!(code(ask(None, &vec![unplayed; 3])), "too-many-unplayed");
        assert_eq!(code(ask(None, &vec![stopped.clone(); 4])), "ok");
        assert_eq!(code(ask(None, &vec![stopped; 5])), "too-many-practices");
    }
}
