//! One limit over all of a component's memories and tables.

use wasmtime::ResourceLimiter;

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
}

impl MemoryMeter {
    pub(crate) fn new(limit: u64) -> Self {
        Self { limit, held: 0, refused: None }
    }

    fn grant(&mut self, extra_bytes: usize, within_own_maximum: bool) -> bool {
        let wanted = self.held.saturating_add(extra_bytes as u64);
        let granted = wanted <= self.limit && within_own_maximum;
        if granted {
            self.held = wanted;
        } else if wanted > self.limit {
            self.refused = Some(wanted);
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
        Ok(self.grant(desired - current, maximum.is_none_or(|maximum| desired <= maximum)))
    }

    fn memory_grow_failed(&mut self, error: wasmtime::Error) -> wasmtime::Result<()> {
        // The machine could not supply memory that the bot had a right to.
        if crate::diagnosis::is_the_hosts(&error) {
            return Err(error);
        }
        // Past the 4 GiB that wasm can address, where wasmtime does not ask first.
        self.refused = Some(self.held + (1 << 32));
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
