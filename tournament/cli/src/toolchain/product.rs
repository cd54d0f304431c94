//! A file that is built once from sources, and then kept in the cache.

use anyhow::{Context, Result};
use tournoi_base::Message;
use tournoi_host::Cache;

use super::files::{self, Files};
use super::steps;
use super::workshop::Workshop;
use crate::output::note;

pub struct Product {
    /// Begins its file's name, and names its lock.
    pub kind: &'static str,
    pub extension: &'static str,
    /// All that its content depends on.
    pub sources: Files,
    pub announcement: Message,
    pub step_count: usize,
}

impl Product {
    /// The same for the same sources.
    fn file_name(&self) -> String {
        format!("{}-{}.{}", self.kind, files::digest(&self.sources), self.extension)
    }

    /// From the release package, or else from the cache.
    pub fn find(&self, cache: &Cache) -> Option<Vec<u8>> {
        let name = self.file_name();
        let shipped = files::shipped().and_then(|folder| Cache::new(folder).read(&name));
        shipped.or_else(|| cache.read(&name))
    }

    /// The cache gets the file only once `make` has given all of it.
    pub fn get(
        &self,
        cache: &Cache,
        make: impl FnOnce(&mut Workshop) -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        if let Some(built) = self.find(cache) {
            return Ok(built);
        }
        note(&self.announcement);
        let _alone = steps::lock(cache, self.kind)?;
        if let Some(built) = self.find(cache) {
            return Ok(built);
        }
        let built = make(&mut Workshop::open(cache, self.kind, self.step_count)?)?;
        cache.write(&self.file_name(), &built).with_context(|| steps::unusable(cache))?;
        Ok(built)
    }
}
