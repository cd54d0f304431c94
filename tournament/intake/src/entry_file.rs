//! Which of a hand-in's Python files plays.

use std::collections::HashSet;

use crate::flavour::is_support_file;
use crate::misnamed::without_copy_number;
use crate::outline::Outline;
use crate::source::{self, OUR_MODULES};
use crate::{FunctionChoice, is_starter};

pub(crate) const COURSE_EXAMPLE: &str = "ia0.py";

pub(crate) fn is_never_a_bot(name: &str) -> bool {
    ["awale.py", "appli_awale.py"].contains(&name)
        || name.starts_with("test_")
        || is_support_file(name)
}

/// Why a Python file looks like a bot, the plainest reason first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BotEvidence {
    NamedAndHasIa,
    DefinesIa,
    OnlyNamed,
    /// `ia0.py`, which groups leave beside their own bot.
    CourseExample,
}

pub(crate) fn bot_evidence(name: &str, found: &Outline) -> Option<BotEvidence> {
    let name = format!("{}.py", without_copy_number(name.to_lowercase().trim_end_matches(".py")));
    let is_named_so = name.starts_with("ia");
    match &*name {
        _ if is_never_a_bot(&name) => None,
        COURSE_EXAMPLE => Some(BotEvidence::CourseExample),
        _ if is_named_so && found.has(FunctionChoice::USUAL) => Some(BotEvidence::NamedAndHasIa),
        _ if found.defines(FunctionChoice::USUAL) => Some(BotEvidence::DefinesIa),
        _ => is_named_so.then_some(BotEvidence::OnlyNamed),
    }
}

/// A Python file of the hand-in.
pub(crate) struct Module {
    pub(crate) path: String,
    pub(crate) content: Vec<u8>,
    pub(crate) outline: Outline,
}

impl Module {
    pub(crate) fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

/// The positions of the modules that have the best [`BotEvidence`], unless that would let an unchanged
/// starter win over a file of the student's own.
pub(crate) fn likeliest_bots(modules: &[Module]) -> Vec<usize> {
    let starters: Vec<&Module> = modules.iter().filter(|one| is_starter(&one.content)).collect();
    let own = best_by(modules, |module| {
        let rank = bot_evidence(module.name(), &module.outline);
        (!starters.is_empty() && has_an_ia_of_its_own(module, &starters))
            .then_some((rank.is_none(), rank))
    });
    if !own.is_empty() {
        return own;
    }
    let imports = modules
        .iter()
        .filter(|module| !is_never_a_bot(module.name()))
        .flat_map(|module| &module.outline.imports);
    let imported: HashSet<String> =
        imports.flat_map(|name| name.split('.')).map(|name| format!("{name}.py")).collect();
    let mut best = best_by(modules, |module| {
        // A file that is only named like a bot, and is imported, is a helper.
        bot_evidence(module.name(), &module.outline)
            .filter(|&rank| rank != BotEvidence::OnlyNamed || !imported.contains(module.name()))
    });
    // One file that was downloaded twice is one bot.
    let is_a_copy = |one: &Module, other: &Module| {
        let stems =
            [one, other].map(|module| without_copy_number(module.path.trim_end_matches(".py")));
        stems[0] == stems[1] && one.content == other.content
    };
    best.dedup_by(|one, other| is_a_copy(&modules[*one], &modules[*other]));
    best
}

/// Whether any holds the function that was chosen, or else an `ia` that the group wrote.
pub(crate) fn has_own_bot(modules: &[Module], choice: Option<&FunctionChoice>) -> bool {
    let is_own = |module: &Module| {
        let rank = bot_evidence(module.name(), &module.outline);
        rank.is_some_and(|rank| rank != BotEvidence::CourseExample) && !is_starter(&module.content)
    };
    choice.map_or_else(
        || modules.iter().any(is_own),
        |choice| !modules_that_define(choice, modules).is_empty(),
    )
}

/// It errs on the student's side: a broken file must be reported, and not passed over.
fn has_an_ia_of_its_own(module: &Module, starters: &[&Module]) -> bool {
    let name = module.name();
    let found = &module.outline;
    let borrows_a_starters = starters.iter().any(|starter| {
        let import = format!(".{}.ia", starter.name().trim_end_matches(".py"));
        found.imports.iter().any(|name| format!(".{name}").ends_with(&import))
    });
    let is_written_here = source::decode(&module.content).lines().any(|line| {
        let rest = line.trim_start().strip_prefix("def ");
        rest.is_some_and(|rest| source::split_name(rest.trim_start()).0 == FunctionChoice::USUAL)
    });
    let has_one = match name.starts_with("test_") {
        true => found.defines(FunctionChoice::USUAL),
        false => {
            !is_never_a_bot(name)
                && (is_written_here || (found.has(FunctionChoice::USUAL) && !borrows_a_starters))
        }
    };
    has_one && !is_starter(&module.content)
}

pub(crate) fn modules_that_define(choice: &FunctionChoice, modules: &[Module]) -> Vec<usize> {
    best_by(modules, |module| match choice.file {
        // `jeu.py` fits `old/jeu.py` too, but less closely.
        Some(_) => choice.allows(&module.path).then_some(module.path.len()),
        None => (module.outline.defines(&choice.function) && !is_support_file(&module.path))
            .then(|| usize::from(is_never_a_bot(module.name()))),
    })
}

/// The positions of the modules that have the lowest rank.
fn best_by<R: Ord>(modules: &[Module], rank: impl Fn(&Module) -> Option<R>) -> Vec<usize> {
    let best = modules.iter().filter_map(&rank).min();
    (0..modules.len()).filter(|&index| best.is_some() && rank(&modules[index]) == best).collect()
}

/// The `ia` of each other file that defines one.
pub(crate) fn rivals(modules: &[Module], entry: usize) -> Vec<FunctionChoice> {
    let others = modules.iter().filter(|module| module.path != modules[entry].path);
    let bots = others.filter(|module| {
        !is_never_a_bot(module.name()) && module.outline.defines(FunctionChoice::USUAL)
    });
    bots.map(|module| FunctionChoice::in_file(&module.path, FunctionChoice::USUAL)).collect()
}

/// The functions that a group could choose to play.
pub(crate) fn candidates(modules: &[Module]) -> Vec<FunctionChoice> {
    let is_ours = |name: &str| OUR_MODULES.contains(&name.trim_end_matches(".py"));
    let own = modules.iter().filter(|one| !is_never_a_bot(one.name()) && !is_ours(one.name()));
    let choices = own.flat_map(|module| {
        module
            .outline
            .playable_functions
            .iter()
            .map(|function| FunctionChoice::in_file(&module.path, function))
    });
    choices.collect()
}
