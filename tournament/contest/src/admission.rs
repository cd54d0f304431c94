//! Whether a hand-in is taken, and whether a group may still choose the version that plays.

use jiff::Timestamp;
use tournoi_base::{Message, Size, message};
use tournoi_core::{Bot, Failure, Language};
use unicode_normalization::UnicodeNormalization;

use crate::error::{ContestError, Result};
use crate::{Contest, Group, Lateness, Quotas, Submission, Terms, deadline, versions};

const MAX_NAME_BYTES: usize = 200;

/// Someone who acts for a group, at one moment.
pub struct Admission<'a> {
    pub contest: &'a Contest,
    pub group: &'a Group,
    /// The group's, so far.
    pub versions: &'a [Submission],
    /// The organiser is held to no deadline, and uses none of the group's hand-ins.
    pub by_organiser: bool,
    pub now: Timestamp,
}

impl Admission<'_> {
    pub fn require_on_time(&self) -> Result<()> {
        match deadline::of_group(self.contest, self.group) {
            Some(end) if end < self.now && !self.by_organiser => {
                let end = deadline::in_words(end, &self.contest.terms.time_zone);
                Err(ContestError::forbidden(message!("too-late", deadline = end)))
            }
            _ => Ok(()),
        }
    }

    /// How late a hand-in is. It is refused if the contest takes no late one.
    pub fn lateness(&self) -> Result<Option<Lateness>> {
        match (self.require_on_time(), deadline::of_group(self.contest, self.group)) {
            (Err(_), Some(end)) if self.contest.terms.plain.late_hand_ins => {
                Ok(Some(Lateness::new(end, self.now)))
            }
            (on_time, _) => on_time.map(|()| None),
        }
    }

    /// For a hand-in of this size.
    pub fn require_within_quotas(&self, bytes: u64, quotas: Quotas) -> Result<()> {
        if bytes > quotas.upload_bytes {
            return Err(ContestError::too_large(message!(
                "too-large",
                limit = Size(quotas.upload_bytes)
            )));
        }
        if self.by_organiser {
            return Ok(());
        }
        let own = || self.versions.iter().filter(|one| !one.by_organiser);
        if own().count() >= quotas.submissions as usize {
            return Err(ContestError::over_quota(message!(
                "too-many-submissions",
                limit = quotas.submissions
            )));
        }
        if own().filter(|one| one.findings.is_none()).count() >= Quotas::WAITING {
            return Err(ContestError::over_quota(message!(
                "too-many-unchecked",
                limit = Quotas::WAITING
            )));
        }
        Ok(())
    }

    /// With no `version`, the latest accepted one will play.
    pub fn require_choosable(&self, version: Option<u32>) -> Result<()> {
        self.require_on_time()?;
        if version.is_some_and(|version| versions::accepted(version, self.versions).is_none()) {
            return Err(ContestError::invalid(message!("no-accepted-version")));
        }
        Ok(())
    }
}

/// The name under which a file is kept. Some browsers send its whole path.
pub fn file_name(sent: &str) -> Result<String> {
    let name: String = sent.rsplit(['/', '\\']).next().unwrap_or_default().trim().nfc().collect();
    if name.trim_matches('.').is_empty()
        || name.len() > MAX_NAME_BYTES
        || name.contains(char::is_control)
    {
        return Err(ContestError::invalid(message!("bad-file-name", limit = MAX_NAME_BYTES)));
    }
    Ok(name)
}

/// What stands in for a bot in this language, if the contest does not accept it.
pub fn refuse_language(terms: &Terms, language: Language) -> Option<Bot> {
    let accepted = &terms.plain.languages;
    let list = Message::join(accepted.iter().map(Message::verbatim), ", ");
    let reason =
        message!("language-not-accepted", language = language.to_string(), accepted = list);
    (!accepted.contains(&language)).then(|| refused_bot(reason, message!("start-from-starter")))
}

/// It forfeits every game.
pub fn refused_bot(reason: Message, hint: Message) -> Bot {
    Bot::Refused { failure: Box::new(Failure::unfit(reason, hint)) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::{QUOTAS, at, code, contest, group, versions};

    /// In a contest whose deadline is at hour 10.
    fn ask(
        versions: &[Submission],
        by_organiser: bool,
        hour: i64,
        rule: impl Fn(Admission<'_>) -> Result<()>,
    ) -> String {
        let contest = &contest(Some(10));
        code(rule(Admission { contest, group: &group(1), versions, by_organiser, now: at(hour) }))
    }

    #[test]
    fn after_the_deadline_only_the_organiser_hands_in_or_chooses() {
        for (by_organiser, hour, expected) in
            [(false, 10, "ok"), (false, 11, "too-late"), (true, 11, "ok")]
        {
            assert_eq!(ask(&[], by_organiser, hour, |one| one.require_on_time()), expected);
            assert_eq!(ask(&[], by_organiser, hour, |one| one.require_choosable(None)), expected);
        }
        assert_eq!(
            ask(&versions("rx"), true, 1, |one| one.require_choosable(Some(2))),
            "no-accepted-version"
        );
    }

    #[test]
    fn a_late_hand_in_is_kept_only_where_the_contest_says_so() {
        let mut contest = contest(Some(10));
        let late_hours = |contest: &Contest, hour| {
            let group = &Group { extension: Some(at(12)), ..group(1) };
            let admission =
                Admission { contest, group, versions: &[], by_organiser: false, now: at(hour) };
            admission.lateness().map(|late| late.map(|late| late.by.as_secs() / 3600))
        };
        assert_eq!(code(late_hours(&contest, 15)), "too-late");
        contest.terms.plain.late_hand_ins = true;
        assert_eq!([12, 15].map(|hour| late_hours(&contest, hour)), [Ok(None), Ok(Some(3))]);
    }

    #[test]
    fn the_organisers_hand_ins_count_toward_no_quota_but_the_size() {
        let hand_in = |all: &[Submission], by_organiser, bytes| {
            ask(all, by_organiser, 1, |one| one.require_within_quotas(bytes, QUOTAS))
        };
        let mut all = versions("rrrrr");
        assert_eq!(hand_in(&all, false, 1), "too-many-submissions");
        assert_eq!([1024, 1025].map(|bytes| hand_in(&all, true, bytes)), ["ok", "too-large"]);
        all[0].by_organiser = true;
        assert_eq!(hand_in(&all, false, 1), "ok");
        all[2..].iter_mut().for_each(|one| one.findings = None);
        assert_eq!(hand_in(&all, false, 1), "too-many-unchecked");
    }

    #[test]
    fn a_file_is_kept_under_its_last_name() {
        assert_eq!(file_name("C:\\tp/e\u{301}.py ").unwrap(), "é.py");
        for name in ["", "a/..", "a\n.py", &"a".repeat(201)] {
            assert_eq!(code(file_name(name)), "bad-file-name", "{name}");
        }
    }

    #[test]
    fn a_bot_in_another_language_is_refused() {
        let mut terms = Terms::default();
        terms.plain.languages = vec![Language::Python];
        assert_eq!(refuse_language(&terms, Language::Python), None);
        assert!(matches!(refuse_language(&terms, Language::C), Some(Bot::Refused { .. })));
    }
}
