//! Matches a roster's groups to the bots of a tournament that was played with no server.

use tournoi_contest::{Member, or_a_blank};
use tournoi_core::Entrant;

use crate::gradebook::Student;

/// Gathers the rows of a gradebook. Nobody is dropped: a group with no bot and a bot with no
/// group each get a row.
pub struct RosterMatch<'a> {
    entrants: &'a [Entrant],
    students: Vec<Student>,
}

impl<'a> RosterMatch<'a> {
    pub fn new(entrants: &'a [Entrant]) -> Self {
        Self { entrants, students: Vec::new() }
    }

    /// Gives whether the group has a bot.
    pub fn add_group(&mut self, group: &str, members: &[Member]) -> bool {
        let entrant = self.bot_of(group);
        for member in or_a_blank(members) {
            self.add_student(member, group, entrant);
        }
        entrant.is_some()
    }

    pub fn into_students(mut self) -> Vec<Student> {
        for (index, entrant) in self.entrants.iter().enumerate() {
            if self.students.iter().all(|student| student.entrant != Some(index)) {
                self.add_student(Member::default(), &entrant.name, Some(index));
            }
        }
        self.students
    }

    /// The bot with that very name, or else the only one that differs just in case or punctuation.
    fn bot_of(&self, group: &str) -> Option<usize> {
        let plain = |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let mut alike =
            (0..self.entrants.len()).filter(|&bot| plain(&self.entrants[bot].name) == plain(group));
        let only_alike = alike.next().filter(|_| alike.next().is_none());
        self.entrants.iter().position(|entrant| entrant.name == group).or(only_alike)
    }

    fn add_student(&mut self, member: Member, group: &str, entrant: Option<usize>) {
        let digest = entrant.and_then(|entrant| self.entrants[entrant].bot.digest());
        self.students.push(Student {
            member,
            group: group.to_owned(),
            entrant,
            version: digest.map(|digest| format!("sha256:{digest:.12}")).unwrap_or_default().into(),
            late_by: None,
        });
    }
}
