//! The marks on the Grades page: their spread, the formula that is kept, and marks that are given.

use axum::extract::Path;
use axum::response::Redirect;
use axum::{Form, Json};
use serde::Deserialize;
use tournoi_base::message;
use tournoi_contest::formula::parse_mark;
use tournoi_contest::{Group, or_a_blank};
use tournoi_views::api::groups::Person;
use tournoi_views::api::marks::{KeptFormula, MarksView, NewMark};

use super::frame::{contest_url, done};
use super::seen::Seen;
use crate::api::marks;
use crate::call::Call;
use crate::refusal::{Refusal, Result};

const MOST_BARS: f64 = 12.0;

pub(super) struct Preview {
    pub(super) marks: MarksView,
    /// For each student: what the form that gives a mark calls them, and what a person does.
    pub(super) students: Vec<(String, String)>,
    pub(super) bars: Vec<Bar>,
}

/// How many marks are at least `from`, and under `to`.
pub(super) struct Bar {
    pub(super) from: f64,
    pub(super) to: f64,
    pub(super) count: usize,
}

impl Preview {
    pub(super) fn new(marks: MarksView, groups: &[Group]) -> Self {
        let bars = bars(&Vec::from_iter(marks.students.iter().filter_map(|one| one.mark)));
        Self {
            marks,
            students: students(groups).map(|(key, label, _)| (key, label)).collect(),
            bars,
        }
    }

    pub(super) fn tallest(&self) -> usize {
        self.bars.iter().map(|bar| bar.count).max().unwrap_or(1)
    }
}

/// Each one's key, label, group and number. The key changes if the student is moved or corrected,
/// so a page that is out of date gives nobody else the mark.
fn students(groups: &[Group]) -> impl Iterator<Item = (String, String, (u64, usize))> {
    groups.iter().flat_map(|group| {
        (1..).zip(or_a_blank(&group.members)).map(|(number, member)| {
            let key = format!("{}/{number}/{}", group.id, Person::from(&member).in_full());
            (key, format!("{} · {}", group.name, member.label()), (group.id, number))
        })
    })
}

/// Their width is 1, 2 or 5 times a power of ten.
fn bars(marks: &[f64]) -> Vec<Bar> {
    let (Some(lowest), Some(highest)) =
        (marks.iter().copied().reduce(f64::min), marks.iter().copied().reduce(f64::max))
    else {
        return Vec::new();
    };
    let mut widths = (-1..f64::MAX_10_EXP)
        .flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10_f64.powi(power)));
    let Some(width) = widths.find(|width| (highest - lowest) / width < MOST_BARS) else {
        return Vec::new();
    };
    let place = |mark: f64| (mark / width + 1e-9).floor() as i64;
    let bar = |at: i64| Bar {
        from: at as f64 * width,
        to: (at as f64 + 1.0) * width,
        count: marks.iter().filter(|&&mark| place(mark) == at).count(),
    };
    (place(lowest)..=place(highest)).map(bar).collect()
}

#[derive(Deserialize)]
pub(super) struct FormulaForm {
    formula: String,
    /// With commas.
    #[serde(default)]
    ladder: String,
    seen: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct MarkForm {
    student: String,
    /// A blank gives back the formula's.
    #[serde(default)]
    mark: String,
    #[serde(default)]
    reason: String,
}

pub(super) fn seen_in_formula(kept: &KeptFormula) -> Seen {
    Seen::new([("formula", kept.formula.clone())])
}

pub(super) async fn keep_formula(
    call: Call,
    Path(contest): Path<String>,
    Form(form): Form<FormulaForm>,
) -> Result<Redirect> {
    let Json(kept) = marks::formula(call.clone(), Path(contest.clone())).await?;
    seen_in_formula(&kept).require_unchanged(form.seen.as_deref())?;
    let new = KeptFormula {
        formula: form.formula,
        ladder: form.ladder.split(',').map(Into::into).collect(),
    };
    let url = contest_url(&contest, "/grades");
    marks::keep_formula(call, Path(contest), Json(new)).await.map(|_| done(&url, "saved"))
}

pub(super) async fn give_mark(
    call: Call,
    Path(contest): Path<String>,
    Form(form): Form<MarkForm>,
) -> Result<Redirect> {
    let groups = call.db.groups(call.organised_contest(&contest)?.id)?;
    let found = students(&groups).find(|(key, ..)| *key == form.student);
    let (.., member) = found.ok_or_else(|| Refusal::conflict(message!("student-has-changed")))?;
    let mark = (!form.mark.trim().is_empty()).then(|| parse_mark(&form.mark)).transpose()?;
    let given =
        marks::give_mark(call, Path(member), Json(NewMark { mark, reason: form.reason })).await;
    given.map(|_| done(&contest_url(&contest, "/grades"), "saved"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mark_is_in_one_bar_of_a_round_width() {
        let counts =
            |marks: &[f64]| Vec::from_iter(bars(marks).iter().map(|bar| (bar.from, bar.count)));
        assert_eq!(counts(&[20.0, 0.0, 1.9, 2.0])[..2], [(0.0, 2), (2.0, 1)]);
        assert_eq!(counts(&[20.0, 0.0]).last(), Some(&(20.0, 1)));
        assert_eq!([counts(&[]).len(), counts(&[7.0, 7.0]).len()], [0, 1]);
    }
}
