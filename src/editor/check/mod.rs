//! What the Check tab shows, and the request that tests a program.

pub mod checking;
pub mod test_request;
