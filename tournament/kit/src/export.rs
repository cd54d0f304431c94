//! Writes a forfeit as a test in the bot's language.

use tournoi_base::{Locale, Message, message};
use tournoi_core::Toolchain;
use tournoi_core::{Bot, Game, GameError, Kind, Language, Limits, Settings};
use tournoi_intake::Bundle;
use tournoi_views::forfeit::Log;
use tournoi_views::safe;
use tournoi_views::words::join;

use crate::files::{File, Files, add_if_absent, text};
use crate::locale::Translate;
use crate::{c, python};

/// The test, then the files that it needs. `file` is the bot as stored.
pub fn test(
    settings: &Settings,
    log: &Log,
    bot: &Bot,
    file: &[u8],
    locale: Locale,
) -> Result<Files, GameError> {
    // The SDKs do not know a plugin's rules, and a log lacks secret moves. So `check` has to play.
    if settings.plugin.is_some() || settings.rules()?.hides() {
        return Ok(Scene::bare(settings, log, locale).shell());
    }
    let scene = Scene::new(settings, log, locale)?;
    let damaged = || GameError(message!("exported-bot-damaged"));
    Ok(match bot {
        Bot::Python { .. } => {
            scene.python(settings.rules()?, Bundle::decode(file).ok_or_else(damaged)?)
        }
        // Compiled bots' tests know only a move's limit.
        Bot::Wasm { .. }
            if log.forfeit.failure.kind != Kind::InvalidBot
                && settings.limits.game_time.is_none() =>
        {
            let language = Language::of_wasm(file);
            match language.row().toolchain {
                Toolchain::Cargo => scene.rust(),
                Toolchain::Clang => scene.clang(language),
                _ => scene.shell(),
            }
        }
        _ => scene.shell(),
    })
}

struct Turn {
    board: Vec<i32>,
    legal_moves: Vec<i32>,
    ply: usize,
}

/// What the bot saw, up to its forfeit.
struct Scene<'a> {
    log: &'a Log,
    locale: Locale,
    limits: Limits,
    game: &'a str,
    turns: Vec<Turn>,
    history: Vec<(u8, i32)>,
}

impl<'a> Scene<'a> {
    fn bare(settings: &'a Settings, log: &'a Log, locale: Locale) -> Self {
        Self {
            log,
            locale,
            limits: settings.limits,
            game: &settings.game,
            turns: Vec::new(),
            history: Vec::new(),
        }
    }

    fn new(settings: &'a Settings, log: &'a Log, locale: Locale) -> Result<Self, GameError> {
        let seat = log.forfeit.seat;
        let mut position = settings.rules()?.start(log.game_seed)?;
        let (mut turns, mut history) = (Vec::new(), Vec::new());
        for (ply, &number) in log.moves.iter().enumerate() {
            let mover = position.to_move()?;
            if mover == seat && ply >= log.opening && position.pass()?.is_none() {
                turns.push(Turn {
                    board: position.view(seat)?,
                    legal_moves: position.legal_moves()?,
                    ply,
                });
            }
            history.push((mover, number));
            position.play(number)?;
        }
        let (board, legal_moves) = (log.forfeit.board.clone(), log.forfeit.legal_moves.clone());
        turns.push(Turn { board, legal_moves, ply: log.moves.len() });
        Ok(Self { turns, history, ..Self::bare(settings, log, locale) })
    }

    fn stem(&self) -> String {
        let kind = self.log.forfeit.failure.kind.to_string().replace('-', "_");
        let game = self.log.game_id.map(|id| format!("game_{id}_"));
        format!("test_{}{kind}", game.unwrap_or_default())
    }

