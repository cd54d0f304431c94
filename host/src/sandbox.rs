use wasmtime::Engine;
use wasmtime::component::{Component, Linker};

use crate::compiler::Caps;
use crate::native::{Native, Supplier};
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
    /// Stands in for the cache and the compiler.
    pub supplier: Option<Supplier>,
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

    /// Opens now what the first bot to print would, since a confined process no longer can.
    pub fn prepare_for_confinement(&self) {
        wasmtime_wasi::runtime::in_tokio(async {});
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

    /// The same bot, on this sandbox's engine. `None` if it is not worth copying or the copy fails:
    /// the original plays the same games.
    pub fn copy(&self, program: &Program) -> Option<Program> {
        if !program.is_worth_copying() {
            return None;
        }
        let native = Native::Held(program.prepared.component().serialize().ok()?);
        let (linker, copy) = self.open(&native).ok()?;
        Program::new(linker, &copy).ok()
    }

    fn compile(&self, wasm: &[u8], digest: &str, caps: Caps) -> Result<Native, Error> {
        let Options { cache, fuel, supplier, .. } = &self.options;
        match supplier {
            Some(supply) => supply(digest, *fuel, caps).map(Native::Held),
            None => Native::of(cache, wasm, digest, *fuel, caps),
        }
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
