//! The usual slips in printing a path, found by undoing them and seeing whether a right path is left.

use super::answer::Route;
use super::walk::{spots_of_moves, walk};
use crate::maze::{Dir, Maze, Notation, Rules, Spot};
use crate::words::{counted, sentence};

#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "any slip may come with any other")]
struct Slips {
    reversed: bool,
    other_base: bool,
    swapped: bool,
    /// For a string of moves, the directions are those of the way back.
    no_start_or_opposite: bool,
    no_goal: bool,
}

impl Slips {
    /// The fewest slips first.
    fn combinations() -> impl Iterator<Item = Self> {
        let mut codes: Vec<u8> = (1..32).collect();
        codes.sort_by_key(|code| code.count_ones());
        codes.into_iter().map(|code| {
            let [reversed, other_base, swapped, no_start_or_opposite, no_goal] =
                [0, 1, 2, 3, 4].map(|bit| code >> bit & 1 == 1);
            Self { reversed, other_base, swapped, no_start_or_opposite, no_goal }
        })
    }

    fn undone<'a>(
        self,
        route: &'a Route,
        maze: &Maze,
        notation: Notation,
    ) -> Option<Box<dyn Iterator<Item = Spot> + 'a>> {
        let in_order =
            move |count: usize| (0..count).map(move |index| if self.reversed { count - 1 - index } else { index });
        match route {
            Route::Cells(cells) => {
                let from_one = notation.from_one != self.other_base;
                let meant = Notation { from_one, column_first: notation.column_first != self.swapped };
                let given = in_order(cells.len()).map(move |index| meant.row_col(cells[index]));
                let (start, goal) =
                    (self.no_start_or_opposite.then_some(maze.start.spot()), self.no_goal.then_some(maze.goal.spot()));
                Some(Box::new(start.into_iter().chain(given).chain(goal)))
            }
            Route::Moves(_) if self.other_base || self.no_goal || self.no_start_or_opposite && !self.reversed => None,
            Route::Moves(moves) => {
                let meant = move |index: usize| {
                    let dir = if self.no_start_or_opposite { moves[index].opposite() } else { moves[index] };
                    let mirrored = Dir::ALL.into_iter().find(|other| other.delta() == (dir.delta().1, dir.delta().0));
                    mirrored.filter(|_| self.swapped).unwrap_or(dir)
                };
                Some(Box::new(spots_of_moves(maze.start, in_order(moves.len()).map(meant))))
            }
        }
    }

    fn describe(self, route: &Route, notation: Notation) -> Vec<String> {
        let base = if notation.from_one {
            "Its cells are counted from 0. If that is meant, use --base 0."
        } else {
            "Its cells are counted from 1. If that is meant, use --base 1."
        };
        let swap = match route {
            Route::Moves(_) => "Row and column are swapped: down stands for right, and up for left.",
            Route::Cells(_) if notation.column_first => {
                "Row and column are swapped. If the row is meant to come first, drop --xy."
            }
            Route::Cells(_) => "Row and column are swapped. If the column is meant to come first, use --xy.",
        };
        let named = [
            (self.reversed, "It is reversed, from the goal to the start. Reverse it after following the parents."),
            (self.other_base, base),
            (self.swapped, swap),
            (self.no_start_or_opposite && matches!(route, Route::Cells(_)), "The start is left out."),
            (self.no_goal, "The goal is left out."),
        ];
        named.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.into()).collect()
    }
}

/// What to tell the user about a route that is wrong as it stands. `shortest` is the right number of steps.
pub fn recognise(route: &Route, maze: &Maze, rules: Rules, notation: Notation, shortest: Option<usize>) -> Vec<String> {
    let has_right_ends = |slips: Slips| {
        let Some(mut spots) = slips.undone(route, maze, notation) else { return false };
        let is_telling = !slips.no_goal && !slips.no_start_or_opposite && matches!(route, Route::Cells(_));
        is_telling && spots.next() == Some(maze.start.spot()) && spots.last() == Some(maze.goal.spot())
    };
    let as_printed =
        Slips { reversed: false, other_base: false, swapped: false, no_start_or_opposite: false, no_goal: false };
    let needs_other_ends = !has_right_ends(as_printed);
    let tried = Slips::combinations()
        .filter_map(|slips| Some((slips, walk(maze, rules, slips.undone(route, maze, notation)?))));
    let ranked = tried.filter_map(|(slips, walked)| match walked {
        Ok(steps) if Some(steps) == shortest => Some((0, slips, "Apart from that, it is a shortest path.".into())),
        Ok(steps) => {
            Some((1, slips, format!("Apart from that, it is legal but too long, at {}.", counted(steps, "step"))))
        }
        Err(bad) if needs_other_ends && has_right_ends(slips) => {
            Some((2, slips, sentence(&format!("with that put right, {}", bad.describe(maze, notation)))))
        }
        Err(_) => None,
    });
    let Some((_, slips, rest)) = ranked.min_by_key(|(rank, ..)| *rank) else { return Vec::new() };
    slips.describe(route, notation).into_iter().chain([rest]).collect()
}
