//! A hand-in's first check, within a budget, as `tournoi check` would make it.

use std::sync::Arc;
use std::time::Duration;

use tournoi_base::message;
use tournoi_contest::admission::{refuse_language, refused_bot};
use tournoi_contest::{Contest, Findings, Group};
use tournoi_core::check::{Checked, Until};
use tournoi_core::python::{Flavour, Generation};
use tournoi_core::{Bot, Entrant, Language, Limits, Settings, registry};
use tournoi_intake::{Content, Taken, take_file};
use tournoi_runner::{Machine, RunError};
use tournoi_views::check::CheckReport;
use tournoi_worker::protocol::{Job, News};

use super::attempt::{Attempt, unless_erased};
use super::verdict::{SEED, conclude, given_up, has_changed};
use crate::app::App;

/// Its start decides whether a bot is accepted, so even a smaller budget waits this long for it. A
/// start whose own limit is no longer than this runs to its end.
const WAIT_FOR_A_START: Duration = Duration::from_secs(20);

pub(super) fn run(
    app: &Arc<App>,
    id: u64,
    machine: &Machine,
    attempt: Attempt,
) -> Result<(), RunError> {
    let db = app.reader()?;
    let submission = unless_erased(db.submission(id)?)?;
    let group = unless_erased(db.group(submission.group)?)?;
    let contest = unless_erased(db.contest(group.contest)?)?;
    let upload = db.blob(&submission.upload)?;
    let taken = take(&submission.file_name, &upload, submission.function.as_deref())?;
    let contents = taken.contents();
    let candidates = taken.candidates.iter().map(ToString::to_string).collect();
    let (language, bot, file) = admit(app, &contest, &group, taken.content)?;

    let settings = contest.terms.settings(SEED);
    let entrant = Entrant { name: group.name, origin: submission.origin(), bot };
    let budget = Duration::from_millis(app.config.quotas.check_budget_ms);
    let may_take_long = settings.limits.move_time > WAIT_FOR_A_START;
    let for_a_start = if may_take_long { WAIT_FOR_A_START } else { Duration::MAX };
    let until = Until::Budget { budget, for_a_start };
    let ask = |start_alone| {
        let job =
            Job::Check { settings: settings.clone(), entrant: entrant.clone(), until, start_alone };
        match app.work.crew.ask(&job, machine, &with_file(app, &entrant, &file))? {
            News::Checked(checked) => Ok(*checked),
            _ => Err(News::misplaced()),
        }
    };
    let conclude = |checked| conclude(&settings, entrant.clone(), contents.clone(), checked);
    let (findings, report) = match ask(false).and_then(conclude) {
        Err(error) if attempt.is_last_after(&error) => {
            let (findings, report) = match ask(true).and_then(conclude) {
                Err(error) if attempt.is_last_after(&error) => conclude(Checked::default())?,
                seen => seen?,
            };
            (
                given_up(&db, &submission, findings, &error)?,
                CheckReport { complete: false, ..report },
            )
        }
        concluded => concluded?,
    };
    // One that started under the earlier terms goes on playing, until it is seen to fail.
    let accepted = findings.accepted || (findings.is_starting && submission.is_accepted());
    let findings = Findings { accepted, language, candidates, ..findings };

    let _lock = app.lock_changes();
    if has_changed(app, &contest)? {
        // It stays unchecked, and so is checked again under the new terms.
        return Ok(());
    }
    app.writer.finish_check(id, &findings, &report, &file)?;
    tracing::info!(accepted = findings.accepted, "checked");
    app.changed(contest.id);
    Ok(())
}

fn take(file_name: &str, bytes: &[u8], function: Option<&str>) -> Result<Taken, RunError> {
    // It was read once already, when the file was handed in.
    let choice = function.map(str::parse).transpose();
    let choice = choice.map_err(|_| RunError::Host(message!("bad-function")))?;
    take_file(file_name, bytes, choice.as_ref()).map_err(|why| RunError::Host(why.message()))
}

/// The bot and its file, unless the contest does not take its language from students.
fn admit(
    app: &Arc<App>,
    Contest { terms, python, .. }: &Contest,
    group: &Group,
    content: Content,
) -> Result<(Option<Language>, Bot, Vec<u8>), RunError> {
    let language = match &content {
        Content::Python(_) => Some(Language::Python),
        Content::Wasm(wasm) if wasm.starts_with(b"\0asm") => Some(Language::of_wasm(wasm)),
        _ => None,
    };
    if let Some(refused) = language
        .filter(|_| group.boss.is_none())
        .and_then(|language| refuse_language(terms, language))
    {
        return Ok((language, refused, Vec::new()));
    }
    let content = match (content, python) {
        (Content::Python(bundle), Generation::First) if bundle.function.is_some() => {
            let reason = message!("runtime-plays-only-ia");
            let hint = message!("rename-or-upgrade");
            return Ok((language, refused_bot(reason, hint), Vec::new()));
        }
        // That runtime knows no folder above the entry file's.
        (Content::Python(bundle), Generation::First) => {
            Content::Python(bundle.within_entry_folder())
        }
        (content, _) => content,
    };
    let (bot, file) = content.into_bot(*python, |flavour| app.python(*python, flavour))?;
    Ok((language, bot, file))
}

/// Makes both runtimes, and has a process load the one that most bots use.
pub(super) fn warm_up(app: &Arc<App>, machine: &Machine) -> Result<(), RunError> {
    let runtime = |flavour| app.python(Generation::CURRENT, flavour);
    let source = b"def ia(jeu, joueur):\n    return 1\n";
    let (bot, file) =
        take("ia.py", source, None)?.content.into_bot(Generation::CURRENT, runtime)?;
    let entrant = Entrant { name: String::new(), origin: String::new(), bot };
    let settings = Settings::new(registry::GAMES[0].name(), 1, SEED, Limits::default());
    app.work.crew.run(
        &Job::Load { settings, entrant: entrant.clone() },
        machine,
        &with_file(app, &entrant, &file),
        |_| Ok(None),
    )?;
    runtime(Flavour::WithNumpy).map(drop)
}

/// The bot's `file` is not in the store yet.
fn with_file(
    app: &Arc<App>,
    entrant: &Entrant,
    file: &[u8],
) -> impl Fn(&str) -> Result<Vec<u8>, RunError> {
    move |digest| {
        if entrant.bot.digest() == Some(digest) { Ok(file.to_vec()) } else { app.file(digest) }
    }
}
