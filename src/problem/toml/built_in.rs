//! The problems in `assets/problems`, which `build.rs` lists.

use std::sync::{Arc, OnceLock};

use super::parse::parse_problem_unchecked;
use crate::problem::Problem;

/// Each ID with its file, in the order of the IDs.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

/// No built-in file fails to parse, as a test loads each of them with its sample.
pub fn built_in() -> &'static [Arc<Problem>] {
    static ALL: OnceLock<Vec<Arc<Problem>>> = OnceLock::new();
    ALL.get_or_init(|| {
        FILES.iter().filter_map(|(id, text)| parse_problem_unchecked(id, text).ok().map(Arc::new)).collect()
    })
}

pub fn built_in_by_id(id: &str) -> Option<&'static Arc<Problem>> {
    built_in().iter().find(|problem| problem.metadata.id.eq_ignore_ascii_case(id))
}
