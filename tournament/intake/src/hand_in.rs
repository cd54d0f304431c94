//! Reads one hand-in, of any form.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_core::check::{Contents, Skipped};
use tournoi_core::{Failure, Reference};

use crate::node::{Node, Place};
use crate::source::{decode, outline};
use crate::{Bundle, FunctionChoice, IntakeError, bare, folder, is_starter};

pub(crate) const ONE_BOT: &str =
    "Hand in one bot, or name its file. To enter a whole class, use `run --from`.";
pub(crate) const CHOOSE_A_FILE: &str = "Choose the file that plays, as in `FOLDER:FILE.py:ia`, or hand in one bot. \
    To enter a whole class, use `run --from`.";
pub(crate) const CHOOSE_A_FUNCTION: &str =
    "Name your function `ia`, or choose the one that plays, as in `FILE.py:FUNCTION`.";
const MAX_CANDIDATES: usize = 50;
pub(crate) const MAX_MISNAMED_BYTES: usize = 1 << 20;

pub enum Content {
    Reference(Reference),
    Wasm(Vec<u8>),
    Python(Bundle),
    /// It forfeits every game.
    Refused(Box<Failure>),
}

/// A hand-in's bot, and which of its files that is.
pub struct Taken {
    pub content: Content,
    /// The entry file first.
    pub files: Vec<String>,
    pub skipped: Vec<Skipped>,
    /// What the group could choose to play instead: the `ia` of its other files, or if the
    /// function that should play was not found, any that takes a board and a player.
    pub candidates: Vec<FunctionChoice>,
}

impl Taken {
    /// Whether the file that plays is a starter project's, unchanged.
    pub fn is_starter(&self) -> bool {
        matches!(&self.content, Content::Python(bundle) if is_starter(&bundle.files[0].1))
    }

    pub fn contents(&self) -> Contents {
        Contents {
            files: self.files.clone(),
            skipped: self.skipped.clone(),
            function: match &self.content {
                Content::Python(bundle) => bundle.function.clone(),
                _ => None,
            },
            is_starter: self.is_starter(),
            other_bots: if self.files.is_empty() { Vec::new() } else { self.rivals() },
        }
    }

    /// The other files that have an `ia`.
    fn rivals(&self) -> Vec<String> {
        let usual =
            self.candidates.iter().filter(|choice| choice.function == FunctionChoice::USUAL);
        usual.filter_map(|choice| choice.file.clone()).collect()
    }
}

impl From<Content> for Taken {
    fn from(content: Content) -> Self {
        let files = match &content {
            Content::Python(bundle) => bundle.files.iter().map(|(path, _)| path.clone()).collect(),
            _ => Vec::new(),
        };
        Self { content, files, skipped: Vec::new(), candidates: Vec::new() }
    }
}

pub(crate) enum Trouble {
    /// The hand-in is at fault. The others still play.
    Refused {
        reason: String,
        hint: &'static str,
    },
    /// A refusal too: in the folder or the zip, nothing looks like a bot, or several files do.
    NoBot {
        reason: String,
        hint: &'static str,
        candidates: Vec<FunctionChoice>,
    },
    Organiser(IntakeError),
}

pub(crate) fn refuse(reason: impl Into<String>, hint: &'static str) -> Trouble {
    Trouble::Refused { reason: reason.into(), hint }
}

pub(crate) fn refuse_source() -> Trouble {
    let hint = "Compile it first, with `tournoi build SOURCE -o bot.wasm`.";
    refuse("this is source code, not a compiled bot", hint)
}

/// Refuses a file of Python code whose name does not say so.
pub(crate) fn refuse_misnamed_python(name: &str, content: &[u8]) -> Result<(), Trouble> {
    let is_small_text = !content.starts_with(b"\0asm") && content.len() <= MAX_MISNAMED_BYTES;
    let is_definition = |line: &str| line.starts_with("def ") && line.contains('(');
    if is_small_text && decode(content).lines().any(is_definition) {
        let reason = format!("{name} holds Python code, but its name does not end in .py");
        return Err(refuse(reason, "Rename it, as in `ia1.py`, and hand it in again."));
    }
    Ok(())
}

pub(crate) fn refuse_size(reason: String) -> Trouble {
    refuse(reason, "Hand in less: leave out what the bot does not read.")
}

/// What no bot may take: the other entrants, and the store.
pub(crate) struct Fence {
    entrants: HashSet<PathBuf>,
    store: Option<PathBuf>,
}

