//! A maze as text in a dialect, a row at a time.

use std::borrow::Cow;
use std::convert::Infallible;

use crate::format::common::ends::{KnownEnds, infer};
use crate::format::native::format_two;
use crate::format::{Dialect, GridShape, LetterUse, Marking, Role};
use crate::maze::{Aim, Cost, End, Inventory, Item, Maze, Pos};

/// In a smaller maze, making the table of [`texts_of_eight_cells`] takes longer than it saves.
const MIN_CELLS_FOR_TABLE: usize = 4096;

/// Gives `put` one piece of the text after another, with the number of rows before it.
pub fn write_rows<E>(dialect: &Dialect, maze: &Maze, mut put: impl FnMut(&str, u32) -> Result<(), E>) -> Result<(), E> {
    let bom = dialect.encoding.byte_order_mark();
    if dialect.shape == GridShape::FormatTwo {
        put(bom, 0)?;
        return format_two::write_text(maze, dialect.marking, put);
    }
    for piece in [bom, &dialect.before, &dialect.header.text(maze)] {
        put(piece, 0)?;
    }
    let (marks, mut line) = (marks_for(dialect, maze), String::new());
    let eights = if maze.size().cells() > MIN_CELLS_FOR_TABLE { texts_of_eight_cells(dialect) } else { Vec::new() };
    for row in 0..maze.size().rows() {
        line.clear();
        let has_layers = maze.items.row(row).or(maze.costs.row(row)).is_some();
        let is_plain =
            dialect.shape == GridShape::Rows && !has_layers && marks.iter().flatten().all(|mark| mark.row != row);
        let whole_bytes = if is_plain && !eights.is_empty() { maze.size().cols() / 8 } else { 0 };
        let bytes = maze.walls.row(row).iter().flat_map(|word| word.to_le_bytes());
        line.extend(bytes.take(whole_bytes as usize).map(|byte| eights[usize::from(byte)].as_str()));
        for pos in (whole_bytes * 8..maze.size().cols()).map(|col| Pos::new(row, col)) {
            let mark = marks.iter().position(|&mark| mark == Some(pos)).map(|index| dialect.marks[index].as_str());
            let own = (has_layers && mark.is_none())
                .then(|| symbol_for(dialect, maze.items.get(pos), maze.costs.get(pos)))
                .flatten();
            push_cell(dialect, pos, maze.walls.get(pos), mark.or(own.as_deref()), &mut line);
        }
        line.truncate(line.len() - dialect.separator.len());
        if row == maze.size().last().row {
            line.extend([dialect.trailer.text(maze).as_str(), &dialect.after]);
        } else {
            line.push_str(&dialect.between);
        }
        put(&line, row)?;
    }
    Ok(())
}

pub fn to_text(dialect: &Dialect, maze: &Maze) -> String {
    let mut text = String::new();
    let Ok(()) = write_rows::<Infallible>(dialect, maze, |piece, _| {
        text.push_str(piece);
        Ok(())
    });
    text
}

/// How a cell with this item, or else with this cost, is written. Returns `None` for plain floor, or if there is no
/// way.
pub fn symbol_for(dialect: &Dialect, item: Option<Item>, cost: Cost) -> Option<Cow<'_, str>> {
    let role = item.map_or(Role::Cost(cost), Role::from);
    let quoted = |symbol: String| Some([&dialect.quote, &symbol, &dialect.quote].map(String::as_str).concat().into());
    if let Some((_, text)) = dialect.symbol_texts.iter().find(|(known, _)| *known == role) {
        return Some(text.into());
    }
    let is_capital =
        |(role, text): &(Role, String)| matches!(role, Role::Portal(own) if text.contains(own.uppercase()));
    let has_capital_portals = || dialect.symbol_texts.iter().any(is_capital);
    match (role, dialect.letters) {
        (Role::Mark(end), _) if dialect.marking[end as usize] != Marking::Never => {
            Some(dialect.marks[end as usize].as_str().into())
        }
        (Role::Cost(cost), _) if cost != Cost::FLOOR && dialect.has_costs => {
            let fits_in_a_cell = cost.0 < 10 || !dialect.separator.is_empty();
            quoted(cost.0.to_string()).filter(|_| fits_in_a_cell)
        }
        (Role::Portal(letter), Some(LetterUse::Portals)) if has_capital_portals() => quoted(letter.uppercase().into()),
        (Role::Key(letter), Some(LetterUse::Keys)) | (Role::Portal(letter), Some(LetterUse::Portals)) => {
            quoted(letter.lowercase().into())
        }
        (Role::Door(letter), Some(LetterUse::Keys)) => quoted(letter.uppercase().into()),
        _ => None,
    }
}

