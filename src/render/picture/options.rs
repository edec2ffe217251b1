//! What an exported picture is to show.

use std::path::Path;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::named::Named;
use crate::render::Point;
use crate::search::step::Algorithm;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PictureKind {
    #[default]
    Png,
    Svg,
    Pdf,
    Gif,
}

impl PictureKind {
    pub(super) fn is_vector(self) -> bool {
        matches!(self, Self::Svg | Self::Pdf)
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.iter().copied().find(|kind| extension.eq_ignore_ascii_case(kind.name()))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// The size of an upright page, in points.
    pub(super) fn extent(self) -> Point {
        match self {
            Self::A4 => Point::new(595.28, 841.89),
            Self::Letter => Point::new(612.0, 792.0),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a check box of its own")]
pub struct PictureOptions {
    pub kind: PictureKind,
    pub path: bool,
    pub labels: bool,
    pub rulers: bool,
    pub grid_lines: bool,
    pub distances: bool,
    /// Whether the picture is in black and white.
    pub print: bool,
    pub paper: Paper,
    /// A PDF has the puzzle on one page and the answer on the next.
    pub answer_page: bool,
    /// The search that a GIF shows.
    pub algorithm: Algorithm,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// The side of a cell in pixels. With `None`, it is chosen to suit the maze.
    #[serde(skip)]
    pub cell: Option<u32>,
}

impl Default for PictureOptions {
    fn default() -> Self {
        Self {
            kind: PictureKind::Png,
            path: true,
            labels: true,
            rulers: true,
            grid_lines: true,
            distances: false,
            print: false,
            paper: Paper::A4,
            answer_page: false,
            algorithm: Algorithm::Bfs,
            title: String::new(),
            cell: None,
        }
    }
}
