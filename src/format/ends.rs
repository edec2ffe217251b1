//! Where the start and goal are when nothing marks them. Reading and writing share this, so they agree.

use super::{EndBasis, Note, ReadError, ReadFault, ReadOptions};
use crate::maze::{Area, End, Grid, Maze, Pos};

/// The start and the goal, as far as they are known.
pub type Known = [Option<Pos>; 2];

/// Both ends, and what placed the unknown ones if it was not the corners.
pub fn infer(walls: &Grid, known: Known) -> ([Pos; 2], Option<EndBasis>) {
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
    let inside = Area::between(Pos::new(1, 1), last.moved(-1, -1));
    if gaps.is_empty() {
        (filled([inside.first, inside.last]), Some(EndBasis::InsideOuterWall))
    } else {
        (corners, None)
    }
}

/// A maze with its ends, and the other cells that its goal could as well be.
pub struct Placed {
    pub maze: Maze,
    /// Every gap in the outer wall, if there are several and the goal is to be the nearest.
    pub exits: Vec<Pos>,
}

/// Puts the ends where the user, the file or else convention says.
pub fn place(walls: Grid, stated: Known, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Placed, ReadError> {
    let (size, notation) = (walls.size(), options.notation);
    let mut given = stated;
    for end in End::BOTH {
        if let Some(typed) = options.ends[end as usize] {
            let outside = ReadFault::EndOutside { end, typed, notation, size };
            given[end as usize] = Some(notation.pos(typed, size).ok_or(outside)?);
        }
    }
    let (inferred, mut basis) = infer(&walls, stated);
    let [start, mut goal] = [0, 1].map(|index| given[index].unwrap_or(inferred[index]));
    let mut exits = if given[0].is_some() && given[1].is_none() { exits_from(&walls, start) } else { Vec::new() };
    if let Some(&first) = exits.first() {
        (goal, basis) = (first, Some(EndBasis::GapInOuterWall));
    }
    if exits.len() == 1 {
        exits.clear();
    }
    let on_each_other = start == goal && size.cells() > 1;
    if let Some(basis) = basis.or(on_each_other.then_some(EndBasis::OnOtherEnd)) {
        notes.extend(match given {
            [None, None] => Some(Note::AssumedEnds { start, goal, basis }),
            [None, _] => Some(Note::AssumedEnd { end: End::Start, at: start, basis }),
            // Which of several exits it is, is noted when the nearest is known.
            [_, None] if exits.is_empty() => Some(Note::AssumedEnd { end: End::Goal, at: goal, basis }),
            _ => None,
        });
    }
    Ok(Placed { maze: Maze::new(walls, start, goal), exits })
}

/// The gaps in an outer wall that a start on floor may head for. None if the goal can have its corner.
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

/// Whether the border is a wall, for all its gaps.
pub fn is_enclosed(walls: &Grid) -> bool {
    let size = walls.size();
    let border = size.area().border().count();
    size.rows().min(size.cols()) >= 3 && is_mostly_wall(border - gaps(walls).count(), border)
}

/// Two thirds make an outer wall. An open field has fewer along its edge, and a wall with doors has more.
pub fn is_mostly_wall(walls: usize, cells: usize) -> bool {
    walls * 3 >= cells * 2
}
