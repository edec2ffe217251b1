//! Where the start and goal are when nothing marks them. Reading and writing share this rule, so they agree.

use crate::format::{EndBasis, Note, ReadError, ReadFault, ReadOptions};
use crate::maze::{Aim, Area, Cells, End, Grid, Inventory, Item, Maze, Pos, Rules};

/// The start and the goal, as far as they are known.
pub type KnownEnds = [Option<Pos>; 2];

/// Returns both ends, and the reason for the place of the unknown ones unless they went to the corners.
pub fn infer(walls: &Grid, known: KnownEnds) -> ([Pos; 2], Option<EndBasis>) {
    let size = walls.size();
    let filled = |guess: [Pos; 2]| [0, 1].map(|index| known[index].unwrap_or(guess[index]));
    let fits = |ends: [Pos; 2]| (0..2).all(|index| known[index].is_some() || !walls.get(ends[index]));
    let corners = filled(End::BOTH.map(|end| end.corner(size)));
    if fits(corners) || size.rows() < 3 || size.cols() < 3 {
        return (corners, None);
    }
    let last = size.last();
    let is_corner = |pos: &Pos| [0, last.row].contains(&pos.row) && [0, last.col].contains(&pos.col);
    let is_gap = |pos: &Pos| !walls.get(*pos) && !known.contains(&Some(*pos));
    let gaps: Vec<Pos> = size.area().border().filter(is_gap).take(3).collect();
    let unknown = known.iter().filter(|end| end.is_none()).count();
    if gaps.len() == unknown && !gaps.iter().any(is_corner) {
        return (filled([gaps[0], gaps[unknown - 1]]), Some(EndBasis::GapInOuterWall));
    }
    if !gaps.is_empty() {
        return (corners, None);
    }
    let inside = filled([Pos::new(1, 1), last.moved(-1, -1)]);
    let inside_thick_wall = || {
        let floor = trim_edges(size.area(), |line| line.cells().all(|pos| walls.get(pos)));
        Some(filled([floor.first, floor.last])).filter(|&ends| fits(ends) && ends[0] != ends[1])
    };
    ((!fits(inside)).then(inside_thick_wall).flatten().unwrap_or(inside), Some(EndBasis::InsideOuterWall))
}

/// What is left of an area when outer rows and columns are taken off for as long as they are `is_outside`.
pub fn trim_edges(mut area: Area, is_outside: impl Fn(Area) -> bool) -> Area {
    loop {
        let Area { first, last } = area;
        area.first.row += u32::from(first.row < last.row && is_outside(area.row(first.row)));
        area.last.row -= u32::from(area.first.row < last.row && is_outside(area.row(last.row)));
        area.first.col += u32::from(first.col < last.col && is_outside(area.col(first.col)));
        area.last.col -= u32::from(area.first.col < last.col && is_outside(area.col(last.col)));
        if area == (Area { first, last }) {
            return area;
        }
    }
}

/// Puts the ends where the user, the file or else convention says. `stated` are the file's first ends, and its further
/// ones are among the items. `rules` are the file's own rules.
pub fn place(
    cells: Cells,
    rules: Rules,
    stated: KnownEnds,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Maze, ReadError> {
    let (size, notation) = (cells.size(), options.notation);
    let pos = |end, typed| notation.pos(typed, size).ok_or(ReadFault::EndOutside { end, typed, notation, size });
    let mut maze = Maze { rules: options.rules.over(rules), ..Maze::corner_to_corner(cells) };
    if options.ends[End::Goal as usize].is_some() {
        maze.rules.aim = Aim::Goal;
    }
    let mut given = stated;
    let mut further = Vec::new();
    for end in End::BOTH {
        if let Some(typed) = options.ends[end as usize] {
            further.extend(stated[end as usize].filter(|_| options.names_mark(end)).map(|mark| (end, mark)));
            given[end as usize] = Some(pos(end, typed)?);
        }
        if options.ignores_marks(end) || !maze.marked_ends().contains(&end) {
            maze.remove_extra_ends(end);
        }
    }
    for &(end, typed) in &options.further_ends {
        further.push((end, pos(end, typed)?));
    }
    place_first_ends(&mut maze, stated, given, notes);
    for &end in maze.marked_ends() {
        if matches!(maze.items.get(maze.end(end)), Some(Item::End(_))) {
            maze.items.set(maze.end(end), None);
        }
    }
    for (end, at) in further {
        if maze.is_end(end, at) || !maze.marked_ends().contains(&end) {
            continue;
        }
        if maze.walls.get(at) || maze.items.get(at).is_some() {
            return Err(ReadFault::EndNotOnFloor { end, at }.into());
        }
        maze.items.set(at, Some(Item::End(end)));
    }
    let lacks_keys = maze.rules.aim == Aim::LastKey && Inventory::of(&maze.items).keys.is_empty();
    notes.extend(lacks_keys.then_some(Note::NoKeys));
    Ok(maze)
}

fn place_first_ends(maze: &mut Maze, stated: KnownEnds, mut given: KnownEnds, notes: &mut Vec<Note>) {
    let (inferred, mut basis) = infer(&maze.walls, stated);
    if maze.rules.aim != Aim::Goal {
        given[1] = Some(maze.size().last());
    }
    let [start, mut goal] = [0, 1].map(|index| given[index].unwrap_or(inferred[index]));
    let exits = if given[0].is_some() && given[1].is_none() { exits_from(&maze.walls, start) } else { Vec::new() };
    match exits[..] {
        [] => {}
        [only] => (goal, basis) = (only, Some(EndBasis::GapInOuterWall)),
        _ => {
            (maze.start, maze.rules.aim) = (start, Aim::Border);
            return notes.push(Note::AnyExit { exits: exits.len() });
        }
    }
    (maze.start, maze.goal) = (start, goal);
    let on_each_other = start == goal && maze.size().cells() > 1 && maze.rules.aim == Aim::Goal;
    if let Some(basis) = basis.or(on_each_other.then_some(EndBasis::OnOtherEnd)) {
        notes.extend(match given {
            [None, None] => Some(Note::AssumedEnds { start, goal, basis }),
            [None, _] => Some(Note::AssumedEnd { end: End::Start, at: start, basis }),
            [_, None] => Some(Note::AssumedEnd { end: End::Goal, at: goal, basis }),
            _ => None,
        });
    }
}

/// The gaps in an outer wall that a start on floor may head for. There are none if the goal can have its corner.
fn exits_from(walls: &Grid, start: Pos) -> Vec<Pos> {
    if walls.get(start) || !is_enclosed(walls) {
        return Vec::new();
    }
    let corner = walls.size().last();
    let is_walled_in = walls.get(corner.moved(-1, 0)) && walls.get(corner.moved(0, -1));
    if !walls.get(corner) && !is_walled_in {
        return Vec::new();
    }
    gaps(walls).filter(|&pos| pos != start).collect()
}

pub fn gaps(walls: &Grid) -> impl Iterator<Item = Pos> {
    walls.size().area().border().filter(|&pos| !walls.get(pos))
}

/// Whether the border is an outer wall, which may have gaps.
pub fn is_enclosed(walls: &Grid) -> bool {
    let size = walls.size();
    let border = size.area().border().count();
    size.rows().min(size.cols()) >= 3 && is_mostly_wall(border - gaps(walls).count(), border)
}

/// An edge that is two thirds wall is an outer wall. An open field has fewer along its edge, and a wall with doors has
/// more.
pub fn is_mostly_wall(walls: usize, cells: usize) -> bool {
    walls * 3 >= cells * 2
}
