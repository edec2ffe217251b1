//! Files: reading within the limit, writing safely, recovery copies, and watching.

mod error;
mod file_set;
mod load;
mod numbered;
mod recovery;
mod recovery_copy;
mod safe_write;
mod sibling_file;
mod stored_dialect;
mod version_one;
mod watch;

pub use error::FileError;
pub use file_set::{FileSet, ForeignFiles};
pub use load::{Bytes, FileStamp, read_file, read_stream};
pub use numbered::NumberedMazes;
pub use recovery::{Orphan, RecoverySlot, UnusableCopy, find_orphans};
pub use recovery_copy::{BadCopy, RecoveryCopy};
pub use safe_write::{Sink, write_file, write_stream};
pub use sibling_file::sibling_file;
pub use watch::Watch;
