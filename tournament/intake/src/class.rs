//! Finds the hand-ins of a whole class: a flat folder, a folder a group, or Moodle's download.

use std::collections::{BTreeMap, HashSet};

use tournoi_base::{Message, message};
use tournoi_core::check::Skipped;

use crate::entry_file::{BotEvidence, bot_evidence};
use crate::node::Node;
use crate::outline::{Outline, outline};
use crate::refusal::{NotTaken, refuse};
use crate::source::tidy;
use crate::{bundle, folder};

const MAX_UNPACKED_BYTES: u64 = 4 << 30;
const MAX_WRAPPERS: usize = 4;
/// Moodle writes `Name_1234_assignsubmission_file_`, then the file's name or nothing for a folder.
const MOODLE: &str = "_assignsubmission_";

pub(crate) struct Class {
    /// The folder that holds the hand-ins, inside any wrappers.
    pub(crate) root: Node,
    /// Each with its group's name.
    pub(crate) hand_ins: Vec<(String, Node)>,
}

pub(crate) fn find(mut root: Node, skipped: &mut Vec<Skipped>) -> Result<Class, NotTaken> {
    let children = open(&mut root, skipped)?;
    let (moodle, children): (Vec<Node>, Vec<Node>) =
        children.into_iter().partition(|node| node.name.contains(MOODLE));
    let mut hand_ins = by_student(moodle, skipped);

    let mut outlines = BTreeMap::new();
    for node in children.iter().filter(|node| node.extension() == "py") {
        outlines.insert(&node.name, read_outline(node)?);
    }
    let imported = imported_by_bots(&outlines);
    // A file named like a bot but lacking `ia` is a broken entrant, unless a bot imports it.
    let is_bot = |node: &Node| {
        bot_evidence(&node.name, &outlines[&node.name]).is_some_and(|rank| {
            rank == BotEvidence::NamedAndHasIa || !imported.contains(node.stem())
        })
    };
    let is_flat = children
        .iter()
        .any(|node| node.extension() == "wasm" || (node.extension() == "py" && is_bot(node)));
    let mut has_groups = !is_flat;
    for node in children.iter().filter(|node| node.is_folder() && !imported.contains(&*node.name)) {
        has_groups = has_groups || holds_a_bot(node)?;
    }
    let is_named = |name: &str| {
        outlines
            .values()
            .flat_map(|found| &found.strings)
            .any(|text| tidy(text).split('/').next() == Some(name))
    };

    for node in &children {
        let reason = match &*node.extension() {
            "py" if is_bot(node) => None,
            "py" if imported.contains(node.stem()) => Some(message!("skipped-helper")),
            "py" => Some(message!("skipped-no-ia")),
            "wasm" | "zip" | "rar" | "7z" | "ipynb" => None,
            _ if node.needs_building() => None,
            // Beside loose bots, a folder may be their data or their package.
            _ if node.is_folder() => {
                let is_used =
                    imported.contains(&*node.name) || (is_named(&node.name) && !holds_a_bot(node)?);
                (is_used || !has_groups).then(|| message!("skipped-no-bot-inside"))
            }
            _ => Some(message!("skipped-not-a-bot")),
        };
        match reason {
            Some(reason) => skipped.push(Skipped::new(node.name.clone(), reason)),
            None => hand_ins.push((node.stem().to_owned(), node.clone())),
        }
    }
    // A bot's source or project beside its built file is the same hand-in.
    let built: HashSet<String> = hand_ins
        .iter()
        .filter(|(_, node)| node.extension() == "wasm")
        .map(|(name, _)| name.clone())
        .collect();
    hand_ins.retain(|(name, node)| {
        let is_source = built.contains(name) && (node.is_folder() || node.needs_building());
        skipped.extend(
            is_source.then(|| Skipped::new(node.name.clone(), message!("skipped-already-built"))),
        );
        !is_source
    });
    if hand_ins.is_empty() {
        return Err(refuse(message!("class-is-empty"), Message::default()));
    }
    Ok(Class { root, hand_ins })
}

/// The top-level names that bots import, directly or through their helpers.
fn imported_by_bots<'a>(outlines: &'a BTreeMap<&String, Outline>) -> HashSet<&'a str> {
    let bots = outlines.iter().filter(|(name, found)| bot_evidence(name, found).is_some());
    let mut waiting: Vec<&Outline> = bots.map(|(_, found)| found).collect();
    let mut imported = HashSet::new();
    while let Some(found) = waiting.pop() {
        for name in found.imports.iter().filter_map(|name| name.split('.').next()) {
            if imported.insert(name) {
                waiting.extend(outlines.get(&format!("{name}.py")));
            }
        }
    }
    imported
}

/// Goes through any wrappers, and lists what is inside.
fn open(root: &mut Node, skipped: &mut Vec<Skipped>) -> Result<Vec<Node>, NotTaken> {
    let mut children = vec![root.clone()];
    for _ in 0..MAX_WRAPPERS {
        *root = match &children[..] {
            [only] if only.name.contains(MOODLE) => break,
            [only] if only.is_folder() => only.clone(),
            [only] if only.extension() == "zip" => only.unzip(MAX_UNPACKED_BYTES)?,
            _ => break,
        };
        children = root.children()?;
        children.retain(|node| {
            let Some(reason) = node.unwanted() else { return true };
            skipped.push(Skipped::new(node.name.clone(), reason));
            false
        });
    }
    if root.is_folder() {
        Ok(children)
    } else {
        Err(refuse(message!("class-is-no-folder"), Message::default()))
    }
}

/// One folder for each student, named after them.
fn by_student(nodes: Vec<Node>, skipped: &mut Vec<Skipped>) -> Vec<(String, Node)> {
    let mut students: BTreeMap<String, Vec<Node>> = BTreeMap::new();
    for node in nodes {
        let (student, rest) = node.name.split_once(MOODLE).unwrap_or_default();
        match rest.strip_prefix("file") {
            Some(file) => {
                let name = Some(file.trim_start_matches('_'))
                    .filter(|name| !name.is_empty())
                    .unwrap_or("files");
                students
                    .entry(student.to_owned())
                    .or_default()
                    .push(Node { name: name.to_owned(), ..node.clone() });
            }
            None => {
                skipped.push(Skipped::new(node.name.clone(), message!("skipped-not-a-submission")))
            }
        }
    }
    let hand_in = |(student, nodes): (String, Vec<Node>)| {
        let name = student.rsplit_once('_').map_or(&*student, |(name, _id)| name).to_owned();
        match &nodes[..] {
            [only] if only.is_folder() => (name, only.clone()),
            _ => (name.clone(), Node::gathering(name, nodes)),
        }
    };
    students.into_iter().map(hand_in).collect()
}

/// A file that cannot be read is refused later, if it is an entrant.
fn read_outline(node: &Node) -> Result<Outline, NotTaken> {
    match node.read(bundle::MAX_BYTES) {
        Ok(content) => Ok(outline(&content)),
        Err(NotTaken::Refused { .. }) => Ok(Outline::default()),
        Err(not_taken) => Err(not_taken),
    }
}

fn holds_a_bot(node: &Node) -> Result<bool, NotTaken> {
    match folder::take(node, None, None) {
        Err(NotTaken::NoBot { .. }) => Ok(false),
        Err(NotTaken::Refused { .. }) => Ok(true),
        taken => taken.map(|_| true),
    }
}
