//! The Python modules of a hand-in that is a folder, with those that go by another name.

use std::collections::HashSet;

use crate::FunctionChoice;
use crate::bundle::{self, Bundle};
use crate::entry_file::{Module, has_own_bot};
use crate::listing::Listing;
use crate::misnamed::stand_in;
use crate::node::Node;
use crate::outline::outline;
use crate::refusal::NotTaken;

/// A misnamed file counts only where it is needed, so that a draft or a notebook of experiments
/// never displaces a `.py` file. It then gets its module's name in the listing.
pub(crate) fn read(
    listing: &mut Listing,
    choice: Option<&FunctionChoice>,
) -> Result<Vec<Module>, NotTaken> {
    let mut code = Bundle::default();
    let mut read = |path: String, node: &Node| {
        let content = node.read(bundle::MAX_BYTES)?;
        code.add(&path, content.clone())?;
        Ok::<_, NotTaken>(Module { outline: outline(&content), path, content })
    };
    let mut modules = Vec::new();
    for (path, node) in listing.with_extension(&["py"]) {
        modules.push(read(path, &node)?);
    }
    let function = choice.map_or(FunctionChoice::USUAL, |choice| &choice.function);
    let lacks_a_bot =
        !has_own_bot(&modules, choice) && listing.with_extension(&["wasm"]).is_empty();
    let mut waiting = stand_ins(listing);
    loop {
        let imports = modules.iter().flat_map(|module| &module.outline.imports);
        let imported: HashSet<String> =
            imports.flat_map(|name| name.split('.')).map(|name| format!("{name}.py")).collect();
        let is_needed = |(index, _, module): &(usize, String, Node)| {
            let defines_it =
                || module.read(bundle::MAX_BYTES).is_ok_and(|code| outline(&code).has(function));
            imported.contains(&module.name)
                || (lacks_a_bot && listing.files[*index].1.wraps_python() && defines_it())
        };
        let needed: Vec<_> = waiting.extract_if(.., |one| is_needed(one)).collect();
        if needed.is_empty() {
            return Ok(modules);
        }
        for (index, path, node) in needed {
            modules.retain(|module| module.path != listing.files[index].0);
            modules.push(read(path.clone(), &node)?);
            listing.files[index] = (path, node);
        }
    }
}

/// Each misnamed file's place in the listing, and the path and the code of the module that it is.
fn stand_ins(listing: &Listing) -> Vec<(usize, String, Node)> {
    const MOST: usize = 20;
    let folder = |path: &str| path[..path.rfind('/').map_or(0, |slash| slash + 1)].to_owned();
    let misnamed = listing.files.iter().enumerate();
    let misnamed = misnamed
        .filter_map(|(index, (path, node))| Some((index, folder(path), node.module_name()?)));
    let module = |(index, home, name): (usize, String, String)| {
        let siblings = listing.files.iter().filter(|(path, _)| folder(path) == home);
        let siblings: Vec<Node> = siblings.map(|(_, node)| node.clone()).collect();
        let only =
            stand_in(&name, &siblings).filter(|_| siblings.iter().all(|one| one.name != name))?;
        Some((index, home + &name, only.as_module().ok()?))
    };
    misnamed.take(MOST).filter_map(module).collect()
}
