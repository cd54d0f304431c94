//! English and French. Messages are in `locales/`.

mod phrases;

use std::fmt::{self, Display};
use std::sync::LazyLock;
use std::time::Duration;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use tournoi_core::Reference;
use tournoi_host::{Size, Time};
use tournoi_kit::export::Wording;
use tournoi_views::forfeit::Log;
use unic_langid::LanguageIdentifier;

const SOURCES: [&str; 2] =
    [include_str!("../../locales/en.ftl"), include_str!("../../locales/fr.ftl")];

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
    Locale::ALL.map(|locale| {
        let language: LanguageIdentifier = locale.code().parse().expect("a valid code");
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The marks would show in terminals, and be copied with names.
        bundle.set_use_isolating(false);
        let source = FluentResource::try_new(SOURCES[locale as usize].to_owned());
        bundle.add_resource(source.expect("valid Fluent")).expect("no key twice");
        bundle
    })
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Locale {
    English,
    French,
}

/// Plain text, shown by `Display`.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub(crate) key: String,
    pub(crate) locale: Locale,
    arguments: Vec<(&'static str, String)>,
}

impl Locale {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::French];

    pub(crate) fn code(self) -> &'static str {
        ["en", "fr"][self as usize]
    }

    /// From a tag such as `fr-CA`.
    pub(crate) fn of_tag(tag: &str) -> Option<Self> {
        let language = tag.split('-').next()?.to_lowercase();
        Self::ALL.into_iter().find(|locale| locale.code() == language)
    }

    pub(crate) fn say(self, key: &str) -> Message {
        Message { key: key.to_owned(), locale: self, arguments: Vec::new() }
    }

    /// The message `family-member`, such as `kind-crash`.
    pub(crate) fn pick(self, family: &str, member: impl Display) -> Message {
        self.say(&format!("{family}-{member}"))
    }

    pub(crate) fn knows(self, family: &str, member: &str) -> bool {
        BUNDLES[self as usize].has_message(&format!("{family}-{member}"))
    }

    /// A reference opponent in words. Any other name stays as it is.
    pub(crate) fn opponent(self, name: &str) -> String {
        match name.parse() {
            Ok(Reference::Random) => self.say("random-opponent").to_string(),
            Ok(Reference::Learner) => self.say("learning-opponent").to_string(),
            Ok(Reference::Greedy) => self.say("greedy-opponent").to_string(),
            Ok(Reference::AlphaBeta(depth)) => {
                self.say("searching-opponent").with("depth", depth).to_string()
            }
            Ok(Reference::Mcts(playouts)) => {
                self.say("sampling-opponent").with("count", playouts).to_string()
            }
            Ok(Reference::Minimax(depth)) => {
                self.say("minimax-opponent").with("depth", depth).to_string()
            }
            _ => name.to_owned(),
        }
    }

    pub(crate) fn about(self, seconds: &u64) -> Message {
        let (count, unit) = tournoi_views::amounts::roughly(*seconds);
        self.pick("about", unit).with("count", count)
    }

    pub(crate) fn between(self, low_seconds: &u64, high_seconds: &u64) -> String {
        let [low, high] = [low_seconds, high_seconds].map(|end| self.about(end).to_string());
        if low == high {
            low
        } else {
            self.say("from-to").with("low", low).with("high", high).to_string()
        }
    }

    /// `share` is from 0 to 1.
    pub(crate) fn percent(self, share: &f64) -> Message {
        match *share {
            ..0.01 => self.say("under-one-percent"),
            share => self.say("percent").with("count", format!("{:.0}", 100.0 * share)),
        }
    }

    pub(crate) fn time(self, nanoseconds: &u64) -> String {
        self.amount(Time(Duration::from_nanos(*nanoseconds)))
    }

    pub(crate) fn size(self, bytes: &u64) -> String {
        self.amount(Size(*bytes))
    }

    fn amount(self, english: impl Display) -> String {
        let text = english.to_string().replace(' ', "\u{a0}");
        match self {
            Self::English => text,
            Self::French => text.replace('.', ",").replace("iB", "io").replace("bytes", "octets"),
        }
    }

    /// A date and time, on the clocks of `zone`.
    pub(crate) fn when(self, time: &Timestamp, zone: &str) -> String {
        let zoned = time.to_zoned_datetime(TimeZone::get(zone).unwrap_or(TimeZone::UTC));
        zoned.strftime(["%-d %b %Y, %H:%M %Z", "%d/%m/%Y à %H:%M %Z"][self as usize]).to_string()
    }
}

