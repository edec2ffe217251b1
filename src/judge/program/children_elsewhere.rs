//! On other systems a process group or a job object is all that holds a program's children.

pub const CAN_MEASURE_MEMORY: bool = false;

pub struct Family;

impl Family {
    pub fn start<T, E>(spawn: impl FnOnce() -> Result<(T, u32), E>) -> Result<(T, Self), E> {
        spawn().map(|(child, _)| (child, Self))
    }

    #[expect(clippy::unused_self, reason = "it has the same methods as on Linux")]
    pub fn resident_bytes(&self) -> u64 {
        0
    }
}

/// Each run ends its own group when it is cancelled.
pub fn end_all_programs() {}
