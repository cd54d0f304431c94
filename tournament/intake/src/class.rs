//! Finds the hand-ins of a whole class: a flat folder, a folder a group, or a course site's download.

use std::collections::{BTreeMap, HashSet};

use tournoi_base::{Message, message};
use tournoi_core::check::Skipped;

use crate::entry_file::{BotEvidence, bot_evidence};
use crate::node::Node;
use crate::outline::{Outline, outline};
use crate::refusal::{NotTaken, OTHER_ARCHIVES, refuse, refuse_archive};
use crate::sites::{self, MOODLE, Uploader};
use crate::source::tidy;
use crate::{bundle, folder};

pub(crate) const MAX_UNPACKED_BYTES: u64 = 4 << 30;
const MAX_WRAPPERS: usize = 4;

pub(crate) struct Class {
    /// The folder that holds the hand-ins, inside any wrappers.
    pub(crate) root: Node,
    pub(crate) hand_ins: Vec<(Uploader, Node)>,
}

pub(crate) fn find(mut root: Node, skipped: &mut Vec<Skipped>) -> Result<Class, NotTaken> {
    let mut children = open(&mut root, skipped)?;
    let mut hand_ins = sites::by_uploader(&mut children, skipped);
    // A notebook beside the file that it was exported to is the same hand-in.
    let names: HashSet<String> = children.iter().map(|node| node.name.clone()).collect();
    let is_python = |node: &Node| {
        node.extension() == "py"
            || (node.wraps_python()
                && node.module_name().is_some_and(|name| !names.contains(&name)))
    };

    let mut outlines = BTreeMap::new();
    for node in children.iter().filter(|node| is_python(node)) {
        outlines.insert(file_name(node), read_outline(node)?);
    }
    let imported = imported_by_bots(&outlines);
    // A file named like a bot but lacking `ia` is a broken entrant, unless a bot imports it.
    let is_bot = |node: &Node| {
        bot_evidence(&file_name(node), &outlines[&file_name(node)]).is_some_and(|rank| {
            rank == BotEvidence::NamedAndHasIa || !imported.contains(node.stem())
        })
    };
    let is_flat =
        children.iter().any(|node| node.extension() == "wasm" || (is_python(node) && is_bot(node)));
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
            _ if is_python(node) && is_bot(node) => None,
            _ if is_python(node) && imported.contains(node.stem()) => {
                Some(message!("skipped-helper"))
            }
            _ if is_python(node) => Some(message!("skipped-no-ia")),
            "wasm" => None,
            extension if node.is_archive() || OTHER_ARCHIVES.contains(&extension) => None,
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
            None => {
                let label = node.stem().to_owned();
                hand_ins.push((
                    Uploader { key: node.name.clone(), label, is_late: false },
                    node.clone(),
                ))
            }
        }
    }
    // A bot's source or project beside its built file is the same hand-in.
    let built: HashSet<String> = hand_ins
        .iter()
        .filter(|(_, node)| node.extension() == "wasm")
        .map(|(uploader, _)| uploader.label.clone())
        .collect();
    hand_ins.retain(|(uploader, node)| {
        let is_source =
            built.contains(&uploader.label) && (node.is_folder() || node.needs_building());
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

/// That of a Python file, or of the one that it holds.
fn file_name(node: &Node) -> String {
    if node.wraps_python() { format!("{}.py", node.stem()) } else { node.name.clone() }
}

/// The top-level names that bots import, directly or through their helpers.
fn imported_by_bots(outlines: &BTreeMap<String, Outline>) -> HashSet<&str> {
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
            [only] if only.is_archive() => only.unpack(MAX_UNPACKED_BYTES)?,
            [only] if OTHER_ARCHIVES.contains(&&*only.extension()) => {
                return Err(refuse_archive(&only.name));
            }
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

/// A file that cannot be read is refused later, if it is an entrant.
fn read_outline(node: &Node) -> Result<Outline, NotTaken> {
    match node.as_module().and_then(|module| module.read(bundle::MAX_BYTES)) {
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
