//! Python's tokens. Any text has some, so a file with a syntax error can still be read.

use logos::{Lexer, Logos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Logos)]
// No-break spaces come with pasted code. Python refuses them, and should be the one to say so.
#[logos(skip r"[ \t\x0c\u{a0}\u{202f}]+|\\\n")]
#[logos(skip(r"#[^\n]*", allow_greedy = true))]
pub(crate) enum Token {
    #[token("def")]
    Def,
    #[token("import")]
    Import,
    #[token("from")]
    From,
    #[token("as")]
    As,
    /// A name, another keyword, a number or a string's prefix.
    #[regex(r"[A-Za-z0-9_\u{a1}-\u{1fff}\u{2070}-\u{10ffff}]+")]
    Word,
    /// A string. One that is never closed ends with its line.
    #[regex(r#""([^"\\\n]|\\(.|\n))*"?"#)]
    #[regex(r"'([^'\\\n]|\\(.|\n))*'?")]
    Quoted,
    /// One that is never closed ends with the file.
    #[regex(r#""""("{0,2}([^"\\]|\\(.|\n)))*"{0,3}"#)]
    #[regex(r"'''('{0,2}([^'\\]|\\(.|\n)))*'{0,3}")]
    TripleQuoted,
    #[regex(r"[(\[{]")]
    Open,
    #[regex(r"[)\]}]")]
    Close,
    #[token(",")]
    Comma,
    #[token(".")]
    Dot,
    #[token("=")]
    Equals,
    #[token("*")]
    Star,
    #[token("\n")]
    Newline,
    Other,
}

/// Each token with its text. Comments and spaces are left out.
#[derive(Clone)]
pub(crate) struct Tokens<'a>(Lexer<'a, Token>);

impl<'a> Tokens<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self(Token::lexer(text))
    }

    /// Takes the next token, only if it is of this kind.
    pub(crate) fn eat(&mut self, wanted: Token) -> Option<&'a str> {
        let mut ahead = self.clone();
        let (_, text) = ahead.next().filter(|(token, _)| *token == wanted)?;
        *self = ahead;
        Some(text)
    }

    /// Whether the latest token begins its line, with no indentation.
    pub(crate) fn is_at_margin(&self) -> bool {
        let before = &self.0.source()[..self.0.span().start];
        before.is_empty() || (before.ends_with('\n') && !before.ends_with("\\\n"))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        Some((self.0.next()?.unwrap_or(Token::Other), self.0.slice()))
    }
}

impl Token {
    /// What lies between a string's quotes, with its escapes as they are written.
    pub(crate) fn string_in(self, text: &str) -> Option<&str> {
        let (quotes, rest) = match self {
            Self::Quoted => text.split_at(1),
            Self::TripleQuoted => text.split_at(3),
            _ => return None,
        };
        Some(rest.strip_suffix(quotes).unwrap_or(rest))
    }
}

/// The text without its comments, its strings and its spaces.
pub(crate) fn bare_code(text: &str) -> String {
    let code = Tokens::new(text).filter(|(token, text)| token.string_in(text).is_none());
    code.map(|(_, text)| text).collect()
}
