//! The three steps put together, for a text file.

use super::census::{Census, Tally};

use super::dialect::{Dialect, Marking};
use super::ends::{self, Placed};
use super::find::{self, Found};
use super::header::Header;
use super::legend::Legend;
use super::source::{SourceText, decode, refuse_binary};
use super::split::{Delimiter, Split, unquoted};
use super::{Contents, Extra, Note, ReadError, ReadFault, ReadOptions, Reading, Role, SymbolUse, polarity};
use crate::maze::{End, Maze, Pos};
use crate::progress::Progress;

const MAX_GOAL_MARKS: usize = 1 << 20;

pub fn read<'a>(bytes: &'a [u8], options: &ReadOptions, progress: &Progress) -> Result<Contents<'a>, ReadError> {
    refuse_binary(bytes)?;
    let (text, encoding) = decode(bytes);
    let (mut mazes, notes) = mazes_in(SourceText::new(&text)?, options, progress)?;
    for reading in &mut mazes {
        reading.dialect.encoding = encoding;
    }
    Ok(Contents { text, mazes, notes })
}

fn mazes_in(
    source: SourceText,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<(Vec<Reading>, Vec<Note>), ReadError> {
    if let Some(reading) = format_one(source, options, progress) {
        return Ok((vec![reading], Vec::new()));
    }
    let (grids, notes) = find::grids(source, options, progress)?;
    let readings = grids.iter().map(|found| interpret(source, found, options, progress));
    Ok((readings.collect::<Result<_, _>>()?, notes))
}

/// Format 1 with both ends on floor is read before any other rule, and with no note.
fn format_one(source: SourceText, options: &ReadOptions, progress: &Progress) -> Option<Reading> {
    let found = find::format_one(source).filter(|_| options.roles.is_empty() && options.size.is_none())?;
    let mut reading = interpret(source, &found, &ReadOptions::default(), progress).ok()?;
    let maze = &mut reading.maze;
    let is_marked = reading.dialect.marking.map(|marking| marking == Marking::Always);
    for end in End::BOTH {
        let is_at_corner = maze.end(end) == end.corner(maze.size());
        if !is_marked[end as usize] {
            maze.set_end(end, end.corner(maze.size()));
        }
        reading.dialect.marking[end as usize] =
            if is_marked[end as usize] && is_at_corner { Marking::Always } else { Marking::OffCorner };
    }
    if maze.end_on_wall().is_some() || !reading.goals.is_empty() || maze.start == maze.goal && maze.size().cells() > 1 {
        return None;
    }
    reading.notes.clear();
    reading.maze =
        ends::place(maze.walls.clone(), [Some(maze.start), Some(maze.goal)], options, &mut Vec::new()).ok()?.maze;
    Some(reading)
}

fn interpret(
    source: SourceText,
    found: &Found,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Reading, ReadError> {
    let census = Census::take(source, found, progress)?;
    let (symbols, mut notes) = Legend::decide(source, &census, options)?;
    let tallies = census.tallies.clone();
    let with = |role| tallies.iter().zip(&symbols).filter(move |(_, used)| used.role == role).map(|(tally, _)| tally);
    let codes = |role| with(role).map(|tally| tally.code).collect::<Vec<_>>();

    let goal_marks: usize = with(Role::Mark(End::Goal)).map(|tally| tally.count).sum();
    let mut goals = Vec::new();
    if goal_marks > MAX_GOAL_MARKS {
        return Err(ReadFault::TooManyGoals { most: MAX_GOAL_MARKS }.into());
    } else if goal_marks > 1 && options.ends[End::Goal as usize].is_none() {
        let marked = census.clone().into_cells_with(&codes(Role::Mark(End::Goal)), progress)?;
        let in_row = |row| marked.runs(row).flatten().map(move |col| Pos::new(row, col));
        goals.extend((0..census.size.rows()).flat_map(in_row));
    }
    let walls = census.into_cells_with(&codes(Role::Wall), progress)?;
    let marked = |end: End| with(Role::Mark(end)).map(|tally| tally.first).min();
    let stated = End::BOTH.map(|end| marked(end).or(found.ends.map(|ends| ends[end as usize])));

    notes.extend(found.notes.iter().cloned());
    let Placed { maze, exits } = ends::place(walls, stated, options, &mut notes)?;
    goals.extend(exits);
    if !options.names_walls() {
        let is_placed = |end: End| options.ends[end as usize].is_some() || found.ends.is_some();
        let placed = End::BOTH.map(|end| is_placed(end).then(|| maze.end(end)));
        notes.splice(0..0, polarity::doubt(&maze, &symbols, placed));
    }
    let dialect = dialect(source, found, &tallies, &symbols, options, &maze);
    Ok(Reading { maze, goals, dialect, symbols, notes })
}

fn dialect(
    source: SourceText,
    found: &Found,
    tallies: &[Tally],
    symbols: &[SymbolUse],
    options: &ReadOptions,
    maze: &Maze,
) -> Dialect {
    let (first_row, last_row) = (found.rows[0], found.rows[found.rows.len() - 1]);
    let with = |role| tallies.iter().zip(symbols).filter(move |(_, used)| used.role == role).map(|(tally, _)| tally);
    let cell_width = match found.split {
        Split::Pairs => 2,
        Split::Packed => 1,
        _ => 0,
    };
    let spelling = |role| with(role).next().map(|tally| format!("{:cell_width$}", found.cell(tally.first)));
    // A symbol that the file lacks is spelt like one that it has, in the same quotes.
    let model = found.cell(tallies[0].first);
    let quote = if unquoted(model) == model { "" } else { &model[..model.ceil_char_boundary(1)] };
    let spelt = |symbol: &str| format!("{:cell_width$}", [quote, symbol, quote].concat());
    let has = |symbol: &str| symbols.iter().any(|used| used.symbol == symbol);
    let has_digits = has("0") || has("1");
    let is_zero_the_wall = options.names_walls() && with(Role::Wall).any(|tally| tally.symbol == "0");
    let [wall, floor] = if found.fixed_legend.is_some() && found.split == Split::Packed {
        ["@", "."]
    } else if is_zero_the_wall {
        ["0", "1"]
    } else if has_digits {
        ["1", "0"]
    } else if found.padded {
        ["#", " "]
    } else {
        ["#", "."]
    };
    let marks = if found.is_code && quote.is_empty() && cell_width == 0 { ["2", "3"] } else { ["S", "G"] };
    let is_marked = End::BOTH.map(|end| with(Role::Mark(end)).next().is_some());
    let unmarked = if found.holds_marks { Marking::WhenNeeded } else { Marking::Never };

    let mut extras = found.extras.clone();
    for role in [Role::Wall, Role::Floor] {
        let symbols: Vec<String> = with(role).skip(1).map(|tally| tally.symbol.clone()).collect();
        if !symbols.is_empty() {
            extras.push(Extra::OtherSymbols { role, symbols });
        }
    }
    for end in End::BOTH.into_iter().filter(|&end| with(Role::Mark(end)).map(|tally| tally.count).sum::<usize>() > 1) {
        extras.push(Extra::OtherMarks(end));
    }
    let gaps = || found.rows.windows(2).map(|rows| source.between(rows[0], rows[1]));
    let has_comment = |gap: &str| ["//", "/*", "#"].iter().any(|sign| gap.contains(sign));
    extras.extend(gaps().any(has_comment).then_some(Extra::CommentsBetweenRows));
    let between = gaps().find(|gap| !has_comment(gap)).map_or_else(|| found.usual_gap(source), String::from);

    let wall_symbol = with(Role::Wall).next().map_or(wall, |tally| &tally.symbol);
    let start = found.header.first().map_or(first_row, |&(_, text)| text);
    Dialect {
        family: found.family(),
        wall_symbol: wall_symbol.into(),
        shape: found.shape,
        header: Header::from_text(source, &found.header, first_row),
        separator: separator(source, found),
        between,
        wall: spelling(Role::Wall).unwrap_or_else(|| spelt(wall)),
        floor: spelling(Role::Floor).unwrap_or_else(|| spelt(floor)),
        marks: End::BOTH.map(|end| spelling(Role::Mark(end)).unwrap_or_else(|| spelt(marks[end as usize]))),
        marking: is_marked.map(|is_marked| if is_marked { Marking::Always } else { unmarked }),
        had_marks: is_marked.contains(&true),
        extras,
        size_in_text: found.size_may_be_in_text.then(|| [maze.size().rows(), maze.size().cols()]),
        given_roles: options.roles.clone(),
        needs_size: options.size.is_some() && found.header.is_empty(),
        alone: found.alone.clone(),
        has_unread_numbers: found.has_unread_numbers,
        span: source.span(source.covering(start, last_row)),
        ..Dialect::default()
    }
}

fn separator(source: SourceText, found: &Found) -> String {
    let usual = match found.split {
        Split::Spaced => " ",
        Split::Delimited(Delimiter::Comma) => ",",
        Split::Delimited(Delimiter::Semicolon) => ";",
        Split::Delimited(Delimiter::Tab) => "\t",
        _ => return String::new(),
    };
    let mut cells = found.split.cells(found.rows[0]);
    let written = cells.next().zip(cells.next()).filter(|_| !found.padded);
    written.map_or(usual, |(first, second)| source.between(first, second)).into()
}
