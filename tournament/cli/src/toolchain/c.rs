//! C bots: clang makes a WASI preview 1 module, and an adapter makes that a component.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail, ensure};
use tournoi_host::STACK_BYTES;
use tournoi_kit::c::{STARTER, header};
use wasi_preview1_component_adapter_provider as adapter;
use wasm_encoder::{CustomSection, Section};
use wit_component::ComponentEncoder;

use super::files::{self, text};

const WORLD: &[u8] = include_bytes!("../../../../bot-sdk/rust/src/bot-world.bin");
const INSTALL: &str = "C bots need clang with WebAssembly support. On Debian 12: sudo apt install \
    clang lld wasi-libc libclang-rt-14-dev-wasm32 (elsewhere, put your clang's version for 14). \
    Or install the WASI SDK, and set WASI_SDK_PATH to its folder";

/// The `.c` files that `source` stands for: itself, or those of its folder.
pub fn sources(source: &Path) -> Vec<PathBuf> {
    let listed =
        fs::read_dir(source).map(|entries| entries.flatten().map(|entry| entry.path()).collect());
    let mut paths: Vec<PathBuf> = listed.unwrap_or_else(|_| vec![source.to_owned()]);
    let is_left_out = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        source.is_dir() && (name.starts_with('.') || name.starts_with("test_"))
    };
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension == "c") && !is_left_out(path)
    });
    paths.sort();
    paths
}

pub fn build(sources: &[PathBuf]) -> Result<Vec<u8>> {
    let work = tempfile::tempdir()?;
    let sdk = work.path().join("tournoi-sdk");
    let glue = text("tournoi.c", include_str!("../../../../bot-sdk/c/tournoi.c"));
    files::write(
        &sdk,
        vec![header(tournoi_base::Locale::English), glue, text("probe.c", STARTER)],
    )?;
    let module = work.path().join("bot.wasm");

    // A sound bot first, to tell a missing tool from a mistake in the student's code.
    match clang(&sdk, &[sdk.join("probe.c")], &module)?.output() {
        Ok(probe) if probe.status.success() => {}
        Ok(probe) => bail!("{INSTALL}.\n{}", String::from_utf8_lossy(&probe.stderr).trim()),
        Err(error) => bail!("{INSTALL}.\nclang: {error}"),
    }
    let compiled = clang(&sdk, sources, &module)?.status()?;
    ensure!(compiled.success(), "the bot does not compile; the compiler's messages are above");

    let mut module = fs::read(module)?;
    CustomSection { name: Cow::Borrowed("component-type:tournoi"), data: WORLD.into() }
        .append_to(&mut module);
    let mut encoder = ComponentEncoder::default().validate(true).module(&module)?.adapter(
        adapter::WASI_SNAPSHOT_PREVIEW1_ADAPTER_NAME,
        adapter::WASI_SNAPSHOT_PREVIEW1_REACTOR_ADAPTER,
    )?;
    encoder.encode()
}

/// `sources` share one folder, from which backtraces name them.
fn clang(sdk: &Path, sources: &[PathBuf], output: &Path) -> Result<Command> {
    let folder = std::path::absolute(&sources[0])?.with_file_name("").canonicalize()?;
    let mut clang = match std::env::var_os("WASI_SDK_PATH") {
        Some(root) => Command::new(std::path::absolute(root)?.join("bin/clang")),
        None => Command::new("clang"),
    };
    clang
        .current_dir(&folder)
        .args([
            "--target=wasm32-wasi",
            "-mexec-model=reactor",
            "-O2",
            "-mbulk-memory",
            "-Wall",
            "-Werror=return-type",
        ])
        .args([
            "-gline-tables-only",
            "-fdebug-compilation-dir=.",
            "-mllvm",
            "-use-unknown-locations=Disable",
        ])
        .arg(format!("-fdebug-prefix-map={}=tournoi-sdk", sdk.display()))
        // These checks call the handlers in tournoi.c.
        .args([
            "-Xclang",
            "-fsanitize=null,array-bounds,integer-divide-by-zero",
            "-Xclang",
            "-fsanitize-minimal-runtime",
        ])
        .args(["-Xclang", "-fsanitize-recover=null,array-bounds,integer-divide-by-zero"])
        .arg("-D_WASI_EMULATED_PROCESS_CLOCKS")
        // With the stack first, overflowing it traps instead of overwriting the bot's data.
        .arg(format!("-Wl,--stack-first,-z,stack-size={STACK_BYTES}"))
        .arg("-I")
        .arg(sdk)
        .args(sources.iter().map(|source| match source.strip_prefix(sdk) {
            Ok(_) => source.clone(),
            Err(_) => Path::new(".").join(source.file_name().unwrap_or_default()),
        }))
        .arg(sdk.join("tournoi.c"))
        .args(["-lc-printscan-long-double", "-o"])
        .arg(output);
    Ok(clang)
}
