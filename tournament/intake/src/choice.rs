//! The function that plays in place of `ia`.

use std::fmt;
use std::str::FromStr;

use crate::IntakeError;

/// Written `FUNCTION`, or `FILE.py:FUNCTION` to name a file inside a folder or a zip too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionChoice {
    pub file: Option<String>,
    pub function: String,
}

impl FunctionChoice {
    pub const USUAL: &str = "ia";
    const MAX_BYTES: usize = 400;

    pub fn in_file(file: &str, function: &str) -> Self {
        Self { file: Some(file.to_owned()), function: function.to_owned() }
    }

    /// Whether the function may be in the file at `path`.
    pub(crate) fn allows(&self, path: &str) -> bool {
        self.file.as_ref().is_none_or(|file| format!("/{path}").ends_with(&format!("/{file}")))
    }
}

impl FromStr for FunctionChoice {
    type Err = IntakeError;

    fn from_str(text: &str) -> Result<Self, IntakeError> {
        let text = crate::normalise(text);
        let (file, function) = match text.rsplit_once(':') {
            Some((file, function)) => (Some(file), function),
            None => (None, &*text),
        };
        let is_name = function.starts_with(|first: char| !first.is_numeric())
            && function.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
        if !is_name || text.len() > Self::MAX_BYTES || text.contains(char::is_control) {
            return Err(IntakeError::BadFunction(text.chars().take(80).collect()));
        }
        Ok(Self { file: file.map(crate::source::tidy), function: function.to_owned() })
    }
}

impl fmt::Display for FunctionChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(file) => write!(f, "{file}:{}", self.function),
            None => f.write_str(&self.function),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_choice_is_a_python_name_with_or_without_a_file() {
        let choice: FunctionChoice = "src\\jeu.py:stratégie_2".parse().unwrap();
        assert_eq!(choice.to_string(), "src/jeu.py:stratégie_2");
        assert!(choice.allows("projet/src/jeu.py") && !choice.allows("projet/mysrc/jeu.py"));
        for text in ["", "2f", "f()", "a.b", "f\nx", "jeu.py:", &"f".repeat(500)] {
            assert!(text.parse::<FunctionChoice>().is_err(), "{text:?}");
        }
    }
}
