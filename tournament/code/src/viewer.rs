//! One version's source, whole or as it differs from another's.

use std::time::{Duration, Instant};

use similar::{Algorithm, DiffTag, capture_diff_slices_deadline, group_diff_ops};
use tournoi_intake::SourceFile;
use tournoi_views::api::source::{FileView, LineChange, SourceLine, SourceView};

use crate::highlight;

/// In all of a version's files.
const MAX_LINES: usize = 20_000;
const LINES_AROUND: usize = 3;
/// Past it, the differences are still right, but coarser.
const DIFF_TIME: Duration = Duration::from_secs(1);

pub fn whole(version: u32, sources: &[SourceFile]) -> SourceView {
    let mut room = MAX_LINES;
    let mut is_cut = false;
    let file = |source: &SourceFile| {
        let lines: Vec<SourceLine> =
            if room == 0 { Vec::new() } else { highlight::lines(source).take(room).collect() };
        room -= lines.len();
        is_cut |= lines.len() < source.text.lines().count();
        FileView { path: source.path.clone(), lines }
    };
    let files = sources.iter().map(file).collect();
    SourceView { version, against: None, files, is_cut }
}

/// The files of `new` that differ from `old`, then those that only `old` has.
pub fn differences(mut old: SourceView, new: SourceView) -> SourceView {
    let deadline = Instant::now() + DIFF_TIME;
    let has = |view: &SourceView, path: &str| view.files.iter().any(|file| file.path == path);
    // An entry file that was renamed is still the same file.
    if let (Some(before), Some(after)) = (old.files.first(), new.files.first())
        && !has(&new, &before.path)
        && !has(&old, &after.path)
    {
        old.files[0].path.clone_from(&after.path);
    }
    let mut files = Vec::new();
    for FileView { path, lines } in new.files {
        let before = old.files.extract_if(.., |file| file.path == path).next();
        let before = before.map(|file| file.lines).unwrap_or_default();
        files.push(FileView { path, lines: changes(&before, &lines, deadline) });
    }
    let gone = |file: FileView| FileView { lines: changes(&file.lines, &[], deadline), ..file };
    files.extend(old.files.into_iter().map(gone));
    files.retain(|file| !file.lines.is_empty());
    SourceView {
        version: new.version,
        against: Some(old.version),
        files,
        is_cut: old.is_cut || new.is_cut,
    }
}

fn changes(old: &[SourceLine], new: &[SourceLine], deadline: Instant) -> Vec<SourceLine> {
    let [before, after] =
        [old, new].map(|lines| Vec::from_iter(lines.iter().map(|line| &*line.text)));
    let steps = capture_diff_slices_deadline(Algorithm::Patience, &before, &after, Some(deadline));
    let mut shown = Vec::new();
    for hunk in group_diff_ops(steps, LINES_AROUND) {
        let first = shown.len();
        for (tag, removed, added) in hunk.iter().map(|step| step.as_tag_tuple()) {
            let marked = |change| {
                move |line: &SourceLine| SourceLine { change: Some(change), ..line.clone() }
            };
            if tag == DiffTag::Equal {
                shown.extend_from_slice(&new[added]);
            } else {
                shown.extend(old[removed].iter().map(marked(LineChange::Removed)));
                shown.extend(new[added].iter().map(marked(LineChange::Added)));
            }
        }
        if let Some(line) = shown.get_mut(first) {
            line.follows_gap = line.number > 1;
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    fn version(number: u32, files: &[(&str, &str)]) -> SourceView {
        let file = |&(path, text): &(&str, &str)| SourceFile {
            path: path.into(),
            text: text.replace(' ', "\n"),
        };
        whole(number, &Vec::from_iter(files.iter().map(file)))
    }

    #[test]
    fn only_what_changed_is_shown_with_the_lines_around_it() {
        let old = version(1, &[("ia1.py", "a b c d e f"), ("same.py", "s"), ("gone.py", "g")]);
        let new = version(2, &[("ia2.py", "a b c d e F"), ("same.py", "s"), ("new.py", "n")]);
        let line = |line: &SourceLine| {
            format!(
                "{}{}{}{}",
                if line.follows_gap { ".." } else { "" },
                line.sign(),
                line.number,
                line.text
            )
        };
        let told = |file: &FileView| {
            format!("{}:{}", file.path, String::from_iter(file.lines.iter().map(line)))
        };
        let files = differences(old, new).files;
        assert_eq!(
            Vec::from_iter(files.iter().map(told)),
            ["ia2.py:.. 3c 4d 5e-6f+6F", "new.py:+1n", "gone.py:-1g"]
        );
    }

    #[test]
    fn a_huge_version_is_cut_and_says_so() {
        let view = version(1, &[("table.c", &"x ".repeat(MAX_LINES + 1))]);
        assert!(view.is_cut && view.files[0].lines.len() == MAX_LINES);
    }
}
