//! Tells each cause of forfeit once.

use std::collections::HashMap;

use crate::forfeit::Log;
use crate::safe;
use crate::words::join;

const IDS_LISTED: usize = 12;
const VARIANTS_LISTED: usize = 3;

/// Gathers the repeats of each cause behind its first case.
#[derive(Default)]
pub struct Causes {
    groups: Vec<Group>,
    index: HashMap<(String, String), usize>,
}

struct Group {
    first: Log,
    total: u64,
    other_games: Vec<u64>,
    other_reasons: Vec<tournoi_base::Message>,
}

impl Causes {
    pub fn add(&mut self, log: Log) {
        let key = (log.bot.clone(), log.forfeit.failure.signature());
        let Some(group) = self.index.get(&key).map(|&index| &mut self.groups[index]) else {
            self.index.insert(key, self.groups.len());
            self.groups.push(Group {
                first: log,
                total: 1,
                other_games: Vec::new(),
                other_reasons: Vec::new(),
            });
            return;
        };
        group.total += 1;
        if group.other_games.len() < IDS_LISTED {
            group.other_games.extend(log.game_id);
        }
        let reason = log.forfeit.failure.reason;
        let is_new =
            reason != group.first.forfeit.failure.reason && !group.other_reasons.contains(&reason);
        if is_new && group.other_reasons.len() < VARIANTS_LISTED {
            group.other_reasons.push(reason);
        }
    }

    pub fn first_cases(&self) -> impl Iterator<Item = &Log> {
        self.groups.iter().map(|group| &group.first)
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub fn text(mut self) -> String {
        self.groups.sort_by(|a, b| (&a.first.bot, b.total).cmp(&(&b.first.bot, a.total)));
        join(self.groups.iter().map(Group::text), "\n\n")
    }
}

impl Group {
    fn text(&self) -> String {
        let mut games = join(&self.other_games, ", ");
        let unlisted = self.total - 1 - self.other_games.len() as u64;
        if unlisted > 0 && !games.is_empty() {
            games = format!("{games} and {unlisted} more");
        }
        let variants =
            join(self.other_reasons.iter().map(|reason| safe::line(&reason.to_string())), "\n");
        let repeats =
            if self.total > 1 { format!(", {} times", self.total) } else { String::new() };
        self.first.titled(&repeats, vec![("Other games", games), ("Also seen as", variants)])
    }
}
