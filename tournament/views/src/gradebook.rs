//! One row a student, for a spreadsheet.

use std::collections::HashMap;

use tournoi_core::{Assessment, GameRecord, Kind, Reference, Tournament};

use crate::spreadsheet::Sheet;
use crate::standings::Standings;

pub struct Student {
    pub name: String,
    pub email: String,
    pub group: String,
    /// `None` if the group was not in the tournament.
    pub entrant: Option<usize>,
    pub version: String,
}

pub struct Gradebook<'a> {
    pub tournament: &'a Tournament,
    pub standings: &'a Standings,
    pub forfeits: HashMap<(usize, Kind), u64>,
    pub ladder: &'a [Reference],
    pub assessments: &'a [Assessment],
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

impl Gradebook<'_> {
    pub fn sheet(&self, students: &[Student]) -> Sheet {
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
        let width = header.len();
        let row = |student: &Student| {
            let mut cells =
                vec![student.name.clone(), student.email.clone(), student.group.clone()];
            cells.extend(
                student
                    .entrant
                    .into_iter()
                    .flat_map(|entrant| self.results(entrant, &student.version)),
            );
            cells.resize(width, String::new());
            cells
        };
        Sheet::new(&header, students.iter().map(row))
    }

    /// They count in the rank, so a teacher who grades on wins must see them.
    fn has_byes(&self) -> bool {
        self.standings.standings.iter().any(|row| row.byes > 0)
    }

    fn results(&self, entrant: usize, version: &str) -> Vec<String> {
        let name = &self.tournament.entrants[entrant].name;
        let assessment = &self.assessments[entrant];
        let ranked = self.standings.standings.iter().filter(|row| row.bot == *name);
        let byes = ranked.clone().filter(|_| self.has_byes()).map(|row| row.byes);
        let tie_break = ranked.clone().filter_map(|row| row.tie_break);
        let counts = ranked.flat_map(|row| {
            [row.rank as u64, row.tally.wins, row.tally.losses, row.tally.draws, row.tally.forfeits]
        });
        let kinds = Kind::ALL.map(|kind| self.forfeits.get(&(entrant, kind)).copied().unwrap_or(0));
        let awale = assessment
            .own_awale_is_right
            .map_or("none", |is_right| if is_right { "right" } else { "wrong" });
        let ladder =
            assessment.ladder.iter().flat_map(|tally| [tally.wins, tally.losses, tally.draws]);
        let text = |count: u64| count.to_string();
        counts
            .chain(kinds)
            .chain(byes)
            .map(text)
            .chain([version.to_owned(), awale.to_owned()])
            .chain(ladder.chain(tie_break).map(text))
            .collect()
    }
}
