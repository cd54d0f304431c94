use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use tournoi_base::message;
use tournoi_store::Store;

use crate::failure::usage;
use crate::options::DbOption;
use crate::output::note_written;

#[derive(Args)]
pub struct Backup {
    /// The copy to make. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    store: DbOption,
}

impl Backup {
    pub fn run(self) -> Result<()> {
        let store = Store::open(&self.store.db)?;
        if self.file.exists() {
            return Err(usage(message!("backup-exists", file = self.file)));
        }
        // A copy that is cut short must not pass for a backup.
        let folder = std::path::absolute(&self.file)?.with_file_name("");
        let copy = tempfile::NamedTempFile::new_in(folder)
            .with_context(|| message!("backup-not-written", file = self.file))?;
        store.copy_to(copy.path())?;
        copy.as_file().sync_all()?;
        copy.persist_noclobber(&self.file)?;
        note_written(&self.file);
        Ok(())
    }
}
