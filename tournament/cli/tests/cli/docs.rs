//! The manual's links lead somewhere.

use std::path::{Path, PathBuf};

use crate::support::root;

fn pages() -> Vec<PathBuf> {
    let entries = ["docs", "docs/guides", "docs/reference"]
        .into_iter()
        .flat_map(|folder| root().join(folder).read_dir().unwrap());
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|end| end == "md")).collect()
}

/// As GitHub names them.
fn anchors(page: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap().to_lowercase();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let words = headings.map(|line| line.trim_start_matches('#').trim().replace(' ', "-"));
    words.map(|words| words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")).collect()
}

fn links(page: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(page).unwrap();
    let targets = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
    targets.filter(|target| !target.starts_with("https://")).map(Into::into).collect()
}

#[test]
fn every_link_of_the_manual_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in pages().into_iter().chain([root().join("README.md")]) {
        for link in links(&page) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || anchor.is_empty() || anchors(&target).contains(&anchor.into());
            if !target.exists() || !has_heading() {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_readme_leads_to_every_page() {
    let linked: Vec<PathBuf> =
        links(&root().join("README.md")).iter().map(|link| root().join(link)).collect();
    for page in pages() {
        assert!(linked.contains(&page), "{}", page.display());
    }
}
