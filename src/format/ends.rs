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

/// Puts the ends where the user, the file or else convention says.
pub fn place(walls: Grid, stated: Known, options: &ReadOptions, notes: &mut Vec<Note>) -> Result<Maze, ReadError> {
    let (size, notation) = (walls.size(), options.notation);
    let (mut ends, basis) = infer(&walls, stated);
    let mut assumed = Vec::new();
    for (index, end) in End::BOTH.into_iter().enumerate() {
        if let Some(typed) = options.ends[index] {
            ends[index] = notation.pos(typed, size).ok_or(ReadFault::EndOutside { end, typed, notation, size })?;
        } else if stated[index].is_none() {
            assumed.push(end);
        }
    }
    let on_each_other = ends[0] == ends[1] && size.cells() > 1;
    if let Some(basis) = basis.or(on_each_other.then_some(EndBasis::OnOtherEnd)) {
        match assumed[..] {
            [] => {}
            [end] => notes.push(Note::AssumedEnd { end, at: ends[end as usize], basis }),
            _ => notes.push(Note::AssumedEnds { start: ends[0], goal: ends[1], basis }),
        }
    }
    Ok(Maze { walls, start: ends[0], goal: ends[1] })
}
