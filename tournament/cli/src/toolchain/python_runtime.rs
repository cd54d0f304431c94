//! The two CPython components that Python bots share: one plain, and one with numpy.

use std::path::Path;

use anyhow::Result;
use include_dir::{Dir, include_dir};
use tournoi_base::{Locale, message};
use tournoi_core::python::Flavour;
use tournoi_host::Cache;
use tournoi_kit::python;

use super::componentize::componentize;
use super::files::{self, Files, embedded, text};
use super::numpy;
use super::product::Product;
use super::steps;
use super::workshop::builder_files;

static SANDBOX: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../bot-sdk/python/sandbox");

pub fn get(flavour: Flavour, cache: &Cache) -> Result<Vec<u8>> {
    let (kind, announcement) = match flavour {
        Flavour::Plain => ("python", message!("making-python")),
        Flavour::WithNumpy => ("python-numpy", message!("making-python-with-numpy")),
    };
    let sources = [app(), builder_files()].concat();
    let product = Product { kind, extension: "wasm", sources, announcement, step_count: 2 };
    if let Some(built) = product.find(cache) {
        return Ok(built);
    }
    let numpy = (flavour == Flavour::WithNumpy).then(|| numpy::get(cache)).transpose()?;
    product.get(cache, |workshop| {
        files::write(&workshop.path("app"), app())?;
        if let Some(numpy) = numpy {
            files::replace(&workshop.path("numpy.zip"), &numpy)?;
        }
        workshop.install(message!("step-runtime-tools"), &["compiler", "componentize"])?;
        steps::run(message!("libraries-not-prepared"), &mut workshop.python("place_extensions"))?;
        componentize(workshop, "runtime", "_arena_app")
    })
}

fn app() -> Files {
    let mut sources = [
        embedded(&SANDBOX, ""),
        python::support_files(Locale::English),
        python::modules(Locale::English),
    ]
    .concat();
    // The runtime must know a French project's copies of our modules for what they are.
    let french = [python::support_files(Locale::French), python::modules(Locale::French)].concat();
    sources.extend(
        french.into_iter().map(|(path, content)| (Path::new("french").join(path), content)),
    );
    sources.retain(|(path, _)| path.extension().is_some_and(|extension| extension == "py"));
    sources.push(text(
        "wit/runtime.wit",
        include_str!("../../../../bot-sdk/python/sandbox/runtime.wit"),
    ));
    sources.push(text("wit/deps/bot.wit", include_str!("../../../../wit/bot.wit")));
    sources
}
