//! Where compiled code is kept, and how much of it.

use std::path::PathBuf;

use anyhow::Result;
use tournoi_base::message;
use tournoi_host::Cache;
use tournoi_views::amounts::size;

use crate::environment::variable;
use crate::failure::usage;

const SIZE_VARIABLE: &str = "TOURNOI_CACHE_SIZE";

/// `TOURNOI_CACHE`, or else the user's cache folder.
pub fn cache() -> Cache {
    let chosen =
        std::env::var_os("TOURNOI_CACHE").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual = || Some(dirs::cache_dir()?.join("tournoi"));
    let folder = chosen.or_else(usual).unwrap_or_else(|| ".tournoi-cache".into());
    Cache::new(std::path::absolute(&folder).unwrap_or(folder))
        .with_max_bytes(cache_bytes().unwrap_or(Cache::USUAL_BYTES))
}

/// `TOURNOI_CACHE_SIZE`, or else the usual size.
pub fn cache_bytes() -> Result<u64> {
    let Some(text) = variable(SIZE_VARIABLE) else {
        return Ok(Cache::USUAL_BYTES);
    };
    size(&text).map_err(|why| usage(message!("at-place", place = SIZE_VARIABLE, why = why)))
}