impl Fence {
    pub(crate) fn new<'a>(entrants: impl Iterator<Item = &'a Node>, store: Option<&Path>) -> Self {
        let members = |node: &Node| match &node.place {
            Place::Gathered(nodes) => nodes.iter().filter_map(identity).collect(),
            _ => Vec::from_iter(identity(node)),
        };
        Self {
            entrants: entrants.flat_map(members).collect(),
            store: store.and_then(|path| path.canonicalize().ok()),
        }
    }

    /// Why a bot may not take `node`, which is not its own entry file.
    pub(crate) fn forbids(&self, node: &Node) -> Option<&'static str> {
        let path = identity(node)?;
        // It may be an earlier store, and SQLite could not open a file in a bot's memory anyway.
        let is_database = ["db", "db-wal", "db-shm", "db-journal"].contains(&&*node.extension());
        let is_store = |store: &PathBuf| {
            ["", "-wal", "-shm", "-journal"]
                .iter()
                .any(|end| path.as_os_str() == &*format!("{}{end}", store.display()))
        };
        if self.entrants.contains(&path) {
            Some("another entrant")
        } else if is_database || self.store.as_ref().is_some_and(is_store) {
            Some("a database")
        } else {
            None
        }
    }
}

/// The same for two nodes exactly when they are one file or folder.
fn identity(node: &Node) -> Option<PathBuf> {
    match &node.place {
        Place::Disk(path) => path.canonicalize().ok(),
        Place::Packed(archive, path) => Some(format!("{:p}/{path}", *archive).into()),
        Place::Gathered(_) => None,
    }
}

pub(crate) fn take(
    node: &Node,
    neighbours: &Node,
    fence: &Fence,
    choice: Option<&FunctionChoice>,
) -> Result<Taken, IntakeError> {
    let taken = match &*node.extension() {
        // Its own files are inside the fence.
        _ if matches!(node.place, Place::Gathered(_)) => folder::take(node, None, choice),
        "py" | "pyw" => {
            bare::take(node, neighbours, fence).map(|taken| with_candidates(taken, choice))
        }
        "zip" => node
            .unzip(folder::MAX_UNPACKED_BYTES)
            .and_then(|root| folder::take(&root, Some(fence), choice)),
        "rs" | "c" | "h" | "toml" => Err(refuse_source()),
        "ipynb" => Err(refuse("this is a notebook", "Export it as a .py file, and hand that in.")),
        "txt" | "rtf" | "doc" | "docx" | "odt" | "pdf" if !node.is_folder() => Err(refuse(
            "this is a document, not a bot",
            "Save your code as plain text, with a name that ends in .py.",
        )),
        "rar" | "7z" | "tar" | "gz" | "tgz" => {
            Err(refuse("only zip archives can be read", "Hand in a .zip file."))
        }
        _ if node.is_folder() => folder::take(node, Some(fence), choice),
        _ => take_wasm(node),
    };
    let refused = |reason: String, hint: &str| -> Taken {
        Content::Refused(Box::new(Failure::unfit(reason.into(), hint.into()))).into()
    };
    let mut taken = match taken.and_then(|taken| with_function(taken, choice)) {
        Ok(taken) => taken,
        Err(Trouble::Organiser(error)) => return Err(error),
        Err(Trouble::Refused { reason, hint }) => refused(reason, hint),
        Err(Trouble::NoBot { reason, hint, candidates }) => {
            Taken { candidates, ..refused(reason, hint) }
        }
    };
    taken.candidates.truncate(MAX_CANDIDATES);
    Ok(taken)
}

/// For a lone file.
fn with_candidates(mut taken: Taken, choice: Option<&FunctionChoice>) -> Taken {
    if let Content::Python(bundle) = &taken.content {
        let found = outline(&bundle.files[0].1);
        if !found.has(choice.map_or(FunctionChoice::USUAL, |choice| &choice.function)) {
            let candidate = |function| FunctionChoice { file: None, function };
            taken.candidates = found.playable_functions.into_iter().map(candidate).collect();
        }
    }
    taken
}

fn with_function(mut taken: Taken, choice: Option<&FunctionChoice>) -> Result<Taken, Trouble> {
    match (&mut taken.content, choice) {
        (_, None) => {}
        (Content::Python(bundle), Some(FunctionChoice { function, .. })) => {
            bundle.function = Some(function.clone()).filter(|name| name != FunctionChoice::USUAL);
        }
        // It chose one of several built bots.
        (Content::Wasm(_), Some(FunctionChoice { file: Some(_), function }))
            if function == FunctionChoice::USUAL => {}
        (_, Some(_)) => {
            return Err(refuse(
                "only a Python bot has functions to choose from",
                "Name the file alone.",
            ));
        }
    }
    Ok(taken)
}

/// A built Python bot gives up its sources, to run on the shared runtime.
pub(crate) fn take_wasm(node: &Node) -> Result<Taken, Trouble> {
    let wasm = node.read(MAX_WASM_BYTES)?;
    if node.extension() != "wasm" {
        refuse_misnamed_python(&node.name, &wasm)?;
    }
    match Bundle::section(&wasm).map(Bundle::decode) {
        Some(Some(bundle)) => Ok(Content::Python(bundle).into()),
        Some(None) => Err(refuse(
            "the Python files inside it are damaged",
            "Build it again with `tournoi build`.",
        )),
        None => Ok(Taken { files: vec![node.name.clone()], ..Content::Wasm(wasm).into() }),
    }
}
