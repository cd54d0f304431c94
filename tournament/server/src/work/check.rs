//! Checks one hand-in, as `tournoi check` would.

use std::sync::Arc;
use std::time::Duration;

use tournoi_base::{Message, message};
use tournoi_core::check::{Checked, Contents, Until};
use tournoi_core::python::{Flavour, Generation};
use tournoi_core::{Bot, Entrant, Language, Limits, Settings, registry};
use tournoi_intake::{Content, Intake, Taken};
use tournoi_runner::{Machine, RunError};
use tournoi_store::Store;
use tournoi_store::contests::{Contest, Findings, Submission};
use tournoi_views::check::{CheckReport, Status};
use tournoi_views::commands::Shell;
use tournoi_views::words::join;
use tournoi_worker::protocol::{Job, News};

use super::{Attempt, origin, refused, settings, unless_erased};
use crate::app::App;

/// The same for all, so that handing in the same file again gives the same verdict.
pub(super) const SEED: u64 = 1;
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
    let (language, bot, file) = admit(app, &contest, taken.content)?;

    let (settings, entrant) = (
        settings(&contest.terms, SEED),
        Entrant { name: group.name, origin: origin(&submission), bot },
    );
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

    let _alone = app.alone();
    if has_changed(app, &contest)? {
        // It stays unchecked, and so is checked again under the new terms.
        return Ok(());
    }
    app.writer.finish_check(id, &findings, &report, &file)?;
    tracing::info!(accepted = findings.accepted, "checked");
    app.changed(contest.id);
    Ok(())
}

/// The findings of a check that the referee or the server cannot finish. No group may forfeit for
/// that, so a bot that was not seen to start still plays if its group has no other.
pub(super) fn given_up(
    db: &Store,
    submission: &Submission,
    findings: Findings,
    why: &RunError,
) -> Result<Findings, RunError> {
    if findings.failure.is_some() {
        return Ok(findings);
    }
    tracing::error!("its check is given up, and no bot forfeits for it: {why}");
    let is_proven = |one: &Submission| {
        let is_seen =
            one.findings.as_ref().is_some_and(|found| found.accepted && !found.is_starting);
        one.id != submission.id && is_seen
    };
    let has_another = db.submissions(submission.group)?.iter().any(is_proven);
    Ok(Findings {
        accepted: findings.accepted || !has_another,
        is_complete: false,
        given_up: Some(why.message()),
        ..findings
    })
}

/// Whether a verdict that was reached for `contest`, as it was then, may no longer hold.
pub(super) fn has_changed(app: &Arc<App>, contest: &Contest) -> Result<bool, RunError> {
    let now = unless_erased(app.reader()?.contest(contest.id)?)?;
    Ok(now.python != contest.python || !now.terms.judge_like(&contest.terms))
}

/// The findings lack the language and the candidates, which come from the hand-in itself.
pub(super) fn conclude(
    settings: &Settings,
    entrant: Entrant,
    contents: Contents,
    checked: Checked,
) -> Result<(Findings, CheckReport), RunError> {
    let progress = checked.progress;
    let report = CheckReport::new(&Shell::elsewhere(), settings, &entrant, contents, checked)?;
    let findings = Findings {
        accepted: progress.has_started,
        is_starting: !progress.has_started && report.status != Status::Rejected,
        is_complete: report.complete,
        entry: report.contents.files.first().cloned(),
        is_starter: report.contents.is_starter,
        bot: entrant.bot,
        language: None,
        failure: report.forfeits.first().map(|log| log.forfeit.failure.clone()),
        moves: report.moves,
        slowest_move_ns: report.slowest_move_ns,
        move_time_ns: report.limits.move_time_ns,
        cut_off_place: report.cut_offs().first().and_then(|(_, cut)| cut.place.clone()),
        pace: Some(progress.pace),
        game_time_ns: 0,
        candidates: Vec::new(),
        given_up: None,
    };
    Ok((findings, report))
}

/// Alone in a folder, so that it can name no other file.
fn take(file_name: &str, bytes: &[u8], function: Option<&str>) -> Result<Taken, RunError> {
    let read = || -> Result<Taken, Box<dyn std::error::Error + Send + Sync>> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join(file_name);
        std::fs::write(&path, bytes)?;
        let choice = function.map(str::parse).transpose()?;
        Ok(Intake::of_one(&path, choice.as_ref())?.hand_ins.remove(0).taken)
    };
    read().map_err(|why| RunError::Host(Message::verbatim(why)))
}

/// The bot and its file, unless the contest does not take its language.
fn admit(
    app: &Arc<App>,
    Contest { terms, python, .. }: &Contest,
    content: Content,
) -> Result<(Option<Language>, Bot, Vec<u8>), RunError> {
    let language = match &content {
        Content::Python(_) => Some(Language::Python),
        Content::Wasm(wasm) if wasm.starts_with(b"\0asm") => Some(Language::of_wasm(wasm)),
        _ => None,
    };
    if let Some(foreign) = language.filter(|language| !terms.languages.contains(language)) {
        let reason = message!(
            "language-not-accepted",
            language = foreign.to_string(),
            accepted = join(&terms.languages, ", ")
        );
        return Ok((language, refused(reason, message!("start-from-starter")), Vec::new()));
    }
    let content = match (content, python) {
        (Content::Python(bundle), Generation::First) if bundle.function.is_some() => {
            let reason = message!("runtime-plays-only-ia");
            let hint = message!("rename-or-upgrade");
            return Ok((language, refused(reason, hint), Vec::new()));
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
