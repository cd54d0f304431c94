//! A lone `.py` file, with the modules that it imports and the data files that it names.

use std::collections::{BTreeSet, HashMap, HashSet};

use tournoi_core::check::Skipped;

use crate::bundle::{self, Bundle};
use crate::misnamed::stand_in;
use crate::node::Node;
use crate::off_limits::OffLimits;
use crate::outline::outline;
use crate::refusal::NotTaken;
use crate::source::{names_file, tidy};
use crate::{Content, Taken};

struct Search<'a> {
    root: &'a Node,
    off_limits: &'a OffLimits,
    /// Each folder seen so far, by its path.
    listings: HashMap<String, Vec<Node>>,
    bundle: Bundle,
    skipped: Vec<Skipped>,
}

pub(crate) fn take(entry: &Node, root: &Node, off_limits: &OffLimits) -> Result<Taken, NotTaken> {
    let mut search = Search {
        root,
        off_limits,
        listings: HashMap::new(),
        bundle: Bundle::default(),
        skipped: Vec::new(),
    };
    search.bundle.add(&entry.name, entry.read(bundle::MAX_BYTES)?)?;

    let mut strings = BTreeSet::new();
    let mut modules = Vec::new();
    // The bot's folder, and those below that it names, as in os.path.join("data", "weights.txt").
    let mut folders = BTreeSet::from([String::new()]);
    let mut may_extend_path = false;
    let mut next = 0;
    while let Some((path, content)) = search.bundle.files.get(next) {
        let found = outline(content);
        modules.extend(found.possible_imports().flat_map(|name| module_paths(path, name)));
        let mut seen = HashSet::new();
        modules.retain(|path| seen.insert(path.clone()));
        may_extend_path |= found.extends_path;
        for text in found.strings.iter().map(|text| tidy(text)).filter(|text| !text.is_empty()) {
            folders.extend(search.find(&text)?.filter(Node::is_folder).map(|_| format!("{text}/")));
            strings.insert(text);
        }
        for folder in folders.iter().filter(|folder| folder.is_empty() || may_extend_path) {
            modules.iter().try_for_each(|path| search.add(&format!("{folder}{path}")))?;
        }
        next += 1;
    }
    for folder in &folders {
        strings.iter().try_for_each(|text| search.add_named(&format!("{folder}{text}")))?;
    }
    Ok(Taken { skipped: search.skipped, ..Content::Python(search.bundle).into() })
}

/// The files that importing `name` from the file `importer` may run.
fn module_paths(importer: &str, name: &str) -> Vec<String> {
    let plain = name.trim_start_matches('.');
    let mut parts: Vec<&str> = importer.split('/').collect();
    let levels = name.len() - plain.len();
    parts.truncate(if levels == 0 { 0 } else { parts.len().saturating_sub(levels) });
    let package = (levels > 0).then(|| [&parts[..], &["__init__.py"]].concat().join("/"));
    let files = plain.split('.').flat_map(|part| {
        parts.push(part);
        [".py", "/__init__.py"].map(|end| parts.join("/") + end)
    });
    files.chain(package).collect()
}

impl Search<'_> {
    fn add(&mut self, path: &str) -> Result<(), NotTaken> {
        if self.bundle.files.iter().all(|(known, _)| known != path)
            && let Some(file) = self.find(path)?.filter(|node| !node.is_folder())
        {
            self.bundle.add(path, file.read(bundle::MAX_BYTES)?)?;
        }
        Ok(())
    }

    /// Adds the files that a string names.
    fn add_named(&mut self, path: &str) -> Result<(), NotTaken> {
        let (folder, name) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        self.add(path)?;
        let fits = |node: &&Node| names_file(name, &node.name);
        let listed = self.listings.get(folder).into_iter().flatten();
        let paths: Vec<String> =
            listed.filter(fits).map(|node| format!("{folder}{}", node.name)).collect();
        paths.iter().try_for_each(|path| self.add(path))
    }

    /// Goes down one listed name at a time, so no path can lead out of the folder.
    fn find(&mut self, path: &str) -> Result<Option<Node>, NotTaken> {
        let mut node = self.root.clone();
        let mut reached = String::new();
        for name in path.split('/') {
            if !self.listings.contains_key(&reached) {
                self.listings.insert(reached.clone(), node.children()?);
            }
            let listing = &self.listings[&reached];
            let exact = listing.binary_search_by(|child| child.name.as_str().cmp(name)).ok();
            let found = exact.map(|index| &listing[index]).or_else(|| stand_in(name, listing));
            let Some(found) = found else { return Ok(None) };
            node = found.clone();
            reached += name;
            if let Some(reason) = node.unwanted().or_else(|| self.off_limits.forbids(&node)) {
                if self.skipped.iter().all(|known| known.path != reached) {
                    self.skipped.push(Skipped::new(reached, reason));
                }
                return Ok(None);
            }
            reached.push('/');
        }
        // It may stand in for a module.
        if path.ends_with(&node.name) { Ok(Some(node)) } else { node.as_module().map(Some) }
    }
}
