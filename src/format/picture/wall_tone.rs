//! Whether the dark cells are the walls or the light ones.
//!
//! Dark walls are the custom. Two signs can outweigh it: that floor is joined up, and that an outer wall runs all
//! round.

use crate::format::common::ends::{gaps, is_enclosed, trim_edges};
use crate::format::common::{Touch, joined_share, pieces_of_grid};
use crate::maze::{Area, Grid, Pos};

/// Floor has this share of its cells in one piece. A few rooms may be sealed off.
const JOINED: f32 = 0.8;
/// With this share, floor is one piece for certain.
const WHOLE: f32 = 0.97;
/// With less than this share in one piece, a colour is scattered, as walls are.
const SCATTERED: f32 = 0.5;
/// Corridors fill this much of the box around them. Less is a few obstacles, and more is a solid one.
const CORRIDOR_SHARES: std::ops::RangeInclusive<f32> = 0.33..=0.85;
/// Fewer cells than this are obstacles, however small the field.
const MIN_CORRIDOR_CELLS: usize = 5;
/// In a smaller box, one obstacle may look like corridors.
const MIN_TELLING_SIDE: u32 = 7;
/// An outer wall has no more doors than this, and is no thicker.
pub const MAX_DOORS: usize = 2;
pub const MAX_OUTER_WALL_THICKNESS: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WallTone {
    Dark,
    Light,
    /// Light walls look likelier, but not enough to go against the custom.
    Unclear,
}

/// The cells of each main colour. Those of neither, such as marks, are open in both readings.
pub struct DarkAndLight {
    pub dark: Grid,
    pub light: Grid,
    /// A page or a margin is seldom saturated.
    pub is_light_saturated: bool,
}

impl DarkAndLight {
    pub fn wall_tone(&self) -> WallTone {
        if is_ring(&self.light) {
            self.inside_light_ring()
        } else if is_ring(&self.dark) {
            self.inside_dark_ring()
        } else {
            self.with_no_ring()
        }
    }

    /// The ring is a margin, the edge of an open field, or a light outer wall.
    fn inside_light_ring(&self) -> WallTone {
        let Some(inside) = RingInterior::of(&self.light).filter(RingInterior::is_corridors) else {
            return WallTone::Dark;
        };
        let dark = self.dark.cropped(inside.area);
        let (doors, has_own_wall) = (gaps(&dark).count(), is_enclosed(&dark));
        let may_be_in_margin = has_own_wall && doors <= 2 * MAX_DOORS;
        if doors == 0 || joined_share(&dark.inverted()) >= WHOLE {
            WallTone::Dark
        } else if !may_be_in_margin && (is_winding(&inside.cells) || self.is_light_saturated && inside.fills_its_ring) {
            WallTone::Light
        } else if inside.fills_its_ring {
            WallTone::Unclear
        } else {
            WallTone::Dark
        }
    }

    /// The ring is an outer wall, unless it is a dark page around a light one, or a dark field.
    fn inside_dark_ring(&self) -> WallTone {
        let Some(inside) = RingInterior::of(&self.dark) else { return WallTone::Dark };
        let is_light_maze = is_ring(&inside.cells) && is_winding(&inside.cells) && {
            let floor = inside.cells.inverted();
            CORRIDOR_SHARES.contains(&share(&floor)) && joined_share(&floor) >= JOINED
        };
        let is_field = || {
            share(&self.dark) >= 0.6
                && joined_share(&inside.cells) < JOINED
                // A maze that has no way through is in two pieces.
                && (self.is_light_saturated || pieces_of_grid(&inside.cells, Touch::Side).len() > 2)
                && joined_share(&self.light.inverted()) >= JOINED
        };
        if is_light_maze || is_field() { WallTone::Unclear } else { WallTone::Dark }
    }

    fn with_no_ring(&self) -> WallTone {
        if self.dark.count() <= self.light.count() {
            return WallTone::Dark;
        }
        let [not_dark, not_light] = [&self.dark, &self.light].map(Grid::inverted);
        let [light_joined, dark_joined] = [&not_dark, &not_light].map(joined_share);
        let has_dark_corners = self.dark.get(Pos::ORIGIN) && self.dark.get(self.dark.size().last());
        if dark_joined < JOINED || light_joined >= dark_joined {
            WallTone::Dark
        } else if light_joined < SCATTERED && (is_winding(&not_light) || self.is_light_saturated) {
            WallTone::Light
        } else if light_joined < SCATTERED || has_dark_corners && !is_enclosed(&self.dark) {
            WallTone::Unclear
        } else {
            WallTone::Dark
        }
    }
}

/// What a ring of one colour surrounds.
struct RingInterior {
    /// The box around the cells of other colours, and those cells.
    area: Area,
    cells: Grid,
    /// The ring is no thicker than an outer wall.
    fills_its_ring: bool,
}

impl RingInterior {
    fn of(ring: &Grid) -> Option<Self> {
        let others = ring.inverted();
        let area = bounds(&others)?;
        let last = ring.size().last();
        let margins = [area.first.row, area.first.col, last.row - area.last.row, last.col - area.last.col];
        let fills_its_ring = margins.into_iter().all(|margin| margin <= MAX_OUTER_WALL_THICKNESS);
        Some(Self { area, cells: others.cropped(area), fills_its_ring })
    }

    fn is_corridors(&self) -> bool {
        self.cells.count() >= MIN_CORRIDOR_CELLS
            && CORRIDOR_SHARES.contains(&share(&self.cells))
            && joined_share(&self.cells) >= JOINED
    }
}

/// Whether the cells run all round the border, but for doors.
pub fn is_ring(cells: &Grid) -> bool {
    let size = cells.size();
    size.rows().min(size.cols()) >= 3 && gaps(cells).count() <= MAX_DOORS.max(size.area().border().count() / 10)
}

/// Whether the cells are a good many passages one cell wide, so that hardly any four make a square.
fn is_winding(cells: &Grid) -> bool {
    let size = cells.size();
    let squares_below = |row: u32| -> u32 {
        let both = cells.row(row).iter().zip(cells.row(row + 1)).map(|(upper, lower)| upper & lower);
        both.map(|word| (word & word >> 1).count_ones()).sum()
    };
    let squares: u32 = (0..size.rows() - 1).map(squares_below).sum();
    size.rows().min(size.cols()) >= MIN_TELLING_SIDE && squares as usize * 20 <= cells.count()
}

fn share(cells: &Grid) -> f32 {
    cells.count() as f32 / cells.size().cells() as f32
}

/// The box around the set cells.
pub fn bounds(cells: &Grid) -> Option<Area> {
    let is_clear = |line: Area| line.rows().all(|row| cells.runs_within(row, line.cols()).next().is_none());
    Some(trim_edges(cells.size().area(), is_clear)).filter(|&area| !is_clear(area))
}
