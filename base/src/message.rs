//! A sentence that is not worded yet: a code, with arguments.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::Duration;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use crate::{Locale, Size, Time, catalogue};

/// `message!("too-large", file = name, limit = Size(bytes))`.
#[macro_export]
macro_rules! message {
    ($code:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($code)$(.with(stringify!($name), &$value))*
    };
}

/// It is stored and sent as it is, and worded only when it is shown. `Display` words it in
/// [`Locale::of_process`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Message {
    Coded {
        /// Names a message of `locales/`. Databases hold codes, so a released one stays.
        code: Cow<'static, str>,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        arguments: BTreeMap<Cow<'static, str>, Argument>,
    },
    /// Words that are never translated: those of a bot, a plugin, a library or an older database.
    Verbatim(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Argument {
    /// It can choose between a singular and a plural.
    Number(i64),
    Time {
        time_ns: u64,
    },
    Size {
        bytes: u64,
    },
    /// Text is a [`Message::Verbatim`].
    Message(Message),
    List {
        items: Vec<Message>,
        separator: String,
    },
}

/// A message in one language, for `Display`.
#[derive(Clone, Debug)]
pub struct Worded {
    message: Message,
    locale: Locale,
}

impl Message {
    pub fn new(code: impl Into<Cow<'static, str>>) -> Self {
        Self::Coded { code: code.into(), arguments: BTreeMap::new() }
    }

    /// The message `family-member`, such as `kind-crash`.
    pub fn pick(family: &str, member: impl Display) -> Self {
        Self::new(format!("{family}-{member}"))
    }

    pub fn verbatim(text: impl Display) -> Self {
        Self::Verbatim(text.to_string())
    }

    /// One after the other.
    pub fn join(items: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let list =
            Argument::List { items: items.into_iter().collect(), separator: separator.into() };
        crate::message!("joined", list = list)
    }

    #[must_use]
    pub fn with(mut self, name: impl Into<Cow<'static, str>>, value: impl ToArgument) -> Self {
        if let Self::Coded { arguments, .. } = &mut self {
            arguments.insert(name.into(), value.to_argument());
        }
        self
    }

    pub fn code(&self) -> Option<&str> {
        if let Self::Coded { code, .. } = self { Some(code) } else { None }
    }

    pub fn argument(&self, name: &str) -> Option<&Argument> {
        if let Self::Coded { arguments, .. } = self { arguments.get(name) } else { None }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Verbatim(text) if text.is_empty())
    }

    /// Equal for messages that differ only in their figures.
    pub fn without_figures(&self) -> String {
        let of_argument = |argument: &Argument| match argument {
            Argument::Message(inner) => inner.without_figures(),
            Argument::List { items, .. } => items.iter().map(Self::without_figures).collect(),
            Argument::Number(_) | Argument::Time { .. } | Argument::Size { .. } => String::new(),
        };
        match self {
            Self::Verbatim(text) => text.replace(|c: char| c.is_ascii_digit(), ""),
            Self::Coded { code, arguments } => {
                format!("{code}({})", arguments.values().map(of_argument).collect::<String>())
            }
        }
    }

    /// For JSON, CSV and logs, which are the same in any language.
    pub fn english(&self) -> String {
        self.text(Locale::English)
    }

    pub fn text(&self, locale: Locale) -> String {
        let (code, arguments) = match self {
            Self::Verbatim(text) => return text.clone(),
            Self::Coded { code, arguments } => (code, arguments),
        };
        let bundle = catalogue::bundle(locale);
        let values = arguments.iter().map(|(name, value)| (&**name, value.worded(locale)));
        let values: FluentArgs<'_> = values.collect();
        let Some(pattern) = bundle.get_message(code).and_then(|message| message.value()) else {
            // It may come from a newer server.
            tracing::error!("no message is named {code}");
            return code.to_string();
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        errors.iter().for_each(|error| tracing::error!("in the message {code}: {error}"));
        text
    }

    /// Whether this release has words for it.
    pub fn is_known(&self) -> bool {
        self.code().is_none_or(|code| catalogue::bundle(Locale::English).has_message(code))
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text(Locale::of_process()))
    }
}

impl std::error::Error for Message {}

impl Argument {
    fn worded(&self, locale: Locale) -> FluentValue<'static> {
        match self {
            Self::Number(number) => number.into(),
            Self::Time { time_ns } => locale.amount(Time(Duration::from_nanos(*time_ns))).into(),
            Self::Size { bytes } => locale.amount(Size(*bytes)).into(),
            Self::Message(message) => message.text(locale).into(),
            Self::List { items, separator } => {
                let texts: Vec<String> = items.iter().map(|item| item.text(locale)).collect();
                texts.join(separator).into()
            }
        }
    }
}

/// For pages, where each request has a language of its own.
impl Locale {
    pub fn word(self, message: &Message) -> Worded {
        Worded { message: message.clone(), locale: self }
    }

    pub fn say(self, code: &str) -> Worded {
        Worded { message: Message::new(code.to_owned()), locale: self }
    }

    pub fn pick(self, family: &str, member: impl Display) -> Worded {
        Worded { message: Message::pick(family, member), locale: self }
    }
}

impl Worded {
    #[must_use]
    pub fn with(self, name: &'static str, value: impl ToArgument) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }
}

impl Display for Worded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.message.text(self.locale))
    }
}

/// Not `Display`, which would fix an inner message, a time or a size in one language.
pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

macro_rules! to_argument {
    ($($type:ty),+: $value:ident => $argument:expr) => {$(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                let $value = self;
                $argument
            }
        }
    )+};
}

to_argument!(Argument: argument => argument.clone());
to_argument!(Message: message => Argument::Message(message.clone()));
to_argument!(Worded: worded => worded.message.to_argument());
to_argument!(str, String, Cow<'_, str>, char, std::io::Error: text => Argument::Message(Message::verbatim(text)));
to_argument!(Path, PathBuf: path => Argument::Message(Message::verbatim(path.display())));
to_argument!(Duration: time => Argument::Time { time_ns: time.as_nanos().try_into().unwrap_or(u64::MAX) });
to_argument!(Time: time => time.0.to_argument());
to_argument!(Size: size => Argument::Size { bytes: size.0 });
to_argument!(u8, u16, u32, i32, i64, u64, usize: number => number_argument(*number as i128));

/// Fluent's numbers are floats, which would round a larger one.
fn number_argument(number: i128) -> Argument {
    match number.unsigned_abs() < 1 << 53 {
        true => Argument::Number(number as i64),
        false => number.to_string().to_argument(),
    }
}