impl From<Locale> for tournoi_kit::Locale {
    fn from(locale: Locale) -> Self {
        match locale {
            Locale::English => Self::English,
            Locale::French => Self::French,
        }
    }
}

/// What an exported test says of its forfeit.
pub fn wording(locale: tournoi_kit::Locale, game: &str, log: &Log) -> Wording {
    let (failure, is_french) = (&log.forfeit.failure, locale == tournoi_kit::Locale::French);
    let t = if is_french { Locale::French } else { Locale::English };
    Wording {
        locale,
        kind: if is_french {
            t.pick("kind", failure.kind).to_string()
        } else {
            failure.kind.to_string()
        },
        occasion: t.phrase(game, &log.occasion),
        reason: t.phrase(game, &failure.reason),
    }
}

impl Message {
    pub(crate) fn in_language(self, locale: Locale) -> Self {
        Self { locale, ..self }
    }

    /// The argument named `count` chooses between singular and plural.
    pub(crate) fn with(mut self, name: &'static str, value: impl Display) -> Self {
        self.arguments.push((name, value.to_string()));
        self
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bundle = &BUNDLES[self.locale as usize];
        let Some(pattern) = bundle.get_message(&self.key).and_then(|message| message.value())
        else {
            tracing::error!("no message is named {}", self.key);
            return f.write_str(&self.key);
        };
        let arguments: FluentArgs<'_> = (self.arguments.iter())
            .map(|(name, value)| match *name {
                "count" => (*name, FluentValue::try_number(value)),
                _ => (*name, value.as_str().into()),
            })
            .collect();
        let mut errors = Vec::new();
        bundle.write_pattern(f, pattern, Some(&arguments), &mut errors)?;
        errors.iter().for_each(|error| tracing::error!("in the message {}: {error}", self.key));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each key, with its arguments.
    fn outline(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let (mut keys, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in source.lines() {
            if line.starts_with(char::is_alphabetic) {
                key = line.split(' ').next().unwrap();
            }
            let names = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
            keys.entry(key).or_default().extend(names);
        }
        keys
    }

    fn code_in(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.is_dir() { code_in(path) } else { std::fs::read_to_string(path).unwrap() }
        };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn both_languages_have_the_same_messages_and_arguments() {
        assert_eq!(outline(SOURCES[0]), outline(SOURCES[1]));
    }

    #[test]
    fn the_code_and_the_messages_name_the_same_keys() {
        let code = code_in(Path::new("src")) + &code_in(Path::new("templates"));
        let keys = outline(SOURCES[0]);
        for call in [".say", "::invalid", "::conflict", "::forbidden", "::missing", "::over_quota"]
        {
            for rest in code.split(&format!("{call}(\"")).skip(1) {
                let key = rest.split('"').next().unwrap();
                assert!(keys.contains_key(key), "no message is named {key}");
            }
        }
        let is_picked =
            |key: &str| code.contains(&format!("pick(\"{}\"", key.split('-').next().unwrap()));
        let unused: Vec<_> = keys
            .keys()
            .filter(|key| !code.contains(&format!("\"{key}\"")) && !is_picked(key))
            .collect();
        assert!(unused.is_empty(), "{unused:?}");
    }

    #[test]
    fn counts_agree_and_names_are_not_numbers() {
        let groups =
            |locale: Locale, count| locale.say("group-count").with("count", count).to_string();
        assert_eq!([0, 1].map(|count| groups(Locale::English, count)), ["0 groups", "1 group"]);
        assert_eq!([0, 2].map(|count| groups(Locale::French, count)), ["0 groupe", "2 groupes"]);
        assert!(Locale::French.say("no-contest").with("name", "007").to_string().contains("007"));
    }
}
