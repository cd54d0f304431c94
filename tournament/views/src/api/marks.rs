//! A contest's formula, and the marks that it gives.

use serde::{Deserialize, Serialize};
use tournoi_base::{Message, message};
use utoipa::ToSchema;

use super::groups::Person;
use crate::amounts::decimal;

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct KeptFormula {
    /// Such as `20 * wins / games`. A blank is no formula.
    pub formula: String,
    /// The reference opponents whose results it may use.
    #[serde(default)]
    pub ladder: Vec<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct MarksView {
    pub formula: Option<String>,
    /// Null if nobody has a mark.
    pub spread: Option<Spread>,
    /// In the roster's order. A group with no member has one blank row.
    pub students: Vec<MarkView>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Spread {
    pub lowest: f64,
    pub highest: f64,
    pub mean: f64,
    pub median: f64,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct MarkView {
    pub student: Person,
    pub group: String,
    /// By the formula. Null if the group was not in the tournament.
    pub computed: Option<f64>,
    /// The one that counts.
    pub mark: Option<f64>,
    /// Set if a teacher gave `mark` in place of the formula's.
    pub reason: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMark {
    /// If null, the formula's mark counts again.
    pub mark: Option<f64>,
    /// Needed with a mark.
    #[serde(default)]
    pub reason: String,
}

impl NewMark {
    /// `student` is blank in a group with no member.
    pub fn in_words(&self, group: &str, student: &str) -> Message {
        let what = self.mark.map_or(message!("changed-no-mark"), |mark| {
            message!("changed-mark", mark = decimal(mark), reason = self.reason.trim())
        });
        let student = if student.is_empty() {
            message!("the-whole-group")
        } else {
            Message::verbatim(student)
        };
        what.with("group", group).with("student", student)
    }
}
