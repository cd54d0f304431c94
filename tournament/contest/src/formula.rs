//! The teacher's formula for a mark. It is written as in Python, and evaluated by MiniJinja.

use std::collections::BTreeMap;

use minijinja::value::{Rest, ValueKind};
use minijinja::{Environment, ErrorKind, UndefinedBehavior, Value};
use tournoi_base::{Message, message};

use crate::error::{ContestError, Result};

const MAX_CHARS: usize = 500;
const FUNCTIONS: [&str; 6] = ["abs", "ceil", "floor", "max", "min", "round"];
/// It has no text, list or filter, so it can neither run long nor fill the memory.
const SIGNS: &str = "+-*/%().,<>=!_ ";
/// Marks keep this many decimals, which drops the noise of floating point.
const DECIMALS: i32 = 9;

/// What a formula may know of one group.
pub type Facts = BTreeMap<String, f64>;

pub struct Formula {
    text: String,
    environment: Environment<'static>,
}

impl Formula {
    /// `names` are those that the facts will have.
    pub fn parse(text: &str, names: &[String]) -> Result<Self> {
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if !(1..=MAX_CHARS).contains(&text.chars().count()) {
            return Err(ContestError::invalid(message!("formula-length", limit = MAX_CHARS)));
        }
        let formula = Self { text, environment: environment() };
        let text = &formula.text;
        if let Some((at, sign)) =
            text.char_indices().find(|&(_, c)| !c.is_alphanumeric() && !SIGNS.contains(c))
        {
            return Err(formula.wrong(at, message!("formula-sign", sign = sign)));
        }
        let place = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        let is_known = |word: &str| {
            !word.starts_with(|c: char| c.is_alphabetic() || c == '_')
                || ["and", "else", "if", "not", "or"].contains(&word)
                || FUNCTIONS.contains(&word)
                || names.iter().any(|name| name == word)
        };
        if let Some(word) = words(text).find(|word| !is_known(word)) {
            let why = message!(
                "formula-name",
                name = word,
                names = names.join(", "),
                functions = FUNCTIONS.join(", ")
            );
            return Err(formula.wrong(place(word), why));
        }
        if let Some(at) = decimal_comma(text) {
            return Err(formula.wrong(at, message!("formula-comma")));
        }
        if let Err(error) = formula.environment.compile_expression(text) {
            return Err(formula.failed(&error, message!("formula-syntax")));
        }
        Ok(formula)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn uses(&self, name: &str) -> bool {
        words(&self.text).any(|word| word == name)
    }

    /// `group` is named if the formula fails on its facts.
    pub fn mark(&self, group: &str, facts: &Facts) -> Result<f64> {
        let facts = Value::from_pairs(facts.iter().map(|(name, &value)| (name.clone(), value)));
        let expression = self.environment.compile_expression(&self.text);
        let value = expression.and_then(|expression| expression.eval(facts)).map_err(|error| {
            let why = match error.kind() {
                ErrorKind::MissingArgument | ErrorKind::TooManyArguments => {
                    message!("formula-arguments")
                }
                _ => message!("formula-arithmetic", group = group),
            };
            self.failed(&error, why)
        })?;
        match number(&value).map(|mark| rounded(mark, DECIMALS)) {
            // Adding zero turns -0 into 0.
            Ok(mark) if mark.is_finite() => Ok(mark + 0.0),
            _ => Err(self.wrong(0, message!("formula-no-number", group = group))),
        }
    }

    fn failed(&self, error: &minijinja::Error, why: Message) -> ContestError {
        let is_cut_short = error.detail().is_some_and(|detail| detail.contains("end of input"));
        let at = error.range().filter(|_| !is_cut_short).map(|range| range.start);
        self.wrong(at.unwrap_or(self.text.len()), why)
    }

    /// Shows the formula, with a caret under the byte `at`.
    fn wrong(&self, at: usize, why: Message) -> ContestError {
        let before = self.text.get(..at).unwrap_or(&self.text).chars().count();
        let place = format!("  {}\n  {:before$}^", self.text, "");
        ContestError::invalid(message!(
            "bad-formula",
            column = before + 1,
            why = why,
            place = place
        ))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
}

/// A comma that no function's brackets hold, or that reads as in `min(20, 0,5 * wins)`.
fn decimal_comma(text: &str) -> Option<usize> {
    // For each bracket that is open: its function, and its commas so far.
    let mut open: Vec<(Option<&str>, Vec<usize>)> = Vec::new();
    for (at, sign) in text.char_indices() {
        match sign {
            '(' => open.push((
                FUNCTIONS.into_iter().find(|name| text[..at].trim_end().ends_with(name)),
                Vec::new(),
            )),
            ',' => match open.last_mut() {
                Some((Some(_), commas)) => commas.push(at),
                _ => return Some(at),
            },
            ')' => {
                let Some((Some(function), commas)) = open.pop() else { continue };
                let is_spaced = commas.iter().any(|&comma| text[comma..].starts_with(", "));
                let is_decimal = |&comma: &usize| {
                    let (before, after) = (&text[..comma], &text[comma + 1..]);
                    let after_a_sign = |rest: &str| rest.trim_end().ends_with(['+', '-', '*', '/']);
                    let whole = before.trim_end_matches(char::is_numeric);
                    let is_in_a_number = whole.len() < before.len()
                        && !whole.ends_with('_')
                        && after.starts_with(char::is_numeric);
                    // Nobody adds a bare zero, or rounds a mark to 5 decimals.
                    is_in_a_number
                        && (is_spaced
                            || before.strip_suffix('0').is_some_and(after_a_sign)
                            || (function == "round"
                                && !["0)", "1)", "2)", "3)"]
                                    .iter()
                                    .any(|end| after.starts_with(end))))
                };
                if let Some(comma) = commas.iter().copied().find(is_decimal) {
                    return Some(comma);
                }
            }
            _ => {}
        }
    }
    None
}

/// A comparison counts as 1 or 0.
fn number(value: &Value) -> std::result::Result<f64, minijinja::Error> {
    match value.kind() {
        ValueKind::Bool => Ok(f64::from(value.is_true())),
        _ => value.clone().try_into(),
    }
}

/// A half goes up, as on paper, even where floating point has put it just below.
fn rounded(value: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    (value * scale * (1.0 + 4.0 * f64::EPSILON)).round() / scale
}

fn environment() -> Environment<'static> {
    let mut environment = Environment::empty();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    for (name, pick) in [("min", f64::min as fn(f64, f64) -> f64), ("max", f64::max)] {
        environment.add_function(name, move |first: Value, second: Value, more: Rest<Value>| {
            [&second]
                .into_iter()
                .chain(&*more)
                .try_fold(number(&first)?, |best, next| number(next).map(|next| pick(best, next)))
        });
    }
    for (name, apply) in
        [("abs", f64::abs as fn(f64) -> f64), ("ceil", f64::ceil), ("floor", f64::floor)]
    {
        environment.add_function(name, move |value: Value| {
            number(&value).map(|value| apply(rounded(value, DECIMALS)))
        });
    }
    environment.add_function("round", |value: Value, decimals: Option<i32>| {
        number(&value).map(|value| rounded(value, decimals.unwrap_or(0)))
    });
    environment
}

/// A mark as a teacher types it, with a point or a comma.
pub fn parse_mark(text: &str) -> Result<f64> {
    let mark = text.trim().replace(',', ".").parse().ok().filter(|mark: &f64| mark.is_finite());
    mark.ok_or_else(|| ContestError::invalid(message!("bad-mark", text = text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mark(text: &str) -> Result<f64> {
        let facts =
            Facts::from([("wins".into(), 7.0), ("games".into(), 20.0), ("forfeits".into(), 0.0)]);
        Formula::parse(text, &Vec::from_iter(facts.keys().cloned()))?.mark("G1", &facts)
    }

    #[test]
    fn a_formula_computes_as_on_paper() {
        for (text, expected) in [
            ("20 * wins / games", 7.0),
            ("1/2 + 0.1 + 0.2", 0.8),
            ("min(20, 15 + wins, 30) - max(0,forfeits)", 20.0),
            ("round(wins / 2) + round(2.5) + round(1.005, 2)", 8.01),
            ("ceil(0.1 * 3 * 10) + floor(wins / 2) + abs(-1)", 7.0),
            ("10 if wins > 5 and not forfeits else 1 / forfeits", 10.0),
            ("2 * (forfeits == 0)\n + 2 ** 3", 10.0),
            ("round(min(20,10+wins)/3,1) + max(1,2,3)", 8.7),
            ("wins >= 7", 1.0),
            ("forfeits - 1", -1.0),
        ] {
            assert_eq!(mark(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn a_wrong_formula_is_shown_with_its_place() {
        for (text, column, part) in [
            ("20 * wnis / games", 6, "wnis"),
            ("20 * * wins", 6, "cannot be read"),
            ("min(20, wins", 13, "cannot be read"),
            ("2 * (0,5 + wins)", 7, "0.5"),
            ("max(0, 7,5 + wins)", 9, "0.5"),
            ("min(20,0+0,5*wins)", 11, "0.5"),
            ("round(wins * 2,5)", 15, "0.5"),
            ("wins ^ 2", 6, "^"),
            ("'a' * 999999999", 1, "'"),
            ("1 + wins / forfeits", 5, "G1"),
            ("1 if wins > 9", 1, "else"),
            ("1 + min(wins)", 5, "min(a, b)"),
        ] {
            let said = mark(text).unwrap_err().to_string();
            assert!(
                said.contains(part) && said.ends_with(&format!("{text}\n  {:>column$}", "^")),
                "{said}"
            );
        }
        assert!(mark(&"(".repeat(400)).is_err() && mark("9 ** 9 ** 9 ** 9 ** 9").is_err());
    }
}
