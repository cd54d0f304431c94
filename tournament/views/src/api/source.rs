//! Hand-ins as source code.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::Display;
use utoipa::ToSchema;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SourceView {
    pub version: u32,
    /// The version that it is compared with. Only the lines around a change are then given.
    pub against: Option<u32>,
    /// The entry file first. A compiled bot has none, unless they were handed in beside it.
    pub files: Vec<FileView>,
    /// It is too long to be given whole.
    pub is_cut: bool,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct FileView {
    pub path: String,
    pub lines: Vec<SourceLine>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct SourceLine {
    /// From 1. That of a removed line is in the other version.
    pub number: usize,
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub change: Option<LineChange>,
    /// Lines were left out before it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub follows_gap: bool,
    /// In order, by bytes of `text`.
    #[serde(skip)]
    pub styles: Vec<(Range<usize>, Style)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum LineChange {
    Added,
    Removed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    Keyword,
    Function,
    Literal,
    Text,
    Comment,
}

/// Hints for a person to read. They prove nothing, and change no result.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Similarity {
    /// The closest first.
    pub pairs: Vec<SimilarPair>,
    /// How many hand-ins were compared.
    pub bots: usize,
    /// How many of them have yet to be asked for their moves. Ask again until it is 0.
    pub waiting: usize,
    /// The server failed to ask them, and will try again.
    pub trouble: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct SimilarPair {
    pub bots: [String; 2],
    /// From 0 to 1: how much of the shorter one's own code is in the other. Null unless both have
    /// Python source.
    pub code: Option<f64>,
    /// From 0 to 1: how often they chose the same move. Null if too few positions could count.
    pub moves: Option<f64>,
    /// How many positions counted for `moves`.
    pub positions: usize,
    /// The longest first. Each has one side for each bot.
    pub passages: Vec<[FileView; 2]>,
}

impl SourceLine {
    /// All of its text, each piece with its style.
    pub fn pieces(&self) -> Vec<(&str, Option<Style>)> {
        let mut pieces = Vec::new();
        let mut end = 0;
        for (range, style) in &self.styles {
            pieces.extend([
                (&self.text[end..range.start], None),
                (&self.text[range.clone()], Some(*style)),
            ]);
            end = range.end;
        }
        pieces.push((&self.text[end..], None));
        pieces
    }

    /// As in a unified diff.
    pub fn sign(&self) -> char {
        match self.change {
            Some(LineChange::Added) => '+',
            Some(LineChange::Removed) => '-',
            None => ' ',
        }
    }
}
