//! Large blocks of zeroed memory. They ask for huge pages, because faulting in small pages one at a time takes longer
//! than solving a large maze.

use std::io;
use std::ops::{Deref, DerefMut};

const HUGE_PAGE: usize = 1 << 21;

pub struct ZeroedBuffer {
    map: memmap2::MmapMut,
    length: usize,
}

impl ZeroedBuffer {
    pub fn zeroed(length: usize) -> io::Result<Self> {
        // Linux lines a mapping up with its huge pages only if it is a whole number of them.
        let map =
            memmap2::MmapMut::map_anon(if length > HUGE_PAGE { length.next_multiple_of(HUGE_PAGE) } else { length })?;
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self { map, length })
    }
}

impl Deref for ZeroedBuffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.map[..self.length]
    }
}

impl DerefMut for ZeroedBuffer {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.map[..self.length]
    }
}
