//! Which files of a hand-in a bot uses outside its entry file's folder.

use std::collections::{HashMap, HashSet};

use crate::outline::Outline;
use crate::source::{OUR_MODULES, names_file, tidy};

pub(crate) struct Reach<'a> {
    /// The files outside the entry file's folder that the code imports or names.
    pub(crate) outside: HashSet<&'a str>,
    /// The deepest folder from which the code's imports and paths all lead to their files.
    pub(crate) root: &'a str,
}

/// Something in the code that may be the end of a file's or a folder's path.
struct Mention {
    path: String,
    /// As with `..`: a file of that name beside the entry file is not the one meant.
    leaves_home: bool,
    /// If not, it can only start from a folder that holds the entry file.
    may_start_anywhere: bool,
}

/// `home` is the entry file's folder, and ends in `/`, as every folder here does.
pub(crate) fn find<'a, 'code>(
    home: &'a str,
    paths: &'a [String],
    outline_of: impl Fn(&str) -> Option<&'code Outline>,
) -> Reach<'a> {
    let index = Index::new(home, paths);
    let mut reach = Reach { outside: HashSet::new(), root: home };
    let mut waiting: Vec<&str> =
        paths.iter().map(String::as_str).filter(|path| path.starts_with(home)).collect();
    let mut may_extend_path = false;
    while let Some(path) = waiting.pop() {
        let Some(outline) = outline_of(path) else { continue };
        may_extend_path |= outline.extends_path;
        for mention in mentions(outline, path.starts_with(home), may_extend_path) {
            for (start, file) in index.matches(&mention) {
                reach.root = shared_folder(shared_folder(reach.root, start), file);
                if !file.starts_with(home) && reach.outside.insert(file) {
                    waiting.push(file);
                }
            }
        }
    }
    reach
}

fn mentions(outline: &Outline, is_at_home: bool, may_extend_path: bool) -> Vec<Mention> {
    let mut mentions = Vec::new();
    // A draft of `awale.py` in a folder above does not replace ours, unless the code asks for it.
    let is_ours = |name: &str| OUR_MODULES.contains(&name.split('.').next().unwrap_or_default());
    let is_own = |name: &&str| {
        may_extend_path || !is_at_home || !is_ours(name) || name.matches('.').count() > 1
    };
    for name in outline.possible_imports().filter(is_own) {
        let leaves_home = name.starts_with(if is_at_home { ".." } else { "." });
        let mut stem = String::new();
        for part in name.split('.').filter(|part| !part.is_empty()) {
            stem += part;
            mentions.extend([".py", "/__init__.py"].map(|end| Mention {
                path: format!("{stem}{end}"),
                leaves_home,
                may_start_anywhere: may_extend_path || (leaves_home && !is_at_home),
            }));
            stem.push('/');
        }
    }
    for text in outline.strings.iter().collect::<HashSet<_>>() {
        let path = tidy(text);
        let downwards = path.rsplit("../").next().unwrap_or_default();
        // In f"{folder}/data/weights.txt", only the end is known.
        let known = downwards.rsplit("}/").next().unwrap_or_default().to_owned();
        mentions.push(Mention {
            leaves_home: known != path,
            path: known,
            may_start_anywhere: true,
        });
    }
    mentions
}

fn shared_folder<'a>(folder: &'a str, path: &str) -> &'a str {
    let ends = folder.rmatch_indices('/').map(|(slash, _)| &folder[..=slash]);
    ends.into_iter().find(|start| path.starts_with(start)).unwrap_or_default()
}

/// A hand-in's files, by the last name of their own paths and of their folders', in lower case.
struct Index<'a> {
    home: &'a str,
    /// The path that ends in that name, and the file.
    by_name: HashMap<String, Vec<(&'a str, &'a str)>>,
}

