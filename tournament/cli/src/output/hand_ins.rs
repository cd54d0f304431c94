//! Says which files were taken, and which were skipped.

use tournoi_runner::intake::{Intake, Skipped, Taken};

use super::{join, note, safe};

const LISTED: usize = 12;

pub fn announce(intake: &Intake) {
    for hand_in in &intake.hand_ins {
        let Taken { files, skipped, .. } = &hand_in.taken;
        // A lone file that the user named needs no comment.
        let is_obvious = !intake.is_class
            && skipped.is_empty()
            && matches!(&files[..], [only] if hand_in.origin.ends_with(only));
        if !files.is_empty() && !is_obvious {
            note(format!("Took {}: {}", safe::line(&hand_in.name), taken(files)));
            if !skipped.is_empty() {
                note(format!("  skipped {}", left(skipped)));
            }
        }
    }
    for Skipped { path, reason } in &intake.skipped {
        note(format!("Skipped {} ({reason})", safe::line(path)));
    }
}

pub fn taken(files: &[String]) -> String {
    some_of(files.iter().cloned())
}

pub fn left(skipped: &[Skipped]) -> String {
    some_of(skipped.iter().map(|Skipped { path, reason }| format!("{path} ({reason})")))
}

fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(LISTED);
    let listed = safe::line(&join(items.take(LISTED), ", "));
    if more == 0 { listed } else { format!("{listed} and {more} more") }
}
