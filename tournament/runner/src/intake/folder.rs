//! A hand-in that is a folder or a zip: finds its entry file, and takes its code and data.

use std::collections::HashSet;

use super::archive::MAX_ENTRIES;
use super::bare::tidy;
use super::bundle::{self, Bundle};
use super::hand_in::{Content, Fence, Skipped, Taken, Trouble, refuse, refuse_source, take_wasm};
use super::node::Node;
use super::source::{Outline, outline};

pub(super) const MAX_UNPACKED_BYTES: u64 = 256 << 20;
const MAX_FOLDER_DEPTH: usize = 16;
const MAX_INNER_ZIPS: usize = 4;
const HAND_IN_LESS: &str = "Hand in only the bot's code and data.";

/// Reports, pictures and the like. They are taken only if the code names them.
const DOCUMENTS: &str = "7z avi bmp doc docx exe gif gz htm html ipynb jpeg jpg md mov mp3 mp4 odp ods odt pdf png \
    ppt pptx pyc rar svg tar tex wasm xls xlsx zip";

fn is_never_a_bot(name: &str) -> bool {
    ["awale.py", "appli_awale.py", "tester.py"].contains(&name) || name.starts_with("test_")
}

/// Why a Python file looks like a bot, the plainest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    NamedAndHasIa,
    DefinesIa,
    OnlyNamed,
    /// `ia0.py`, which groups leave beside their own bot.
    CourseExample,
}

pub(super) fn standing(name: &str, found: &Outline) -> Option<Standing> {
    let name = name.to_lowercase();
    let is_named_so = name.starts_with("ia");
    match &*name {
        _ if is_never_a_bot(&name) => None,
        "ia0.py" => Some(Standing::CourseExample),
        _ if is_named_so && (found.defines_ia || found.imports_ia) => Some(Standing::NamedAndHasIa),
        _ if found.defines_ia => Some(Standing::DefinesIa),
        _ => is_named_so.then_some(Standing::OnlyNamed),
    }
}

#[derive(Default)]
struct Listing {
    files: Vec<(String, Node)>,
    skipped: Vec<Skipped>,
    seen: usize,
}

impl Listing {
    fn walk(&mut self, folder: &Node, prefix: &str, fence: Option<&Fence>) -> Result<(), Trouble> {
        if prefix.matches('/').count() > MAX_FOLDER_DEPTH {
            return Err(refuse(
                format!("its folders are more than {MAX_FOLDER_DEPTH} deep"),
                HAND_IN_LESS,
            ));
        }
        let children = folder.children()?;
        if children.iter().any(|child| child.name == "pyvenv.cfg") && !prefix.is_empty() {
            self.skipped.push(Skipped::new(prefix.to_owned(), "a virtual environment"));
            return Ok(());
        }
        self.seen += children.len();
        if self.seen > MAX_ENTRIES {
            return Err(refuse(format!("it holds more than {MAX_ENTRIES} files"), HAND_IN_LESS));
        }
        for child in children {
            let path =
                format!("{prefix}{}{}", child.name, if child.is_folder() { "/" } else { "" });
            match child.unwanted().or_else(|| fence?.forbids(&child)) {
                Some(reason) => self.skipped.push(Skipped::new(path, reason)),
                None if child.is_folder() => self.walk(&child, &path, fence)?,
                None => self.files.push((path, child)),
            }
        }
        Ok(())
    }

    fn with_extension(&self, extensions: &[&str]) -> Vec<(String, Node)> {
        self.files
            .iter()
            .filter(|(_, node)| extensions.contains(&&*node.extension()))
            .cloned()
            .collect()
    }

    /// Opens the zips inside, until there is a bot to be seen or no zip left.
    fn unzip_as_needed(&mut self) -> Result<(), Trouble> {
        let mut opened = 0;
        while self
            .with_extension(&["py", "wasm"])
            .iter()
            .all(|(_, node)| is_never_a_bot(&node.name))
        {
            let zips = self.with_extension(&["zip"]);
            opened += zips.len();
            if opened > MAX_INNER_ZIPS {
                return Err(refuse(
                    format!("it holds more than {MAX_INNER_ZIPS} archives"),
                    ONE_BOT,
                ));
            }
            if zips.is_empty() {
                break;
            }
            self.files.retain(|(_, node)| node.extension() != "zip");
            for (path, zip) in zips {
                self.walk(&zip.unzip(MAX_UNPACKED_BYTES)?, &format!("{path}/"), None)?;
            }
        }
        Ok(())
    }
}

pub(super) const NO_BOT: &str = "no .py file in it defines ia, and it has no .wasm file";
const ONE_BOT: &str =
    "Hand in one bot, or name its file. To enter a whole class, use `run --from`.";

