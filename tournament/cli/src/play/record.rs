//! A file of finished games, with the JSON of `games`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use serde_json::Value;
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
}

impl Record {
    /// Games already in the file are kept. It is written at once, to fail before anyone plays.
    pub fn open(path: &Path) -> Result<Self> {
        let content = match std::fs::read(path) {
            Ok(bytes) if !bytes.is_empty() => {
                serde_json::from_slice(&bytes).with_context(|| {
                    format!("{} is not a record of games, so it was left untouched", path.display())
                })?
            }
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                return Err(error).with_context(|| format!("cannot read {}", path.display()));
            }
            _ => Content::default(),
        };
        let record = Self { path: path.to_owned(), content };
        record.write().map(|()| record)
    }

    pub fn add(&mut self, game: GameView) -> Result<()> {
        let id =
            self.content.games.iter().filter_map(|game| game["id"].as_u64()).max().unwrap_or(0) + 1;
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
