//! The wasmtime settings that verdicts depend on.

use std::num::NonZeroUsize;

use wasmtime::{
    Config, Enabled, Engine, InstanceAllocationStrategy, OperatorCost, PoolingAllocationConfig,
    WasmBacktraceDetails, WasmFeatures,
};

use crate::memory::MAX_TABLE_ELEMENTS;

/// Stored with each tournament. Change it with wasmtime's version or any cost below.
pub const ENGINE: &str = "wasmtime 48.0.11, fuel costs 1";

/// What any call to the host costs, on top of the data that it moves.
pub(crate) const HOST_CALL_FUEL: u64 = 2_000;
pub(crate) const FUEL_PER_BYTE_MOVED: u64 = 4;

/// A bot gets its fuel in slices, and meets the real-time guard between them. That is a tenth
/// faster than epochs, which add a second check to every loop and call.
pub(crate) const FUEL_SLICE: u64 = 10_000_000;

/// A profiler looks at the bot between slices, about 50,000 times in a second on its clock.
pub(crate) const PROFILED_FUEL_SLICE: u64 = 1_000_000;

/// A bot runs on a stack of its own.
pub const STACK_BYTES: usize = 8 << 20;
/// A call through a C function of CPython's takes about 2 KiB, four times what it does natively.
pub(crate) const PYTHON_STACK_BYTES: usize = 32 << 20;
/// Room for host calls under a bot's deepest recursion.
const HOST_STACK_BYTES: usize = 4 << 20;

pub(crate) const MAX_FRAMES: usize = 100;

/// Listed, so that a new wasmtime default cannot change which bots are valid.
const FEATURES: WasmFeatures = WasmFeatures::WASM2
    .difference(WasmFeatures::GC_TYPES)
    .union(WasmFeatures::COMPONENT_MODEL)
    .union(WasmFeatures::EXTENDED_CONST)
    .union(WasmFeatures::MULTI_MEMORY)
    .union(WasmFeatures::RELAXED_SIMD)
    .union(WasmFeatures::TAIL_CALL);

/// Jumps, calls and divisions take longer than the additions that cost 1.
fn operator_costs() -> OperatorCost {
    let mut cost = OperatorCost::new();
    (cost.Br, cost.BrIf, cost.BrTable) = (20, 12, 16);
    (cost.Call, cost.CallIndirect) = (24, 96);
    (cost.ReturnCall, cost.ReturnCallIndirect) = (24, 96);
    (cost.I32DivS, cost.I32DivU, cost.I32RemS, cost.I32RemU) = (16, 16, 16, 16);
    (cost.I64DivS, cost.I64DivU, cost.I64RemS, cost.I64RemU) = (16, 16, 16, 16);
    (cost.MemoryGrow, cost.TableGrow) = (u8::MAX, u8::MAX);
    cost.variable.memory_grow_per_page = u8::MAX;
    cost
}

/// Native code does not depend on `stack_bytes`.
pub(crate) fn config(fuel: bool, stack_bytes: usize) -> Config {
    let mut config = Config::new();
    config
        .wasm_features(WasmFeatures::all(), false)
        .wasm_features(FEATURES, true)
        .consume_fuel(fuel)
        .operator_cost(operator_costs())
        .epoch_interruption(!fuel)
        .cranelift_nan_canonicalization(true)
        .relaxed_simd_deterministic(true)
        .max_wasm_stack(stack_bytes)
        .async_stack_size(stack_bytes + HOST_STACK_BYTES)
        .concurrency_support(false)
        // So that a memory never moves, which `python/window.rs` relies on.
        .memory_reservation(1 << 32)
        .wasm_backtrace_details(WasmBacktraceDetails::Enable)
        .wasm_backtrace_max_frames(NonZeroUsize::new(MAX_FRAMES));
    config
}

/// An engine that reuses memory for up to `instances` live bots of the usual shape.
pub(crate) fn pooled(mut config: Config, instances: u32) -> wasmtime::Result<Engine> {
    const TABLES: u32 = 6;
    const CORE_INSTANCES: u32 = 64;
    let mut pool = PoolingAllocationConfig::new();
    pool.total_component_instances(instances)
        .max_memories_per_component(1)
        .total_memories(instances)
        .max_tables_per_component(TABLES)
        .total_tables(TABLES * instances)
        .table_elements(MAX_TABLE_ELEMENTS)
        .max_core_instances_per_component(CORE_INSTANCES)
        .total_core_instances(CORE_INSTANCES * instances)
        .total_stacks(instances)
        .linear_memory_keep_resident(2 << 20)
        .table_keep_resident(64 << 10)
        .pagemap_scan(Enabled::Auto);
    Engine::new(config.allocation_strategy(InstanceAllocationStrategy::Pooling(pool)))
}
