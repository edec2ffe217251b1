//! Why a picture is refused, and what would work instead.

use super::maze::square_of;
use super::{Audience, Describe, join_with_commas, tr};
use crate::render::MissingCharacters;
use crate::render::picture::PictureError;

impl Describe for PictureError {
    fn describe(&self, to: Audience) -> String {
        match *self {
            Self::CannotSearch(error) => tr!("cannot-search", cause = error.describe(to)),
            Self::CannotAnimate(error) => error.describe(to),
            Self::TooLargeForVectors { size, max_cells: max } => {
                tr!("picture-too-large-for-vectors", size = size, most = max, square = square_of(max))
            }
            Self::TooLargeToAnimate { size, max_cells: max } => {
                tr!("picture-too-large-to-animate", size = size, most = max, square = square_of(max))
            }
            Self::TooLargeForDistances { size, max_cells: max } => {
                tr!("picture-too-large-for-distances", size = size, most = max, square = square_of(max))
            }
            Self::NoCellFits { width, height } => tr!("picture-no-cell-fits", width = width, height = height),
            Self::CellTooSmall { cell, min_cell: min } => tr!("picture-cell-too-small", cell = cell, least = min),
            Self::TooManyPixels { width, height, fitting_cell: cell } if to.is_command_line => {
                tr!(
                    "picture-too-many-pixels-flag",
                    width = width,
                    height = height,
                    cell = cell,
                    typed = cell.to_string()
                )
            }
            Self::TooManyPixels { width, height, fitting_cell: cell } => {
                tr!("picture-too-many-pixels", width = width, height = height, cell = cell)
            }
        }
    }
}

impl Describe for MissingCharacters {
    fn describe(&self, _: Audience) -> String {
        const MAX_NAMED: usize = 4;
        // The characters are named by code point, as they could not be shown here either.
        let numbers: Vec<String> = self.0.chars().take(MAX_NAMED).map(|c| format!("U+{:04X}", u32::from(c))).collect();
        tr!("picture-missing-characters", count = self.0.chars().count(), first = join_with_commas(&numbers))
    }
}
