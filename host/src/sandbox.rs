use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use wasmtime::Engine;
use wasmtime::component::{Component, Linker};

use crate::compiler::{self, Caps};
use crate::state::State;
use crate::{
    Cache, Error, HostError, Program, PythonRuntime, digest, engine, guard, imports, program,
    referee,
};

pub struct Options {
    /// Whether bots' clocks count fuel. If not, they count processor time.
    pub fuel: bool,
    /// The most instances that will be alive at once. Without it, there is no pool.
    pub instances: Option<u32>,
    pub cache: Cache,
    pub compiler_caps: Caps,
}

/// Turns wasm into programs that are ready to start.
pub struct Sandbox {
    /// The fast path. A bot that does not fit the pool plays the same games outside it.
    pooled: Option<Linker<State>>,
    unpooled: Linker<State>,
    options: Options,
}

impl Sandbox {
    pub fn new(options: Options) -> Result<Self, HostError> {
        let pooled = options.instances.and_then(|instances| {
            engine::pooled(options.fuel, instances)
                .inspect_err(|error| tracing::info!("playing without an instance pool: {error:#}"))
                .ok()
        });
        let link = |engine: Engine| -> Result<_, HostError> {
            guard::start_ticking(&engine).map_err(HostError::io("start the clock thread"))?;
            Ok(imports::linker(&engine)?)
        };
        Ok(Self {
            pooled: pooled.map(link).transpose()?,
            unpooled: link(Engine::new(&engine::config(options.fuel))?)?,
            options,
        })
    }

    /// Compiles `wasm`, unless the cache has it, and checks that it is a bot.
    pub fn load(&self, wasm: &[u8]) -> Result<Program, Error> {
        program::check_header(wasm)?;
        let (linker, component) =
            self.open(&self.compile(wasm, &digest(wasm), self.options.compiler_caps)?)?;
        Program::new(linker, &component)
    }

    /// The runtime is ours, so no bot is to blame if it fails, and bots' caps do not bind it.
    pub fn load_python(&self, wasm: &[u8], digest: &str) -> Result<PythonRuntime, HostError> {
        let caps = Caps { cpu_seconds: 3600, memory_bytes: 16 << 30 };
        let loaded = self.compile(wasm, digest, caps).and_then(|native| self.open(&native));
        loaded.and_then(|(linker, component)| PythonRuntime::new(linker, &component)).map_err(
            |error| match error {
                Error::Host(error) => error,
                Error::Bot(fault) => {
                    HostError::Engine(format!("the Python runtime: {}", fault.cause))
                }
            },
        )
    }

    /// An [`Error::Bot`] is then the referee's fault.
    pub fn load_referee(&self, wasm: &[u8], digest: &str) -> Result<referee::Compiled, Error> {
        program::check_header(wasm)?;
        let native = self.compile(wasm, digest, self.options.compiler_caps)?;
        let spare = native.open(self.unpooled.engine()).map_err(HostError::from)?;
        referee::Compiled::new(self.open(&native)?, (&self.unpooled, spare))
    }

    fn compile(&self, wasm: &[u8], digest: &str, caps: Caps) -> Result<Native, Error> {
        let Options { cache, fuel, .. } = &self.options;
        let mut settings = DefaultHasher::new();
        self.unpooled.engine().precompile_compatibility_hash().hash(&mut settings);
        // A bot must not pass a cap by having been compiled under a wider one.
        caps.hash(&mut settings);
        let name = format!("{digest}-{:016x}.cwasm", settings.finish());

        if let Some(path) = cache.find(&name) {
            return Ok(Native::Cached(path));
        }
        tracing::debug!(name, "compiling");
        let native = compiler::compile(wasm, *fuel, caps)?;
        Ok(match cache.write(&name, &native) {
            Ok(path) => Native::Cached(path),
            Err(error) => {
                tracing::warn!("cannot write the cache in {}: {error}", cache.folder().display());
                Native::Held(native)
            }
        })
    }

    fn open(&self, native: &Native) -> Result<(&Linker<State>, Component), Error> {
        if let Some(linker) = &self.pooled {
            match native.open(linker.engine()) {
                Ok(component) => return Ok((linker, component)),
                Err(error) => tracing::debug!("this bot plays outside the pool: {error:#}"),
            }
        }
        Ok((&self.unpooled, native.open(self.unpooled.engine()).map_err(HostError::from)?))
    }
}

/// What our own compiler process made.
enum Native {
    Cached(PathBuf),
    Held(Vec<u8>),
}

impl Native {
    fn open(&self, engine: &Engine) -> wasmtime::Result<Component> {
        match self {
            // SAFETY: only our compiler's output enters the cache, whose entries are checksummed
            // and are replaced by renaming, never changed in place.
            Self::Cached(path) => unsafe { Component::deserialize_file(engine, path) },
            // SAFETY: these are our compiler's own bytes.
            Self::Held(bytes) => unsafe { Component::deserialize(engine, bytes) },
        }
    }
}
