//! How Moodle and Canvas name the files of "download all submissions".

use std::collections::{BTreeMap, HashSet};

use tournoi_base::message;
use tournoi_core::check::Skipped;

use crate::node::Node;

/// Moodle writes `Name_1234_assignsubmission_file_`, then the file's name or nothing for a folder.
pub(crate) const MOODLE: &str = "_assignsubmission_";

/// Who uploaded one part of a class's download.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uploader {
    /// No other part has it: `Student A_11`.
    pub key: String,
    /// A group's name, a student's, or both.
    pub label: String,
    /// The site says that it came late.
    pub is_late: bool,
}

/// Takes the sites' own files out of `nodes`, and gives one folder for each uploader.
pub(crate) fn by_uploader(
    nodes: &mut Vec<Node>,
    skipped: &mut Vec<Skipped>,
) -> Vec<(Uploader, Node)> {
    let is_canvas = is_from_canvas(nodes);
    let mut uploads: BTreeMap<Uploader, Vec<Node>> = BTreeMap::new();
    nodes.retain(|node| {
        let canvas = || {
            canvas(&node.name)
                .filter(|_| is_canvas)
                .map(|(uploader, file)| (uploader, file.map(|file| file.1)))
        };
        match moodle(&node.name).or_else(canvas) {
            Some((uploader, Some(name))) => {
                uploads.entry(uploader).or_default().push(Node { name, ..node.clone() })
            }
            Some((_, None)) => {
                skipped.push(Skipped::new(node.name.clone(), message!("skipped-not-a-submission")))
            }
            None => return true,
        }
        false
    });
    let hand_in = |(uploader, mut nodes): (Uploader, Vec<Node>)| {
        if is_canvas {
            drop_resubmission_numbers(&mut nodes);
        }
        match &nodes[..] {
            [only] if only.is_folder() => (uploader, only.clone()),
            _ => (uploader.clone(), Node::gathering(uploader.label, nodes)),
        }
    };
    uploads.into_iter().map(hand_in).collect()
}

/// With the file's own name, unless it is a text or a comment.
fn moodle(name: &str) -> Option<(Uploader, Option<String>)> {
    let (key, rest) = name.split_once(MOODLE)?;
    let label = match key.rsplit_once('_') {
        // Under anonymous marking, only the number tells students apart.
        Some((name, id)) if name.ends_with("Participant") => format!("{name} {id}"),
        Some((name, _)) => name.to_owned(),
        None => key.to_owned(),
    };
    let file = rest.strip_prefix("file").map(|file| file.strip_prefix('_').unwrap_or(file));
    let file = file.map(|name| if name.is_empty() { "files" } else { name }.to_owned());
    Some((Uploader { key: key.to_owned(), label, is_late: false }, file))
}

/// Canvas writes `name_LATE_1234_5678_file.py`, or `LATE_anon_Ab12x_5678_file.py`. `LATE` may be
/// absent, and 5678 is the file's id.
fn canvas(name: &str) -> Option<(Uploader, Option<(u64, String)>)> {
    let parts: Vec<&str> = name.split('_').collect();
    let is_late = |before: &[&str]| before.contains(&"LATE");
    (1..parts.len().saturating_sub(1)).find_map(|at| {
        let (before, user, rest) = (&parts[..at], parts[at], &parts[at + 1..]);
        let file = match rest {
            ["text.html" | "link.html"] => None,
            [id, name @ ..] if !name.is_empty() => Some((id.parse().ok()?, name.join("_"))),
            _ => return None,
        };
        let name =
            before.iter().copied().filter(|part| *part != "LATE").collect::<Vec<_>>().join("_");
        let label = match &*name {
            "anon" => format!("anon {user}"),
            _ if user.parse::<u64>().is_ok() && name == name.to_lowercase() => name.clone(),
            _ => return None,
        };
        Some((Uploader { key: format!("{name}_{user}"), label, is_late: is_late(before) }, file))
    })
}

/// A flat folder's bots may be named `ia_2026_12_final.py` or `groupe_1_2201_ia.py` too.
fn is_from_canvas(nodes: &[Node]) -> bool {
    let files = nodes.iter().filter(|node| !node.is_folder());
    let read: Vec<_> =
        files.filter_map(|node| canvas(&node.name)).filter(|(who, _)| who.label != "ia").collect();
    let mut ids = HashSet::new();
    let labels: HashSet<_> = read.iter().map(|(who, _)| &who.label).collect();
    let keys: HashSet<_> = read.iter().map(|(who, _)| &who.key).collect();
    2 * read.len() > nodes.len()
        && 2 * labels.len() > keys.len()
        && read.iter().flat_map(|(_, file)| file).all(|(id, _)| ids.insert(id))
}

/// Canvas keeps a second `outils.py` as `outils-1.py`, which nothing could import.
fn drop_resubmission_numbers(nodes: &mut [Node]) {
    let plain = |node: &Node| {
        let (stem, rest) = node.name.split_once('.')?;
        let (name, number) = stem.rsplit_once('-')?;
        number.parse::<u8>().is_ok().then(|| format!("{name}.{rest}"))
    };
    let names: Vec<String> =
        nodes.iter().map(|node| plain(node).unwrap_or_else(|| node.name.clone())).collect();
    for (node, name) in nodes.iter_mut().zip(&names) {
        if names.iter().filter(|other| *other == name).count() == 1 {
            node.name.clone_from(name);
        }
    }
}