impl<'a> Index<'a> {
    fn new(home: &'a str, paths: &'a [String]) -> Self {
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for file in paths {
            // Naming a folder that holds the entry file does not ask for all that it holds.
            let slashes = file.match_indices('/').map(|(slash, _)| slash);
            let folders = slashes.filter(|&slash| !home.starts_with(&file[..=slash]));
            for path in folders.chain([file.len()]).map(|end| &file[..end]) {
                let name = path.rsplit('/').next().unwrap_or_default().to_lowercase();
                by_name.entry(name).or_default().push((path, file.as_str()));
            }
        }
        Self { home, by_name }
    }

    /// Each file that the mention may mean, after the folder that the mention then starts from.
    fn matches(&self, mention: &Mention) -> Vec<(&'a str, &'a str)> {
        let name_start = mention.path.rfind('/').map_or(0, |slash| slash + 1);
        let (folders, name) = mention.path.split_at(name_start);
        let named: Vec<_> = if name.contains('{') {
            self.by_name.iter().filter(|(known, _)| names_file(name, known)).collect()
        } else {
            self.by_name.get_key_value(&name.to_lowercase()).into_iter().collect()
        };
        let start_of = |&(path, file): &(&'a str, &'a str)| {
            let start =
                path[..path.rfind('/').map_or(0, |slash| slash + 1)].strip_suffix(folders)?;
            let is_a_folder = start.is_empty() || start.ends_with('/');
            let is_allowed = mention.may_start_anywhere || self.home.starts_with(start);
            (is_a_folder && is_allowed).then_some((start, file))
        };
        let mut found: Vec<_> =
            named.into_iter().flat_map(|(_, all)| all).filter_map(start_of).collect();
        if !mention.leaves_home && found.iter().any(|(_, file)| file.starts_with(self.home)) {
            found.retain(|(_, file)| file.starts_with(self.home));
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outline::outline;

    const PATHS: [&str; 11] = [
        "p/src/ia1.py",
        "p/src/tools.py",
        "p/lib/helper.py",
        "p/lib/deeper.py",
        "p/old/tools.py",
        "p/data/w1.txt",
        "p/data/w2.txt",
        "p/book.json",
        "p/src/book.json",
        "p/notes.txt",
        "p/awale.py",
    ];

    #[track_caller]
    fn assert_reaches(code: &str, root: &str, outside: &[&str]) {
        let (entry, helper) = (outline(code.as_bytes()), outline(b"from . import deeper"));
        let outlines = HashMap::from([(PATHS[0], &entry), (PATHS[2], &helper)]);
        let paths = PATHS.map(str::to_owned);
        let reach = find("p/src/", &paths, |path| outlines.get(path).copied());
        assert_eq!(
            (reach.root, reach.outside),
            (root, outside.iter().copied().collect()),
            "{code}"
        );
    }

    #[test]
    fn a_bot_that_stays_in_its_folder_takes_nothing_else() {
        assert_reaches(
            "import sys, tools, random\nopen('book.json'); print('p', 'src')",
            "p/src/",
            &[],
        );
        assert_reaches("import sys, helper, awale\nfrom awale import joue", "p/src/", &[]);
    }

    #[test]
    fn imports_lead_to_sibling_folders() {
        for code in [
            "from lib.helper import pick",
            "from ..lib import helper",
            "import sys; sys.path.append(LIB); import helper",
            "import importlib; importlib.import_module('lib.helper')",
        ] {
            assert_reaches(code, "p/", &["p/lib/helper.py", "p/lib/deeper.py"]);
        }
        assert_reaches("sys.path.append('..'); import awale", "p/", &["p/awale.py"]);
        assert_reaches("from src.tools import pick", "p/", &[]);
        assert_reaches("from p.src import tools", "", &[]);
    }

    #[test]
    fn strings_lead_to_data_above() {
        assert_reaches(r"open('..\\Book.json')", "p/", &["p/book.json"]);
        assert_reaches("open(f'{HERE}/../data/w1.txt')", "p/", &["p/data/w1.txt"]);
        for code in ["open(f'../data/w{n}.txt')", "os.listdir(ROOT / 'data')"] {
            assert_reaches(code, "p/", &["p/data/w1.txt", "p/data/w2.txt"]);
        }
    }
}
