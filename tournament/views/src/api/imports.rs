//! A course site's download, matched to groups.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message, message_field};
use tournoi_contest::matching::{Matched, Part, PartOutcome, Team};
use utoipa::ToSchema;

use crate::words::in_quotes;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct ImportView {
    /// One for each student or group in the download.
    pub parts: Vec<PartView>,
    /// The groups that no part belongs to.
    pub groups_without: Vec<String>,
    /// What the download holds besides hand-ins.
    pub skipped: Vec<String>,
}

message_field!(refusal, refusal_message: Option<Message>);

#[derive(Serialize, Deserialize, ToSchema)]
pub struct PartView {
    /// What an assignment calls it.
    pub key: String,
    /// Whom the site names.
    pub label: String,
    pub outcome: PartOutcome,
    /// One, unless there is no match or it is ambiguous.
    pub groups: Vec<String>,
    pub has_bot: bool,
    /// The site says that it came late.
    pub late: bool,
    /// The version that it is, or that it would be.
    pub version: Option<u32>,
    /// The group has that very file already, so nothing is added.
    pub is_known: bool,
    /// Why it cannot be handed in.
    #[serde(flatten, with = "refusal")]
    #[schema(value_type = refusal::Fields, inline)]
    pub refusal: Option<Message>,
}

impl ImportView {
    pub fn new(parts: &[Part<'_>], matched: &[Matched], groups: &[Team<'_>]) -> Self {
        let view = |(part, matched): (&Part<'_>, &Matched)| PartView {
            key: part.key.to_owned(),
            label: part.label.to_owned(),
            outcome: matched.outcome,
            groups: matched.groups.iter().map(|&group| groups[group].0.to_owned()).collect(),
            has_bot: part.bot.is_some(),
            late: false,
            version: None,
            is_known: false,
            refusal: None,
        };
        let lacks_one = |group: &usize| matched.iter().all(|one| !one.groups.contains(group));
        Self {
            parts: parts.iter().zip(matched).map(view).collect(),
            groups_without: (0..groups.len())
                .filter(lacks_one)
                .map(|group| groups[group].0.to_owned())
                .collect(),
            skipped: Vec::new(),
        }
    }

    /// How many versions it adds.
    pub fn new_versions(&self) -> usize {
        self.parts.iter().filter(|part| part.version.is_some() && !part.is_known).count()
    }

    pub fn note_on_groups_without(&self) -> Option<Message> {
        let groups = Message::join(self.groups_without.iter().map(|name| in_quotes(name)), ", ");
        let count = self.groups_without.len();
        (count > 0).then(|| message!("groups-without-part", count = count, groups = groups))
    }
}

impl PartView {
    /// Whether the teacher has something to settle.
    pub fn is_unsettled(&self) -> bool {
        matches!(self.outcome, PartOutcome::Differs | PartOutcome::NoMatch | PartOutcome::Ambiguous)
    }

    /// What becomes of it.
    pub fn fate(&self) -> Message {
        let groups = Message::join(self.groups.iter().map(|name| in_quotes(name)), ", ");
        let fate = match (&self.refusal, self.version) {
            (Some(why), _) => message!("import-refused", why = why),
            (None, Some(version)) if self.is_known => message!("import-known", version = version),
            (None, Some(version)) => message!("import-new", version = version),
            (None, None) => Message::pick("part", self.outcome).with("groups", groups),
        };
        let no_bot = (!self.has_bot).then(|| message!("import-has-no-bot"));
        let late = self.late.then(|| message!("import-is-late"));
        Message::join([fate].into_iter().chain(no_bot).chain(late), " ")
    }
}
