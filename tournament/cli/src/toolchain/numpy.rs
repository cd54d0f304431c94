//! Compiles numpy for WebAssembly. `bot-sdk/python/builder/numpy_recipe` has the recipe.

use std::fs;

use anyhow::Result;
use tournoi_base::message;
use tournoi_host::Cache;

use super::product::Product;
use super::steps;
use super::workshop::{Workshop, builder_files};

/// A zip of the package and its libraries.
pub fn get(cache: &Cache) -> Result<Vec<u8>> {
    let mut sources = builder_files();
    sources.retain(|(path, _)| !path.starts_with("builder/shim"));
    let product = Product {
        kind: "numpy",
        extension: "zip",
        sources,
        announcement: message!("making-numpy"),
        step_count: 4,
    };
    product.get(cache, make)
}

fn make(workshop: &mut Workshop) -> Result<Vec<u8>> {
    steps::run(message!("install-newer-python"), &mut workshop.python("numpy_recipe"))?;
    workshop.install(message!("step-numpy-tools"), &["compiler", "numpy-tools"])?;
    let mut download = workshop.pip("download", &["numpy"]);
    download
        .args(["--no-binary=numpy", "--no-build-isolation", "--ignore-requires-python"])
        .env("PYTHONPATH", workshop.path("builder/numpy_recipe/backend"));
    workshop.step(message!("step-numpy-source"), message!("connect-to-pypi"), &mut download)?;
    let mut fetch = workshop.python("numpy_recipe.fetch_headers");
    workshop.step(message!("step-cpython-headers"), message!("connect-to-conda"), &mut fetch)?;
    let mut compile = workshop.python("numpy_recipe.build");
    workshop.step(message!("step-numpy"), message!("numpy-not-compiled"), &mut compile)?;
    Ok(fs::read(workshop.path("numpy.zip"))?)
}
