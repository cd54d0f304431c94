//! Keeps a league's entrants in step with the versions that play for its groups and bosses.

use std::collections::HashMap;
use std::sync::Arc;

use tournoi_contest::boss::{BossMatch, Ladder};
use tournoi_contest::league::{League, Outcome};
use tournoi_contest::{season, versions};
use tournoi_core::pace::Pace;
use tournoi_core::{Pairing, Tournament};
use tournoi_host::ENGINE;
use tournoi_runner::RunError;
use tournoi_store::Store;
use tournoi_store::contests::Audience;

use crate::app::App;
use crate::work::attempt::unless_erased;

pub(super) struct Roll {
    pub(super) contest: u64,
    pub(super) season: Arc<Tournament>,
    pub(super) league: League,
    /// By entrant, from the checks of those that play.
    pub(super) paces: HashMap<usize, Pace>,
    /// By group, the entrant that plays for it.
    playing: HashMap<u64, usize>,
    ladder: Ladder,
    /// By group.
    boss_matches: HashMap<u64, Vec<BossMatch>>,
}

impl Roll {
    /// Of the contest's latest season, or of a new one if the rules have changed.
    pub(super) fn open(app: &App, db: &Store, contest: u64) -> Result<Self, RunError> {
        let terms = unless_erased(db.contest(contest)?)?.terms;
        let rules = season::rules(&terms, Pairing::League);
        let id = match db.seasons(contest, Pairing::League)?.pop() {
            Some(latest) if latest.follows(&rules, ENGINE) => latest.tournament,
            _ => app.writer.add_season(
                contest,
                season::draw(rules, &terms, rand::random)?,
                ENGINE,
            )?,
        };
        let mut boss_matches: HashMap<_, Vec<_>> = HashMap::new();
        for one in db.boss_matches(contest, Audience::Insiders)? {
            boss_matches.entry(one.group).or_default().push(one);
        }
        Ok(Self {
            contest,
            season: Arc::new(db.tournament(Some(id))?),
            league: League::new(id, &db.league_entrants(contest)?, db.league_matches(id)?),
            paces: HashMap::new(),
            playing: HashMap::new(),
            ladder: Ladder::default(),
            boss_matches,
        })
    }

    /// Enters each version that has begun to play. Gives false if the season's rules are out of date.
    pub(super) fn follow(&mut self, app: &App, db: &Store) -> Result<bool, RunError> {
        let id = self.season.id;
        let terms = unless_erased(db.contest(self.contest)?)?.terms;
        if !unless_erased(db.season(id)?)?.follows(&season::rules(&terms, Pairing::League), ENGINE)
        {
            return Ok(false);
        }
        self.ladder = db.ladder(self.contest)?;
        self.playing.clear();
        let mut has_grown = false;
        for group in self.ladder.0.iter().chain(&db.groups(self.contest)?) {
            let all = db.submissions(group.id)?;
            let Some((entrant, owner)) = season::playing(group, &all) else { continue };
            let number = match db.find_season_entrant(id, &entrant, owner)? {
                Some(known) => known,
                None => {
                    let standing = self.league.first_standing(owner.group);
                    self.league.add_entrant(owner, standing);
                    has_grown = true;
                    app.writer.add_season_entrant(id, entrant, owner, Some(standing))?
                }
            };
            self.playing.insert(group.id, number);
            let pace =
                versions::playing(group.choice, &all).and_then(|one| one.findings.as_ref()?.pace);
            self.paces.insert(number, pace.unwrap_or_default());
        }
        self.league.set_playing(self.playing.values().copied());
        if has_grown {
            self.season = Arc::new(db.tournament(Some(id))?);
        }
        Ok(true)
    }

    /// The entrant of the next boss of this entrant's group, unless the two have had their match.
    pub(super) fn boss_to_meet(&self, entrant: usize) -> Option<usize> {
        let group = self
            .league
            .owner(entrant)
            .group
            .filter(|&group| self.ladder.level_of(group).is_none())?;
        let tries = self.boss_matches.get(&group).map_or(&[][..], Vec::as_slice);
        let boss = *self.playing.get(&self.ladder.next_for(group, tries)?.id)?;
        self.league.meetings([entrant, boss]).all(|one| !one.is_boss_match).then_some(boss)
    }

    pub(super) fn record(&mut self, index: usize, outcome: Outcome) {
        let tally = Some(outcome.tally);
        self.league.matches[index].outcome = Some(outcome);
        let finished = &self.league.matches[index];
        let [own, theirs] = finished.pair().map(|entrant| self.league.owner(entrant));
        if let (true, Some(group), Some(version), Some(boss)) =
            (finished.is_boss_match, own.group, own.version, theirs.group)
        {
            self.boss_matches.entry(group).or_default().push(BossMatch {
                group,
                version,
                boss,
                tally,
            });
        }
    }
}
