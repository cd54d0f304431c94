//! One limit over all of a component's memories and tables.

use wasmtime::ResourceLimiter;

use crate::error::is_the_hosts;

/// The pool's size for a table. Enforced here too, so that pooling never changes a verdict.
pub(crate) const MAX_TABLE_ELEMENTS: usize = 100_000;
const TABLE_ELEMENT_BYTES: usize = 8;
/// Each memory reserves gigabytes of addresses, however small it is.
const MAX_MEMORIES: usize = 32;

pub(crate) struct MemoryMeter {
    pub(crate) limit: u64,
    /// Wasm never gives memory back, so this is the peak too.
    pub(crate) held: u64,
    /// The total that the bot last asked for in vain. The bot itself only reports a trap.
    pub(crate) refused: Option<u64>,
    /// Set at each refusal, until the hook has noted where the bot is.
    pub(crate) has_just_refused: bool,
    memory_count: usize,
    /// The length of the memory that grew last: before that, and after.
    lengths: [usize; 2],
}

impl MemoryMeter {
    pub(crate) fn new(limit: u64) -> Self {
        Self {
            limit,
            held: 0,
            refused: None,
            has_just_refused: false,
            memory_count: 0,
            lengths: [0; 2],
        }
    }

    pub(crate) fn length_of_only_memory(&self) -> Option<usize> {
        (self.memory_count == 1).then_some(self.lengths[1])
    }

    fn refuse(&mut self, wanted: u64) {
        self.refused = Some(wanted);
        self.has_just_refused = true;
    }

    fn grant(&mut self, extra_bytes: usize, within_own_maximum: bool) -> bool {
        let wanted = self.held.saturating_add(extra_bytes as u64);
        let granted = wanted <= self.limit && within_own_maximum;
        if granted {
            self.held = wanted;
        } else if wanted > self.limit {
            self.refuse(wanted);
        }
        granted
    }
}

impl ResourceLimiter for MemoryMeter {
    fn memory_growing(
        &mut self,
        current: usize,
        desired: usize,
        maximum: Option<usize>,
    ) -> wasmtime::Result<bool> {
        let granted =
            self.grant(desired - current, maximum.is_none_or(|maximum| desired <= maximum));
        self.memory_count += usize::from(current == 0);
        self.lengths = [current, if granted { desired } else { current }];
        Ok(granted)
    }

    fn memory_grow_failed(&mut self, error: wasmtime::Error) -> wasmtime::Result<()> {
        self.lengths[1] = self.lengths[0];
        // The machine could not supply memory that the bot had a right to.
        if is_the_hosts(&error) {
            return Err(error);
        }
        // Past the 4 GiB that wasm can address, where wasmtime does not ask first.
        self.refuse(self.held + (1 << 32));
        Ok(())
    }

    fn table_growing(
        &mut self,
        current: usize,
        desired: usize,
        maximum: Option<usize>,
    ) -> wasmtime::Result<bool> {
        let maximum = maximum.unwrap_or(usize::MAX).min(MAX_TABLE_ELEMENTS);
        Ok(self.grant((desired - current).saturating_mul(TABLE_ELEMENT_BYTES), desired <= maximum))
    }

    fn memories(&self) -> usize {
        MAX_MEMORIES
    }
}
