use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use tournoi_store::Store;

use crate::failure::usage;
use crate::options::DbOption;
use crate::output::note;

#[derive(Args)]
pub struct Backup {
    /// The copy to make. It must not exist yet
    file: PathBuf,
    #[command(flatten)]
    store: DbOption,
}

impl Backup {
    pub fn run(self) -> Result<()> {
        let (store, name) = (Store::open(&self.store.db)?, self.file.display());
        if self.file.exists() {
            return Err(usage(format!("{name} exists already; choose another name")));
        }
        // A copy that is cut short must not pass for a backup.
        let folder = std::path::absolute(&self.file)?.with_file_name("");
        let copy = tempfile::NamedTempFile::new_in(folder)
            .with_context(|| format!("cannot write {name}"))?;
        store.copy_to(copy.path())?;
        copy.as_file().sync_all()?;
        copy.persist_noclobber(&self.file)?;
        note(format!("Wrote {name}"));
        Ok(())
    }
}
