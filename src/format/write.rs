//! A maze as bytes, in a dialect, a row at a time.

use std::borrow::Cow;
use std::convert::Infallible;
use std::io::{self, Write};

use super::dialect::{Dialect, Marking, Shape};
use super::ends::{Known, infer};
use super::picture::write_png;
use super::{LetterUse, Role, format_two};
use crate::maze::{Aim, Cost, End, Inventory, Item, Maze, Pos};
use crate::progress::Progress;

/// In a smaller maze, making the table of [`Dialect::spell_eights`] takes longer than it saves.
const TABLE_WORTHY_CELLS: usize = 4096;

impl Dialect {
    pub fn write(&self, maze: &Maze, out: &mut impl Write, progress: &Progress) -> io::Result<()> {
        if let Shape::Picture { scale } = self.shape {
            return write_png(maze, scale, None, out, progress);
        }
        self.spell_rows(maze, |text, rows_done| {
            progress.report(rows_done as usize, maze.size().rows() as usize)?;
            out.write_all(&self.encoding.encode(text))
        })
    }

    /// Gives `put` one piece of the text after another, with the number of rows before it.
    fn spell_rows<E>(&self, maze: &Maze, mut put: impl FnMut(&str, u32) -> Result<(), E>) -> Result<(), E> {
        let bom = self.encoding.byte_order_mark();
        if self.shape == Shape::FormatTwo {
            put(bom, 0)?;
            return format_two::spell(maze, self.marking, put);
        }
        for piece in [bom, &self.before, &self.header.text(maze)] {
            put(piece, 0)?;
        }
        let (marks, mut line) = (self.marks_for(maze), String::new());
        let eights = if maze.size().cells() > TABLE_WORTHY_CELLS { self.spell_eights() } else { Vec::new() };
        for row in 0..maze.size().rows() {
            line.clear();
            let has_layers = maze.items.row(row).or(maze.costs.row(row)).is_some();
            let is_plain =
                self.shape == Shape::Rows && !has_layers && marks.iter().flatten().all(|mark| mark.row != row);
            let whole_bytes = if is_plain && !eights.is_empty() { maze.size().cols() / 8 } else { 0 };
            let bytes = maze.walls.row(row).iter().flat_map(|word| word.to_le_bytes());
            line.extend(bytes.take(whole_bytes as usize).map(|byte| eights[usize::from(byte)].as_str()));
            for pos in (whole_bytes * 8..maze.size().cols()).map(|col| Pos::new(row, col)) {
                let mark = marks.iter().position(|&mark| mark == Some(pos)).map(|index| self.marks[index].as_str());
                let own = (has_layers && mark.is_none())
                    .then(|| self.symbol_for(maze.items.get(pos), maze.costs.get(pos)))
                    .flatten();
                self.spell(pos, maze.walls.get(pos), mark.or(own.as_deref()), &mut line);
            }
            line.truncate(line.len() - self.separator.len());
            if row == maze.size().last().row {
                line.extend([self.trailer.text(maze).as_str(), &self.after]);
            } else {
                line.push_str(&self.between);
            }
            put(&line, row)?;
        }
        Ok(())
    }

