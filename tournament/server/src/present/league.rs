use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::Ordering;

use tournoi_contest::boss::{BossMatch, Ladder};
use tournoi_contest::season::{self, SeasonEntrant};
use tournoi_contest::{Contest, Group};
use tournoi_core::Pairing;
use tournoi_store::contests::Audience;
use tournoi_views::api::league::{
    BossView, GroupLeague, LeagueRow, LeagueState, LeagueView, VersionRating,
};
use tournoi_views::standings::LimitsView;

use super::{games, submissions, troubles};
use crate::call::Call;
use crate::refusal::Result;
use crate::state::background::Task;

const RECENT_GAMES: u32 = 20;
/// A group's causes of forfeit are looked for in this many of its forfeited games.
const RECENT_FORFEITS: u32 = 50;

struct Table {
    rows: Vec<LeagueRow>,
    /// The strength that is shown as 0.
    zero: f64,
    groups: usize,
}

impl Table {
    fn read(call: &Call, contest: u64, audience: Audience) -> Result<Self> {
        let ladder = call.db.ladder(contest)?;
        let groups = call.db.groups(contest)?;
        let names: HashMap<u64, &str> =
            groups.iter().chain(&ladder.0).map(|one| (one.id, &*one.name)).collect();
        let mut won = call.db.boss_matches(contest, audience)?;
        won.retain(BossMatch::is_won);

        let playing = call.db.league_table(contest, audience)?;
        let is_first_boss =
            |one: &&SeasonEntrant| one.owner.group.is_some_and(|id| ladder.level_of(id) == Some(1));
        let zero = playing
            .iter()
            .find(is_first_boss)
            .and_then(|one| one.standing)
            .map_or(0.0, |boss| boss.rated.latest.elo);
        let listed = playing.iter().filter_map(|one| {
            let group = one.owner.group?;
            Some((group, names.get(&group)?, rating(one, zero)?))
        });
        let row = |(rank, (group, name, rated)): (usize, (u64, &&str, VersionRating))| LeagueRow {
            rank,
            bot: name.to_string(),
            group,
            rated,
            boss: ladder.level_of(group),
            best_boss: ladder.best_beaten(group, &won).map(|boss| boss.name.clone()),
        };
        Ok(Self { rows: (1..).zip(listed).map(row).collect(), zero, groups: groups.len() })
    }
}

fn rating(entrant: &SeasonEntrant, zero: f64) -> Option<VersionRating> {
    let standing = entrant.standing.filter(|standing| standing.is_rated())?;
    Some(VersionRating::new(
        entrant.owner.version,
        standing.games,
        standing.rated.latest.rating(zero),
    ))
}

pub(crate) fn state(call: &Call, Contest { id, terms, .. }: &Contest) -> LeagueState {
    let leagues = &call.app.work.leagues;
    match () {
        () if !terms.plain.league => LeagueState::Off,
        () if terms.plain.league_paused => LeagueState::Paused,
        () if leagues.is_resting(*id) => LeagueState::Resting,
        () if leagues.are_giving_way.load(Ordering::Relaxed) => LeagueState::GivingWay,
        () => LeagueState::Playing,
    }
}

pub(crate) fn league(call: &Call, contest: &Contest, audience: Audience) -> Result<LeagueView> {
    let Contest { id, terms, .. } = contest;
    let Table { rows, groups, .. } = Table::read(call, *id, audience)?;
    let state = state(call, contest);
    let trouble = troubles::of_task(call, Task::League(*id))
        .or_else(|| call.app.work.leagues.trouble(*id).map(|why| troubles::told(call, why)))
        .or_else(|| troubles::nobody_plays(call).filter(|_| state == LeagueState::Playing));
    let season = call.db.seasons(*id, Pairing::League)?.pop();
    Ok(LeagueView {
        unrated: groups.saturating_sub(rows.iter().filter(|row| row.boss.is_none()).count()),
        league: rows,
        state,
        private: terms.plain.league_private,
        frozen_at: terms.league_freeze.filter(|_| terms.league_is_frozen(call.arrived_at)),
        move_time_ns: LimitsView::from(terms.league_limits()).move_time_ns,
        final_move_time_ns: LimitsView::from(terms.limits).move_time_ns,
        tournament: call.for_staff(*id, season).flatten().map(|season| season.tournament),
        trouble: call.for_staff(*id, trouble).flatten(),
    })
}

/// `table` is how the caller sees the table, if they may. A group's own games, forfeits and bosses
/// are never kept from it.
pub(crate) fn group(call: &Call, group: &Group, table: Option<Audience>) -> Result<GroupLeague> {
    let contest = group.contest;
    let is_own = call.role.acts_for(group.id, contest);
    let audience = if is_own { Audience::Insiders } else { Audience::Public };
    let entrants = call.db.league_history(contest, group.id, audience)?;
    let playing =
        entrants.iter().rfind(|one| one.standing.is_some_and(|standing| standing.rated.is_playing));

    let ladder = if group.boss.is_some() { Ladder::default() } else { call.db.ladder(contest)? };
    let tries = call.db.boss_matches(contest, audience)?;
    let latest_try =
        playing.and_then(|one| ladder.latest_try(group.id, one.owner.version?, &tries));
    let mut view = GroupLeague {
        bot: group.name.clone(),
        group: group.id,
        row: None,
        history: Vec::new(),
        bosses: Vec::new(),
        best_boss: ladder.best_beaten(group.id, &tries).map(|boss| boss.name.clone()),
        next_boss: ladder.next_for(group.id, &tries).map(|boss| boss.name.clone()),
        boss_match: latest_try.and_then(|one| one.tally),
        games: Vec::new(),
        forfeits: Vec::new(),
    };
    if let Some(audience) = table {
        let Table { rows, zero, .. } = Table::read(call, contest, audience)?;
        view.row = rows.iter().find(|row| row.group == group.id).cloned();
        view.bosses =
            rows.into_iter().filter(|row| row.boss.is_some() && row.group != group.id).collect();
        // A version may have played in several seasons, and its latest rating counts.
        let all = call.db.league_history(contest, group.id, audience)?;
        let by_version: BTreeMap<_, _> =
            all.iter().filter_map(|one| Some((one.owner.version, rating(one, zero)?))).collect();
        view.history = by_version.into_values().collect();
    }
    if let Some(latest) = playing.or(entrants.last()) {
        let season = call.db.tournament(Some(latest.tournament))?;
        let recent = call.db.league_games(season.id, group.id, audience, RECENT_GAMES)?;
        let is_of_group =
            |number| entrants.iter().any(|one| (one.tournament, one.number) == (season.id, number));
        view.games = games::of_one_side(&season, recent, is_of_group);
        if is_own {
            let forfeited = call.db.league_forfeits(latest, RECENT_FORFEITS)?;
            view.forfeits = games::causes(call, &season, latest.number, &forfeited)?;
        }
    }
    Ok(view)
}

pub(crate) fn bosses(call: &Call, contest: u64) -> Result<Vec<BossView>> {
    let view = |(level, boss): (usize, Group)| {
        let mut versions = call.db.submissions(boss.id)?;
        Ok(BossView {
            id: boss.id,
            level,
            reference: boss.boss.and_then(|boss| boss.reference).map(|name| name.to_string()),
            is_ready: season::playing(&boss, &versions).is_some(),
            latest: call
                .for_staff(contest, versions.pop())
                .flatten()
                .map(|one| submissions::submission(call, one)),
            name: boss.name,
        })
    };
    (1..).zip(call.db.ladder(contest)?.0).map(view).collect()
}
