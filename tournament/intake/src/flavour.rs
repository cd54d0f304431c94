//! Whether a bot needs the runtime that has numpy. In doubt it gets it, which costs only speed.

use tournoi_core::python::Flavour;

use crate::Bundle;
use crate::outline::{Outline, outline};
use crate::source::{decode, split_name};

/// A list board hands these to numpy: see `ArrayList` in `tournoi_list.py`.
const NUMPY_ATTRIBUTES: [&str; 18] = [
    "T", "astype", "clip", "cumprod", "dot", "dtype", "flat", "flatten", "item", "ndim", "ravel",
    "repeat", "reshape", "round", "std", "take", "tobytes", "var",
];
const UNPICKLERS: [&str; 3] = ["_pickle", "pickle", "shelve"];
/// What these read cannot be searched for numpy's name.
const UNPACKERS: [&str; 5] = ["base64", "gzip", "tarfile", "zipfile", "zlib"];

/// The files that projects hold for `tester.py`. They name numpy, but are no part of a bot.
pub(crate) fn is_support_file(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default();
    let stem = name.strip_prefix("tournoi_").and_then(|rest| rest.strip_suffix(".py"));
    name == "tester.py"
        || matches!(stem, Some("audit" | "board" | "imports" | "list" | "loader" | "modules"))
}

impl Bundle {
    pub fn flavour(&self) -> Flavour {
        let Some(((_, entry), others)) = self.files.split_first() else { return Flavour::Plain };
        let (code, data): (Vec<_>, Vec<_>) =
            others.iter().partition(|(path, _)| path.ends_with(".py"));
        let own = code.iter().filter(|(path, _)| !is_support_file(path)).map(|(_, source)| source);
        let sources: Vec<&Vec<u8>> = own.chain([entry]).collect();
        let outlines: Vec<Outline> = sources.iter().map(|source| outline(source)).collect();
        let imports_any = |modules: &[&str]| {
            outlines.iter().any(|found| modules.iter().any(|module| found.imports_module(module)))
        };
        let holds_an_array = |content: &[u8]| content.windows(5).any(|bytes| bytes == b"numpy");
        let may_unpickle_an_array = imports_any(&UNPICKLERS)
            && (imports_any(&UNPACKERS) || data.iter().any(|(_, content)| holds_an_array(content)));
        let needs_numpy = imports_any(&["numpy", "tester"])
            || may_unpickle_an_array
            || outlines.iter().flat_map(|found| &found.strings).any(|text| names_numpy(text))
            || sources.iter().any(|source| uses_a_numpy_attribute(&decode(source)));
        if needs_numpy { Flavour::WithNumpy } else { Flavour::Plain }
    }
}

/// As a string for `import_module` or `exec` would.
fn names_numpy(text: &str) -> bool {
    split_name(text).0 == "numpy" || text.contains("import numpy") || text.contains("from numpy")
}

fn uses_a_numpy_attribute(source: &str) -> bool {
    source.split('.').skip(1).any(|after| NUMPY_ATTRIBUTES.contains(&split_name(after).0))
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIST_BOARD: &str = include_str!("../../../bot-sdk/python/tournoi_list.py");

    fn flavour(files: &[(&str, &str)]) -> Flavour {
        let files = files.iter().map(|&(path, content)| (path.into(), content.into())).collect();
        Bundle { files, function: None }.flavour()
    }

    #[test]
    fn any_way_of_reaching_numpy_gets_it() {
        for code in [
            "import os, numpy as np",
            "def f():\n    from numpy.random import rand",
            "np = __import__('numpy')",
            "print(f'{jeu[1:].reshape(2, 7)}')",
            "import gzip, pickle",
            "import pickle",
        ] {
            let files = [("ia.py", "import a"), ("a.py", code), ("w.pkl", "numpy._core")];
            assert_eq!(flavour(&files), Flavour::WithNumpy, "{code}");
        }
    }

    #[test]
    fn speaking_of_numpy_is_not_using_it() {
        let files = [
            ("ia.py", "# import numpy\nimport pickle\njeu.sum()"),
            ("awale.py", include_str!("../../../bot-sdk/python/awale.py")),
            ("catan.py", include_str!("../../../bot-sdk/python/catan.py")),
            ("othello.py", include_str!("../../../bot-sdk/python/othello.py")),
            ("hexapawn.py", include_str!("../../../bot-sdk/python/hexapawn.py")),
            ("tournoi.py", include_str!("../../../bot-sdk/python/tournoi.py")),
            ("src/tester.py", include_str!("../../../bot-sdk/python/tester.py")),
            ("tournoi_list.py", LIST_BOARD),
        ];
        assert_eq!(flavour(&files), Flavour::Plain);
    }

    #[test]
    fn the_attributes_are_those_that_a_list_board_lacks() {
        let (_, listed) = LIST_BOARD.split_once("ARRAY_ONLY = ").unwrap();
        let mut lacking: Vec<String> = outline(listed.as_bytes())
            .strings
            .iter()
            .flat_map(|names| names.split_whitespace().map(str::to_owned))
            .filter(|name| !LIST_BOARD.contains(&format!("def {name}(")))
            .collect();
        lacking.sort();
        assert_eq!(lacking, NUMPY_ATTRIBUTES);
    }
}
