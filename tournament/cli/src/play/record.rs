//! A file of finished games, with the JSON of `games`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tournoi_base::message;
use tournoi_core::{Entrant, GameContext, GameRecord};
use tournoi_views::game::GameView;

use crate::output::safe;
use crate::toolchain::files;

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Content {
    games: Vec<Value>,
}

pub struct Record {
    path: PathBuf,
    content: Content,
    /// As the file names them.
    entrants: Vec<Entrant>,
}

impl Record {
    /// Games already in the file are kept. It is written at once, to fail before anyone plays.
    pub fn open(path: &Path, entrants: Vec<Entrant>) -> Result<Self> {
        let content = match std::fs::read(path) {
            Ok(bytes) if !bytes.is_empty() => serde_json::from_slice(&bytes)
                .with_context(|| message!("terminal-not-a-record", path = path))?,
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                return Err(error).with_context(|| message!("file-not-read", path = path));
            }
            _ => Content::default(),
        };
        let record = Self { path: path.to_owned(), content, entrants };
        record.write().map(|()| record)
    }

    pub fn add(&mut self, context: GameContext<'_>, record: GameRecord) -> Result<()> {
        let game = GameView::new(GameContext { entrants: &self.entrants, ..context }, record);
        let id = self
            .content
            .games
            .iter()
            .filter_map(|game| game["id"].as_u64())
            .max()
            .unwrap_or(0)
            .saturating_add(1);
        self.content.games.push(serde_json::to_value(GameView { id, ..game })?);
        self.write()
    }

    fn write(&self) -> Result<()> {
        files::replace(
            &self.path,
            (safe::json(serde_json::to_string(&self.content)?) + "\n").as_bytes(),
        )
    }
}
