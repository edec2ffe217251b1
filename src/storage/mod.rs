//! Files: reading within the limit, writing safely, recovery copies, and watching.

mod companion;
mod error;
mod load;
mod numbered;
mod recovery;
mod recovery_copy;
mod safe_write;
mod version_one;
mod watch;

pub use companion::companion;
pub use error::FileError;
pub use load::{Bytes, FileStamp, read_file, read_stream};
pub use numbered::write_numbered;
pub use recovery::{Orphan, RecoverySlot, UnusableCopy, find_orphans};
pub use recovery_copy::{BadCopy, RecoveryCopy};
pub use safe_write::{Sink, write_file, write_into_folder, write_stream};
pub use watch::Watch;
