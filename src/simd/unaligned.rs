//! Moving a register to and from memory of any alignment.

use bytemuck::{Pod, must_cast_slice, must_cast_slice_mut, pod_read_unaligned};

/// The vector at the start of `values`.
#[inline(always)]
pub fn read<V: Pod, T: Pod>(values: &[T]) -> V {
    pod_read_unaligned(&must_cast_slice(values)[..size_of::<V>()])
}

/// Writes a vector at the start of `values`.
#[inline(always)]
pub fn write<V: Pod, T: Pod>(vector: V, values: &mut [T]) {
    must_cast_slice_mut::<T, u8>(values)[..size_of::<V>()]
        .copy_from_slice(must_cast_slice(&[vector]));
}
