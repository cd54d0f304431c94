//! Takes all the hand-ins of one tournament, and names them.

use std::path::{Path, PathBuf};

use tournoi_core::Reference;
use tournoi_core::check::Skipped;

use crate::class::{self, Class};
use crate::naming::{self, WantedName};
use crate::node::Node;
use crate::off_limits::OffLimits;
use crate::sites::Uploader;
use crate::{Content, FunctionChoice, IntakeError, Taken, hand_in};

/// A bot that the organiser lists.
pub struct NamedBot {
    /// Without one, the bot is named after its file.
    pub name: Option<String>,
    pub source: BotSource,
}

pub enum BotSource {
    Reference(Reference),
    Path(PathBuf, Option<FunctionChoice>),
}

pub struct HandIn {
    pub name: String,
    /// A path that `check` accepts, or the entry file's name if it came from inside an archive.
    pub origin: String,
    /// Set if it came with a whole class.
    pub uploader: Option<Uploader>,
    pub taken: Taken,
}

pub struct Intake {
    pub hand_ins: Vec<HandIn>,
    /// What the class's folder or archive holds besides hand-ins.
    pub skipped: Vec<Skipped>,
    pub is_class: bool,
}

/// A hand-in that is found, but not yet read.
enum Unread {
    Reference(Reference),
    Files {
        node: Node,
        neighbours: Node,
        choice: Option<FunctionChoice>,
        uploader: Option<Box<Uploader>>,
    },
}

/// Takes `bots`, and then those of the folder or the zip `class`. No bot is given `database`.
pub fn gather(
    bots: &[NamedBot],
    class: Option<&Path>,
    database: Option<&Path>,
) -> Result<Intake, IntakeError> {
    let mut wanted_names: Vec<_> = bots.iter().map(|bot| bot.wanted_name(bots)).collect();
    let mut unread: Vec<_> = bots.iter().map(NamedBot::find).collect::<Result<_, _>>()?;
    let mut skipped = Vec::new();
    if let Some(path) = class {
        let Class { root, hand_ins } =
            class::find(existing(path)?, &mut skipped).map_err(|why| why.of_class(path))?;
        for (uploader, node) in hand_ins {
            wanted_names.push(WantedName::Derived(vec![uploader.label.clone()]));
            unread.push(Unread::Files {
                node,
                neighbours: root.clone(),
                choice: None,
                uploader: Some(Box::new(uploader)),
            });
        }
    }
    let names = naming::assign(wanted_names)?;
    let off_limits = OffLimits::new(unread.iter().filter_map(Unread::node), database);
    let hand_ins = unread.iter().zip(names).map(|(one, name)| one.read(name, &off_limits));
    Ok(Intake { hand_ins: hand_ins.collect::<Result<_, _>>()?, skipped, is_class: class.is_some() })
}

impl Intake {
    /// The one bot in this file or folder.
    pub fn of_one(path: &Path, choice: Option<&FunctionChoice>) -> Result<Self, IntakeError> {
        let source = BotSource::Path(path.to_owned(), choice.cloned());
        gather(&[NamedBot { name: None, source }], None, None)
    }
}

fn existing(path: &Path) -> Result<Node, IntakeError> {
    path.exists()
        .then(|| Node::named_by_user(path))
        .ok_or_else(|| IntakeError::Missing(path.into()))
}

impl NamedBot {
    /// Two functions of one file, among `all` the bots, are named after their functions too.
    fn wanted_name(&self, all: &[Self]) -> WantedName {
        let (path, choice) = match (&self.name, &self.source) {
            (Some(name), _) => return WantedName::Given(name.clone()),
            (None, BotSource::Reference(reference)) => {
                return WantedName::Derived(vec![reference.to_string()]);
            }
            (None, BotSource::Path(path, choice)) => (path, choice),
        };
        let is_rival = |other: &Self| match &other.source {
            BotSource::Path(other_path, other_choice) => {
                other_path == path && other_choice != choice
            }
            BotSource::Reference(_) => false,
        };
        match choice.as_ref().filter(|_| all.iter().any(is_rival)) {
            Some(choice) => WantedName::from_path(path).ending_in(&format!(":{choice}")),
            None => WantedName::from_path(path),
        }
    }

    fn find(&self) -> Result<Unread, IntakeError> {
        Ok(match &self.source {
            BotSource::Reference(reference) => Unread::Reference(*reference),
            BotSource::Path(path, choice) => Unread::Files {
                node: existing(path)?,
                neighbours: Node::folder_of(path),
                choice: choice.clone(),
                uploader: None,
            },
        })
    }
}

impl Unread {
    fn node(&self) -> Option<&Node> {
        if let Self::Files { node, .. } = self { Some(node) } else { None }
    }

    fn read(&self, name: String, off_limits: &OffLimits) -> Result<HandIn, IntakeError> {
        match self {
            Self::Reference(reference) => {
                let taken = Content::Reference(*reference).into();
                Ok(HandIn { name, origin: reference.to_string(), uploader: None, taken })
            }
            Self::Files { node, neighbours, choice, uploader } => {
                let taken = hand_in::take(node, neighbours, off_limits, choice.as_ref())?;
                let inner = || taken.files.first().unwrap_or(&node.name).clone();
                let mut origin =
                    node.disk_path().map_or_else(inner, |path| path.display().to_string());
                origin.extend(choice.as_ref().map(|choice| format!(":{choice}")));
                Ok(HandIn { name, origin, uploader: uploader.as_deref().cloned(), taken })
            }
        }
    }
}
