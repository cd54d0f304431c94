//! A rough reading of Python source, to find a bot's files. It copes with syntax errors.

use super::normalise;

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Outline {
    /// Dotted names, with a leading dot for each level of a relative import.
    pub(super) imports: Vec<String>,
    /// Short string literals, any of which may name a file.
    pub(super) strings: Vec<String>,
    pub(super) defines_ia: bool,
    pub(super) imports_ia: bool,
}

const MAX_STRING_BYTES: usize = 255;

pub(super) fn outline(source: &[u8]) -> Outline {
    let encoding =
        if str::from_utf8(source).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    // A byte-order mark overrides the guess.
    let text = normalise(&encoding.decode(source).0).replace("\r\n", "\n").replace('\r', "\n");
    let mut outline = Outline::default();
    let code = strip(&text, &mut outline.strings);
    let lines: Vec<&str> = code.lines().collect();
    for (index, line) in lines.iter().enumerate() {
        let words: Vec<&str> = line
            .split([' ', '\t', '(', ':', '='])
            .filter(|word| !word.is_empty())
            .take(2)
            .collect();
        let is_assignment =
            line.strip_prefix("ia").is_some_and(|rest| rest.trim_start().starts_with('='));
        outline.defines_ia |= is_assignment || (line.starts_with("def") && words == ["def", "ia"]);

        for statement in line.split([';', ':']).map(str::trim) {
            if !statement.starts_with("import") && !statement.starts_with("from") {
                continue;
            }
            let mut whole = statement.to_owned();
            if statement.contains('(') && !statement.contains(')') {
                let rest = &lines[index + 1..lines.len().min(index + 200)];
                whole += &rest
                    [..rest.iter().position(|line| line.contains(')')).map_or(0, |end| end + 1)]
                    .join(" ");
            }
            outline.read_import(&whole.replace(['(', ')'], " "));
        }
    }
    outline
}

impl Outline {
    fn read_import(&mut self, statement: &str) {
        let words: Vec<&str> = statement.split_whitespace().collect();
        let (module, names) = match words[..] {
            ["import", ref names @ ..] => (None, names),
            ["from", module, "import", ref names @ ..] => (Some(module), names),
            _ => return,
        };
        for item in names.join(" ").split(',') {
            let mut words = item.split_whitespace();
            self.imports_ia |= module.is_some() && matches!(words.clone().last(), Some("ia"));
            self.imports.extend(words.next().map(|name| match module {
                Some(dots) if dots.ends_with('.') => format!("{dots}{name}"),
                Some(module) => format!("{module}.{name}"),
                None => name.to_owned(),
            }));
        }
    }
}

/// The code without its comments and strings. The strings go to `strings`.
fn strip(text: &str, strings: &mut Vec<String>) -> String {
    let (mut code, mut rest) = (String::new(), text);
    while let Some(at) = rest.find(['#', '"', '\'']) {
        code.push_str(&rest[..at]);
        rest = &rest[at..];
        if rest.starts_with('#') {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
            continue;
        }
        let quote =
            &rest[..if rest.starts_with("\"\"\"") || rest.starts_with("'''") { 3 } else { 1 }];
        let (body, mut escaped) = (&rest[quote.len()..], false);
        let end = body.char_indices().find(|&(at, character)| {
            let closes = !escaped
                && (body[at..].starts_with(quote) || (character == '\n' && quote.len() == 1));
            escaped = !escaped && character == '\\';
            closes
        });
        let (literal, after) = body.split_at(end.map_or(body.len(), |(at, _)| at));
        if (1..=MAX_STRING_BYTES).contains(&literal.len()) {
            strings.push(literal.to_owned());
        }
        rest = after.strip_prefix(quote).unwrap_or(after);
    }
    (code + rest).replace("\\\n", " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_imports_and_names_but_not_in_comments_or_strings() {
        let found = outline(
            b"\"\"\"\nimport ia2\n\"\"\"  # l'\xe9t\xe9, import ia3\r\nimport a.b as c, \\\n d\ntry: import e\n\
              from .f import (\n g,\n h as ia)\nfrom . import i\n\ndef ia (jeu, joueur)\n\topen('donn\xe9es.txt')",
        );
        assert_eq!(found.imports, ["a.b", "d", "e", ".f.g", ".f.h", ".i"]);
        assert_eq!(found.strings, ["\nimport ia2\n", "données.txt"]);
        assert!(found.defines_ia && found.imports_ia);
        assert!(!outline(b"def ia_facile(jeu):\n    def ia(): pass\niaia = 1").defines_ia);
    }
}
