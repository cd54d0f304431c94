//! A hand-in that is a folder or a zip: finds its entry file, and takes its code and data.

use std::collections::{HashMap, HashSet};

use crate::is_referee;
use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_core::check::Skipped;

use crate::archive::MAX_ENTRIES;
use crate::bundle::{self, Bundle};
use crate::flavour::is_support_file;
use crate::hand_in::{
    CHOOSE_A_FILE, CHOOSE_A_FUNCTION, Content, Fence, MAX_MISNAMED_BYTES, ONE_BOT, Taken, Trouble,
    refuse, refuse_misnamed_python, refuse_source, take_wasm,
};
use crate::node::Node;
use crate::source::{self, OUR_MODULES, Outline, outline, tidy};
use crate::{FunctionChoice, is_starter, reach};

pub(crate) const MAX_UNPACKED_BYTES: u64 = 256 << 20;
const MAX_FOLDER_DEPTH: usize = 16;
const MAX_INNER_ZIPS: usize = 4;
const HAND_IN_LESS: &str = "Hand in only the bot's code and data.";

/// Reports, pictures and the like. They are taken only if the code names them.
const DOCUMENTS: &str = "7z avi bmp doc docx exe gif gz htm html ipynb jpeg jpg md mov mp3 mp4 odp ods odt pdf png \
    ppt pptx pyc rar svg tar tex wasm xls xlsx zip";

fn is_never_a_bot(name: &str) -> bool {
    ["awale.py", "appli_awale.py"].contains(&name)
        || name.starts_with("test_")
        || is_support_file(name)
}

/// Why a Python file looks like a bot, the plainest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    NamedAndHasIa,
    DefinesIa,
    OnlyNamed,
    /// `ia0.py`, which groups leave beside their own bot.
    CourseExample,
}

