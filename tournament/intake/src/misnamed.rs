//! Python code under another name than its own: `ia1.ipynb`, `ia1.py.txt` or `ia1 (2).py`.

use tournoi_base::arena::MAX_WASM_BYTES;
use tournoi_base::message;

use crate::node::Node;
use crate::notebook;
use crate::refusal::{NotTaken, refuse};

/// Without the number that a browser gives to a second download.
pub(crate) fn without_copy_number(stem: &str) -> &str {
    let numbered = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    match numbered {
        Some((name, number)) if number.parse::<u8>().is_ok() && !name.is_empty() => name.trim_end(),
        _ => stem,
    }
}

impl Node {
    /// Whether it is a notebook, or a Python file that an editor saved as text.
    pub(crate) fn wraps_python(&self) -> bool {
        let stem = self.name.rsplit_once('.').map_or("", |(stem, _)| stem);
        match &*self.extension() {
            "txt" => without_copy_number(stem).ends_with(".py"),
            other => other == "ipynb",
        }
    }

    /// The name under which its code would be imported, if that is not its own.
    pub(crate) fn module_name(&self) -> Option<String> {
        let stem = without_copy_number(without_copy_number(self.stem()).trim_end_matches(".py"));
        let name = format!("{stem}.py");
        ((self.wraps_python() || self.extension() == "py") && name != self.name).then_some(name)
    }

    /// Its code, as a `.py` file.
    pub(crate) fn as_module(&self) -> Result<Self, NotTaken> {
        let name = self.module_name().unwrap_or_else(|| self.name.clone());
        if self.extension() != "ipynb" {
            return Ok(Self { name, ..self.clone() });
        }
        let damaged = || {
            refuse(message!("notebook-damaged", file = self.name), message!("hint-export-notebook"))
        };
        let code = notebook::code(&self.read(MAX_WASM_BYTES)?).ok_or_else(damaged)?;
        Ok(Self::in_memory(&name, code.as_bytes()))
    }
}

/// The only one of `siblings` that could be the missing module `name`.
pub(crate) fn stand_in<'a>(name: &str, siblings: &'a [Node]) -> Option<&'a Node> {
    let stem = name.strip_suffix(".py")?;
    let alike = siblings.iter().filter(|node| node.name.starts_with(stem));
    let mut found = alike.filter(|node| node.module_name().as_deref() == Some(name));
    found.next().filter(|_| found.next().is_none())
}
