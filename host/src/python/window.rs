//! Lets the host read a running interpreter's memory, which wasmtime hides for components.

use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicPtr, Ordering};

use wasmtime::component::__internal::{
    CanonicalAbiInfo, InstanceType, InterfaceType, LowerContext,
};
use wasmtime::component::{ComponentType, Lower};

use crate::memory::MemoryMeter;

/// Where the memory of one store begins. It belongs to that store's state.
#[derive(Default)]
pub(super) struct Window(AtomicPtr<u8>);

/// An ordinary `list<u8>` argument. Passing it opens the window on the memory that receives it.
pub(super) struct Opening<'a>(pub(super) &'a [u8], pub(super) &'a Window);

impl Window {
    /// `meter` is the same store's. The result is empty until the window is open.
    pub(super) fn bytes<'a>(&self, meter: &'a MemoryMeter) -> &'a [u8] {
        let start = self.0.load(Ordering::Relaxed);
        match meter.length_of_only_memory() {
            // SAFETY: the store has one memory, of this length. It never moves, since the engine
            // reserves all 4 GiB for it. While the store's meter is borrowed, the store is alive,
            // and none of its code runs.
            Some(length) if !start.is_null() => unsafe {
                std::slice::from_raw_parts(start, length)
            },
            _ => &[],
        }
    }
}

// SAFETY: every item is that of `[u8]`.
unsafe impl ComponentType for Opening<'_> {
    type Lower = <[u8] as ComponentType>::Lower;

    const ABI: CanonicalAbiInfo = <[u8]>::ABI;

    fn typecheck(kind: &InterfaceType, types: &InstanceType<'_>) -> wasmtime::Result<()> {
        <[u8]>::typecheck(kind, types)
    }
}

// SAFETY: `[u8]` does all the writing.
unsafe impl Lower for Opening<'_> {
    fn linear_lower_to_flat<T>(
        &self,
        context: &mut LowerContext<'_, T>,
        kind: InterfaceType,
        destination: &mut MaybeUninit<Self::Lower>,
    ) -> wasmtime::Result<()> {
        self.1.0.store(context.as_slice_mut().as_mut_ptr(), Ordering::Relaxed);
        self.0.linear_lower_to_flat(context, kind, destination)
    }

    fn linear_lower_to_memory<T>(
        &self,
        context: &mut LowerContext<'_, T>,
        kind: InterfaceType,
        offset: usize,
    ) -> wasmtime::Result<()> {
        self.0.linear_lower_to_memory(context, kind, offset)
    }
}
