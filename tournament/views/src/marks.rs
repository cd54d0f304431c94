//! Marks from the teacher's formula, and the files that carry them.

use tournoi_base::{Message, message};
use tournoi_contest::formula::{Facts, Formula};
use tournoi_contest::{ContestError, Member};
use tournoi_core::{Kind, Reference};

use crate::amounts::decimal;
use crate::api::marks::{MarkView, MarksView, Spread};
use crate::gradebook::{Gradebook, Student};
use crate::spreadsheet::{Cell, Dialect, Sheet};

/// A name in formulas, and how to find its value for an entrant.
type Fact = (&'static str, fn(&Gradebook<'_>, usize) -> f64);

const FACTS: [Fact; 22] = [
    ("wins", |book, bot| book.standing(bot).tally.wins as f64),
    ("draws", |book, bot| book.standing(bot).tally.draws as f64),
    ("losses", |book, bot| book.standing(bot).tally.losses as f64),
    ("forfeits", |book, bot| book.standing(bot).tally.forfeits as f64),
    ("games", |book, bot| book.standing(bot).tally.games() as f64),
    ("rank", |book, bot| book.standing(bot).rank as f64),
    ("groups", |book, _| book.tournament.ranked().len() as f64),
    ("mean_place", |book, bot| {
        let row = book.standing(bot);
        // With two seats, each loss is a second place.
        row.mean_place.unwrap_or(1.0 + row.tally.losses as f64 / row.tally.games().max(1) as f64)
    }),
    ("byes", |book, bot| book.standing(bot).byes as f64),
    ("rating", |book, bot| book.standing(bot).rating),
    ("crashes", |book, bot| book.forfeits_of(bot, Kind::Crash) as f64),
    ("timeouts", |book, bot| book.forfeits_of(bot, Kind::Timeout) as f64),
    ("illegal_moves", |book, bot| book.forfeits_of(bot, Kind::IllegalMove) as f64),
    ("has_bot", |book, bot| book.tournament.entrants[bot].bot.digest().is_some().into()),
    ("has_module", |book, bot| book.assessments[bot].own_awale_is_right.is_some().into()),
    ("module_right", |book, bot| (book.assessments[bot].own_awale_is_right == Some(true)).into()),
    ("boss", |book, bot| book.bosses.as_ref().map_or(0, |all| all.reached[bot]) as f64),
    ("bosses", |book, _| book.bosses.as_ref().map_or(0, |all| all.count) as f64),
    ("ladder_wins", |book, bot| {
        book.assessments[bot].ladder.iter().map(|rung| rung.wins as f64).sum()
    }),
    ("ladder_draws", |book, bot| {
        book.assessments[bot].ladder.iter().map(|rung| rung.draws as f64).sum()
    }),
    ("ladder_games", |book, bot| {
        book.assessments[bot].ladder.iter().map(|rung| rung.games() as f64).sum()
    }),
    ("ladder_beaten", |book, bot| {
        book.assessments[bot].ladder.iter().filter(|rung| rung.wins > rung.losses).count() as f64
    }),
];
const LATE_HOURS: &str = "late_hours";

#[derive(Clone, Copy)]
pub enum Export {
    Csv(Dialect),
    Workbook,
    /// For Moodle's grade import.
    Moodle,
}

/// A blank is no formula.
pub fn parse_formula(text: &str, ladder: &[Reference]) -> Result<Option<Formula>, ContestError> {
    (!text.trim().is_empty()).then(|| Formula::parse(text, &names(ladder))).transpose()
}

/// All that a formula may use with this ladder. `ref:alphabeta:4` gives `wins_alphabeta_4`.
pub fn names(ladder: &[Reference]) -> Vec<String> {
    let facts = FACTS.iter().map(|fact| fact.0).chain([LATE_HOURS]);
    // With no ladder, its totals would be a silent zero.
    let facts = facts.filter(|name| !ladder.is_empty() || !name.starts_with("ladder_"));
    facts.map(str::to_owned).chain(ladder.iter().flat_map(names_of_rung)).collect()
}

pub fn counts_bosses(formula: &Formula) -> bool {
    formula.uses("boss") || formula.uses("bosses")
}

fn names_of_rung(rung: &Reference) -> [String; 3] {
    let opponent = rung.to_string().replace(Reference::PREFIX, "").replace(':', "_");
    ["wins", "draws", "losses"].map(|result| format!("{result}_{opponent}"))
}

