//! Holds the crate graph to the table of `docs/architecture.md`.

use std::collections::BTreeSet;
use std::process::Command;

use crate::support::root;

/// The names between backquotes.
fn quoted(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

/// All that the crate in this folder depends on, directly or not. Ours go by their short names.
fn dependencies(folder: &str) -> BTreeSet<String> {
    let tree = Command::new(env!("CARGO"))
        .args(["tree", "--offline", "--edges=normal", "--prefix=none", "--format={p}"])
        .current_dir(root().join(folder))
        .output()
        .unwrap();
    assert!(tree.status.success(), "{}", String::from_utf8_lossy(&tree.stderr));
    let names = str::from_utf8(&tree.stdout).unwrap().lines().skip(1);
    names
        .map(|line| line.split(' ').next().unwrap().trim_start_matches("tournoi-").into())
        .collect()
}

#[test]
fn no_crate_knows_what_it_must_never_know() {
    let page = std::fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let (_, table) = page.split_once("| It must never know |\n").unwrap();
    let known = dependencies("tournament/cli");
    let mut listed = BTreeSet::new();
    for row in table.lines().skip(1).take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split('|').collect();
        let folder = quoted(cells[1]).next().unwrap();
        let used = dependencies(folder);
        for never in quoted(cells[3]) {
            assert!(known.contains(never), "no crate is named {never}");
            assert!(!used.contains(never), "{folder} depends on {never}");
        }
        assert!(used.is_empty() || !cells[3].contains("Any other crate"), "{folder}: {used:?}");
        listed.insert(root().join(folder));
    }
    for entry in root().join("tournament").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        assert!(listed.contains(&entry), "{} has no row", entry.display());
    }
}
