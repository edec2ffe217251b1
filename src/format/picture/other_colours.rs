//! Whether a colour that is neither of the two main colours is wall or floor.

use super::marks::Mark;
use super::mosaic::Mosaic;
use super::palette::{ByLabel, ColourLabel, PicturePalette};
use crate::format::PixelColour;
use crate::format::common::ends::is_mostly_wall;
use crate::format::common::{Touch, ends, pieces_of_grid};
use crate::maze::{Area, DirSet, Grid, Pos};

/// A search paints one piece, or two if it goes from both ends.
const MAX_TRAILS: usize = 2;
/// In a maze of rooms, one room or post in so many may break the pattern, for a door or a hall.
const CELLS_PER_EXCEPTION: usize = 50;
const MIN_SIDE_WITH_ROOMS: u32 = 5;

/// What the rest of the picture says about its other colours.
pub struct ColourEvidence<'a> {
    wall: PixelColour,
    floor: PixelColour,
    palette: &'a PicturePalette,
    marks: &'a [Mark],
    /// In a maze of rooms, how often each colour is on a room and on a post.
    lattice: Option<[ByLabel<usize>; 2]>,
    /// The wall's colour is only a frame, so the walls inside it must have another.
    is_only_a_frame: bool,
    /// The other colours together are one or two pieces that reach an end, as a path or a search is.
    is_trail: bool,
    other_colours: usize,
}

impl<'a> ColourEvidence<'a> {
    /// `is_other` marks the labels of the other colours.
    pub fn of(
        mosaic: &Mosaic,
        palette: &'a PicturePalette,
        [wall, floor]: [PixelColour; 2],
        marks: &'a [Mark],
        is_other: &ByLabel<bool>,
    ) -> Self {
        let shades = |of: PixelColour| {
            let is_near = palette.labels_where(|own| own.distance(of) < wall.distance(floor) / 2);
            std::array::from_fn(|index| is_near[index] && !is_other[index])
        };
        let (is_wall, is_floor) = (shades(wall), shades(floor));
        let [walls, floors, mut trail] = [&is_wall, &is_floor, is_other].map(|labels| mosaic.cells_with(labels));
        let inner = inside_frame(&walls, &floors);
        let inner_walls = inner.cells().filter(|&pos| walls.get(pos)).count();
        let is_only_a_frame = inner != walls.size().area() && inner_walls * 10 < trail.count();
        let marked = || marks.iter().flat_map(|mark| mark.cells.iter().copied());
        let meets = |pos: Pos| {
            let around = DirSet::EIGHT.dirs().map(|dir| pos.step(dir)).chain([pos]);
            around.filter(|&next| mosaic.size.contains(next)).any(|next| trail.get(next))
        };
        let is_on_default_end = || ends::infer(&walls, [None; 2]).0.into_iter().any(|end| trail.get(end));
        let reaches_an_end = if marks.is_empty() { is_on_default_end() } else { marked().any(meets) };
        marked().for_each(|pos| trail.set(pos, true));
        let pieces = pieces_of_grid(&trail, Touch::Corner);
        let specks = pieces.iter().filter(|piece| piece.pixels == 1).count();
        Self {
            wall,
            floor,
            palette,
            marks,
            lattice: lattice(mosaic, &is_wall, &is_floor),
            is_only_a_frame,
            is_trail: reaches_an_end && pieces.len() - specks <= MAX_TRAILS && specks <= marked().count(),
            other_colours: is_other.iter().filter(|&&is_wanted| is_wanted).count(),
        }
    }

    /// The first rule that applies decides. Returns `None` if no rule applies.
    pub fn is_wall(&self, label: ColourLabel) -> Option<bool> {
        let (colour, contrast) = (self.palette.colour(label), self.wall.distance(self.floor));
        let [on_rooms, on_posts] = self
            .lattice
            .as_ref()
            .map_or([false; 2], |lattice| lattice.each_ref().map(|counts| counts[usize::from(label.0)] > 0));
        let is_shade_of =
            |of: PixelColour| colour.distance(of) <= contrast / 3 && colour.is_saturated() == of.is_saturated();
        let from_wall = |own: PixelColour| own.luma().abs_diff(self.wall.luma());
        let is_past_floor = !colour.is_saturated() && from_wall(colour) >= from_wall(self.floor);
        let is_pale = colour.is_saturated() && from_wall(colour) > colour.luma().abs_diff(self.floor.luma());
        let is_tint_of_mark = self.marks.iter().any(|mark| is_tint(colour, mark.colour));
        // A grey piece may be a map's unknown ground.
        let is_painted_on = self.is_trail && (colour.is_saturated() || !self.marks.is_empty());
        let rules = [
            (on_posts && !on_rooms, Some(true)),
            (on_rooms && !on_posts, Some(false)),
            (is_past_floor, Some(false)),
            (self.is_only_a_frame, (self.other_colours == 1 && !is_painted_on).then_some(true)),
            (is_shade_of(self.wall), Some(true)),
            (is_painted_on || is_pale || is_tint_of_mark, Some(false)),
            (is_shade_of(self.floor), Some(false)),
        ];
        rules.into_iter().find(|(applies, _)| *applies)?.1
    }
}

/// Whether a colour has the same hue but is paler, as explored cells often are beside a mark.
fn is_tint(colour: PixelColour, of: PixelColour) -> bool {
    let is_same_hue = colour.is_red() && of.is_red() || colour.is_green() && of.is_green();
    is_same_hue && colour.weakest() > of.weakest()
}

/// The area inside any margin, and inside the outer wall.
fn inside_frame(walls: &Grid, floors: &Grid) -> Area {
    let is_frame = |line: Area| {
        let count = |cells: &Grid| line.cells().filter(|&pos| cells.get(pos)).count();
        is_mostly_wall(count(walls), line.size().cells()) || count(floors) == line.size().cells()
    };
    ends::trim_edges(walls.size().area(), is_frame)
}

/// Rooms are on every second row and column, and posts between them. Returns what is on the rooms and on the posts.
fn lattice(mosaic: &Mosaic, is_wall: &ByLabel<bool>, is_floor: &ByLabel<bool>) -> Option<[ByLabel<usize>; 2]> {
    if mosaic.size.rows().min(mosaic.size.cols()) < MIN_SIDE_WITH_ROOMS {
        return None;
    }
    let mut counts = [[[0; 256]; 2]; 2];
    for (row, labels) in mosaic.rows().enumerate() {
        labels.iter().enumerate().for_each(|(col, label)| counts[row % 2][col % 2][usize::from(label.0)] += 1);
    }
    let lacks = |counts: &ByLabel<usize>, labels: &ByLabel<bool>| {
        let some: usize = counts.iter().zip(labels).filter(|(_, is_wanted)| **is_wanted).map(|(count, _)| count).sum();
        some * CELLS_PER_EXCEPTION <= counts.iter().sum()
    };
    let mut all =
        [[1, 1], [0, 0], [0, 1], [1, 0]].into_iter().map(|[row, col]| [counts[row][col], counts[1 - row][1 - col]]);
    all.find(|[rooms, posts]| lacks(rooms, is_wall) && lacks(posts, is_floor))
}
