//! Who enters a tournament, and with which dice.

use std::collections::{BTreeMap, HashMap};

use tournoi_base::message;
use tournoi_core::{Entrant, MAX_SEED, Settings, Tournament};

use crate::admission::refused_bot;
use crate::{Edition, Group, GroupVersion, Submission, versions};

/// A version that is not checked yet has no bot, and forfeits as a group with no version does.
pub fn entrant(name: &str, submission: Option<&Submission>) -> Entrant {
    let bot = submission.and_then(|one| Some(one.findings.as_ref()?.bot.clone()));
    let missing = || refused_bot(message!("no-bot-handed-in"), message!("hand-in-before-next"));
    Entrant {
        name: name.to_owned(),
        origin: submission.map_or("bot.py".to_owned(), Submission::origin),
        bot: bot.unwrap_or_else(missing),
    }
}

/// The group, with the version that plays for it now.
pub fn enter(group: &Group, versions: &[Submission]) -> (Entrant, GroupVersion) {
    let playing = versions::playing(group.choice, versions);
    let version = playing.map(|one| one.version);
    (entrant(&group.name, playing), GroupVersion { group: group.id, version })
}

/// The second seed, if any, with which each version has already played one public seed.
///
/// A tournament's seed and replays are public, so a bot that came later could have read its dice and
/// secrets. If the seed is played again, each such bot gets a second seed, drawn after its hand-in.
/// The games between the others stay as they were.
#[derive(Default)]
pub struct PublicDice(HashMap<GroupVersion, Option<u64>>);

impl PublicDice {
    /// Takes the tournaments that played the seed, oldest first.
    pub fn add(&mut self, edition: &Edition, played: &Tournament) {
        for (entrant, version) in played.entrants.iter().zip(&edition.lineup) {
            self.0.insert(*version, played.settings.new_dice.get(&entrant.name).copied());
        }
    }

    /// What `Settings::new_dice` must be, for these entrants to play that seed.
    pub fn second_seeds(
        &self,
        settings: &Settings,
        entrants: &[Entrant],
        lineup: &[GroupVersion],
        mut random_bits: impl FnMut() -> u64,
    ) -> BTreeMap<String, u64> {
        if self.0.is_empty() || !settings.may_have_dice() {
            return BTreeMap::new();
        }
        let with_a_bot = entrants.iter().zip(lineup).filter(|(_, one)| one.version.is_some());
        let seed_of = |(entrant, version): (&Entrant, &GroupVersion)| match self.0.get(version) {
            Some(kept) => Some((entrant.name.clone(), (*kept)?)),
            None => Some((entrant.name.clone(), random_bits() & MAX_SEED)),
        };
        with_a_bot.filter_map(seed_of).collect()
    }
}

#[cfg(test)]
mod tests {
    use tournoi_core::{Bot, Plugin};

    use super::*;
    use crate::examples::{group, history, tournament, versions};

    #[test]
    fn a_group_with_no_accepted_version_still_enters() {
        let (entrant, entered) = enter(&group(1), &versions("x"));
        assert!(matches!(entrant.bot, Bot::Refused { .. }));
        assert_eq!(entered.version, None);
    }

    #[test]
    fn only_a_version_that_is_new_to_a_seed_gets_new_dice() {
        let mut played = tournament();
        played.settings.new_dice.insert("g2".to_owned(), 5);
        let mut public = PublicDice::default();
        public.add(&history("f").0[0], &played);
        let seeds = |settings: &Settings, letters| {
            let (entrants, lineup): (Vec<_>, Vec<_>) =
                [1, 2].map(|id| enter(&group(id), &versions(letters))).into_iter().unzip();
            public
                .second_seeds(settings, &entrants, &lineup, || 9)
                .into_values()
                .collect::<Vec<_>>()
        };
        assert!(seeds(&played.settings, "rr").is_empty(), "Awalé has no dice");
        played.settings.plugin = Some(Plugin { digest: String::new(), origin: String::new() });
        assert_eq!(seeds(&played.settings, "r"), [5]);
        assert_eq!(seeds(&played.settings, "rr"), [9, 9]);
    }
}