impl Gradebook<'_> {
    fn facts(&self, entrant: usize, student: &Student) -> Facts {
        let own = FACTS.iter().map(|(name, value)| (name.to_string(), value(self, entrant)));
        let rungs =
            self.ladder.iter().zip(&self.assessments[entrant].ladder).flat_map(|(rung, tally)| {
                names_of_rung(rung)
                    .into_iter()
                    .zip([tally.wins, tally.draws, tally.losses].map(|count| count as f64))
            });
        own.chain(rungs).chain([(LATE_HOURS.to_owned(), student.late_hours())]).collect()
    }

    /// A group that was not in the tournament has no mark, unless one was given.
    pub fn marks(&self, formula: Option<&Formula>) -> Result<MarksView, ContestError> {
        if self.bosses.is_none() && formula.is_some_and(counts_bosses) {
            return Err(ContestError::conflict(message!("formula-needs-bosses")));
        }
        let mark = |student: &Student| {
            let computed = formula.zip(student.entrant).map(|(formula, entrant)| {
                formula.mark(&student.group, &self.facts(entrant, student))
            });
            let computed = computed.transpose()?;
            let given = student.member.given_mark.as_ref();
            Ok(MarkView {
                student: (&student.member).into(),
                group: student.group.clone(),
                computed,
                mark: given.map(|given| given.mark).or(computed),
                reason: given.map(|given| given.reason.clone()),
            })
        };
        let students: Vec<MarkView> =
            self.students.iter().map(mark).collect::<Result<_, ContestError>>()?;
        Ok(MarksView {
            formula: formula.map(|formula| formula.text().to_owned()),
            spread: Spread::of(students.iter().filter_map(|one| one.mark).collect()),
            students,
        })
    }

    /// `note` says that the tournament is a replay, or was replaced.
    pub fn export(
        &self,
        marks: &MarksView,
        note: Option<String>,
        form: Export,
    ) -> Result<Vec<u8>, ContestError> {
        let mut sheet = self.sheet();
        let students = || marks.students.iter();
        sheet.add_column_if_any("mark", students().map(|one| one.mark.map(Cell::Decimal)));
        sheet.add_column_if_any(
            "mark reason",
            students().map(|one| one.reason.clone().map(Cell::Text)),
        );
        let sheet = sheet.with_note(note);
        match form {
            Export::Csv(dialect) => Ok(sheet.encode(dialect)),
            Export::Workbook => {
                sheet.workbook().map_err(|why| ContestError::invalid(Message::verbatim(why)))
            }
            Export::Moodle => marks.for_moodle().map(|sheet| sheet.plain()),
        }
    }
}

impl MarksView {
    fn for_moodle(&self) -> Result<Sheet, ContestError> {
        if self.spread.is_none() {
            return Err(ContestError::conflict(message!("moodle-needs-marks")));
        }
        let row = |one: &MarkView| {
            let [email, idnumber] =
                [&one.student.email, &one.student.idnumber].map(|text| text.clone().into());
            vec![email, idnumber, one.mark.map(Cell::Decimal).unwrap_or_default()]
        };
        let sheet = Sheet::new(&["email", "idnumber", "mark"], self.identified().map(row));
        if sheet.rows.is_empty() {
            Err(ContestError::conflict(message!("moodle-knows-nobody")))
        } else {
            Ok(sheet)
        }
    }

    /// Those whom Moodle can tell.
    pub fn identified(&self) -> impl Iterator<Item = &MarkView> {
        self.students.iter().filter(|one| one.is_identified())
    }

    /// Which column Moodle must go by, and whose marks must be typed in by hand.
    pub fn notes_for_moodle(&self) -> Vec<Message> {
        let without_email = self.identified().filter(|one| one.student.email.is_empty()).count();
        let without_number =
            self.identified().filter(|one| one.student.idnumber.is_empty()).count();
        let advice = match (without_email, without_number) {
            _ if self.identified().next().is_none() => message!("moodle-knows-nobody"),
            (0, _) => message!("moodle-by-email"),
            (_, 0) => message!("moodle-by-number"),
            _ => message!(
                "moodle-by-neither",
                without_email = without_email,
                without_number = without_number
            ),
        };
        let left_out = self.students.iter().filter(|one| !one.is_identified()).map(|one| {
            let mark = one.mark.map_or(message!("no-value"), decimal);
            let note = if one.student.name.is_empty() {
                message!("moodle-lacks-group")
            } else {
                message!("moodle-lacks-student")
            };
            note.with("name", &one.student.name).with("group", &one.group).with("mark", mark)
        });
        [advice].into_iter().chain(left_out).collect()
    }
}

impl MarkView {
    fn is_identified(&self) -> bool {
        Member::from(self.student.clone()).is_identified()
    }
}

impl Spread {
    fn of(mut marks: Vec<f64>) -> Option<Self> {
        marks.sort_by(f64::total_cmp);
        let count = marks.len();
        Some(Self {
            lowest: *marks.first()?,
            highest: *marks.last()?,
            mean: marks.iter().sum::<f64>() / count as f64,
            median: marks[(count - 1) / 2].midpoint(marks[count / 2]),
        })
    }

    pub fn summary(&self) -> Message {
        message!(
            "marks-spread",
            lowest = decimal(self.lowest),
            highest = decimal(self.highest),
            mean = decimal(self.mean),
            median = decimal(self.median)
        )
    }
}
