//! Compiles wasm to native code in a child process, since compiling can hang or take gigabytes.
//!
//! The child is this same executable, run with [`ARGUMENT`]. Its `main` must then call [`child`].

use std::io::{self, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{ExitCode, Output};
use std::time::Duration;

use rustix::process::{Resource, Signal, getrlimit};
use serde::{Deserialize, Serialize};
use tournoi_base::{Size, Time, message};
use wasmtime::Engine;

use crate::error::is_the_hosts;
use crate::{Cause, Error, Fault, HostError, cap_and_confine, engine, feed, own_child};

pub const ARGUMENT: &str = "__compile";

const REJECTED: u8 = 3;
const TOO_LARGE: u8 = 4;

/// The most native code that one file may give.
pub(crate) const OUTPUT_CAP: OutputCap =
    OutputCap { base_bytes: 8 << 20, bytes_a_byte: 32, most_bytes: 512 << 20 };

#[derive(Hash)]
pub(crate) struct OutputCap {
    base_bytes: u64,
    /// More, for each byte of the file.
    bytes_a_byte: u64,
    most_bytes: u64,
}

impl OutputCap {
    fn bytes_for(&self, wasm: &[u8]) -> u64 {
        self.most_bytes.min(self.base_bytes + self.bytes_a_byte * wasm.len() as u64)
    }
}

/// What compiling one bot may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Caps {
    pub cpu_seconds: u64,
    pub memory_bytes: u64,
}

pub(crate) fn compile(wasm: &[u8], fuel: bool, caps: Caps) -> Result<Vec<u8>, Error> {
    let output = run_child(wasm, fuel, caps).map_err(HostError::NoCompilerProcess)?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    // Under a tighter limit of the machine's own, running out says nothing about the bot.
    let ours = |resource, cap| getrlimit(resource).current.is_none_or(|limit| limit >= cap);
    let memory_cap_is_ours =
        ours(Resource::Data, caps.memory_bytes) && ours(Resource::As, u64::MAX);
    let simplify = message!("hint-for-costly-compiling");

    if output.status.success() {
        Ok(output.stdout)
    } else if output.status.code() == Some(REJECTED.into()) {
        let reason = message!("wasm-invalid", why = complaint.trim());
        Err(Error::unfit(reason, message!("hint-for-damaged-wasm")))
    } else if output.status.code() == Some(TOO_LARGE.into()) {
        let limit = Size(OUTPUT_CAP.bytes_for(wasm));
        Err(Error::unfit(message!("compiling-gave-too-much", limit = limit), simplify))
    } else if output.status.signal() == Some(Signal::XCPU.as_raw())
        && ours(Resource::Cpu, caps.cpu_seconds)
    {
        let limit = Time(Duration::from_secs(caps.cpu_seconds));
        let reason = message!("compiling-took-too-long", limit = limit);
        let cause = Cause::Unfit { reason, hint: Some(simplify) };
        Err(Error::Bot(Box::new(Fault { reproducible: false, ..Fault::bare(cause) })))
    } else if complaint.contains("memory allocation of") && memory_cap_is_ours {
        let limit = Size(caps.memory_bytes);
        Err(Error::unfit(message!("compiling-took-too-much-memory", limit = limit), simplify))
    } else {
        Err(HostError::Compiler(format!("{} {}", output.status, complaint.trim())).into())
    }
}

fn run_child(wasm: &[u8], fuel: bool, caps: Caps) -> io::Result<Output> {
    // The thread count is fixed so that the memory cap means the same on every machine.
    const THREADS: &str = "4";
    let mut child = own_child(ARGUMENT)?;
    child.args([fuel.into(), caps.cpu_seconds, caps.memory_bytes].map(|number| number.to_string()));
    feed(child.env("RAYON_NUM_THREADS", THREADS), wasm)
}

/// The child's side: wasm on stdin, native code on stdout. `arguments` follow [`ARGUMENT`].
pub fn child(arguments: impl Iterator<Item = String>) -> ExitCode {
    let numbers: Vec<u64> = arguments.filter_map(|argument| argument.parse().ok()).collect();
    let [fuel, cpu_seconds, memory_bytes] = numbers[..] else { return ExitCode::from(2) };
    compile_stdin(fuel == 1, Caps { cpu_seconds, memory_bytes }).unwrap_or_else(|error| {
        eprintln!("{error:#}");
        ExitCode::FAILURE
    })
}

fn compile_stdin(fuel: bool, caps: Caps) -> wasmtime::Result<ExitCode> {
    cap_and_confine(caps.cpu_seconds, caps.memory_bytes)?;
    let mut wasm = Vec::new();
    io::stdin().read_to_end(&mut wasm)?;
    let mut config = engine::config(fuel, engine::STACK_BYTES);
    config.memory_guaranteed_dense_image_size(image_bytes(&wasm));
    match Engine::new(&config)?.precompile_component(&wasm) {
        Ok(native) if native.len() as u64 > OUTPUT_CAP.bytes_for(&wasm) => {
            Ok(ExitCode::from(TOO_LARGE))
        }
        Ok(native) => {
            io::stdout().write_all(&native)?;
            io::stdout().flush()?;
            Ok(ExitCode::SUCCESS)
        }
        Err(error) if is_the_hosts(&error) => Err(error),
        Err(error) => {
            eprintln!("{}", error.root_cause());
            Ok(ExitCode::from(REJECTED))
        }
    }
}

/// How far apart a memory's data may lie and still be stored as one image, gaps included. An image
/// makes an instance quick to start, which matters for an interpreter's snapshot. But two bytes can
/// call for any size of image, so a file's memories share an allowance that follows from its size.
fn image_bytes(wasm: &[u8]) -> u64 {
    let payloads = wasmparser::Parser::new(0).parse_all(wasm).map_while(Result::ok);
    let memories = payloads.map(|payload| match payload {
        wasmparser::Payload::MemorySection(section) => u64::from(section.count()),
        _ => 0,
    });
    let allowance = ((2 << 20) + 8 * wasm.len() as u64).min(64 << 20);
    allowance / memories.sum::<u64>().max(1)
}
