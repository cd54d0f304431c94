//! One row a student, for a spreadsheet.

use std::collections::HashMap;
use std::time::Duration;

use tournoi_contest::Member;
use tournoi_core::{Assessment, GameRecord, Kind, Reference, Tournament};

use crate::spreadsheet::{Cell, Sheet};
use crate::standings::{Row, Standings};

pub struct Student {
    pub member: Member,
    pub group: String,
    /// `None` if the group was not in the tournament.
    pub entrant: Option<usize>,
    /// On a server its number, and otherwise its digest.
    pub version: Cell,
    /// Of the version that played.
    pub late_by: Option<Duration>,
}

pub struct Gradebook<'a> {
    pub tournament: &'a Tournament,
    pub standings: &'a Standings,
    pub forfeits: HashMap<(usize, Kind), u64>,
    pub ladder: &'a [Reference],
    pub assessments: &'a [Assessment],
    pub students: &'a [Student],
    /// `None` unless its contest has bosses.
    pub bosses: Option<BossLevels>,
}

pub struct BossLevels {
    pub count: usize,
    /// For each entrant, the place of the best boss that its group has beaten, or 0.
    pub reached: Vec<usize>,
}

/// How often each entrant forfeited in each way.
pub fn forfeits_by_kind<E>(
    records: impl Iterator<Item = Result<GameRecord, E>>,
) -> Result<HashMap<(usize, Kind), u64>, E> {
    let mut counts = HashMap::new();
    for record in records {
        let GameRecord { fixture, played } = record?;
        for forfeit in played.forfeits {
            *counts
                .entry((fixture.players[usize::from(forfeit.seat) - 1], forfeit.failure.kind))
                .or_default() += 1;
        }
    }
    Ok(counts)
}

impl Student {
    /// To the minute above, so that no late hand-in has 0.
    pub(crate) fn late_hours(&self) -> f64 {
        let minutes = self.late_by.map_or(0.0, |time| (time.as_secs_f64() / 60.0).ceil());
        (minutes / 60.0 * 100.0).round() / 100.0
    }
}

impl Gradebook<'_> {
    /// Columns that not every contest has come last, so that the others keep their places.
    pub fn sheet(&self) -> Sheet {
        let mut header = ["name", "email", "group", "rank", "wins", "losses", "draws", "forfeits"]
            .map(str::to_owned)
            .to_vec();
        header.extend(Kind::ALL.map(|kind| format!("forfeits {kind}")));
        header.extend(self.has_byes().then(|| "byes".to_owned()));
        header.extend(["version", "own awale.py"].map(str::to_owned));
        header.extend(
            self.ladder.iter().flat_map(|rung| {
                ["wins", "losses", "draws"].map(|result| format!("{rung} {result}"))
            }),
        );
        header.extend(self.standings.has_tie_breaks().then(|| "tie_break".to_owned()));
        let row = |student: &Student| {
            let Member { name, email, .. } = &student.member;
            let mut cells =
                [name, email, &student.group].map(|text| Cell::from(text.clone())).to_vec();
            cells.extend(
                student
                    .entrant
                    .into_iter()
                    .flat_map(|entrant| self.results(entrant, &student.version)),
            );
            cells.resize(header.len(), Cell::default());
            cells
        };
        let mut sheet = Sheet::new(&header, self.students.iter().map(row));
        let students = || self.students.iter();
        let numbers =
            students().map(|one| Some(one.member.idnumber.clone()).filter(|text| !text.is_empty()));
        sheet.add_column_if_any("idnumber", numbers.map(|text| text.map(Cell::Text)));
        sheet.add_column_if_any(
            "late hours",
            students().map(|one| one.late_by.map(|_| Cell::Decimal(one.late_hours()))),
        );
        let level =
            |one: &Student| Some(Cell::Number(self.bosses.as_ref()?.reached[one.entrant?] as i64));
        sheet.add_column_if_any("boss", students().map(level));
        let place = |one: &Student| self.standing(one.entrant?).place_cell();
        sheet.add_column_if_any("mean_place", students().map(place));
        sheet
    }

    /// They count in the rank, so a teacher who grades on wins must see them.
    fn has_byes(&self) -> bool {
        self.standings.standings.iter().any(|row| row.byes > 0)
    }

    pub(crate) fn standing(&self, entrant: usize) -> &Row {
        let name = &self.tournament.entrants[entrant].name;
        self.standings
            .standings
            .iter()
            .find(|row| row.bot == *name)
            .expect("each entrant is ranked")
    }

    pub(crate) fn forfeits_of(&self, entrant: usize, kind: Kind) -> u64 {
        self.forfeits.get(&(entrant, kind)).copied().unwrap_or(0)
    }

    fn results(&self, entrant: usize, version: &Cell) -> Vec<Cell> {
        let assessment = &self.assessments[entrant];
        let row = self.standing(entrant);
        let counts = [
            row.rank as u64,
            row.tally.wins,
            row.tally.losses,
            row.tally.draws,
            row.tally.forfeits,
        ];
        let kinds = Kind::ALL.map(|kind| self.forfeits_of(entrant, kind));
        let awale = assessment
            .own_awale_is_right
            .map_or("none", |is_right| if is_right { "right" } else { "wrong" });
        let ladder =
            assessment.ladder.iter().flat_map(|tally| [tally.wins, tally.losses, tally.draws]);
        let number = |count: u64| Cell::Number(count as i64);
        (counts.into_iter().chain(kinds))
            .chain(self.has_byes().then_some(row.byes))
            .map(number)
            .chain([version.clone(), awale.to_owned().into()])
            .chain(ladder.chain(row.tie_break).map(number))
            .collect()
    }
}
