//! A roster's file, whether it is text or a spreadsheet's own `.xlsx`, `.xls` or `.ods`.
//!
//! A workbook of a few kilobytes can describe billions of cells, so it is read in a child process,
//! under caps. Its sheet becomes text, which the one reader of rosters then takes.

pub mod child;

use std::time::Duration;

use tournoi_base::{Message, Size, encoding, message};
use tournoi_contest::roster::{self, Roster};
use tournoi_contest::{ContestError, Quotas};
use tournoi_host::{feed, own_child};

use child::{CPU_SECONDS, MEMORY_BYTES, Sheets};

/// Gives the roster, and its text.
pub fn read_roster(bytes: &[u8], groups_like: &str) -> Result<(Roster, String), ContestError> {
    let is_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
    require_at_most(if is_workbook { Quotas::WORKBOOK_BYTES } else { Quotas::FORM_BYTES }, bytes)?;
    let (text, note) = match is_workbook {
        true => choose(sheets(bytes).map_err(ContestError::invalid)?),
        false => (encoding::decode(bytes), None),
    };
    require_at_most(Quotas::FORM_BYTES, text.as_bytes())?;
    let mut roster = roster::parse(&text, groups_like)?;
    roster.notes.extend(note);
    Ok((roster, text))
}

fn require_at_most(limit: u64, bytes: &[u8]) -> Result<(), ContestError> {
    let refusal = || {
        message!(
            "roster-too-large",
            text = Size(Quotas::FORM_BYTES),
            workbook = Size(Quotas::WORKBOOK_BYTES)
        )
    };
    if bytes.len() as u64 > limit { Err(ContestError::too_large(refusal())) } else { Ok(()) }
}

fn sheets(workbook: &[u8]) -> Result<Sheets, Message> {
    let output = own_child(child::ARGUMENT).and_then(|mut child| feed(&mut child, workbook));
    let output = output.map_err(|why| message!("cannot-start-process", why = why))?;
    match serde_json::from_slice::<Result<Sheets, String>>(&output.stdout) {
        Ok(read) => read.map_err(|why| message!("workbook-unreadable", why = why)),
        Err(_) => Err(message!(
            "workbook-too-costly",
            memory = Size(MEMORY_BYTES),
            time = Duration::from_secs(CPU_SECONDS)
        )),
    }
}

/// The first sheet that has a roster's header, with a note if others hold anything.
fn choose(mut sheets: Sheets) -> (String, Option<Message>) {
    sheets.retain(|(_, text)| !text.trim().is_empty());
    if sheets.is_empty() {
        return (String::new(), None);
    }
    let first = sheets.iter().position(|(_, text)| roster::is_table(text));
    let (sheet, text) = sheets.remove(first.unwrap_or(0));
    let others = sheets.iter().map(|(name, _)| message!("name-in-quotes", name = name));
    let note = message!("roster-other-sheets", sheet = sheet, others = Message::join(others, ", "));
    (text, (!sheets.is_empty()).then_some(note))
}
