//! The layouts that can be asked for by name.

use std::path::Path;
use strum::{IntoStaticStr, VariantArray};

use super::dialect::{Dialect, GridShape, Marking};
use super::family::LayoutFamily;
use super::header::{Header, HeaderField};
use crate::maze::Maze;

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Layout {
    Spaced,
    Packed,
    Chars,
    Csv,
    Json,
    C,
    Movingai,
    Png,
    Maze,
}

impl Layout {
    pub fn family(self) -> LayoutFamily {
        match self {
            Self::Spaced => LayoutFamily::Spaced,
            Self::Packed => LayoutFamily::Packed,
            Self::Chars => LayoutFamily::Characters,
            Self::Csv => LayoutFamily::Csv,
            Self::Json => LayoutFamily::Json,
            Self::C => LayoutFamily::CArray,
            Self::Movingai => LayoutFamily::MovingAi,
            Self::Png => LayoutFamily::Picture,
            Self::Maze => LayoutFamily::FormatTwo,
        }
    }

    pub fn extension(self) -> &'static str {
        ["txt", "txt", "txt", "csv", "json", "c", "map", "png", "maze"][self as usize]
    }

    /// The layout that a file's name asks for; `.txt` asks for none.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let named = [Self::Csv, Self::Json, Self::C, Self::Movingai, Self::Png, Self::Maze];
        named.into_iter().find(|layout| extension.eq_ignore_ascii_case(layout.extension()))
    }

    /// The file's extension, if that promises a kind of file which is not text.
    pub fn binary_extension(path: &Path) -> Option<&'static str> {
        const BINARY: [&str; 21] = [
            "bmp", "doc", "docx", "gif", "jpeg", "jpg", "ods", "odt", "pbm", "pdf", "pgm", "png", "pnm", "ppm", "qoi",
            "svg", "tif", "tiff", "webp", "xls", "xlsx",
        ];
        let extension = path.extension()?;
        BINARY.into_iter().find(|known| extension.eq_ignore_ascii_case(known))
    }

    /// The plainest layout that holds all of a maze.
    pub fn plainest_for(maze: &Maze) -> Self {
        if maze.is_plain() && maze.rules.are_default() { Self::Spaced } else { Self::Maze }
    }

    pub fn takes_header(self) -> bool {
        matches!(self, Self::Spaced | Self::Packed | Self::Chars | Self::Csv)
    }

    /// `header` adds a first line of `rows cols` where [`Self::takes_header`].
    pub fn dialect(self, header: bool) -> Dialect {
        let size = |between: &str, after: &str| {
            Header(vec![(HeaderField::Rows, between.into()), (HeaderField::Cols, after.into())])
        };
        let rows = |before: &str, separator: &str, between: &str, after: &str| Dialect {
            before: before.into(),
            separator: separator.into(),
            between: between.into(),
            after: after.into(),
            ..Dialect::default()
        };
        let packed =
            |before, wall: &str| Dialect { wall: wall.into(), floor: ".".into(), ..rows(before, "", "\n", "\n") };
        let numeric = |dialect| Dialect { marks: ["2".into(), "3".into()], ..dialect };
        let mut dialect = match self {
            Self::Spaced => Dialect::default(),
            Self::Packed => rows("", "", "\n", "\n"),
            Self::Chars => Dialect { marking: [Marking::Always; 2], ..packed("", "#") },
            Self::Csv => rows("", ",", "\n", "\n"),
            Self::Json => numeric(rows("[\n  [", ",", "],\n  [", "]\n]\n")),
            Self::C => Dialect {
                header: size("][", "] = {\n    {"),
                ..numeric(rows("int maze[", ", ", "},\n    {", "},\n};\n"))
            },
            Self::Movingai => Dialect {
                header: size("\nwidth ", "\nmap\n"),
                marking: [Marking::Never; 2],
                ..packed("type octile\nheight ", "@")
            },
            Self::Png => Dialect { shape: GridShape::Picture { scale: 1 }, ..Dialect::default() },
            Self::Maze => Dialect::format_two(),
        };
        if header && self.takes_header() {
            dialect.header = size(" ", "\n");
        }
        // Whoever names a layout has not got a program that reads digits only.
        Dialect { family: self.family(), wall_symbol: dialect.wall.clone(), had_marks: true, ..dialect }
    }
}
