//! The directions of a move: the eight neighbours, and the eight leaps of a knight.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Dir {
    Down,
    Left,
    Right,
    Up,
    DownLeft,
    DownRight,
    UpLeft,
    UpRight,
    DownDownLeft,
    DownDownRight,
    DownLeftLeft,
    DownRightRight,
    UpLeftLeft,
    UpRightRight,
    UpUpLeft,
    UpUpRight,
}

impl Dir {
    pub const STRAIGHT: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];
    pub const NEIGHBOURS: [Self; 8] =
        [Self::Down, Self::Left, Self::Right, Self::Up, Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight];
    /// Indexed by `dir as usize`.
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Down, Self::Left, Self::Right, Self::Up, Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight,
        Self::DownDownLeft, Self::DownDownRight, Self::DownLeftLeft, Self::DownRightRight,
        Self::UpLeftLeft, Self::UpRightRight, Self::UpUpLeft, Self::UpUpRight,
    ];

    /// The change in row and in column.
    #[rustfmt::skip]
    #[inline]
    pub fn delta(self) -> (i32, i32) {
        const DELTAS: [(i32, i32); 16] = [
            (1, 0), (0, -1), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, -1), (-1, 1),
            (2, -1), (2, 1), (1, -2), (1, 2), (-1, -2), (-1, 2), (-2, -1), (-2, 1),
        ];
        DELTAS[self as usize]
    }

    pub fn letters(self) -> &'static str {
        const LETTERS: [&str; 16] =
            ["D", "L", "R", "U", "DL", "DR", "UL", "UR", "DDL", "DDR", "DLL", "DRR", "ULL", "URR", "UUL", "UUR"];
        LETTERS[self as usize]
    }

    #[inline]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ if self.is_knight_move() { 7 } else { 3 }]
    }

    /// The direction with rows and columns swapped: down becomes right, and up becomes left.
    pub fn transposed(self) -> Self {
        let (rows, cols) = self.delta();
        Self::ALL.into_iter().find(|dir| dir.delta() == (cols, rows)).unwrap_or(self)
    }

    pub fn is_straight(self) -> bool {
        (self as usize) < 4
    }

    pub fn is_diagonal(self) -> bool {
        (4..8).contains(&(self as usize))
    }

    pub fn is_knight_move(self) -> bool {
        self as usize >= 8
    }
}

/// This text shows only inside serde's own message about a file.
const INVALID_DIR: &str = "expected directions such as D, R or UL; moves may also be 4, 8 or \"knight\"";

/// The letters may be in any order and either case.
impl FromStr for Dir {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        let count =
            |letters: &str, wanted: u8| letters.bytes().filter(|byte| byte.eq_ignore_ascii_case(&wanted)).count();
        let is_it = |dir: &Self| {
            text.len() == dir.letters().len()
                && b"DLRU".iter().all(|&each| count(text, each) == count(dir.letters(), each))
        };
        Self::ALL.into_iter().find(is_it).ok_or(INVALID_DIR)
    }
}

impl TryFrom<String> for Dir {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, &'static str> {
        text.parse()
    }
}

impl From<Dir> for String {
    fn from(dir: Dir) -> Self {
        dir.letters().into()
    }
}

/// Written as `4`, `8`, `knight`, or the directions with spaces or commas between: `D R`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RawDirSet", into = "String")]
pub struct DirSet(u16);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected 4, 8, \"knight\" or directions such as \"D R\"")]
enum RawDirSet {
    Text(String),
    Count(u8),
    List(Vec<String>),
}

impl DirSet {
    pub const FOUR: Self = Self(0xf);
    pub const EIGHT: Self = Self(0xff);
    pub const KNIGHT: Self = Self(0xff00);
    const NAMED: [(&str, Self); 3] = [("4", Self::FOUR), ("8", Self::EIGHT), ("knight", Self::KNIGHT)];

    #[inline]
    pub fn has(self, dir: Dir) -> bool {
        self.0 >> dir as usize & 1 == 1
    }

    pub fn dirs(self) -> impl Iterator<Item = Dir> {
        Dir::ALL.into_iter().filter(move |&dir| self.has(dir))
    }
}

impl FromIterator<Dir> for DirSet {
    fn from_iter<I: IntoIterator<Item = Dir>>(dirs: I) -> Self {
        Self(dirs.into_iter().fold(0, |set, dir| set | 1 << dir as usize))
    }
}

impl FromStr for DirSet {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        if let Some((_, set)) = Self::NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(set);
        }
        let set: Self =
            text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::parse).collect::<Result<_, _>>()?;
        if set.0 == 0 { Err(INVALID_DIR) } else { Ok(set) }
    }
}

impl TryFrom<RawDirSet> for DirSet {
    type Error = &'static str;

    fn try_from(typed: RawDirSet) -> Result<Self, &'static str> {
        match typed {
            RawDirSet::Text(text) => text.parse(),
            RawDirSet::Count(count) => count.to_string().parse(),
            RawDirSet::List(dirs) => dirs.join(" ").parse(),
        }
    }
}

impl From<DirSet> for String {
    fn from(set: DirSet) -> Self {
        let name = DirSet::NAMED.into_iter().find(|(_, named)| *named == set);
        name.map_or_else(|| set.dirs().map(Dir::letters).collect::<Vec<_>>().join(" "), |(name, _)| name.into())
    }
}
