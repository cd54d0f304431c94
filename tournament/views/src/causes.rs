//! Tells each cause of forfeit once.

use std::collections::HashMap;

use tournoi_base::{Message, message};

use crate::forfeit::Log;
use crate::safe;
use crate::words::{and_more, join};

const IDS_LISTED: usize = 12;
const VARIANTS_LISTED: usize = 3;

/// Gathers the repeats of each cause behind its first case.
#[derive(Default)]
pub struct Causes {
    causes: Vec<Cause>,
    index: HashMap<(String, String), usize>,
}

struct Cause {
    first: Log,
    total: u64,
    other_games: Vec<u64>,
    other_reasons: Vec<Message>,
}

impl Causes {
    pub fn add(&mut self, log: Log) {
        let key = (log.bot.clone(), log.forfeit.failure.signature());
        let Some(cause) = self.index.get(&key).map(|&index| &mut self.causes[index]) else {
            self.index.insert(key, self.causes.len());
            self.causes.push(Cause {
                first: log,
                total: 1,
                other_games: Vec::new(),
                other_reasons: Vec::new(),
            });
            return;
        };
        cause.total += 1;
        if cause.other_games.len() < IDS_LISTED {
            cause.other_games.extend(log.game_id);
        }
        let reason = log.forfeit.failure.reason;
        let is_new =
            reason != cause.first.forfeit.failure.reason && !cause.other_reasons.contains(&reason);
        if is_new && cause.other_reasons.len() < VARIANTS_LISTED {
            cause.other_reasons.push(reason);
        }
    }

    pub fn first_cases(&self) -> impl Iterator<Item = &Log> {
        self.causes.iter().map(|cause| &cause.first)
    }

    pub fn is_empty(&self) -> bool {
        self.causes.is_empty()
    }

    pub fn text(mut self) -> String {
        self.causes.sort_by(|a, b| (&a.first.bot, b.total).cmp(&(&b.first.bot, a.total)));
        join(self.causes.iter().map(Cause::text), "\n\n")
    }
}

impl Cause {
    fn text(&self) -> String {
        let mut games = join(&self.other_games, ", ");
        let unlisted = self.total - 1 - self.other_games.len() as u64;
        if unlisted > 0 && !games.is_empty() {
            games = and_more(&games, unlisted).to_string();
        }
        let variants =
            join(self.other_reasons.iter().map(|reason| safe::line(&reason.to_string())), "\n");
        let others = vec![
            (message!("label-other-games"), games),
            (message!("label-also-seen-as"), variants),
        ];
        self.first.text_of_repeats(self.total, others)
    }
}