    pub fn to_bytes(&self, maze: &Maze) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(maze, &mut bytes, &Progress::default())?;
        Ok(bytes)
    }

    /// For a dialect that is not a picture. Unlike encoding one, this cannot fail.
    pub fn to_text(&self, maze: &Maze) -> String {
        let mut text = String::new();
        let Ok(()) = self.spell_rows::<Infallible>(maze, |piece, _| {
            text.push_str(piece);
            Ok(())
        });
        text
    }

    /// How a cell with this item, or else with this cost, is written. `None` for plain floor, or if there is no way.
    pub(super) fn symbol_for(&self, item: Option<Item>, cost: Cost) -> Option<Cow<'_, str>> {
        let role = item.map_or(Role::Cost(cost), Role::from);
        let quoted = |symbol: String| Some([&self.quote, &symbol, &self.quote].map(String::as_str).concat().into());
        if let Some((_, spelling)) = self.spellings.iter().find(|(known, _)| *known == role) {
            return Some(spelling.into());
        }
        let has_capital_portals = || {
            self.spellings
                .iter()
                .any(|(role, spelling)| matches!(role, Role::Portal(letter) if spelling.contains(letter.capital())))
        };
        match (role, self.letters) {
            (Role::Mark(end), _) if self.marking[end as usize] != Marking::Never => {
                Some(self.marks[end as usize].as_str().into())
            }
            (Role::Cost(cost), _) if cost != Cost::FLOOR && self.has_costs => {
                let fits_in_a_cell = cost.0 < 10 || !self.separator.is_empty();
                quoted(cost.0.to_string()).filter(|_| fits_in_a_cell)
            }
            (Role::Portal(letter), Some(LetterUse::Portals)) if has_capital_portals() => {
                quoted(letter.capital().into())
            }
            (Role::Key(letter), Some(LetterUse::Keys)) | (Role::Portal(letter), Some(LetterUse::Portals)) => {
                quoted(letter.small().into())
            }
            (Role::Door(letter), Some(LetterUse::Keys)) => quoted(letter.capital().into()),
            _ => None,
        }
    }

    /// The text of eight cells, for each byte that they can be.
    fn spell_eights(&self) -> Vec<String> {
        let cell = |byte: u8, bit: u8| [if byte >> bit & 1 == 1 { &self.wall } else { &self.floor }, &self.separator];
        (0..=255).map(|byte| (0..8).flat_map(|bit| cell(byte, bit)).map(String::as_str).collect()).collect()
    }

    fn spell(&self, pos: Pos, is_wall: bool, mark: Option<&str>, line: &mut String) {
        let Shape::Thin { post, fill, stretch } = self.shape else {
            return line.extend([mark.unwrap_or(if is_wall { &self.wall } else { &self.floor }), &self.separator]);
        };
        let width = if pos.col.is_multiple_of(2) { 1 } else { stretch };
        let drawn = [[post, fill], ['|', fill]][pos.row as usize % 2][pos.col as usize % 2];
        match mark {
            Some(mark) => line.extend([format!("{:^width$}", mark.trim())]),
            None => line.extend(std::iter::repeat_n(if is_wall { drawn } else { ' ' }, width)),
        }
    }

    /// The cells that get the start's and the goal's mark.
    pub(super) fn marks_for(&self, maze: &Maze) -> Known {
        let can_mark = |end: End| {
            let is_covered = end == End::Goal && (maze.start == maze.goal || maze.special.aim != Aim::Goal);
            self.marking[end as usize] != Marking::Never && !maze.walls.get(maze.end(end)) && !is_covered
        };
        let marked =
            |wanted: &dyn Fn(End) -> bool| End::BOTH.map(|end| (wanted(end) && can_mark(end)).then(|| maze.end(end)));
        // Beside further marks, an end in its corner would not be seen.
        if Inventory::of(&maze.items).further_ends != [0; 2] {
            return marked(&|_| true);
        }
        let by_rule = |end: End| match self.marking[end as usize] {
            Marking::Always => maze.size().cells() > 1,
            Marking::OffCorner => maze.end(end) != end.corner(maze.size()),
            Marking::WhenNeeded | Marking::Never => false,
        };
        // Only S and G are read as marks without their partner.
        let stands_alone = |end: End| {
            self.marks[end as usize].trim_matches([' ', '"', '\'']).eq_ignore_ascii_case(["S", "G"][end as usize])
        };
        let suffices = |marks: &Known| {
            let is_readable = marks[0].is_some() == marks[1].is_some() || End::BOTH.into_iter().all(stands_alone);
            let known = End::BOTH.map(|end| marks[end as usize].or(self.places(end).then(|| maze.end(end))));
            is_readable
                && maze.marked_ends().iter().all(|&end| infer(&maze.walls, known).0[end as usize] == maze.end(end))
        };
        let fewest_first =
            [None, Some(End::Start), Some(End::Goal)].map(|extra| marked(&|end| by_rule(end) || Some(end) == extra));
        fewest_first.into_iter().find(suffices).unwrap_or_else(|| marked(&|_| true))
    }
}
