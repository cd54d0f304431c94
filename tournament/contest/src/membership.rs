//! Changes to a group's name and members. Its link and its hand-ins stay as they are.

use tournoi_base::{Message, message};

use crate::error::{ContestError, Result};
use crate::names::likeness;
use crate::roster::cells::one_value;
use crate::{Group, Member};

/// One line, as in a roster's cell.
pub fn parse_name(text: &str) -> Result<String> {
    let name = parse_part(text)?;
    if name.is_empty() { Err(ContestError::invalid(message!("name-is-blank"))) } else { Ok(name) }
}

fn parse_part(text: &str) -> Result<String> {
    one_value(text).map_err(|_| ContestError::invalid(message!("bad-name-or-address")))
}

impl Group {
    /// `all` are the contest's groups.
    pub fn rename(&mut self, text: &str, all: &[Self]) -> Result<()> {
        let name = parse_name(text)?;
        let is_twin =
            |other: &&Self| other.id != self.id && likeness(&other.name) == likeness(&name);
        if let Some(twin) = all.iter().find(is_twin) {
            return Err(ContestError::conflict(message!("name-is-taken", name = twin.name)));
        }
        self.name = name;
        Ok(())
    }

    /// Members are numbered from 1.
    pub fn member(&mut self, number: usize) -> Result<&mut Member> {
        let found = number.checked_sub(1).and_then(|index| self.members.get_mut(index));
        found.ok_or_else(|| {
            ContestError::missing(message!("no-member", group = self.name, number = number))
        })
    }

    /// A group with no member may have a blank one, who holds its mark until a student comes.
    pub fn add_member(&mut self, mut member: Member) {
        let blank = self.members.pop_if(|last| last.label().is_empty());
        member.given_mark = member.given_mark.or(blank.and_then(|blank| blank.given_mark));
        self.members.push(member);
    }

    pub fn remove_member(&mut self, number: usize) -> Result<Member> {
        self.member(number)?;
        Ok(self.members.remove(number - 1))
    }
}

impl Member {
    /// As it was typed for a student who is in none of `others`.
    pub fn checked(self, others: &[Group]) -> Result<Self> {
        let member = Self {
            name: parse_part(&self.name)?,
            email: parse_part(&self.email)?,
            idnumber: parse_part(&self.idnumber)?,
            ..self
        };
        let refuse = |why: Message| Err(ContestError::invalid(why));
        if member.label().is_empty() {
            return refuse(message!("member-is-blank"));
        } else if member.require_sound_email().is_err() {
            return refuse(message!("email-has-no-at", email = member.email));
        }
        match others.iter().find(|group| group.has(&member)) {
            Some(home) => Err(ContestError::conflict(message!(
                "already-a-member",
                student = member.label(),
                group = home.name
            ))),
            None => Ok(member),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::examples::{code, group};

    #[test]
    fn a_new_name_is_no_other_groups() {
        let rename = |name| code(group(1).rename(name, &[group(1), group(2)]));
        assert_eq!(
            ["G1", "G 2", " ", "a\nb"].map(rename),
            ["ok", "name-is-taken", "name-is-blank", "bad-name-or-address"]
        );
    }

    #[test]
    fn the_first_student_takes_the_mark_of_an_empty_group() {
        let given_mark = Some(crate::GivenMark { mark: 15.0, reason: "Oral".into() });
        let student = Member { name: "A".into(), ..Member::default() };
        let mut group = Group {
            members: vec![Member { given_mark: given_mark.clone(), ..Member::default() }],
            ..group(1)
        };
        group.add_member(student.clone());
        assert_eq!(group.members, [Member { given_mark, ..student }]);
    }

    #[test]
    fn a_student_is_in_one_group() {
        let member = |[name, email, idnumber]: [&str; 3]| Member {
            name: name.into(),
            email: email.into(),
            idnumber: idnumber.into(),
            given_mark: None,
        };
        let home = Group { members: vec![member(["Student A", "a@example.org", "1"])], ..group(1) };
        for (typed, expected) in [
            (["Other", " A@example.org", ""], "already-a-member"),
            (["Other", "", "1"], "already-a-member"),
            (["a STUDENT", "", ""], "already-a-member"),
            (["Student A", "a2@example.org", ""], "ok"),
            (["Student B", "b", ""], "email-has-no-at"),
            ([" ", "", ""], "member-is-blank"),
        ] {
            assert_eq!(
                code(member(typed).checked(std::slice::from_ref(&home))),
                expected,
                "{typed:?}"
            );
        }
        assert_eq!(
            [0, 1, 2].map(|at| code(home.clone().remove_member(at))),
            ["no-member", "ok", "no-member"]
        );
    }
}
