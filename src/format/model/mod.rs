//! The values that go into reading and writing, and come out of them.

pub mod colour;
pub mod dialect;
pub mod doubt;
pub mod encoding;
pub mod error;
pub mod family;
pub mod header;
pub mod layout;
pub mod loss;
pub mod note;
pub mod options;
pub mod original;
pub mod reading;
pub mod remedy;
pub mod symbol;
pub mod tracing;
