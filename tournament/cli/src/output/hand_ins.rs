//! Says which files were taken, and which were skipped.

use tournoi_core::check::Skipped;
use tournoi_intake::{Intake, Taken};
use tournoi_views::safe;
use tournoi_views::words::{left, taken};

use super::note;

pub fn announce(intake: &Intake) {
    for hand_in in &intake.hand_ins {
        let Taken { files, skipped, .. } = &hand_in.taken;
        // A lone file that the user named needs no comment.
        let is_obvious = !intake.is_class
            && skipped.is_empty()
            && matches!(&files[..], [only] if hand_in.origin.ends_with(only));
        if !files.is_empty() && !is_obvious {
            note(format!("Took {}: {}", safe::line(&hand_in.name), taken(files)));
            if files.len() > 1 {
                note(format!("  {} plays", safe::line(&files[0])));
            }
            if !skipped.is_empty() {
                note(format!("  skipped {}", left(skipped)));
            }
        }
        for warning in tournoi_views::check_text::warnings(&hand_in.taken.contents()) {
            note(format!("warning: {}: {warning}", safe::line(&hand_in.name)));
        }
    }
    for Skipped { path, reason } in &intake.skipped {
        note(format!("Skipped {} ({reason})", safe::line(path)));
    }
}
