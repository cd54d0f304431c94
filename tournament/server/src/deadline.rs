//! Deadlines as people write them.

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use tournoi_store::contests::{Contest, Group};

use crate::refusal::{Refusal, Result};

pub(crate) fn zone(name: &str) -> Result<TimeZone> {
    let known = TimeZone::get(name.trim()).ok().filter(|zone| !zone.is_unknown());
    known.ok_or_else(|| Refusal::invalid("bad-time-zone").with("text", name))
}

/// A blank is no deadline, and a bare date is that day's end. `zone_name` applies unless the text
/// has a zone or an offset.
pub(crate) fn parse(text: &str, zone_name: &str) -> Result<Option<Timestamp>> {
    let text = text.trim();
    if text.is_empty() {
        return Ok(None);
    }
    if let Ok(exact) = text.parse::<Timestamp>() {
        // The store keeps milliseconds.
        return Ok(Timestamp::from_millisecond(exact.as_millisecond()).ok());
    }
    let (civil, zone_name) = match text.trim_end_matches(']').rsplit_once([' ', '[']) {
        Some((civil, name)) if name.starts_with(char::is_alphabetic) => (civil.trim(), name),
        _ => (text, zone_name),
    };
    let unreadable = |_| Refusal::invalid("bad-deadline").with("text", text);
    let civil: DateTime = if civil.contains([' ', 'T', 't']) {
        civil.parse().map_err(unreadable)?
    } else {
        civil.parse::<Date>().map_err(unreadable)?.at(23, 59, 59, 999_000_000)
    };
    let zoned: std::result::Result<ZonedDateTime, _> =
        zone(zone_name)?.to_ambiguous_zoned_datetime(civil).unambiguous();
    let unclear =
        |_| Refusal::invalid("unclear-deadline").with("text", text).with("zone", zone_name);
    Ok(Timestamp::from_millisecond(zoned.map_err(unclear)?.timestamp().as_millisecond()).ok())
}

/// As a browser's date field takes it.
pub(crate) fn for_form(time: &Timestamp, zone_name: &str) -> Result<String> {
    Ok(zone(zone_name)?.to_datetime(*time).strftime("%Y-%m-%dT%H:%M").to_string())
}

/// An extension never shortens a group's time, even if the contest's deadline moves past it.
pub(crate) fn of_group(contest: &Contest, group: &Group) -> Option<Timestamp> {
    extended(contest.terms.deadline, group.extension)
}

pub(crate) fn extended(
    deadline: Option<Timestamp>,
    extension: Option<Timestamp>,
) -> Option<Timestamp> {
    deadline.map(|deadline| deadline.max(extension.unwrap_or(deadline)))
}

/// When the last group's time is up.
pub(crate) fn last(contest: &Contest, groups: &[Group]) -> Option<Timestamp> {
    groups.iter().map(|group| of_group(contest, group)).fold(contest.terms.deadline, Option::max)
}

#[cfg(test)]
mod tests {
    use super::*;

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