/// A Python file of the hand-in.
struct Module {
    path: String,
    content: Vec<u8>,
    outline: Outline,
}

impl Module {
    fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

pub(super) fn take(root: &Node, fence: Option<&Fence>) -> Result<Taken, Trouble> {
    let mut listing = Listing::default();
    listing.walk(root, "", fence)?;
    listing.unzip_as_needed()?;

    let mut code = Bundle::default();
    for (path, node) in listing.with_extension(&["py"]) {
        code.add(&path, node.read(bundle::MAX_BYTES)?)?;
    }
    let read =
        |(path, content): (String, Vec<u8>)| Module { outline: outline(&content), path, content };
    let mut modules: Vec<Module> = code.files.into_iter().map(read).collect();
    let imports = modules
        .iter()
        .filter(|module| !is_never_a_bot(module.name()))
        .flat_map(|module| &module.outline.imports);
    let imported: HashSet<String> =
        imports.flat_map(|name| name.split('.')).map(|name| format!("{name}.py")).collect();
    let rank = |module: &Module| {
        // A file that is only named like a bot, and is imported, is a helper.
        standing(module.name(), &module.outline)
            .filter(|&rank| rank != Standing::OnlyNamed || !imported.contains(module.name()))
    };
    let best = modules.iter().filter_map(rank).min();
    let wasm = listing.with_extension(&["wasm"]);

    if best.is_none() && !wasm.is_empty() {
        expect_one(wasm.iter().map(|(path, _)| path))?;
        let (path, node) = &wasm[0];
        let others = listing.files.iter().filter(|(other, _)| other != path);
        listing.skipped.extend(others.map(|(path, _)| Skipped::new(path.clone(), "not needed")));
        return Ok(Taken { skipped: listing.skipped, ..take_wasm(node)? });
    }
    if best.is_none() && !matches!(&modules[..], [only] if !is_never_a_bot(only.name())) {
        return Err(nothing_to_play(&listing));
    }
    let candidates: Vec<usize> =
        (0..modules.len()).filter(|&index| rank(&modules[index]) == best).collect();
    expect_one(candidates.iter().map(|&index| &modules[index].path))?;
    modules[..=candidates[0]].rotate_right(1);
    bundle_around(modules, listing)
}

fn expect_one<'a>(candidates: impl ExactSizeIterator<Item = &'a String>) -> Result<(), Trouble> {
    if candidates.len() == 1 {
        return Ok(());
    }
    Err(refuse(format!("several files could be the bot: {}", list(candidates)), ONE_BOT))
}

fn list<'a>(paths: impl ExactSizeIterator<Item = &'a String>) -> String {
    const LISTED: usize = 10;
    let more = if paths.len() > LISTED { ", ..." } else { "" };
    paths.take(LISTED).cloned().collect::<Vec<_>>().join(", ") + more
}

fn nothing_to_play(listing: &Listing) -> Trouble {
    if !listing.with_extension(&["rs", "c"]).is_empty() {
        return refuse_source();
    }
    let held = if listing.files.is_empty() {
        "no file".to_owned()
    } else {
        list(listing.files.iter().map(|file| &file.0))
    };
    refuse(format!("{NO_BOT}; it holds {held}"), ONE_BOT)
}

/// Takes what lies in the folder of the entry file, which is the first module.
fn bundle_around(
    modules: Vec<Module>,
    Listing { files, mut skipped, .. }: Listing,
) -> Result<Taken, Trouble> {
    let home =
        modules[0].path[..modules[0].path.rfind('/').map_or(0, |slash| slash + 1)].to_owned();
    let strings = modules.iter().flat_map(|module| &module.outline.strings);
    let named: HashSet<String> =
        strings.filter_map(|text| Some(tidy(text).rsplit('/').next()?.to_owned())).collect();
    let mut bundle = Bundle::default();
    for module in modules {
        if let Some(inner) = module.path.strip_prefix(&home) {
            bundle.add(inner, module.content)?;
        }
    }
    let (needed, spare): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|(_, node)| named.contains(&node.name));
    for (path, node) in needed.into_iter().chain(spare) {
        let (extension, is_named) = (node.extension(), named.contains(&node.name));
        let reason = match path.strip_prefix(&home) {
            None => "outside the bot's folder",
            Some(_) if extension == "py" => continue,
            Some(_) if !is_named && DOCUMENTS.split_whitespace().any(|kind| kind == extension) => {
                "not code or data"
            }
            Some(_) if !is_named && !bundle.has_room_for(node.size()) => {
                "too large, and not named in the code"
            }
            Some(inner) => {
                bundle.add(inner, node.read(bundle::MAX_BYTES)?)?;
                continue;
            }
        };
        skipped.push(Skipped::new(path, reason));
    }
    Ok(Taken { skipped, ..Content::Python(bundle).into() })
}