pub(crate) fn standing(name: &str, found: &Outline) -> Option<Standing> {
    let name = name.to_lowercase();
    let is_named_so = name.starts_with("ia");
    match &*name {
        _ if is_never_a_bot(&name) => None,
        "ia0.py" => Some(Standing::CourseExample),
        _ if is_named_so && found.has(FunctionChoice::USUAL) => Some(Standing::NamedAndHasIa),
        _ if found.defines(FunctionChoice::USUAL) => Some(Standing::DefinesIa),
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

pub(crate) fn take(
    root: &Node,
    fence: Option<&Fence>,
    choice: Option<&FunctionChoice>,
) -> Result<Taken, Trouble> {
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
    let entries = match choice {
        Some(choice) => modules_that_define(choice, &modules),
        None => likeliest_bots(&modules),
    };
    let function = choice.map_or(FunctionChoice::USUAL, |choice| &choice.function);
    let mut wasm = listing.with_extension(&["wasm"]);
    wasm.retain(|(path, _)| choice.is_none_or(|choice| choice.allows(path)));
    let has_only_starters = entries.iter().all(|&index| is_starter(&modules[index].content));
    if has_only_starters && (wasm.len() > 1 || !entries.is_empty()) {
        // A starter project holds its game's plugin.
        wasm.retain(|(_, node)| !node.read(MAX_WASM_BYTES).is_ok_and(|bytes| is_referee(&bytes)));
    }
    if has_only_starters && !wasm.is_empty() {
        expect_one(wasm.iter().map(|(path, _)| path), function)?;
        let (path, node) = &wasm[0];
        let others = listing.files.iter().filter(|(other, _)| other != path);
        listing.skipped.extend(others.map(|(path, _)| Skipped::new(path.clone(), "not needed")));
        return Ok(Taken { skipped: listing.skipped, ..take_wasm(node)? });
    }
    let entry = match (&entries[..], &modules[..]) {
        ([], [only]) if !is_never_a_bot(only.name()) => 0,
        ([], _) => return Err(nothing_to_play(&listing, function, candidates(&modules))),
        _ => expect_one(entries.iter().map(|&index| &modules[index].path), function)
            .map(|()| entries[0])?,
    };
    let mut candidates = if modules[entry].outline.has(function) {
        rivals(&modules, entry)
    } else {
        candidates(&modules)
    };
    if choice.is_none() && is_starter(&modules[entry].content) {
        // The student's function may have another name.
        candidates = self::candidates(&modules);
        candidates.retain(|one| one.file.as_ref() != Some(&modules[entry].path));
    }
    modules[..=entry].rotate_right(1);
    Ok(Taken { candidates, ..bundle_around(&root.name, modules, listing)? })
}

/// The positions of the modules that have the best [`Standing`], unless that would let an unchanged
/// starter win over a file of the student's own.
fn likeliest_bots(modules: &[Module]) -> Vec<usize> {
    let starters: Vec<&Module> = modules.iter().filter(|one| is_starter(&one.content)).collect();
    let own = best_by(modules, |module| {
        let rank = standing(module.name(), &module.outline);
        (!starters.is_empty() && has_an_ia_of_its_own(module, &starters))
            .then_some((rank.is_none(), rank))
    });
    if !own.is_empty() {
        return own;
    }
    let imports = modules
        .iter()
        .filter(|module| !is_never_a_bot(module.name()))
        .flat_map(|module| &module.outline.imports);
    let imported: HashSet<String> =
        imports.flat_map(|name| name.split('.')).map(|name| format!("{name}.py")).collect();
    best_by(modules, |module| {
        // A file that is only named like a bot, and is imported, is a helper.
        standing(module.name(), &module.outline)
            .filter(|&rank| rank != Standing::OnlyNamed || !imported.contains(module.name()))
    })
}

/// It errs on the student's side: a broken file must be reported, and not passed over.
fn has_an_ia_of_its_own(module: &Module, starters: &[&Module]) -> bool {
    let (name, found) = (module.name(), &module.outline);
    let borrows_a_starters = starters.iter().any(|starter| {
        let import = format!(".{}.ia", starter.name().trim_end_matches(".py"));
        found.imports.iter().any(|name| format!(".{name}").ends_with(&import))
    });
    let is_written_here = source::decode(&module.content).lines().any(|line| {
        let rest = line.trim_start().strip_prefix("def ");
        rest.is_some_and(|rest| source::split_name(rest.trim_start()).0 == FunctionChoice::USUAL)
    });
    let has_one = match name.starts_with("test_") {
        true => found.defines(FunctionChoice::USUAL),
        false => {
            !is_never_a_bot(name)
                && (is_written_here || (found.has(FunctionChoice::USUAL) && !borrows_a_starters))
        }
    };
    has_one && !is_starter(&module.content)
}

fn modules_that_define(choice: &FunctionChoice, modules: &[Module]) -> Vec<usize> {
    best_by(modules, |module| match choice.file {
        // `jeu.py` fits `old/jeu.py` too, but less closely.
        Some(_) => choice.allows(&module.path).then_some(module.path.len()),
        None => (module.outline.defines(&choice.function) && !is_support_file(&module.path))
            .then(|| usize::from(is_never_a_bot(module.name()))),
    })
}

/// The positions of the modules that have the lowest rank.
fn best_by<R: Ord>(modules: &[Module], rank: impl Fn(&Module) -> Option<R>) -> Vec<usize> {
    let best = modules.iter().filter_map(&rank).min();
    (0..modules.len()).filter(|&index| best.is_some() && rank(&modules[index]) == best).collect()
}

/// The `ia` of each other file that defines one.
fn rivals(modules: &[Module], entry: usize) -> Vec<FunctionChoice> {
    let others = modules.iter().filter(|module| module.path != modules[entry].path);
    let bots = others.filter(|module| {
        !is_never_a_bot(module.name()) && module.outline.defines(FunctionChoice::USUAL)
    });
    bots.map(|module| FunctionChoice::in_file(&module.path, FunctionChoice::USUAL)).collect()
}

/// The functions that a group could choose to play.
fn candidates(modules: &[Module]) -> Vec<FunctionChoice> {
    let is_ours = |name: &str| OUR_MODULES.contains(&name.trim_end_matches(".py"));
    let own = modules.iter().filter(|one| !is_never_a_bot(one.name()) && !is_ours(one.name()));
    let choices = own.flat_map(|module| {
        module
            .outline
            .playable_functions
            .iter()
            .map(|function| FunctionChoice::in_file(&module.path, function))
    });
    choices.collect()
}

fn expect_one<'a>(
    paths: impl ExactSizeIterator<Item = &'a String> + Clone,
    function: &str,
) -> Result<(), Trouble> {
    if paths.len() == 1 {
        return Ok(());
    }
    Err(Trouble::NoBot {
        reason: format!("several files could be the bot: {}", list(paths.clone())),
        hint: CHOOSE_A_FILE,
        candidates: paths.map(|path| FunctionChoice::in_file(path, function)).collect(),
    })
}

fn list<'a>(paths: impl ExactSizeIterator<Item = &'a String>) -> String {
    const LISTED: usize = 10;
    let more = if paths.len() > LISTED { ", ..." } else { "" };
    paths.take(LISTED).cloned().collect::<Vec<_>>().join(", ") + more
}

