//! Times and sizes, as people type and read them.

use std::time::Duration;

use tournoi_base::{Message, Size, ToArgument, message};

/// Takes out the decimal comma, the no-break spaces and a capital O for "octet".
fn without_french_marks(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace(',', ".").replace('O', "o")
}

pub fn duration(text: &str) -> Result<Duration, Message> {
    let range = Duration::from_micros(1)..=Duration::from_secs(24 * 3600);
    let text = without_french_marks(text).replace("seconde", "second").replace("heure", "hour");
    match humantime::parse_duration(&text) {
        Ok(duration) if range.contains(&duration) => Ok(duration),
        Ok(_) => Err(message!("time-out-of-range")),
        Err(_) => Err(message!("unreadable-time")),
    }
}

pub fn size(text: &str) -> Result<u64, Message> {
    // In French, a byte is an octet: "256 Mo", "1 Gio".
    let text = without_french_marks(text).replace("octets", "b");
    let text = text.strip_suffix('o').map_or(text.clone(), |start| format!("{start}b"));
    match parse_size::parse_size(text) {
        Ok(bytes) if bytes >= 64 << 10 => Ok(bytes),
        _ => Err(message!("unreadable-size")),
    }
}

pub fn bot_memory(text: &str) -> Result<u64, Message> {
    let bytes = size(text)?;
    if bytes <= 4 << 30 { Ok(bytes) } else { Err(message!("memory-too-large")) }
}

/// As [`duration`] reads it back.
pub fn exact_time(time: Duration) -> String {
    humantime::format_duration(time).to_string().replace(' ', "")
}

/// As [`size`] reads it back.
pub fn exact_size(bytes: u64) -> String {
    match bytes {
        _ if bytes.is_multiple_of(1 << 20) => format!("{}MiB", bytes >> 20),
        _ if bytes.is_multiple_of(1_000_000) => format!("{}MB", bytes / 1_000_000),
        _ => bytes.to_string(),
    }
}

/// A time or a size on its own, with the reader's units and decimal mark.
pub fn amount(amount: impl ToArgument) -> Message {
    message!("joined", list = amount)
}

/// "12 ms of 50 ms (24%)".
pub fn time_share(used: Duration, limit: Duration) -> Message {
    message!(
        "used-of-limit",
        used = used,
        limit = limit,
        share = percent(used.div_duration_f64(limit))
    )
}

pub fn memory_share(used: u64, limit: u64) -> Message {
    let share = percent(used as f64 / limit as f64);
    message!("used-of-limit", used = Size(used), limit = Size(limit), share = share)
}

/// For a time that is only estimated: "40 s", "12 min", "36 h".
pub fn roughly(seconds: u64) -> (u64, &'static str) {
    match seconds {
        ..90 => (seconds.max(1), "s"),
        90..5400 => ((seconds + 30) / 60, "min"),
        5400..864_000 => ((seconds + 1800) / 3600, "h"),
        _ => (seconds.saturating_add(43_200) / 86_400, "days"),
    }
}

/// `share` is from 0 to 1.
pub fn percent(share: f64) -> Message {
    match share {
        ..0.01 => message!("under-one-percent"),
        share => message!("percent", count = format!("{:.0}", 100.0 * share)),
    }
}

/// With two decimals at most, after each language's own sign.
pub fn decimal(number: f64) -> Message {
    let text = ((number * 100.0).round() / 100.0).to_string();
    match text.split_once('.') {
        Some((whole, decimals)) => message!("decimal-number", whole = whole, decimals = decimals),
        None => Message::Verbatim(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn french_amounts_read_like_english_ones() {
        for (french, english) in [
            ("256 Mo", "256MB"),
            ("256MO", "256MB"),
            (" 256\u{a0}Mio ", "256MiB"),
            ("1,5 Go", "1500MB"),
            ("512 ko", "512kB"),
            ("70000 octets", "70000"),
        ] {
            assert_eq!(size(french), Ok(size(english).unwrap()), "{french}");
            assert_eq!(size(&exact_size(size(french).unwrap())), size(english));
        }
        for (french, english) in
            [("2\u{a0}min", "2m"), ("0,5 s", "500ms"), ("30 secondes", "30s"), ("1 heure", "1h")]
        {
            assert_eq!(duration(french), Ok(duration(english).unwrap()), "{french}");
        }
    }
}
