//! A file as lines, with Python's keywords, strings and comments marked.

use std::ops::Range;

use tournoi_intake::SourceFile;
use tournoi_views::api::source::{SourceLine, Style};

use crate::syntax::{self, Visited};

pub(crate) fn lines(file: &SourceFile) -> impl Iterator<Item = SourceLine> {
    let styled = if is_python(file) { styles(&file.text) } else { Vec::new() };
    let mut start = 0;
    let line = move |(number, text): (usize, &str)| {
        let end = start + text.len();
        let first = styled.partition_point(|(range, _)| range.end <= start);
        let own = styled[first..].iter().take_while(|(range, _)| range.start < end);
        let clipped = own.map(|(range, style)| {
            (range.start.max(start) - start..range.end.min(end) - start, *style)
        });
        let styles = clipped.collect();
        start = end + 1;
        SourceLine { number, text: text.to_owned(), change: None, follows_gap: false, styles }
    };
    (1..).zip(file.text.split_terminator('\n')).map(line)
}

pub(crate) fn is_python(file: &SourceFile) -> bool {
    [".py", ".pyw"].iter().any(|end| file.path.to_lowercase().ends_with(end))
}

fn styles(text: &str) -> Vec<(Range<usize>, Style)> {
    let mut styled = Vec::new();
    if let Some(tree) = syntax::parse(text) {
        syntax::walk(&tree, |visited| {
            let style = style_of(&visited);
            styled.extend(style.map(|style| (visited.node.byte_range(), style)));
            style.is_none()
        });
    }
    styled
}

fn style_of(visited: &Visited<'_, '_>) -> Option<Style> {
    Some(match visited.node.kind() {
        "comment" => Style::Comment,
        "string" => Style::Text,
        "integer" | "float" | "true" | "false" | "none" => Style::Literal,
        "identifier" if visited.parent_kind().ends_with("_definition") => Style::Function,
        word if !visited.node.is_named() && word.starts_with(char::is_alphabetic) => Style::Keyword,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_keeps_its_text_and_a_string_may_span_lines() {
        let text = "def é(j):  # if\n    '''a\nb'''; return 1\nx = (";
        let marked = |line: SourceLine| {
            let piece = |(text, style): (&str, Option<Style>)| {
                style.map_or(text.to_owned(), |style| format!("<{style} {text}>"))
            };
            line.pieces().into_iter().map(piece).collect::<String>()
        };
        let file = SourceFile { path: "ia.py".into(), text: text.into() };
        assert_eq!(
            lines(&file).map(marked).collect::<Vec<_>>(),
            [
                "<keyword def> <function é>(j):  <comment # if>",
                "    <text '''a>",
                "<text b'''>; <keyword return> <literal 1>",
                "x = ("
            ]
        );
    }
}