fn nothing_to_play(listing: &Listing, function: &str, candidates: Vec<FunctionChoice>) -> Trouble {
    if !listing.with_extension(&["rs", "c"]).is_empty() {
        return refuse_source();
    }
    for (path, node) in listing.with_extension(&[""]) {
        let content = node.read(MAX_MISNAMED_BYTES as u64).unwrap_or_default();
        if let Err(trouble) = refuse_misnamed_python(&path, &content) {
            return trouble;
        }
    }
    let held = if listing.files.is_empty() {
        "no file".to_owned()
    } else {
        list(listing.files.iter().map(|file| &file.0))
    };
    let reason =
        format!("no .py file in it defines {function}, and it has no .wasm file; it holds {held}");
    let hint = if candidates.is_empty() { ONE_BOT } else { CHOOSE_A_FUNCTION };
    Trouble::NoBot { reason, hint, candidates }
}

/// Takes what lies in the folder of the entry file, which is the first module, and what the code
/// uses elsewhere. `top` is the hand-in's own name, with which an import may begin.
fn bundle_around(
    top: &str,
    modules: Vec<Module>,
    Listing { mut files, mut skipped, .. }: Listing,
) -> Result<Taken, Trouble> {
    let top = format!("{top}/");
    let entry = format!("{top}{}", modules[0].path);
    let home = &entry[..entry.rfind('/').map_or(0, |slash| slash + 1)];
    let paths: Vec<String> = files.iter().map(|(path, _)| format!("{top}{path}")).collect();
    let own_code: HashMap<&str, &Outline> = (modules.iter())
        .filter(|module| !is_support_file(&module.path))
        .map(|module| (&*module.path, &module.outline))
        .collect();
    let outline_of = |path: &str| own_code.get(&path[top.len()..]).copied();
    let reach = reach::find(home, &paths, outline_of);
    let place_of = |path: &str| {
        let full = format!("{top}{path}");
        let is_taken = full.starts_with(home) || reach.outside.contains(&*full);
        is_taken.then(|| full[reach.root.len()..].to_owned())
    };

    let strings = modules.iter().flat_map(|module| &module.outline.strings);
    let named: HashSet<String> =
        strings.filter_map(|text| Some(tidy(text).rsplit('/').next()?.to_owned())).collect();
    let mut bundle = Bundle::default();
    for module in &modules {
        if let Some(inner) = place_of(&module.path) {
            bundle.add(&inner, module.content.clone())?;
        }
    }
    let is_outside = |path: &str| !path.starts_with(&home[top.len()..]);
    files.sort_by_key(|(path, node)| (is_outside(path), !named.contains(&node.name)));
    for (path, node) in files {
        let (extension, is_named) = (node.extension(), named.contains(&node.name));
        let reason = match place_of(&path) {
            None => "outside the bot's folder",
            Some(_) if extension == "py" => continue,
            // The code may only write it, or name another file that is called the same.
            Some(_) if is_outside(&path) && !bundle.has_room_for(node.size()) => {
                "too large, and outside the bot's folder"
            }
            Some(_) if !is_named && DOCUMENTS.split_whitespace().any(|kind| kind == extension) => {
                "not code or data"
            }
            Some(_) if !is_named && !bundle.has_room_for(node.size()) => {
                "too large, and not named in the code"
            }
            Some(inner) => {
                bundle.add(&inner, node.read(bundle::MAX_BYTES)?)?;
                continue;
            }
        };
        skipped.push(Skipped::new(path, reason));
    }
    Ok(Taken { skipped, ..Content::Python(bundle).into() })
}
