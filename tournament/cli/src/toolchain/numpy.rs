//! Compiles numpy for WebAssembly. `bot-sdk/python/builder/numpy_recipe` has the recipe.

use std::fs;

use anyhow::Result;
use tournoi_host::Cache;

use super::product::Product;
use super::workshop::{self, CONNECT, Workshop, builder_files};

const NEWER_PYTHON: &str = "Building numpy needs Python 3.10 or later. Install one, and name it in \
    TOURNOI_PYTHON, or use a release package, which has numpy ready";
const CONNECT_TO_CONDA: &str = "The build needs to download CPython's headers from conda-forge, \
    once. Check the network, or point TOURNOI_CONDA_CHANNEL at a mirror";
const MAKE_ROOM: &str = "numpy could not be compiled. It needs about 1 GB free in the cache's \
    folder, which TOURNOI_CACHE can move";

/// A zip of the package and its libraries.
pub fn get(cache: &Cache) -> Result<Vec<u8>> {
    let mut sources = builder_files();
    sources.retain(|(path, _)| !path.starts_with("builder/shim"));
    let product = Product {
        kind: "numpy",
        extension: "zip",
        sources,
        announcement: "Building numpy for the arena. This happens once, and takes a few minutes.\n\
            If it is stopped, the same command starts it again.",
        step_count: 4,
    };
    product.get(cache, make)
}

fn make(workshop: &mut Workshop) -> Result<Vec<u8>> {
    workshop::run(NEWER_PYTHON, &mut workshop.python("numpy_recipe"))?;
    workshop.install("installing a compiler and build tools", &["compiler", "numpy-tools"])?;
    let mut download = workshop.pip("download", &["numpy"]);
    download
        .args(["--no-binary=numpy", "--no-build-isolation", "--ignore-requires-python"])
        .env("PYTHONPATH", workshop.path("builder/numpy_recipe/backend"));
    workshop.step("downloading numpy's source", CONNECT, &mut download)?;
    let mut fetch = workshop.python("numpy_recipe.fetch_headers");
    workshop.step("downloading CPython's headers", CONNECT_TO_CONDA, &mut fetch)?;
    workshop.step("compiling numpy", MAKE_ROOM, &mut workshop.python("numpy_recipe.build"))?;
    Ok(fs::read(workshop.path("numpy.zip"))?)
}
