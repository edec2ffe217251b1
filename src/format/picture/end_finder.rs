//! Where a picture's ends are: as the user says, on its marks, or in the default places if those will do.

use super::floor_drawings::FloorDrawings;
use super::marks::{MARK_SPREAD, Mark};
use super::mosaic::Mosaic;
use super::palette::PicturePalette;
use super::traced_maze::TracedMaze;
use crate::format::common::ends::{self, KnownEnds};
use crate::format::{MissingEnds, Note, PixelColour, ReadDoubt, ReadError, ReadFault, ReadOptions, Role, Tolerance};
use crate::maze::{Aim, Cells, End, Item, Maze, Pos, Rules};

/// Beside a green and a red mark, this many other marks are ignored. More are a rainbow, in which those two mean
/// nothing.
const MAX_OTHER_MARKS: usize = 2;
/// Only a few doors are tried, as each try may look at every cell.
const MAX_DOORS_TRIED: usize = 16;

/// One marked cell.
#[derive(Clone, Copy)]
struct Dot<'a> {
    mark: &'a Mark,
    at: Pos,
}

pub struct EndFinder<'a> {
    pub traced: &'a TracedMaze,
    pub pixels: &'a Mosaic,
    pub palette: &'a PicturePalette,
    pub options: &'a ReadOptions,
}

