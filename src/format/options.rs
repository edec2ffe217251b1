//! What the user says about a file.

use super::Role;
use crate::maze::{End, Notation, Size};

/// What the user says about a file, which overrides what the reader would assume.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// Once one symbol is named as a wall, those not named are floor or marks.
    pub roles: Vec<(String, Role)>,
    /// The start and the goal as they were typed.
    pub ends: [Option<[i64; 2]>; 2],
    pub size: Option<Size>,
    pub notation: Notation,
}

impl ReadOptions {
    /// With nothing said about the file. The notation stays, as it is only how cells are named.
    pub fn untouched(&self) -> Self {
        Self { notation: self.notation, ..Self::default() }
    }

    /// Ends that were typed keep the notation that they were typed in.
    pub fn follow_notation(&mut self, notation: Notation) {
        if self.ends == [None; 2] {
            self.notation = notation;
        }
    }

    /// The first role that is given for a symbol counts.
    pub fn make_zero_the_wall(&mut self) {
        self.roles.insert(0, ("0".into(), Role::Wall));
    }

    pub(super) fn names_walls(&self) -> bool {
        self.roles.iter().any(|(_, role)| *role == Role::Wall)
    }

    pub(super) fn places(&self, end: End) -> bool {
        self.ends[end as usize].is_some() || self.roles.iter().any(|(_, role)| *role == Role::Mark(end))
    }
}
