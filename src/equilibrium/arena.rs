//! The memory of a table: one zeroed mapping, which goes back to the system whole.

use std::ops::{Deref, DerefMut};

use bytemuck::{cast_slice, cast_slice_mut};
use memmap2::MmapMut;

use super::census::WHAT_TO_TRIM;
use crate::error::{Result, refuse};
use crate::parallel::Job;
use crate::simd::Block;

/// The bytes that one thread touches at a time: a few large pages.
const STRIDE: usize = 4 << 20;

pub struct Arena(MmapMut);

impl Arena {
    pub fn new(job: &Job, blocks: usize) -> Result<Self> {
        let Ok(mut map) = MmapMut::map_anon(blocks * size_of::<Block>()) else {
            refuse!(Limit, "the system has no memory for this tree. {WHAT_TO_TRIM}");
        };
        // Large pages save most faults and address look-ups. They are only advice.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        // A page that is read before it is written faults twice.
        let touch = |(): &mut (), part: &mut [u8]| {
            part.iter_mut().step_by(4096).for_each(|byte| *byte = 0);
            Ok(())
        };
        job.fold_quietly(map.chunks_mut(STRIDE), || (), touch, |()| ())?;
        Ok(Self(map))
    }
}

impl Deref for Arena {
    type Target = [Block];

    fn deref(&self) -> &[Block] {
        cast_slice(&self.0)
    }
}

impl DerefMut for Arena {
    fn deref_mut(&mut self) -> &mut [Block] {
        cast_slice_mut(&mut self.0)
    }
}
