//! Where native code comes from.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::fd::AsRawFd;
use std::sync::Arc;

use wasmtime::Engine;
use wasmtime::component::Component;

use crate::compiler::{self, Caps};
use crate::{Cache, Error, HostError, engine};

/// A file this large holds an interpreter, and is so slow to compile that processes wait for each
/// other's result.
const LARGE_BYTES: usize = 8 << 20;

/// Gives what [`compiled`] gives in another process, for a digest, whether fuel is on, and caps.
pub type Supplier = Arc<dyn Fn(&str, bool, Caps) -> Result<Vec<u8>, Error> + Send + Sync>;

/// What our own compiler process made.
pub(crate) enum Native {
    /// Held open, since another process may remove the entry at any time.
    Cached(File),
    Held(Vec<u8>),
}

impl Native {
    pub(crate) fn of(
        cache: &Cache,
        wasm: &[u8],
        digest: &str,
        fuel: bool,
        caps: Caps,
    ) -> Result<Self, Error> {
        let name = entry_name(digest, fuel, caps)?;
        if let Some(entry) = cache.find(&name) {
            return Ok(Self::Cached(entry));
        }
        let (native, entry) = compile(cache, wasm, &name, fuel, caps)?;
        Ok(entry.map_or(Self::Held(native), Self::Cached))
    }

    pub(crate) fn open(&self, engine: &Engine) -> wasmtime::Result<Component> {
        match self {
            // SAFETY: only our compiler's output enters the cache, whose entries are checksummed
            // and are replaced by renaming, never changed in place.
            Self::Cached(entry) => unsafe {
                Component::deserialize_file(engine, format!("/dev/fd/{}", entry.as_raw_fd()))
            },
            // SAFETY: these are our compiler's own bytes.
            Self::Held(bytes) => unsafe { Component::deserialize(engine, bytes) },
        }
    }
}

/// Native code for a process that can open no file. `wasm` is called only if the cache lacks it.
pub fn compiled(
    cache: &Cache,
    wasm: impl FnOnce() -> Result<Vec<u8>, HostError>,
    digest: &str,
    fuel: bool,
    caps: Caps,
) -> Result<Vec<u8>, Error> {
    let name = entry_name(digest, fuel, caps)?;
    if let Some(native) = cache.read(&name) {
        return Ok(native);
    }
    Ok(compile(cache, &wasm()?, &name, fuel, caps)?.0)
}

fn entry_name(digest: &str, fuel: bool, caps: Caps) -> Result<String, HostError> {
    let mut settings = DefaultHasher::new();
    Engine::new(&engine::config(fuel, engine::STACK_BYTES))?
        .precompile_compatibility_hash()
        .hash(&mut settings);
    // A bot must not pass a cap by having been compiled under a wider one.
    (caps, compiler::OUTPUT_CAP).hash(&mut settings);
    Ok(format!("{digest}-{:016x}.cwasm", settings.finish()))
}

/// Gives the native code, and its entry if the cache could be written.
fn compile(
    cache: &Cache,
    wasm: &[u8],
    name: &str,
    fuel: bool,
    caps: Caps,
) -> Result<(Vec<u8>, Option<File>), Error> {
    let turn = (wasm.len() >= LARGE_BYTES).then(|| cache.lock(name));
    if let Some(native) = turn.as_ref().and_then(|_| cache.read(name)) {
        return Ok((native, cache.find(name)));
    }
    tracing::debug!(name, "compiling");
    let native = compiler::compile(wasm, fuel, caps)?;
    let written = cache.write(name, &native).inspect_err(|error| {
        tracing::warn!("cannot write the cache in {}: {error}", cache.folder().display())
    });
    Ok((native, written.ok()))
}
