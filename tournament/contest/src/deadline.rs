//! Deadlines and extensions: how people write them, and until when a group may hand in.

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use tournoi_base::{Message, message};

use crate::error::{ContestError, Result};
use crate::{Contest, Group};

pub fn zone(name: &str) -> Result<TimeZone> {
    let known = TimeZone::get(name.trim()).ok().filter(|zone| !zone.is_unknown());
    known.ok_or_else(|| ContestError::invalid(message!("bad-time-zone", text = name)))
}

/// A blank is no deadline, and a bare date is that day's end. `zone_name` applies unless the text
/// has a zone or an offset.
pub fn parse(text: &str, zone_name: &str) -> Result<Option<Timestamp>> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(None);
    }
    if let Ok(exact) = text.parse::<Timestamp>() {
        // The database keeps milliseconds.
        return Ok(Timestamp::from_millisecond(exact.as_millisecond()).ok());
    }
    let (civil, zone_name) = match text.trim_end_matches(']').rsplit_once([' ', '[']) {
        Some((civil, name)) if name.starts_with(char::is_alphabetic) => (civil.trim(), name),
        _ => (text, zone_name),
    };
    let unreadable = |_| ContestError::invalid(message!("bad-deadline", text = text));
    let civil: DateTime = if civil.contains([' ', 'T', 't']) {
        civil.parse().map_err(unreadable)?
    } else {
        civil.parse::<Date>().map_err(unreadable)?.at(23, 59, 59, 999_000_000)
    };
    let zoned: std::result::Result<ZonedDateTime, _> =
        zone(zone_name)?.to_ambiguous_zoned_datetime(civil).unambiguous();
    let unclear =
        |_| ContestError::invalid(message!("unclear-deadline", text = text, zone = zone_name));
    Ok(Timestamp::from_millisecond(zoned.map_err(unclear)?.timestamp().as_millisecond()).ok())
}

/// As a browser's date field takes it.
pub fn for_form(time: &Timestamp, zone_name: &str) -> Result<String> {
    Ok(zone(zone_name)?.to_datetime(*time).strftime("%Y-%m-%dT%H:%M").to_string())
}

/// An extension never shortens a group's time, even if the contest's deadline moves past it.
pub fn of_group(contest: &Contest, group: &Group) -> Option<Timestamp> {
    extended(contest.terms.deadline, group.extension)
}

pub fn extended(deadline: Option<Timestamp>, extension: Option<Timestamp>) -> Option<Timestamp> {
    deadline.map(|deadline| deadline.max(extension.unwrap_or(deadline)))
}

/// When the last group's time is up.
pub fn last(contest: &Contest, groups: &[Group]) -> Option<Timestamp> {
    groups.iter().map(|group| of_group(contest, group)).fold(contest.terms.deadline, Option::max)
}

/// Whether the group's deadline is still to come, or is this very moment.
pub fn is_open(contest: &Contest, group: &Group, now: Timestamp) -> bool {
    of_group(contest, group).is_none_or(|deadline| now <= deadline)
}

/// One group's own deadline. A blank removes it.
pub fn parse_extension(contest: &Contest, text: &str, now: Timestamp) -> Result<Option<Timestamp>> {
    let zone_name = &contest.terms.time_zone;
    let Some(end) = parse(text, zone_name)? else { return Ok(None) };
    if contest.terms.deadline.is_none_or(|deadline| end <= deadline) {
        return Err(ContestError::invalid(message!("not-an-extension")));
    }
    if end < now {
        return Err(ContestError::invalid(message!(
            "extension-is-over",
            time = in_words(end, zone_name)
        )));
    }
    Ok(Some(end))
}

/// A date and time, on the clocks of that zone.
pub fn in_words(time: Timestamp, zone_name: &str) -> Message {
    let local = time.to_zoned_datetime(zone(zone_name).unwrap_or(TimeZone::UTC));
    message!(
        "date-and-time",
        day = i32::from(local.day()),
        month = Message::pick("month", local.month()),
        year = local.strftime("%Y").to_string(),
        time = local.strftime("%H:%M %Z").to_string(),
    )
}

#[cfg(test)]
mod tests {
    use tournoi_base::Locale;

    use super::*;
    use crate::examples::{at, code, contest, group};

    #[test]
    fn a_date_is_worded_as_each_language_writes_it() {
        let words = in_words("2027-01-05T17:00:00Z".parse().unwrap(), "Europe/Paris");
        assert_eq!(words.english(), "5 Jan 2027, 18:00 CET");
        assert_eq!(words.text(Locale::French), "05/01/2027 à 18:00 CET");
    }

    #[test]
    fn an_extension_only_ever_adds_time() {
        let contest = contest(Some(10));
        let groups = [5, 20].map(|hour| Group { extension: Some(at(hour)), ..group(1) });
        assert_eq!(of_group(&contest, &groups[0]), Some(at(10)));
        assert_eq!(last(&contest, &groups), Some(at(20)));
        assert_eq!([20, 21].map(|hour| is_open(&contest, &groups[1], at(hour))), [true, false]);

        let extend = |to, now| parse_extension(&contest, &at(to).to_string(), at(now));
        assert_eq!(extend(12, 11), Ok(Some(at(12))));
        assert_eq!(code(extend(10, 1)), "not-an-extension");
        assert_eq!(code(extend(12, 13)), "extension-is-over");
    }

    #[test]
    fn a_deadline_is_read_in_its_zone() {
        for (text, utc) in [
            ("2027-01-15 18:00", "2027-01-15T17:00:00Z"),
            ("2027-07-15T18:00", "2027-07-15T16:00:00Z"),
            ("2027-01-15t18:00:00.123456", "2027-01-15T17:00:00.123Z"),
            ("2027-01-15T18:00:00.123456Z", "2027-01-15T18:00:00.123Z"),
            ("2027-01-15", "2027-01-15T22:59:59.999Z"),
            ("2027-01-15T18:00:00Z", "2027-01-15T18:00:00Z"),
            ("2027-01-15 18:00+03:00", "2027-01-15T15:00:00Z"),
            ("2027-01-15 18:00 America/Toronto", "2027-01-15T23:00:00Z"),
            ("2027-01-15T18:00[Africa/Dakar]", "2027-01-15T18:00:00Z"),
        ] {
            assert_eq!(parse(text, "Europe/Paris").unwrap().unwrap().to_string(), utc, "{text}");
        }
    }

    #[test]
    fn an_unclear_deadline_is_refused() {
        for (text, code) in [
            ("2027-03-28 02:30", "unclear-deadline"),
            ("2027-10-31 02:30", "unclear-deadline"),
            ("01/02/2027", "bad-deadline"),
            ("next friday", "bad-deadline"),
            ("2027-01-15 18:00 Paris", "bad-time-zone"),
        ] {
            assert_eq!(parse(text, "Europe/Paris").unwrap_err().code(), code, "{text}");
        }
    }
}
