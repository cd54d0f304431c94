//! Reads one hand-in, of any form.

use tournoi_base::message;
use tournoi_core::{Failure, Language};

use crate::limits::MAX_UNPACKED_BYTES;
use crate::node::{Node, Place};
use crate::off_limits::OffLimits;
use crate::outline::outline;
use crate::refusal::{NotTaken, OTHER_ARCHIVES, refuse, refuse_archive, refuse_source};
use crate::wasm::take_wasm;
use crate::{Content, FunctionChoice, IntakeError, Taken, bare, folder};

const MAX_CANDIDATES: usize = 50;

/// The bot in one file, such as an upload. It is alone, so it can name no other file.
///
/// ```
/// let taken = tournoi_intake::take_file("ia1.py", b"def ia(jeu, joueur): return 1", None)?;
/// assert_eq!(taken.files, ["ia1.py"]);
/// # Ok::<(), tournoi_intake::IntakeError>(())
/// ```
pub fn take_file(
    file_name: &str,
    bytes: &[u8],
    choice: Option<&FunctionChoice>,
) -> Result<Taken, IntakeError> {
    let file = Node::in_memory(file_name, bytes);
    let folder = Node::gathering(String::new(), vec![file.clone()]);
    take(&file, &folder, &OffLimits::default(), choice)
}

/// `neighbours` is the folder in which a lone `.py` file finds its modules and data.
pub(crate) fn take(
    node: &Node,
    neighbours: &Node,
    off_limits: &OffLimits,
    choice: Option<&FunctionChoice>,
) -> Result<Taken, IntakeError> {
    let taken = match &*node.extension() {
        // Its own files are listed as entrants, and so would be off limits.
        _ if matches!(node.place, Place::Gathered(_)) => folder::take(node, None, choice),
        "py" | "pyw" => {
            bare::take(node, neighbours, off_limits).map(|taken| with_candidates(taken, choice))
        }
        _ if node.wraps_python() => (node.as_module())
            .and_then(|module| bare::take(&module, neighbours, off_limits))
            .map(|taken| with_candidates(taken, choice)),
        _ if node.is_archive() => node
            .unpack(MAX_UNPACKED_BYTES)
            .and_then(|root| folder::take(&root, Some(off_limits), choice)),
        extension if Language::is_part_of_a_build(extension) => Err(refuse_source()),
        "txt" | "rtf" | "doc" | "docx" | "odt" | "pdf" if !node.is_folder() => {
            Err(refuse(message!("hand-in-is-document"), message!("hint-save-as-text")))
        }
        extension if OTHER_ARCHIVES.contains(&extension) || ["gz", "xz"].contains(&extension) => {
            Err(refuse_archive(&node.name))
        }
        _ if node.is_folder() => folder::take(node, Some(off_limits), choice),
        _ => take_wasm(node),
    };
    let refused =
        |reason, hint| -> Taken { Content::Refused(Box::new(Failure::unfit(reason, hint))).into() };
    let mut taken = match taken.and_then(|taken| with_function(taken, choice)) {
        Ok(taken) => taken,
        Err(NotTaken::Organiser(error)) => return Err(error),
        Err(NotTaken::Refused { reason, hint }) => refused(reason, hint),
        Err(NotTaken::NoBot { reason, hint, candidates }) => {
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

fn with_function(mut taken: Taken, choice: Option<&FunctionChoice>) -> Result<Taken, NotTaken> {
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
                message!("only-python-has-functions"),
                message!("hint-name-file-alone"),
            ));
        }
    }
    Ok(taken)
}
