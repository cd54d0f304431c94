//! A rough reading of Python source, to find a bot's files. It copes with syntax errors.

use std::collections::HashSet;

use crate::normalise;

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Outline {
    /// Dotted names, with a leading dot for each level of a relative import.
    pub(crate) imports: Vec<String>,
    /// Short string literals, any of which may name a file.
    pub(crate) strings: Vec<String>,
    /// The top-level functions that can be called with a board and a player.
    pub(crate) playable_functions: Vec<String>,
    /// Whether it may add a folder to those that imports look in.
    pub(crate) extends_path: bool,
    /// Names that a top-level `def` or `=` gives.
    defined: HashSet<String>,
    /// Names that `from ... import` gives.
    borrowed: HashSet<String>,
}

/// The arena gives these to every bot.
pub(crate) const OUR_MODULES: [&str; 4] = ["awale", "hexapawn", "othello", "tournoi"];
const MAX_STRING_BYTES: usize = 255;
/// A statement in brackets is followed for this many lines.
const MAX_STATEMENT_LINES: usize = 200;

/// A string as a relative path, as Windows users write it too.
pub(crate) fn tidy(text: &str) -> String {
    text.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect::<Vec<_>>().join("/")
}

/// Whether a string of the code names this file: in any case, as on Windows, or as a pattern such
/// as `weights{n}.txt`.
pub(crate) fn names_file(text: &str, file_name: &str) -> bool {
    let (text, file_name) = (text.to_lowercase(), file_name.to_lowercase());
    match text.split_once('{').zip(text.rsplit_once('}')) {
        Some(((start, _), (_, end))) => {
            end.contains('.') && file_name.starts_with(start) && file_name.ends_with(end)
        }
        None => text.contains('.') && text == file_name,
    }
}

pub(crate) fn decode(source: &[u8]) -> String {
    let encoding =
        if str::from_utf8(source).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    // A byte-order mark overrides the guess.
    normalise(&encoding.decode(source).0).replace("\r\n", "\n").replace('\r', "\n")
}

/// Strings go too.
pub(crate) fn without_comments(source: &[u8]) -> String {
    strip(&decode(source), &mut Vec::new())
}

pub(crate) fn outline(source: &[u8]) -> Outline {
    let mut outline = Outline::default();
    let code = strip(&decode(source), &mut outline.strings);
    let lines: Vec<&str> = code.lines().collect();
    for (index, line) in lines.iter().enumerate() {
        let following = &lines[index..lines.len().min(index + MAX_STATEMENT_LINES)];
        match split_name(line) {
            ("def", rest) => outline.read_function(split_name(rest.trim_start()).0, following),
            (name, rest) if rest.trim_start().starts_with('=') => {
                outline.defined.insert(name.to_owned());
            }
            _ => {}
        }

        for statement in line.split([';', ':']).map(str::trim) {
            if !statement.starts_with("import") && !statement.starts_with("from") {
                continue;
            }
            let mut whole = statement.to_owned();
            if statement.contains('(') && !statement.contains(')') {
                let rest = &following[1..];
                whole += &rest
                    [..rest.iter().position(|line| line.contains(')')).map_or(0, |end| end + 1)]
                    .join(" ");
            }
            outline.read_import(&whole.replace(['(', ')'], " "));
        }
    }
    let ways = [".path.append", ".path.insert", ".path.extend", "sys.path", "addsitedir"];
    outline.extends_path = ways.iter().any(|way| code.contains(way))
        || outline.imports.iter().any(|name| name == "sys.path" || name == "sys.*");
    outline
}

/// The name that `text` starts with, and what follows it.
pub(crate) fn split_name(text: &str) -> (&str, &str) {
    let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    text.split_at(end.unwrap_or(text.len()))
}

/// The parameters between the first brackets of `lines`, each without what its own brackets hold.
fn parameters(lines: &[&str]) -> Vec<String> {
    let (mut list, mut depth) = (String::new(), 0);
    for letter in lines.iter().flat_map(|line| line.chars()).skip_while(|&letter| letter != '(') {
        match letter {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 1 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 1 => list.push(letter),
            _ => {}
        }
    }
    let all = list.split(',').map(|parameter| parameter.trim().to_owned());
    all.filter(|parameter| !matches!(&**parameter, "" | "/")).collect()
}

impl Outline {
    pub(crate) fn defines(&self, name: &str) -> bool {
        self.defined.contains(name)
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.defines(name) || self.borrowed.contains(name)
    }

    pub(crate) fn imports_module(&self, module: &str) -> bool {
        self.imports.iter().any(|name| name.split('.').next() == Some(module))
    }

    /// Its imports, and the strings that it may hand to `importlib`.
    pub(crate) fn possible_imports(&self) -> impl Iterator<Item = &str> {
        let is_dotted_name =
            |text: &&String| text.split('.').all(|part| split_name(part).1.is_empty());
        let strings = if self.imports_module("importlib") { &self.strings[..] } else { &[] };
        self.imports.iter().chain(strings.iter().filter(is_dotted_name)).map(String::as_str)
    }

    fn read_function(&mut self, name: &str, lines: &[&str]) {
        let parameters = parameters(lines);
        let positional: Vec<_> =
            parameters.iter().take_while(|one| !one.starts_with('*')).collect();
        let required = positional.iter().filter(|one| !one.contains('=')).count();
        if self.defined.insert(name.to_owned()) && (required..=positional.len()).contains(&2) {
            self.playable_functions.push(name.to_owned());
        }
    }

    fn read_import(&mut self, statement: &str) {
        let words: Vec<&str> = statement.split_whitespace().collect();
        let (module, names) = match words[..] {
            ["import", ref names @ ..] => (None, names),
            ["from", module, "import", ref names @ ..] => (Some(module), names),
            _ => return,
        };
        for item in names.join(" ").split(',') {
            let mut words = item.split_whitespace();
            self.borrowed.extend(module.and(words.clone().last()).map(str::to_owned));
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
        assert!(found.defines("ia") && found.borrowed.contains("ia"));
        assert!(!outline(b"def ia_facile(jeu):\n    def ia(): pass\niaia = 1").has("ia"));
    }

    #[test]
    fn playable_functions_take_a_board_and_a_player() {
        let found = outline(
            b"def one(a): pass\ndef two(a, b): pass\ndef three(a, b, c): pass\n\
              def typed(\n  a: dict[int, int],\n  b: int, c=(1, 2), *, d='x,y',\n): pass\n\
              class A:\n  def method(self, a): pass\ndefault = 2",
        );
        assert_eq!(found.playable_functions, ["two", "typed"]);
    }
}
