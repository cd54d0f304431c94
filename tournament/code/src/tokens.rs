//! Python as the tokens that a disguise does not change.
//!
//! Comments, spacing, docstrings, imports, type hints and `print` lines are dropped. Numbers and
//! strings lose their values, and the author's own names lose their spelling. Each function is a
//! run of its own, so the order of functions does not count. `a > b` reads as `b < a`, and `a += b`
//! as `a = a + b`.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use tournoi_intake::SourceFile;
use tree_sitter::Node;

use crate::highlight::is_python;
use crate::syntax::{self, Visited};

/// A longer hand-in is compared up to there, from its entry file on.
const MAX_BYTES: usize = 512 << 10;
/// In tokens. With no bound, nested code would take quadratic time or worse.
const LONGEST_REWORDED: usize = 40;
/// Punctuation, and `not`, which comes and goes as branches are swapped.
const DROPPED: [&str; 8] = [",", ":", ";", ".", ")", "]", "->", "not"];

#[derive(Clone, Copy)]
pub(crate) struct Token {
    /// Of its text, or of its kind.
    pub(crate) hash: u64,
    /// It is a name that the author chose.
    pub(crate) is_own_name: bool,
    /// From 0.
    pub(crate) line: u32,
    byte: usize,
}

/// The tokens of one function, or of what a file has outside any.
pub(crate) struct Run {
    pub(crate) file: usize,
    pub(crate) tokens: Vec<Token>,
}

#[derive(Default)]
struct Reader {
    runs: Vec<Run>,
    /// The names that the hand-in defines. The others are Python's or a library's.
    own_names: HashSet<u64>,
    modules: HashSet<u64>,
}

pub(crate) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

pub(crate) fn runs(files: &[SourceFile]) -> Vec<Run> {
    let mut reader = Reader::default();
    let mut room = MAX_BYTES;
    for (index, file) in files.iter().enumerate().filter(|(_, file)| is_python(file)) {
        if let Some(left) = room.checked_sub(file.text.len()) {
            room = left;
            reader.read(index, &file.text);
        }
    }
    let Reader { mut runs, own_names, modules } = reader;
    for run in &mut runs {
        // `aw.joue` and `joue` are one function.
        run.tokens
            .retain(|token| !modules.contains(&token.hash) || own_names.contains(&token.hash));
        run.tokens.iter_mut().for_each(|token| token.is_own_name = own_names.contains(&token.hash));
    }
    runs
}

impl Reader {
    fn read(&mut self, file: usize, text: &str) {
        let Some(tree) = syntax::parse(text) else { return };
        // The runs that are open, each with the byte at which it ends.
        let mut open = vec![(self.runs.len(), usize::MAX)];
        self.runs.push(Run { file, tokens: Vec::new() });
        let mut mirrored = Vec::new();
        syntax::walk(&tree, |visited| {
            let node = visited.node;
            let written = text.get(node.byte_range()).unwrap_or_default();
            while open.pop_if(|(_, end)| *end <= node.start_byte()).is_some() {}
            let run = open[open.len() - 1].0;
            let token = |kind: (&str, &str)| Token {
                hash: hash(kind),
                is_own_name: false,
                line: node.start_position().row as u32,
                byte: node.start_byte(),
            };
            let kind = match node.kind() {
                "function_definition" => {
                    open.push((self.runs.len(), node.end_byte()));
                    self.runs.push(Run { file, tokens: Vec::new() });
                    return true;
                }
                "import_statement" => {
                    let names = written.split(|c: char| !c.is_alphanumeric() && c != '_');
                    self.modules.extend(names.map(|name| hash(("name", name))));
                    return false;
                }
                "comment"
                | "import_from_statement"
                | "line_continuation"
                | "pass_statement"
                | "type" => return false,
                "expression_statement"
                    if written.starts_with("print(")
                        || node.child(0).is_some_and(|only| only.kind() == "string") =>
                {
                    return false;
                }
                "(" if ["parenthesized_expression", "tuple"].contains(&visited.parent_kind()) => {
                    return false;
                }
                sign if DROPPED.contains(&sign) => return false,
                "<" | "<=" | ">" | ">=" => {
                    let comparison = visited.ancestors.last().map(|(parent, _)| *parent);
                    let comparison =
                        comparison.filter(|one| written.starts_with('>') && one.child_count() == 3);
                    mirrored.extend(comparison.map(|comparison| (run, comparison, node)));
                    ("<", "")
                }
                "!=" => ("==", ""),
                "+=" | "-=" | "*=" if visited.parent_kind() == "augmented_assignment" => {
                    let tokens = &mut self.runs[run].tokens;
                    let start =
                        visited.ancestors.last().map_or(0, |(parent, _)| parent.start_byte());
                    let target = tokens[tokens.partition_point(|one| one.byte < start)..].iter();
                    let target: Vec<Token> = target.take(LONGEST_REWORDED).copied().collect();
                    tokens.push(token(("=", "")));
                    tokens.extend(
                        target.into_iter().map(|one| Token { byte: node.start_byte(), ..one }),
                    );
                    (&written[..written.len().min(1)], "")
                }
                "identifier" => ("name", written),
                "integer" | "float" => ("number", ""),
                "string" => ("string", ""),
                _ if node.child_count() > 0 => return true,
                other => (other, ""),
            };
            if kind.0 == "name" && is_defined_here(&visited) {
                self.own_names.insert(hash(kind));
            }
            self.runs[run].tokens.push(token(kind));
            false
        });
        for (run, comparison, sign) in mirrored {
            mirror(&mut self.runs[run].tokens, comparison, sign);
        }
    }
}

/// Swaps the two sides of a comparison. The tokens keep their places' lines and bytes.
fn mirror(tokens: &mut [Token], comparison: Node<'_>, sign: Node<'_>) {
    let [start, middle, end] = [comparison.start_byte(), sign.start_byte(), comparison.end_byte()]
        .map(|byte| tokens.partition_point(|one| one.byte < byte));

    if middle < end && end - start <= LONGEST_REWORDED {
        let swapped =
            [&tokens[middle + 1..end], &tokens[middle..=middle], &tokens[start..middle]].concat();
        tokens[start..end].iter_mut().zip(swapped).for_each(|(place, one)| place.hash = one.hash);
    }
}

fn is_defined_here(name: &Visited<'_, '_>) -> bool {
    let Some(&(parent, its_field)) = name.ancestors.last() else { return false };
    match (parent.kind(), name.field) {
        ("assignment" | "for_statement" | "for_in_clause", Some("left")) => true,
        // As in `self.depth = 4`.
        ("attribute", Some("attribute")) => {
            its_field == Some("left")
                && name
                    .ancestors
                    .iter()
                    .rev()
                    .nth(1)
                    .is_some_and(|(above, _)| above.kind() == "assignment")
        }
        ("keyword_argument", _) => false,
        (_, Some("name")) => true,
        (kind, None) => kind.contains("parameter") || kind.contains("pattern"),
        _ => false,
    }
}
