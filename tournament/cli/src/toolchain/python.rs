//! Builds a Python bot into a component.

use std::borrow::Cow;
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use tournoi_base::{Message, message};
use tournoi_core::Language;
use tournoi_host::Cache;
use tournoi_intake::{Bundle, Content, Intake};
use wasm_compose::graph::{Component, CompositionGraph, EncodeOptions, ExportIndex};
use wasm_encoder::{ComponentSection, CustomSection};

use super::python_runtime;
use crate::output::hand_ins;

pub fn build(source: &Path, cache: &Cache) -> Result<Vec<u8>> {
    let intake = Intake::from_arguments(&[source.into()], None, None)?;
    hand_ins::announce(&intake);
    let reason = match &intake.hand_ins[0].taken.content {
        Content::Python(bundle) => {
            return compose(python_runtime::get(bundle.flavour(), cache)?, bundle);
        }
        Content::Refused(failure) => failure.reason.clone(),
        _ => {
            let languages =
                Language::ALL.into_iter().filter(|one| !one.row().extensions.is_empty());
            message!(
                "build-no-source",
                languages = Message::join(languages.map(Language::title), ", ")
            )
        }
    };
    bail!(message!("build-refused", source = source, reason = reason))
}

/// A `bot` component that any host can run: the runtime, and a shim that feeds it the bundle.
/// The bundle is in a custom section too, from which tournoi takes it instead.
fn compose(runtime: Vec<u8>, bundle: &Bundle) -> Result<Vec<u8>> {
    const PAGE_BYTES: usize = 1 << 16;
    let bundle = bundle.encode();
    let mut escaped = String::with_capacity(3 * bundle.len());
    bundle.iter().try_for_each(|byte| write!(escaped, "\\{byte:02x}"))?;
    let shim = include_str!("python-shim.wat")
        .replace("@PAGES@", &(1 + bundle.len().div_ceil(PAGE_BYTES)).to_string())
        .replace("@LENGTH@", &bundle.len().to_string())
        .replace("@BUNDLE@", &escaped);

    let (mut graph, mut validator) = (CompositionGraph::new(), wasmparser::Validator::new());
    let shim = Component::from_bytes(&mut validator, "shim", shim.into_bytes())?;
    let (import, _) = shim.import_by_name("runtime").context("the shim imports no runtime")?;
    let runtime =
        graph.add_component(Component::from_bytes(&mut validator, "runtime", runtime)?)?;
    let shim = graph.add_component(shim)?;
    let (runtime, shim) = (graph.instantiate(runtime)?, graph.instantiate(shim)?);
    graph.connect(runtime, None::<ExportIndex>, shim, import)?;
    let mut wasm = graph.encode(EncodeOptions {
        define_components: true,
        export: Some(shim),
        validate: true,
    })?;
    CustomSection { name: Cow::Borrowed(Bundle::SECTION), data: bundle.into() }
        .append_to_component(&mut wasm);
    Ok(wasm)
}
