//! Writes a forfeit as a test in the bot's language.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tournoi_core::{Bot, Kind, Tournament, registry};
use tournoi_runner::intake::Bundle;
use tournoi_store::Store;

use crate::output::forfeit::Log;
use crate::output::{join, note, safe};
use crate::toolchain::files::{self, Files, text};
use crate::toolchain::{c, python};

/// Gives the path of each test. Each bot has a folder of its own in `folder`.
pub fn export<'a>(
    store: &Store,
    tournament: &Tournament,
    logs: impl Iterator<Item = &'a Log>,
    folder: &Path,
) -> Result<Vec<PathBuf>> {
    let mut tests = Vec::new();
    for log in logs {
        let index = crate::options::find_bot(tournament, &log.bot)?;
        let scene = Scene::new(store, tournament, log)?;
        let files = match &tournament.entrants[index].bot {
            Bot::Python { digest, .. } => scene
                .python(Bundle::decode(&store.blob(digest)?).context("a stored bot is damaged")?),
            Bot::Wasm { digest, .. } if log.forfeit.failure.kind != Kind::InvalidBot => {
                // Our SDKs leave their paths in a bot's line tables.
                let wasm = store.blob(digest)?;
                let has =
                    |path: &str| wasm.windows(path.len()).any(|bytes| bytes == path.as_bytes());
                match (has("tournoi-sdk/bot"), has("tournoi_ia")) {
                    (true, _) => scene.rust(),
                    (_, true) => scene.c(),
                    _ => scene.shell(),
                }
            }
            _ => scene.shell(),
        };
        let folder = folder.join(folder_name(tournament, index));
        tests.push(folder.join(&files[0].0));
        write_without_replacing(&folder, files)?;
    }
    Ok(tests)
}

/// A name that is safe in a path, with the entrant's number if that makes it another's too.
fn folder_name(tournament: &Tournament, index: usize) -> String {
    let plain = |name: &str| -> String {
        name.chars().take(60).map(|c| if c.is_alphanumeric() { c } else { '_' }).collect()
    };
    let name = plain(&tournament.entrants[index].name);
    let alike = tournament
        .entrants
        .iter()
        .filter(|other| plain(&other.name).to_lowercase() == name.to_lowercase());
    if alike.count() > 1 { format!("{name}-{}", index + 1) } else { name }
}

/// The student may be halfway through a fix.
fn write_without_replacing(folder: &Path, mut files: Files) -> Result<()> {
    files.retain(|(path, content)| {
        let differs = std::fs::read(folder.join(path)).is_ok_and(|old| old != *content);
        if differs {
            let path = safe::line(&folder.join(path).to_string_lossy());
            note(format!("warning: {path} is there already, and differs; it was left as it is."));
        }
        !differs
    });
    files::write(folder, files)
}

/// What the bot saw, up to its forfeit.
struct Scene<'a> {
    log: &'a Log,
    tournament: &'a Tournament,
    seed: u64,
    boards: Vec<Vec<i32>>,
    history: Vec<(u8, i32)>,
}

impl<'a> Scene<'a> {
    fn new(store: &Store, tournament: &'a Tournament, log: &'a Log) -> Result<Self> {
        let (fixture, seat) =
            (store.game(log.game_id.context("not a stored game")?)?.fixture, log.forfeit.seat);
        let mut position = registry::find(&tournament.settings.game)?.start(fixture.game_seed)?;
        let (mut boards, mut history) = (Vec::new(), Vec::new());
        for &number in &log.moves {
            let mover = position.to_move()?;
            if mover == seat {
                boards.push(position.view(seat)?);
            }
            history.push((mover, number));
            position.play(number)?;
        }
        boards.push(log.forfeit.board.clone());
        Ok(Self { log, tournament, seed: fixture.seeds[usize::from(seat) - 1], boards, history })
    }

    fn stem(&self) -> String {
        let kind = self.log.forfeit.failure.kind.to_string().replace('-', "_");
        format!("test_game_{}_{kind}", join(self.log.game_id, ""))
    }

