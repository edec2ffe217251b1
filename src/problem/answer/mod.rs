//! The judge's output for a case, and comparing another output with it.

pub mod best_path;
pub mod compare;
pub mod difference;
pub mod distances;
pub mod drawn;
pub mod path_format;
pub mod read;
pub mod right_answer;
pub mod sample;
pub mod solution;
pub mod walk;
