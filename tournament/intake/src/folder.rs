//! A hand-in that is a folder or an archive: finds its entry file, and takes its code and data.

use std::collections::{HashMap, HashSet};

use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_base::message;
use tournoi_core::check::Skipped;

use crate::bundle::{self, Bundle};
use crate::entry_file::{
    COURSE_EXAMPLE, Module, candidates, is_never_a_bot, likeliest_bots, modules_that_define, rivals,
};
use crate::flavour::is_support_file;
use crate::limits::MAX_MISNAMED_BYTES;
use crate::listing::Listing;
use crate::node::Node;
use crate::off_limits::OffLimits;
use crate::outline::Outline;
use crate::refusal::{
    NotTaken, OTHER_ARCHIVES, refuse_archive, refuse_misnamed_python, refuse_source,
};
use crate::source::tidy;
use crate::wasm::{is_referee, take_wasm};
use crate::{Content, FunctionChoice, Taken, is_starter, modules, reach};

/// Reports, pictures and the like. They are taken only if the code names them.
const DOCUMENTS: &str = "avi bmp doc docx exe gif gz htm html jpeg jpg md mov mp3 mp4 odp ods odt pdf png \
    ppt pptx pyc svg tex wasm xls xlsx";

pub(crate) fn take(
    root: &Node,
    off_limits: Option<&OffLimits>,
    choice: Option<&FunctionChoice>,
) -> Result<Taken, NotTaken> {
    let mut listing = Listing::of(root, off_limits)?;

    let mut modules = modules::read(&mut listing, choice)?;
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
        listing.skipped.extend(
            others.map(|(path, _)| Skipped::new(path.clone(), message!("skipped-not-needed"))),
        );
        return Ok(Taken { skipped: listing.skipped, ..take_wasm(node)? });
    }
    let entry = match (&entries[..], &modules[..]) {
        ([], [only]) if !is_never_a_bot(only.name()) => 0,
        ([], _) => return Err(nothing_to_play(&listing, function, candidates(&modules))),
        _ => expect_one(entries.iter().map(|&index| &modules[index].path), function)
            .map(|()| entries[0])?,
    };
    if let Some((path, _)) = listing.with_extension(&OTHER_ARCHIVES).first()
        && modules[entry].name() == COURSE_EXAMPLE
        && choice.is_none()
    {
        return Err(refuse_archive(path));
    }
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

fn expect_one<'a>(
    paths: impl ExactSizeIterator<Item = &'a String> + Clone,
    function: &str,
) -> Result<(), NotTaken> {
    if paths.len() == 1 {
        return Ok(());
    }
    Err(NotTaken::NoBot {
        reason: message!("several-could-be-the-bot", files = list(paths.clone())),
        hint: message!("hint-choose-a-file"),
        candidates: paths.map(|path| FunctionChoice::in_file(path, function)).collect(),
    })
}

fn list<'a>(paths: impl ExactSizeIterator<Item = &'a String>) -> String {
    const LISTED: usize = 10;
    let more = if paths.len() > LISTED { ", ..." } else { "" };
    paths.take(LISTED).cloned().collect::<Vec<_>>().join(", ") + more
}

fn nothing_to_play(listing: &Listing, function: &str, candidates: Vec<FunctionChoice>) -> NotTaken {
    // Beside Python that could play, such a file is only a report's script or an experiment.
    if candidates.is_empty() && listing.files.iter().any(|(_, node)| node.needs_building()) {
        return refuse_source();
    }
    if let Some((path, _)) =
        listing.with_extension(&OTHER_ARCHIVES).first().filter(|_| candidates.is_empty())
    {
        return refuse_archive(path);
    }
    for (path, node) in listing.with_extension(&[""]) {
        let content = node.read(MAX_MISNAMED_BYTES as u64).unwrap_or_default();
        if let Err(not_taken) = refuse_misnamed_python(&path, &content) {
            return not_taken;
        }
    }
    let reason = if listing.files.is_empty() {
        message!("no-bot-and-no-file", function = function)
    } else {
        let files = list(listing.files.iter().map(|(path, _)| path));
        message!("no-bot-among-files", function = function, files = files)
    };
    let hint = if candidates.is_empty() {
        message!("hint-one-bot")
    } else {
        message!("hint-choose-a-function")
    };
    NotTaken::NoBot { reason, hint, candidates }
}

/// Takes what lies in the folder of the entry file, which is the first module, and what the code
/// uses elsewhere. `top` is the hand-in's own name, with which an import may begin.
fn bundle_around(
    top: &str,
    modules: Vec<Module>,
    Listing { mut files, mut skipped, .. }: Listing,
) -> Result<Taken, NotTaken> {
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
        let extension = node.extension();
        let is_named = named.contains(&node.name);
        let reason = match place_of(&path) {
            None => message!("skipped-outside"),
            Some(_) if extension == "py" => continue,
            // The code may only write it, or name another file that is called the same.
            Some(_) if is_outside(&path) && !bundle.has_room_for(node.size()) => {
                message!("skipped-large-and-outside")
            }
            Some(_)
                if !is_named && (node.is_archive() || ["ipynb", "rar"].contains(&&*extension)) =>
            {
                message!("skipped-unopened")
            }
            Some(_) if !is_named && DOCUMENTS.split_whitespace().any(|kind| kind == extension) => {
                message!("skipped-not-code-or-data")
            }
            Some(_) if !is_named && !bundle.has_room_for(node.size()) => {
                message!("skipped-large-and-unnamed")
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