/// The text of eight cells, for each byte that they can be.
fn texts_of_eight_cells(dialect: &Dialect) -> Vec<String> {
    let cell =
        |byte: u8, bit: u8| [if byte >> bit & 1 == 1 { &dialect.wall } else { &dialect.floor }, &dialect.separator];
    (0..=255).map(|byte| (0..8).flat_map(|bit| cell(byte, bit)).map(String::as_str).collect()).collect()
}

fn push_cell(dialect: &Dialect, pos: Pos, is_wall: bool, mark: Option<&str>, line: &mut String) {
    let GridShape::Thin { post, fill, stretch } = dialect.shape else {
        return line.extend([mark.unwrap_or(if is_wall { &dialect.wall } else { &dialect.floor }), &dialect.separator]);
    };
    let width = if pos.col.is_multiple_of(2) { 1 } else { stretch };
    let drawn = [[post, fill], ['|', fill]][pos.row as usize % 2][pos.col as usize % 2];
    match mark {
        Some(mark) => line.extend([format!("{:^width$}", mark.trim())]),
        None => line.extend(std::iter::repeat_n(if is_wall { drawn } else { ' ' }, width)),
    }
}

/// The cells that get the start's and the goal's mark.
pub fn marks_for(dialect: &Dialect, maze: &Maze) -> KnownEnds {
    let can_mark = |end: End| {
        let is_covered = end == End::Goal && (maze.start == maze.goal || maze.rules.aim != Aim::Goal);
        dialect.marking[end as usize] != Marking::Never && !maze.walls.get(maze.end(end)) && !is_covered
    };
    let marked =
        |wanted: &dyn Fn(End) -> bool| End::BOTH.map(|end| (wanted(end) && can_mark(end)).then(|| maze.end(end)));
    // Where an end has several marks, one in its corner would not be seen.
    if Inventory::of(&maze.items).extra_ends != [0; 2] {
        return marked(&|_| true);
    }
    let by_rule = |end: End| match dialect.marking[end as usize] {
        Marking::Always => maze.size().cells() > 1,
        Marking::OffCorner => maze.end(end) != end.corner(maze.size()),
        Marking::WhenNeeded | Marking::Never => false,
    };
    // Only S and G are read as marks without their partner.
    let stands_alone = |end: End| {
        dialect.marks[end as usize].trim_matches([' ', '"', '\'']).eq_ignore_ascii_case(["S", "G"][end as usize])
    };
    let suffices = |marks: &KnownEnds| {
        let is_readable = marks[0].is_some() == marks[1].is_some() || End::BOTH.into_iter().all(stands_alone);
        let known = End::BOTH.map(|end| marks[end as usize].or(dialect.places(end).then(|| maze.end(end))));
        is_readable && maze.marked_ends().iter().all(|&end| infer(&maze.walls, known).0[end as usize] == maze.end(end))
    };
    let fewest_first =
        [None, Some(End::Start), Some(End::Goal)].map(|extra| marked(&|end| by_rule(end) || Some(end) == extra));
    fewest_first.into_iter().find(suffices).unwrap_or_else(|| marked(&|_| true))
}