impl EndFinder<'_> {
    /// The maze, and what is left open about its ends.
    pub fn maze(&self, recorded: KnownEnds, notes: &mut Vec<Note>) -> Result<(Maze, Option<ReadDoubt>), ReadError> {
        let mut cells = Cells::from(self.traced.colouring.walls.clone());
        let named = self.named_marks(&mut cells)?;
        let marks = &self.traced.colouring.marks;
        let dots: Vec<Dot> = (marks.iter().filter(|_| recorded == [None; 2]))
            .filter(|mark| mark.cells.len() <= 2 && !named.contains(&mark.cells.first().copied()))
            .flat_map(|mark| mark.cells.iter().map(move |&at| Dot { mark, at }))
            .collect();
        let chosen = self.choose(&dots);
        let mut known = [0, 1].map(|index| named[index].or(recorded[index]));
        for end in End::BOTH.into_iter().filter(|&end| !self.options.places(end)) {
            if let Some(Dot { mark, at }) = chosen.and_then(|chosen| chosen[end as usize]) {
                known[end as usize] = Some(at);
                notes.push(Note::Dot { end, at, colour: mark.colour.name().into() });
            }
        }
        let mut guesses = Vec::new();
        let mut maze = ends::place(cells, Rules::default(), known, self.options, &mut guesses)?;
        let is_guessed = |end: End| known[end as usize].is_none() && !self.options.places(end);
        // So many colours between two doors are a path that changes colour as it goes.
        let is_rainbow = dots.len() > 2 + MAX_OTHER_MARKS && has_ends_at_doors(&maze);
        let is_unfounded = self.traced.has_no_grid || chosen.is_none() && !is_rainbow;
        let missing = End::BOTH.map(|end| is_guessed(end) && (is_unfounded || !self.is_plausible(&maze, end)));
        if missing == [false; 2] {
            notes.extend(guesses);
            return Ok((maze, None));
        }
        // One guess rests on the other.
        let missing = End::BOTH.map(is_guessed);
        if self.options.tolerance == Tolerance::All {
            move_to_floor(&mut maze, missing);
        }
        let cause = match chosen {
            None => MissingEnds::SeveralMarks(marks.iter().map(|mark| self.palette.symbol(mark.label)).collect()),
            Some(_) if self.traced.has_no_grid => MissingEnds::NoGrid,
            Some(_) => MissingEnds::NoDefaultPlace,
        };
        Ok((maze, Some(ReadDoubt::Ends { missing, cause })))
    }

    /// The first cell of each colour that the user named as an end. Its others become further ends.
    fn named_marks(&self, cells: &mut Cells) -> Result<KnownEnds, ReadError> {
        let mut known = [None; 2];
        for (symbol, role) in &self.options.roles {
            let &Role::Mark(end) = role else { continue };
            let is_meant = |colour: PixelColour| {
                let near =
                    self.traced.colouring.marks.iter().filter(|mark| mark.colour.distance(colour) <= MARK_SPREAD);
                near.min_by_key(|mark| mark.colour.distance(colour))
            };
            let by_name = self.traced.colouring.marks.iter().find(|mark| mark.colour.name() == symbol);
            let mark = by_name.or_else(|| self.palette.named(symbol).and_then(is_meant));
            for &at in &mark.ok_or_else(|| ReadFault::NoSuchMark { end, symbol: symbol.clone() })?.cells {
                if *known[end as usize].get_or_insert(at) != at {
                    cells.items.set(at, Some(Item::End(end)));
                }
            }
        }
        Ok(known)
    }

    /// Chooses the start's dot and the goal's. Returns `None` if there are too many to choose from.
    fn choose<'d>(&self, dots: &[Dot<'d>]) -> Option<[Option<Dot<'d>>; 2]> {
        let only = |is_wanted: fn(PixelColour) -> bool| {
            let mut wanted = dots.iter().copied().filter(|dot| is_wanted(dot.mark.colour));
            wanted.next().filter(|_| wanted.next().is_none())
        };
        let mut chosen = match *dots {
            [] => [None; 2],
            [lone] => End::BOTH.map(|end| (end == self.end_of_lone(lone)).then_some(lone)),
            [one, other] => {
                let rank = |dot: Dot| (!dot.mark.colour.is_green(), dot.at);
                if rank(one) < rank(other) { [Some(one), Some(other)] } else { [Some(other), Some(one)] }
            }
            _ if dots.len() <= 2 + MAX_OTHER_MARKS => {
                [Some(only(PixelColour::is_green)?), Some(only(PixelColour::is_red)?)]
            }
            _ => return None,
        };
        let is_typed_as = |end: End, dot: Option<Dot>| dot.is_some_and(|dot| self.typed(end) == Some(dot.at));
        if is_typed_as(End::Start, chosen[1]) || is_typed_as(End::Goal, chosen[0]) {
            chosen.reverse();
        }
        Some(chosen)
    }

    fn typed(&self, end: End) -> Option<Pos> {
        self.options.notation.pos(self.options.ends[end as usize]?, self.traced.colouring.walls.size())
    }

    /// A lone dot is the end that the user left open, or the end whose default place it has. Otherwise its colour
    /// decides.
    fn end_of_lone(&self, Dot { mark, at }: Dot) -> End {
        let default = ends::infer(&self.traced.colouring.walls, [None; 2]).0;
        let is_near =
            |end: &End| default[*end as usize].row.abs_diff(at.row) + default[*end as usize].col.abs_diff(at.col) <= 1;
        let by_colour = if mark.colour.is_red() { End::Goal } else { End::Start };
        match End::BOTH.map(|end| self.options.places(end)) {
            [true, false] if !mark.colour.is_green() => End::Goal,
            [false, true] if !mark.colour.is_red() => End::Start,
            _ => End::BOTH.into_iter().find(is_near).unwrap_or(by_colour),
        }
    }

    /// Whether the place that was guessed for an end is plausible.
    fn is_plausible(&self, maze: &Maze, end: End) -> bool {
        // Where the user is asked about a colour, or has said what it is, it is no path.
        let may_have_path = !self.options.names_walls() && self.traced.colouring.doubts.is_empty();
        let drawings = FloorDrawings { traced: self.traced, pixels: self.pixels, palette: self.palette };
        let is_elsewhere = |at: Pos| may_have_path && drawings.is_off_the_paint(at) || drawings.is_off_the_letters(at);
        if end == End::Goal && maze.rules.aim != Aim::Goal {
            return ends::gaps(&maze.walls).take(MAX_DOORS_TRIED).any(|door| !is_elsewhere(door));
        }
        let is_on_other = maze.start == maze.goal && maze.rules.aim == Aim::Goal && maze.size().cells() > 1;
        // A path that is drawn from door to door may stop short of them.
        !maze.walls.get(maze.end(end)) && !is_on_other && (has_ends_at_doors(maze) || !is_elsewhere(maze.end(end)))
    }
}

fn has_ends_at_doors(maze: &Maze) -> bool {
    let is_door = |end: End| ends::gaps(&maze.walls).any(|gap| gap == maze.end(end));
    ends::is_enclosed(&maze.walls) && End::BOTH.into_iter().all(is_door)
}

/// Moves the missing ends to the first and the last floor, from where the user can move them.
fn move_to_floor(maze: &mut Maze, missing: [bool; 2]) {
    let size = maze.size();
    let floors = || (0..size.cells()).map(|index| size.pos(index)).filter(|&pos| !maze.walls.get(pos));
    if missing[0] {
        maze.start = floors().find(|&pos| pos != maze.goal).unwrap_or(maze.start);
    }
    if missing[1] {
        maze.goal = floors().rfind(|&pos| pos != maze.start).unwrap_or(maze.goal);
    }
}
