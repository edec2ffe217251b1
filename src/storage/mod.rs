//! Files: reading within the limit, writing safely, recovery copies, and watching.

mod load;
mod recovery;
mod safe_write;
mod watch;

pub use load::{Bytes, FileStamp, read_file, read_stream};
pub use recovery::{Orphan, RecoveryCopy, RecoverySlot, find_orphans};
pub use safe_write::{Sink, folder_writer, write_file};
pub use watch::Watch;

/// An error of the system without its number, such as `permission denied`.
pub fn cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    match text.split_once(" (os error") {
        Some((cause, _)) => cause[..cause.ceil_char_boundary(1)].to_lowercase() + &cause[cause.ceil_char_boundary(1)..],
        None => text,
    }
}
