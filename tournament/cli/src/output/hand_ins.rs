//! Says which files were taken, and which were skipped.

use tournoi_base::{Message, message};
use tournoi_core::check::Skipped;
use tournoi_intake::{Intake, Taken};
use tournoi_views::api::imports::{ImportView, PartView};
use tournoi_views::safe;
use tournoi_views::words::{file_list, skipped_list};

use super::{note, warn};

pub fn announce(intake: &Intake) {
    for hand_in in &intake.hand_ins {
        let Taken { files, skipped, .. } = &hand_in.taken;
        // A lone file that the user named needs no comment.
        let is_obvious = !intake.is_class
            && skipped.is_empty()
            && matches!(&files[..], [only] if hand_in.origin.ends_with(only));
        if !files.is_empty() && !is_obvious {
            note(message!("files-took", bot = safe::line(&hand_in.name), files = file_list(files)));
            if files.len() > 1 {
                note(format!("  {}", message!("files-entry-plays", file = safe::line(&files[0]))));
            }
            if !skipped.is_empty() {
                note(format!("  {}", message!("files-left-out", files = skipped_list(skipped))));
            }
        }
        for warning in tournoi_views::check_text::warnings(&hand_in.taken.contents()) {
            warn(message!("at-place", place = safe::line(&hand_in.name), why = warning));
        }
    }
    for Skipped { path, reason } in &intake.skipped {
        note(message!("files-skipped-one", reason = reason, file = safe::line(path)));
    }
}

/// What becomes of one part of a download.
pub fn part_line(part: &PartView) -> Message {
    message!("at-place", place = safe::line(&part.key), why = part.fate())
}

/// The groups that have no part, and how to settle the parts that have no group.
pub fn note_unsettled(view: &ImportView) {
    view.note_on_groups_without().iter().for_each(warn);
    if let Some(part) = view.parts.iter().find(|part| part.is_unsettled()) {
        let group =
            part.groups.first().or(view.groups_without.first()).map_or("GROUP", String::as_str);
        let example = format!("{}={group}", part.key);
        note(message!(
            "how-to-assign",
            example = safe::line(&shlex::try_quote(&example).unwrap_or_default())
        ));
    }
}
