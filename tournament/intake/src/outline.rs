//! A rough reading of Python source, to find a bot's files. It copes with syntax errors.

use std::collections::HashSet;

use crate::source::{decode, split_name};
use crate::tokens::{Token, Tokens, bare_code};

const MAX_STRING_BYTES: usize = 255;
const WAYS_TO_EXTEND_PATH: [&str; 5] =
    [".path.append", ".path.insert", ".path.extend", "sys.path", "addsitedir"];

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

pub(crate) fn outline(source: &[u8]) -> Outline {
    let text = decode(source);
    let mut outline = Outline::default();
    let mut tokens = Tokens::new(&text);
    while let Some((token, written)) = tokens.next() {
        match token {
            Token::Def if tokens.is_at_margin() => outline.read_function(tokens.clone()),
            Token::Word if tokens.is_at_margin() && tokens.eat(Token::Equals).is_some() => {
                outline.defined.insert(written.to_owned());
            }
            Token::Import => outline.read_imports(None, &mut tokens),
            Token::From => {
                let module = dotted_name(&mut tokens);
                if tokens.eat(Token::Import).is_some() {
                    outline.read_imports(Some(&module), &mut tokens);
                }
            }
            _ => {
                let is_short = |string: &&str| (1..=MAX_STRING_BYTES).contains(&string.len());
                outline
                    .strings
                    .extend(token.string_in(written).filter(is_short).map(str::to_owned));
            }
        }
    }
    let code = bare_code(&text);
    outline.extends_path = WAYS_TO_EXTEND_PATH.iter().any(|way| code.contains(way))
        || outline.imports.iter().any(|name| name == "sys.path" || name == "sys.*");
    outline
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

    /// `tokens` follow a `def`.
    fn read_function(&mut self, mut tokens: Tokens<'_>) {
        let Some(name) = tokens.eat(Token::Word) else { return };
        if self.defined.insert(name.to_owned()) && accepts_two_arguments(tokens) {
            self.playable_functions.push(name.to_owned());
        }
    }

    /// `tokens` follow an `import`, and `module` is what followed its `from`.
    fn read_imports(&mut self, module: Option<&str>, tokens: &mut Tokens<'_>) {
        let is_in_brackets = tokens.eat(Token::Open).is_some();
        let skip_newlines = |tokens: &mut Tokens<'_>| {
            while is_in_brackets && tokens.eat(Token::Newline).is_some() {}
        };
        loop {
            skip_newlines(tokens);
            let name = tokens.eat(Token::Star).map_or_else(|| dotted_name(tokens), str::to_owned);
            if name.is_empty() {
                return;
            }
            let alias = tokens.eat(Token::As).and_then(|_| tokens.eat(Token::Word));
            self.borrowed.extend(module.map(|_| alias.unwrap_or(&name).to_owned()));
            self.imports.push(match module {
                Some(dots) if dots.ends_with('.') => format!("{dots}{name}"),
                Some(module) => format!("{module}.{name}"),
                None => name,
            });
            skip_newlines(tokens);
            if tokens.eat(Token::Comma).is_none() {
                return;
            }
        }
    }
}

/// Such as `..lib.helper`. It is empty if no name comes next.
fn dotted_name(tokens: &mut Tokens<'_>) -> String {
    let mut name = String::new();
    loop {
        name.extend(tokens.eat(Token::Word));
        let Some(dot) = tokens.eat(Token::Dot) else { return name };
        name += dot;
    }
}

/// `tokens` follow a function's name.
fn accepts_two_arguments(tokens: Tokens<'_>) -> bool {
    let (mut positional, mut with_default) = (0_usize, 0);
    let mut depth = 0_usize;
    let mut starts_parameter = true;
    let mut has_seen_star = false;
    // If the brackets never close, the next function or import ends this one.
    let tokens =
        tokens.take_while(|(token, _)| !matches!(token, Token::Def | Token::Import | Token::From));
    for (token, _) in tokens.skip_while(|(_, text)| *text != "(") {
        match token {
            Token::Open => depth += 1,
            Token::Close if depth == 1 => break,
            Token::Close => depth -= 1,
            _ if depth > 1 || has_seen_star => {}
            Token::Comma => starts_parameter = true,
            Token::Star if starts_parameter => has_seen_star = true,
            Token::Word if starts_parameter => {
                positional += 1;
                starts_parameter = false;
            }
            Token::Equals => with_default += 1,
            _ => {}
        }
    }
    (positional.saturating_sub(with_default)..=positional).contains(&2)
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

    #[test]
    fn a_syntax_error_hides_nothing_after_it() {
        for broken in ["print('a", "x = (1,", "def f(a,", "from m import", "?$`\\ ’", "s = \"\\\""]
        {
            let found = outline(format!("{broken}\nimport b\ndef\u{a0}ia(a, b): pass").as_bytes());
            assert_eq!(found.imports.last().unwrap(), "b", "{broken}");
            assert_eq!(found.playable_functions, ["ia"], "{broken}");
        }
    }

    #[test]
    fn quotes_inside_strings_do_not_end_them() {
        let found = outline(br##"a('', "x\"#'", """"y"" z""", f'{n}.txt') # 'no'"##);
        assert_eq!(found.strings, [r##"x\"#'"##, r#""y"" z"#, "{n}.txt"]);
    }

    #[test]
    fn a_large_hostile_file_is_read_without_recursion_or_going_back() {
        for piece in ["def f(", "'a\\", "\"\"\"\"", "from a.", "import (\n", "((", "\\\n"] {
            assert!(outline(piece.repeat(50_000).as_bytes()).playable_functions.is_empty());
        }
    }
}