    /// Replaces each `@NAME@` in one pass, so that a bot's text is never taken for one.
    fn fill(&self, template: &str, extension: &str, own: &[(&str, String)]) -> (PathBuf, Vec<u8>) {
        let (Log { bot, occasion, forfeit, .. }, limits) =
            (self.log, self.tournament.settings.limits);
        let file = format!("{}.{extension}", self.stem());
        // It must stay a comment: one line, no final backslash, and no Python coding line.
        let comment =
            |words: String| format!("{}.", safe::line(&words).replace("coding", "coding\u{a0}"));
        let common = [
            ("TITLE", comment(format!("{bot} forfeited {occasion} by {}", forfeit.failure.kind))),
            ("REASON", comment(format!("Reason: {}", forfeit.failure.reason))),
            ("FILE", file.clone()),
            ("PLAYER", forfeit.seat.to_string()),
            ("SECONDS", format!("{:?}", limits.move_time.as_secs_f64())),
            ("MEMORY", limits.memory_bytes.to_string()),
        ];
        let value = |part: &'_ str| {
            own.iter()
                .chain(&common)
                .find(|(name, _)| *name == part)
                .map(|(_, value)| value.clone())
        };
        text(
            &file,
            template
                .split('@')
                .map(|part| value(part).unwrap_or(part.to_owned()))
                .collect::<String>(),
        )
    }

    fn python(&self, bundle: Bundle) -> Files {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let failure = &self.log.forfeit.failure;
        let missing =
            failure.reason.split('\'').nth(1).filter(|_| failure.cause == "ModuleNotFoundError");
        let own = [
            ("ENTRY", quoted(&bundle.files[0].0)),
            ("BOARDS", join(self.boards.iter().map(|board| format!("{:16}{board:?},", "")), "\n")),
            ("HISTORY", join(self.history.iter().map(|ply| format!("{ply:?}")), ", ")),
            ("SEED", self.seed.to_string()),
            ("MISSING", join(missing.map(quoted), "")),
        ];
        let test = self.fill(include_str!("../templates/export/test.py.in"), "py", &own);
        let theirs = bundle.files.into_iter().map(|(path, content)| (path.into(), content));
        // The first file of each name is kept: our tester, but the group's own awale.py.
        let mut files: Files = Vec::new();
        for file in
            [test].into_iter().chain(python::support_files()).chain(theirs).chain([python::awale()])
        {
            if files.iter().all(|known| known.0 != file.0) {
                files.push(file);
            }
        }
        files
    }

    fn rust(&self) -> Files {
        let limit = self.tournament.settings.limits.memory_bytes;
        let allocator = (self.log.forfeit.failure.kind == Kind::Memory).then(|| {
            format!("\n    #[global_allocator]\n    static MEMORY: testing::Limited = testing::Limited::new({limit});\n")
        });
        let own = [
            ("MODULE", self.stem()),
            ("MOVES", join(&self.log.moves, ", ")),
            ("ALLOCATOR", allocator.unwrap_or_default()),
        ];
        vec![self.fill(include_str!("../templates/export/test.rs.in"), "rs", &own)]
    }

    fn c(&self) -> Files {
        let start_up = tournoi_host::Limits::start_time(self.tournament.settings.limits.move_time);
        let own = [
            (
                "BOARDS",
                join(
                    self.boards.iter().map(|board| format!("    {{{}}},", join(board, ", "))),
                    "\n",
                ),
            ),
            (
                "HISTORY",
                join(
                    self.history.iter().map(|(seat, number)| format!("{{{seat}, {number}}}, ")),
                    "",
                ),
            ),
            ("DATE", (tournoi_host::wall_clock_origin(self.seed) + start_up.as_secs()).to_string()),
        ];
        vec![self.fill(include_str!("../templates/export/test.c.in"), "c", &own), c::header()]
    }

    /// For a bot whose language is unknown, or that is no bot at all.
    fn shell(&self) -> Files {
        vec![self.fill(
            "#!/bin/sh\n# @TITLE@\n# @REASON@\n@COMMAND@\n",
            "sh",
            &[("COMMAND", self.log.retry.clone())],
        )]
    }
}
