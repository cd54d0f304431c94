//! Checks one hand-in, as `tournoi check` would.

use std::sync::Arc;
use std::time::Duration;

use tournoi_core::python::{Flavour, Generation};
use tournoi_core::referee::Referee;
use tournoi_core::{Bot, Entrant, Game, Kind, Language, Limits, Reference, Settings, registry};
use tournoi_runner::check::Measures;
use tournoi_runner::intake::{Content, Intake, Taken};
use tournoi_runner::{Machine, RunError};
use tournoi_store::contests::{Contest, Findings};
use tournoi_views::check::{Report, Subject};
use tournoi_views::commands::Shell;
use tournoi_views::words::join;
use tournoi_worker::protocol::{Job, News};

use super::{origin, refused, settings, still};
use crate::app::App;

/// The same for all, so that handing in the same file again gives the same verdict.
const SEED: u64 = 1;

pub(super) fn run(app: &Arc<App>, id: u64, machine: &Machine) -> Result<(), RunError> {
    let db = app.reader()?;
    let submission = still(db.submission(id)?)?;
    let group = still(db.group(submission.group)?)?;
    let contest = still(db.contest(group.contest)?)?;
    let upload = db.blob(&submission.upload)?;
    let Taken { content, files, skipped, candidates } =
        take(&submission.file_name, &upload, submission.function.as_deref())?;
    let (language, bot, file) = admit(app, &contest, content)?;

    let (settings, entrant) = (
        settings(&contest.terms, SEED),
        Entrant { name: group.name, origin: origin(&submission), bot },
    );
    let (game, budget) =
        (settings.rules()?, Duration::from_millis(app.config.quotas.check_budget_ms));
    let job = Job::Check { settings: settings.clone(), entrant: entrant.clone(), budget };
    let News::Checked { trials, report: found, python } =
        app.work.crew.ask(&job, machine, &with_file(app, &entrant, &file))?
    else {
        return Err(News::misplaced());
    };
    let measures = found.measures;
    let subject = Subject { entrant: &entrant, files, skipped, python };
    let report = Report::new(&Shell::elsewhere(), &settings, subject, trials, found)?;
    let accepted = report.start_failure().is_none();
    let findings = Findings {
        accepted,
        candidates: candidates.iter().filter(|_| !accepted).map(ToString::to_string).collect(),
        bot: entrant.bot,
        language,
        failure: report.forfeits.first().map(|log| log.forfeit.failure.clone()),
        moves: report.moves,
        game_time_ns: game_time(game, settings.limits, measures, &report)?.as_nanos() as u64,
    };
    let _alone = app.alone();
    if still(db.contest(contest.id)?)?.python != contest.python {
        // It stays unchecked, and so is checked again on the contest's new runtime.
        return Ok(());
    }
    app.writer.finish_check(id, &findings, &report, &file)?;
    tracing::info!(accepted = findings.accepted, "checked");
    app.changed(contest.id);
    Ok(())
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
    read().map_err(RunError::Host)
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
        let reason = format!(
            "its language is {foreign}, and this contest accepts only {}",
            join(&terms.languages, ", ")
        );
        return Ok((
            language,
            refused(&reason, "Start from the contest's starter project."),
            Vec::new(),
        ));
    }
    let content = match (content, python) {
        (Content::Python(bundle), Generation::First) if bundle.function.is_some() => {
            let reason = "this contest's Python runtime can only play a function named ia";
            let hint = "Name your function `ia`, or ask the organiser to move to the new runtime.";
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

/// How long the bot should think in one game, going by its check.
fn game_time(
    game: &dyn Game,
    limits: Limits,
    measures: Measures,
    report: &Report,
) -> Result<Duration, RunError> {
    const GAMES: u32 = 8;
    let mut plies = 0;
    for seed in 0..u64::from(GAMES) {
        let [mut first, mut second] = [seed, !seed].map(|seed| Reference::Random.player(seed));
        plies += Referee::new(game.start(seed)?, &[])?
            .play(&mut [&mut *first, &mut *second])?
            .moves
            .len() as u32;
    }
    let times_out = report.forfeits.iter().any(|log| log.forfeit.failure.kind == Kind::Timeout);
    let thinking = match measures.moves {
        // A timeout ends the game.
        _ if times_out => limits.move_time,
        0 => limits.move_time,
        moves => measures.thinking.div_f64(moves as f64) * plies / (2 * GAMES),
    };
    Ok(measures.quickest_start.unwrap_or_default() + thinking)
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
