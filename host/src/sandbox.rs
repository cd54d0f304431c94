use parking_lot::Mutex;
use tournoi_base::{digest, message};
use wasmtime::Engine;
use wasmtime::component::{Component, Linker};

use crate::compiler::Caps;
use crate::engine::{self, PYTHON_STACK_BYTES, STACK_BYTES};
use crate::native::{Native, Supplier};
use crate::state::State;
use crate::{Cache, Error, HostError, Program, PythonRuntime, guard, imports, program, referee};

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
    usual: Engines,
    /// Made on first use. The size of a stack is a setting of the engine.
    with_python_stack: Mutex<Option<Engines>>,
    options: Options,
}

struct Engines {
    /// The fast path. A bot that does not fit the pool plays the same games outside it.
    pooled: Option<Linker<State>>,
    unpooled: Linker<State>,
}

impl Engines {
    fn new(options: &Options, stack_bytes: usize) -> Result<Self, HostError> {
        let config = engine::config(options.fuel, stack_bytes);
        let pooled = options.instances.and_then(|instances| {
            engine::pooled(config.clone(), instances)
                .inspect_err(|error| tracing::info!("playing without an instance pool: {error:#}"))
                .ok()
        });
        let link = |engine: Engine| -> Result<_, HostError> {
            guard::start_ticking(&engine).map_err(HostError::NoClockThread)?;
            Ok(imports::linker(&engine)?)
        };
        Ok(Self { pooled: pooled.map(link).transpose()?, unpooled: link(Engine::new(&config)?)? })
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

impl Sandbox {
    pub fn new(options: Options) -> Result<Self, HostError> {
        let usual = Engines::new(&options, STACK_BYTES)?;
        Ok(Self { usual, with_python_stack: Mutex::default(), options })
    }

    /// Opens now what the first bot to print would, since a confined process no longer can.
    pub fn prepare_for_confinement(&self) {
        wasmtime_wasi::runtime::in_tokio(async {});
    }

    /// Compiles `wasm`, unless the cache has it, and checks that it is a bot.
    pub fn load(&self, wasm: &[u8]) -> Result<Program, Error> {
        program::check_header(wasm, message!("hint-for-unbuilt-bot"))?;
        let (linker, component) =
            self.usual.open(&self.compile(wasm, &digest(wasm), self.options.compiler_caps)?)?;
        Program::new(linker, &component)
    }

    /// The runtime is ours, so no bot is to blame if it fails, and bots' caps do not bind it.
    pub fn load_python(
        &self,
        wasm: &[u8],
        digest: &str,
        has_python_stack: bool,
    ) -> Result<PythonRuntime, HostError> {
        let load = || {
            let caps = Caps { cpu_seconds: 3600, memory_bytes: 16 << 30 };
            let native = self.compile(wasm, digest, caps)?;
            let mut made = self.with_python_stack.lock();
            let engines = match &mut *made {
                _ if !has_python_stack => &self.usual,
                Some(engines) => engines,
                none => none.insert(Engines::new(&self.options, PYTHON_STACK_BYTES)?),
            };
            let (linker, component) = engines.open(&native)?;
            PythonRuntime::new(linker, &component)
        };
        load().map_err(|error| match error {
            Error::Host(error) => error,
            Error::Bot(fault) => {
                HostError::Engine(message!("python-runtime-unfit", why = fault.cause.reason()))
            }
        })
    }

    /// An [`Error::Bot`] is then the referee's fault.
    pub fn load_referee(&self, wasm: &[u8], digest: &str) -> Result<referee::Compiled, Error> {
        program::check_header(wasm, message!("hint-for-unbuilt-game"))?;
        let native = self.compile(wasm, digest, self.options.compiler_caps)?;
        let spare = native.open(self.usual.unpooled.engine()).map_err(HostError::from)?;
        referee::Compiled::new(self.usual.open(&native)?, (&self.usual.unpooled, spare))
    }

    /// The same bot, on this sandbox's engine. `None` if it is not worth copying or the copy fails:
    /// the original plays the same games.
    pub fn copy(&self, program: &Program) -> Option<Program> {
        if !program.is_worth_copying() {
            return None;
        }
        let native = Native::Held(program.prepared.component().serialize().ok()?);
        let (linker, copy) = self.usual.open(&native).ok()?;
        Program::new(linker, &copy).ok()
    }

    fn compile(&self, wasm: &[u8], digest: &str, caps: Caps) -> Result<Native, Error> {
        let Options { cache, fuel, supplier, .. } = &self.options;
        match supplier {
            Some(supply) => supply(digest, *fuel, caps).map(Native::Held),
            None => Native::of(cache, wasm, digest, *fuel, caps),
        }
    }
}
