//! Parses Python within limits, and walks its tree.

use std::ops::ControlFlow;

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

const MAX_BYTES: usize = 512 << 10;
/// The grammar's scanner overruns its buffer past 383 levels, and each takes a column at least.
const MAX_INDENT: usize = 300;
/// Recovering from errors can be quadratic. A count gives the same result on any machine.
const MAX_REPORTS: usize = 20_000;

/// `None` for a file that no person wrote, such as a huge table.
pub(crate) fn parse(text: &str) -> Option<Tree> {
    if text.len() > MAX_BYTES || deepest_indent(text) > MAX_INDENT {
        return None;
    }
    let mut parser = Parser::new();
    parser.set_language(&tree_sitter_python::LANGUAGE.into()).expect("a grammar of this version");
    let mut reports = 0;
    let mut report = |_: &ParseState| {
        reports += 1;
        if reports > MAX_REPORTS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let options = ParseOptions::new().progress_callback(&mut report);
    parser.parse_with_options(
        &mut |at, _| &text.as_bytes()[at.min(text.len())..],
        None,
        Some(options),
    )
}

/// As the scanner counts: a tab is 8, and a backslash carries the count to the next line.
fn deepest_indent(text: &str) -> usize {
    let width = |line: &str| {
        let blanks = line.chars().take_while(|&c| c.is_whitespace() || c == '\\');
        blanks.map(|blank| if blank == '\t' { 8 } else { 1 }).sum::<usize>()
    };
    text.replace("\\\n", " ").lines().map(width).max().unwrap_or(0)
}

/// A node, and where it stands.
pub(crate) struct Visited<'a, 'tree> {
    pub(crate) node: Node<'tree>,
    /// Its parent's name for it.
    pub(crate) field: Option<&'tree str>,
    /// From the root down, each with its own field.
    pub(crate) ancestors: &'a [(Node<'tree>, Option<&'tree str>)],
}

impl Visited<'_, '_> {
    pub(crate) fn parent_kind(&self) -> &str {
        self.ancestors.last().map_or("", |(parent, _)| parent.kind())
    }
}

/// In the order of the text. `visit` gives whether to go inside. It needs no stack, however deep.
pub(crate) fn walk<'tree>(tree: &'tree Tree, mut visit: impl FnMut(Visited<'_, 'tree>) -> bool) {
    let mut cursor = tree.walk();
    let mut ancestors = Vec::new();
    loop {
        let node = cursor.node();
        let field = cursor.field_name();
        if visit(Visited { node, field, ancestors: &ancestors }) && cursor.goto_first_child() {
            ancestors.push((node, field));
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return;
            }
            ancestors.pop();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hostile_file_is_left_unparsed_or_walked_without_recursion() {
        let stairs =
            |step: &str| (0..600).map(|depth| step.repeat(depth) + "if a:\n").collect::<String>();
        assert!(parse(&stairs(" ")).is_none() && parse(&stairs(" \\\n")).is_none());
        for piece in ["(", "[a,", "f'{", "def f(", "-"] {
            let mut nodes = 0;
            if let Some(tree) = parse(&piece.repeat(20_000)) {
                walk(&tree, |_| {
                    nodes += 1;
                    true
                });
                assert!(nodes > 0);
            }
        }
    }
}
