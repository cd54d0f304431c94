//! A roster that a command is given, and a class's download matched to it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;
use tournoi_base::message;
use tournoi_contest::Quotas;
use tournoi_contest::matching::{Part, PartOutcome, match_parts};
use tournoi_contest::roster::Roster;
use tournoi_intake::Intake;
use tournoi_views::api::imports::ImportView;

use crate::failure::usage;
use crate::output::hand_ins::{note_unsettled, part_line};
use crate::output::{note, warn};
use crate::text_file;

#[derive(Args)]
pub struct GroupsLike {
    /// Which of a student's several groups counts: 'Groupe *'
    #[arg(long, value_name = "PATTERN", allow_hyphen_values = true)]
    groups_like: Option<String>,
}

#[derive(Args)]
pub struct MatchOptions {
    /// Match the hand-ins of --from to this class list's groups, and name the bots after them
    #[arg(long, value_name = "FILE", requires = "from")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    only: GroupsLike,
    /// Say which group a part of the download is for: 'Student A=Group 1'. Repeat it for each
    #[arg(long, value_name = "PART=GROUP", requires = "roster")]
    assign: Vec<String>,
}

impl GroupsLike {
    pub fn pattern(&self) -> String {
        self.groups_like.clone().unwrap_or_default()
    }

    /// Gives the roster and its text, and warns of what was not read.
    pub fn read(&self, path: &Path) -> Result<(Roster, String)> {
        let bytes = text_file::bytes(path, Quotas::WORKBOOK_BYTES)?;
        ensure!(!bytes.trim_ascii().is_empty(), message!("groups-file-is-empty", path = path));
        let (roster, text) = tournoi_workbook::read_roster(&bytes, &self.pattern())?;
        roster.notes.iter().for_each(warn);
        Ok((roster, text))
    }

    pub fn read_if_given(&self, path: Option<&Path>) -> Result<Option<Roster>> {
        if path.is_none() && self.groups_like.is_some() {
            return Err(usage(message!("groups-like-needs-roster")));
        }
        path.map(|path| Ok(self.read(path)?.0)).transpose()
    }
}

impl MatchOptions {
    /// With a roster, keeps one of the class's hand-ins for each group, under the group's name.
    pub fn apply(&self, intake: &mut Intake) -> Result<()> {
        let Some(roster) = self.only.read_if_given(self.roster.as_deref())? else { return Ok(()) };
        let of_class: Vec<_> =
            intake.hand_ins.extract_if(.., |one| one.uploader.is_some()).collect();
        let parts: Vec<Part<'_>> = (of_class.iter())
            .filter_map(|one| {
                one.uploader.as_ref().map(|by| Part {
                    key: &by.key,
                    label: &by.label,
                    bot: one.taken.content.fingerprint(),
                })
            })
            .collect();
        let teams: Vec<_> =
            roster.groups.iter().map(|group| (&*group.name, &*group.members)).collect();
        let matched = match_parts(&parts, &teams, &self.assign).map_err(usage)?;
        let mut view = ImportView::new(&parts, &matched, &teams);

        // A bot that is named after a group on the command line is that group's.
        let is_given = |name: &String| intake.hand_ins.iter().any(|one| one.name == *name);
        view.groups_without.retain(|name| !is_given(name));
        let mut taken = HashMap::new();
        for ((one, part), matched) in of_class.into_iter().zip(&mut view.parts).zip(&matched) {
            if matches!(&part.groups[..], [only] if is_given(only)) {
                part.outcome = PartOutcome::PassedOver;
            }
            match part.outcome {
                PartOutcome::Taken => drop(taken.insert(matched.groups[0], one)),
                _ if part.is_unsettled() => warn(part_line(part)),
                _ => note(part_line(part)),
            }
        }
        note_unsettled(&view);
        for (index, group) in roster.groups.into_iter().enumerate() {
            intake.hand_ins.extend(
                taken.remove(&index).map(|one| tournoi_intake::HandIn { name: group.name, ..one }),
            );
        }
        Ok(())
    }
}
