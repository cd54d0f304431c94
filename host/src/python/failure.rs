//! Reads what the runtime says when a bot fails: see `_arena/failures.py`.
//!
//! The bot shares the runtime's memory, so all of this may be the bot's own text.

use serde::Deserialize;
use serde_json::Value;
use tournoi_base::Message;

use crate::text::shorten;
use crate::{Cause, Fault};

const MAX_BACKTRACE_BYTES: usize = 64 << 10;

/// The only codes that are believed, with their arguments. So a bot cannot speak in the words of the
/// referee or of a page. Databases keep old runtimes, so a released row never changes.
const CODES: [(&str, &[&str]); 24] = [
    ("python-endless-input", &[]),
    ("python-module-unavailable", &["name", "module"]),
    ("python-returned-no-move", &["value"]),
    ("python-returned-unprintable", &["kind"]),
    ("python-defines-no-function", &["file", "function"]),
    ("python-lacks-function", &["file", "function", "others"]),
    ("python-wrong-parameters", &["function"]),
    ("runs-on-import", &["line", "file"]),
    ("hint-for-input", &[]),
    ("hint-for-exit", &[]),
    ("hint-for-recursion", &[]),
    ("hint-for-missing-module", &[]),
    ("hint-for-missing-own-module", &["file"]),
    ("hint-for-missing-numpy", &[]),
    ("hint-for-missing-file", &[]),
    ("hint-for-other-folder", &[]),
    ("hint-for-unavailable-module", &[]),
    ("hint-for-guarded-import", &["module"]),
    ("hint-for-list-as-array", &[]),
    ("hint-for-none-returned", &[]),
    ("hint-for-pair-returned", &[]),
    ("hint-for-name-returned", &[]),
    ("hint-for-non-integer-returned", &[]),
    ("hint-for-missing-function", &[]),
];

#[derive(Deserialize)]
struct RuntimeFailure {
    kind: String,
    /// In English, or in Python's own words. Older runtimes send no codes.
    reason: String,
    hint: Option<String>,
    /// `{"code": ..., "arguments": {...}}`, in which each argument is text.
    #[serde(default)]
    reason_message: Value,
    #[serde(default)]
    hint_message: Value,
    /// The exception's type.
    name: Option<String>,
    place: Option<String>,
    backtrace: Option<String>,
}

pub(super) fn read(json: &str, memory_limit: u64) -> serde_json::Result<Fault> {
    let told: RuntimeFailure = serde_json::from_str(json)?;
    let as_it_is = |text: &str| Message::Verbatim(shorten(text));
    let reason = coded(&told.reason_message).unwrap_or_else(|| as_it_is(&told.reason));
    let hint = coded(&told.hint_message).or_else(|| told.hint.as_deref().map(as_it_is));
    let cause = match (&*told.kind, told.name.as_deref()) {
        ("unfit", _) => Cause::Unfit { reason, hint },
        ("answer", _) => Cause::NotAMove { reason, hint },
        (_, Some("MemoryError")) => Cause::OutOfMemory { wanted: None, limit: memory_limit },
        (_, name) => Cause::Exception { name: shorten(name.unwrap_or("exception")), reason, hint },
    };
    let mut backtrace = told.backtrace.unwrap_or_default();
    backtrace.truncate(backtrace.floor_char_boundary(MAX_BACKTRACE_BYTES));
    Ok(Fault { place: told.place.as_deref().map(shorten), backtrace, ..Fault::bare(cause) })
}

/// `None` unless the code is one of [`CODES`], and has text for each of its arguments.
fn coded(told: &Value) -> Option<Message> {
    let &(code, names) = CODES.iter().find(|(code, _)| told["code"] == *code)?;
    names.iter().try_fold(Message::new(code), |message, &name| {
        Some(message.with(name, shorten(told["arguments"][name].as_str()?)))
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use tournoi_base::Locale;

    use super::*;

    fn french_reason(reason_message: Value) -> String {
        let told = json!({"kind": "answer", "reason": "as sent", "reason_message": reason_message});
        read(&told.to_string(), 0).unwrap().cause.reason().text(Locale::French)
    }

    #[test]
    fn each_code_is_worded_with_exactly_its_arguments() {
        for (code, names) in CODES {
            let arguments: Value = names.iter().map(|&name| (name, format!("<{name}>"))).collect();
            let message = coded(&json!({"code": code, "arguments": arguments})).unwrap();
            let text = message.text(Locale::French);
            assert!(message.is_known() && !text.contains('{'), "{text}");
            assert!(names.iter().all(|name| text.contains(&format!("<{name}>"))), "{text}");
        }
    }

    #[test]
    fn a_forged_or_missing_code_leaves_the_text_as_it_was_sent() {
        let nested = json!({"value": {"code": "aborted"}});
        for forged in [
            json!(null),
            json!([1]),
            json!({"code": "no-such-code"}),
            json!({"code": "aborted"}),
            json!({"code": "python-returned-no-move"}),
            json!({"code": "python-returned-no-move", "arguments": nested}),
        ] {
            assert_eq!(french_reason(forged), "as sent");
        }
    }

    #[test]
    fn an_argument_is_one_short_line_that_is_not_translated() {
        let arguments = json!({"value": format!("aborted\n{{ $x }}{}", "é".repeat(99_999))});
        let text =
            french_reason(json!({"code": "python-returned-no-move", "arguments": arguments}));
        assert!(text.starts_with("a renvoyé aborted { $x }é") && text.chars().count() < 400);
    }
}