    /// Replaces each `@NAME@` in one pass, so that a bot's text is never taken for one.
    fn fill(&self, template: &str, extension: &str, own: &[(&str, String)]) -> File {
        let (Log { bot, forfeit, .. }, limits) = (self.log, self.limits);
        let locale = self.locale;
        // English names a kind as the commands' tables do.
        let kind = match locale {
            Locale::English => Message::verbatim(forfeit.failure.kind),
            Locale::French => Message::pick("kind", forfeit.failure.kind),
        };
        let file = format!("{}.{extension}", self.stem());
        // It must stay a comment: one line, no final backslash, and no Python coding line.
        let comment =
            |words: String| format!("{}.", safe::line(&words).replace("coding", "coding\u{a0}"));
        let memory = if self.log.learning {
            format!(". {}", Log::learning_note().text(locale))
        } else {
            String::new()
        };
        let title =
            message!("exported-title", bot = bot, occasion = self.log.occasion, kind = kind);
        let reason = message!("exported-reason", reason = forfeit.failure.reason);
        let common = [
            ("TITLE", comment(title.text(locale))),
            ("REASON", comment(reason.text(locale) + &memory)),
            ("FILE", file.clone()),
            ("GAME", self.game.to_owned()),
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
            locale
                .translate(template)
                .split('@')
                .map(|part| value(part).unwrap_or(part.to_owned()))
                .collect::<String>(),
        )
    }

    fn python(&self, game: &dyn Game, bundle: Bundle) -> Files {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let failure = &self.log.forfeit.failure;
        let reason = failure.reason.english();
        let missing = reason.split('\'').nth(1).filter(|_| failure.cause == "ModuleNotFoundError");
        let own = [
            ("ENTRY", quoted(&bundle.files[0].0)),
            ("FUNCTION", quoted(bundle.function.as_deref().unwrap_or("ia"))),
            (
                "BOARDS",
                join(self.turns.iter().map(|turn| format!("{:16}{:?},", "", turn.board)), "\n"),
            ),
            ("HISTORY", join(self.history.iter().map(|ply| format!("{ply:?}")), ", ")),
            (
                "GAME_SECONDS",
                self.limits
                    .game_time
                    .map_or("None".to_owned(), |time| format!("{:?}", time.as_secs_f64())),
            ),
            ("SEED", self.log.seed.to_string()),
            ("MISSING", join(missing.map(quoted), "")),
        ];
        let test = self.fill(include_str!("../templates/export/test.py.in"), "py", &own);
        let theirs = bundle.files.into_iter().map(|(path, content)| (path.into(), content));
        // Our tester is kept, but the group's own copy of the game's module.
        let mut files = vec![test];
        add_if_absent(&mut files, python::support_files(self.locale));
        add_if_absent(&mut files, theirs);
        add_if_absent(&mut files, python::module_of(game, self.locale));
        files
    }

    fn rust(&self) -> Files {
        let limit = self.limits.memory_bytes;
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

    /// C and C++ share a test, but for how it is compiled and started.
    fn clang(&self, language: Language) -> Files {
        let setup = match language {
            Language::Cpp => include_str!("../templates/export/setup.cpp.in"),
            _ => include_str!("../templates/export/setup.c.in"),
        };
        let template = include_str!("../templates/export/test.c.in").replace("@SETUP@\n", setup);
        let turn = |Turn { board, legal_moves, ply }: &Turn| {
            format!(
                "    {{{{{}}}, {ply}, {}, {{{}}}}},",
                join(board, ", "),
                legal_moves.len(),
                join(legal_moves, ", ")
            )
        };
        let start_up = tournoi_base::arena::start_time(self.limits.move_time);
        let own = [
            ("TURNS", join(self.turns.iter().map(turn), "\n")),
            ("LENGTH", self.log.forfeit.board.len().to_string()),
            (
                "HISTORY",
                join(
                    self.history.iter().map(|(seat, number)| format!("{{{seat}, {number}}}, ")),
                    "",
                ),
            ),
            (
                "DATE",
                (tournoi_base::arena::wall_clock_origin(self.log.seed) + start_up.as_secs())
                    .to_string(),
            ),
        ];
        vec![self.fill(&template, language.row().extensions[0], &own), c::header(self.locale)]
    }

    /// For a bot whose language is unknown, or that is no bot at all.
    fn shell(&self) -> Files {
        vec![self.fill(
            "#!/bin/sh\n# @TITLE@\n# @REASON@\n\
             # Run this file with sh, beside the bot. It needs the tournoi program.\n@COMMAND@\n",
            "sh",
            &[("COMMAND", self.log.retry.clone())],
        )]
    }
}
