use std::cell::Cell;
use std::fmt::Display;
use std::sync::OnceLock;
use std::time::Duration;

use strum::{EnumString, IntoStaticStr};

use crate::{Size, Time};

static OF_PROCESS: OnceLock<Locale> = OnceLock::new();
thread_local!(static OF_THREAD: Cell<Option<Locale>> = const { Cell::new(None) });

/// A language that people read. Bots are written in a `Language`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(ascii_case_insensitive)]
pub enum Locale {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "fr")]
    French,
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::French];

    pub fn code(self) -> &'static str {
        self.into()
    }

    /// From a tag such as `fr-CA`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        tag.split('-').next()?.parse().ok()
    }

    /// What `Display` words a [`Message`](crate::Message) in. It is English until it is chosen.
    pub fn of_process() -> Self {
        OF_THREAD.get().or(OF_PROCESS.get().copied()).unwrap_or(Self::English)
    }

    /// Overrides the process's locale on this thread, during `work`.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = OF_THREAD.replace(Some(self));
        let result = work();
        OF_THREAD.set(before);
        result
    }

    /// Only the first call counts.
    pub fn choose_for_process(self) {
        OF_PROCESS.get_or_init(|| self);
    }

    /// With a space at which no line breaks.
    pub fn time(self, nanoseconds: &u64) -> String {
        self.amount(Time(Duration::from_nanos(*nanoseconds))).replace(' ', "\u{a0}")
    }

    /// With a space at which no line breaks.
    pub fn size(self, bytes: &u64) -> String {
        self.amount(Size(*bytes)).replace(' ', "\u{a0}")
    }

    pub(crate) fn amount(self, english: impl Display) -> String {
        let text = english.to_string();
        match self {
            Self::English => text,
            Self::French => (text.replace('.', ",").replace(' ', "\u{a0}"))
                .replace("iB", "io")
                .replace("bytes", "octets"),
        }
    }
}
