//! A Jupyter notebook's code, as one Python file.

use serde::Deserialize;
use tournoi_base::encoding;

/// The rest of a cell that begins with one of these is still Python.
const PYTHON_MAGICS: [&str; 6] = ["capture", "file", "prun", "time", "timeit", "writefile"];

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Source,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

/// `None` if it is no notebook. Each cell follows a comment with its number.
pub(crate) fn code(bytes: &[u8]) -> Option<String> {
    let Notebook { cells } = serde_json::from_str(&encoding::decode(bytes)).ok()?;
    let mut code = String::new();
    for (number, Cell { cell_type, source }) in (1..).zip(cells) {
        let text = match source {
            Source::Whole(text) => text,
            Source::Lines(lines) => lines.concat(),
        };
        let magic =
            text.trim_start().strip_prefix("%%").and_then(|rest| rest.split_whitespace().next());
        if cell_type == "code" && magic.is_none_or(|name| PYTHON_MAGICS.contains(&name)) {
            code += &format!("# In[{number}]\n");
            code.extend(text.lines().map(|line| without_magic(line) + "\n"));
        }
    }
    Some(code)
}

/// `!pip install numpy` and `%matplotlib inline` are Jupyter's own, and `% 14` is Python.
fn without_magic(line: &str) -> String {
    let text = line.trim_start();
    let indent = &line[..line.len() - text.len()];
    let is_command = |rest: &str| rest.trim_start_matches('%').starts_with(char::is_alphabetic);
    let is_magic = (text.starts_with('!') && !text.starts_with("!="))
        || text.strip_prefix('%').is_some_and(is_command);
    if is_magic { format!("{indent}pass  # {text}") } else { line.to_owned() }
}
