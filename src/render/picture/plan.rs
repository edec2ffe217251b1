//! How large a picture is, and what is refused.

use super::sheet::Sheet;
use super::{PictureKind, PictureOptions};
use crate::maze::{Maze, Notation, Rules, Size};
use crate::progress::{Cancelled, Progress};
use crate::render::{Palette, Scene, Trail};
use crate::search::step::Steppable;
use crate::search::{Distances, solve};
use crate::words::{counted, grouped};

/// Below this many pixels a cell, a PNG is the bare grid: no margin, marks or text.
const DRAWN_CELL: u32 = 4;
const MOST_PIXELS: usize = 1 << 26;
const MOST_GIF_PIXELS: usize = 2100 * 2100;
const MOST_VECTOR_CELLS: usize = 1200 * 1200;
const MOST_DISTANCE_CELLS: usize = 300 * 300;

/// What has to be worked out before a picture can be drawn.
pub struct Overlays {
    trail: Option<Trail>,
    distances: Option<Distances>,
    /// Why there is no path, if one was asked for.
    pub(super) why_no_path: Option<String>,
}

/// A picture of a reasonable size, ready to be written.
#[derive(Clone)]
pub struct Picture {
    pub(super) maze: Maze,
    pub(super) rules: Rules,
    notation: Notation,
    pub(super) options: PictureOptions,
    pub(super) palette: Palette,
    cell: u32,
}

impl Picture {
    /// The error says what would work instead.
    pub fn plan(maze: Maze, rules: Rules, notation: Notation, mut options: PictureOptions) -> Result<Self, String> {
        let colours = if options.print { Palette::PRINT } else { Palette::LIGHT };
        let palette = Palette { backdrop: colours.floor, ..colours };
        // Control characters are not allowed in XML, and a title has one line.
        options.title = options
            .title
            .replace(|c: char| c.is_control() || ('\u{fffe}'..='\u{ffff}').contains(&c), " ")
            .trim()
            .into();
        let mut picture = Self { maze, rules, notation, options, palette, cell: 1 };
        picture.cell = picture.options.cell.unwrap_or_else(|| picture.suitable_cell()).max(1);
        let (size, kind) = (picture.maze.size(), picture.options.kind);
        let too_many = |what: &str, most: usize, advice: &str| {
            let side = most.isqrt();
            Err(format!(
                "{size} is too large for {what}, which takes up to {} cells ({side} x {side}); {advice}",
                grouped(most)
            ))
        };
        match kind {
            PictureKind::Svg | PictureKind::Pdf if size.cells() > MOST_VECTOR_CELLS => {
                too_many("SVG or PDF", MOST_VECTOR_CELLS, "a PNG at one pixel a cell would work")
            }
            PictureKind::Gif if Steppable::new(&picture.maze).is_err() => {
                too_many("an animation", Steppable::MOST_CELLS, "a PNG at one pixel a cell would work")
            }
            PictureKind::Png | PictureKind::Svg | PictureKind::Pdf
                if picture.options.distances && size.cells() > MOST_DISTANCE_CELLS =>
            {
                too_many("a picture of distances", MOST_DISTANCE_CELLS, "leave them out")
            }
            PictureKind::Png
                if picture.is_bare() && (picture.options.distances || !picture.options.title.is_empty()) =>
            {
                Err(format!(
                    "a title or distances need at least {DRAWN_CELL} pixels a cell, and this picture has {}",
                    picture.cell
                ))
            }
            PictureKind::Png | PictureKind::Gif if !picture.fits() => {
                let [width, height] = picture.pixels().map(grouped);
                let fitting = (1..picture.cell.min(1 << 14)).rev().find(|&cell| {
                    picture.cell = cell;
                    picture.fits()
                });
                let most = counted(fitting.unwrap_or(1) as usize, "pixel");
                Err(format!(
                    "the picture would be {width} x {height} pixels, which is too large; at most {most} a cell (--cell {}) would work",
                    picture.cell
                ))
            }
            _ => Ok(picture),
        }
    }

    fn suitable_cell(&self) -> u32 {
        let (size, options) = (self.maze.size(), &self.options);
        let side = size.rows().max(size.cols());
        let labelled = self.scene().labelled_cell() as u32;
        let wants_text = options.distances || options.labels && options.path;
        match options.kind {
            PictureKind::Gif => (640 / side).clamp(1, 72),
            PictureKind::Pdf => (760 / side).clamp(DRAWN_CELL, 96).max(if options.distances { 20 } else { 0 }),
            _ if wants_text && side * labelled <= 2600 => labelled.max(1200 / side).min(80),
            PictureKind::Png if side > 500 && options.title.is_empty() && !options.distances => 1,
            _ => (1600 / side).clamp(if options.distances { 24 } else { DRAWN_CELL }, 80),
        }
    }

    pub fn is_bare(&self) -> bool {
        self.options.kind == PictureKind::Png && self.cell < DRAWN_CELL
    }

    /// The width and the height.
    pub fn pixels(&self) -> [usize; 2] {
        let (size, extent) = (self.maze.size(), self.sheet("").extent);
        let bare = [size.cols(), size.rows()].map(|side| side as usize * self.cell as usize);
        if self.is_bare() { bare } else { [extent.x as usize, extent.y as usize] }
    }

    /// `heading` follows the user's title.
    pub(super) fn sheet(&self, heading: &str) -> Sheet {
        Sheet::new(self.maze.size(), self.cell, &self.options, heading)
    }

    pub fn cell(&self) -> u32 {
        self.cell
    }

    fn fits(&self) -> bool {
        let [width, height] = self.pixels();
        let most = if self.options.kind == PictureKind::Gif { MOST_GIF_PIXELS } else { MOST_PIXELS };
        if self.is_bare() {
            Size::new(height, width).is_ok()
        } else {
            width.saturating_mul(height) <= most && width.max(height) < 1 << 16
        }
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        Scene {
            labels: self.options.labels,
            grid_lines: self.options.grid_lines,
            ..Scene::new(&self.maze, &self.palette, self.notation)
        }
    }

    pub fn work_out(&self, progress: &Progress) -> Result<Overlays, Cancelled> {
        let (maze, options) = (&self.maze, &self.options);
        let outcome = options.path.then(|| solve(maze, self.rules, progress)).transpose()?;
        let path = outcome.as_ref().and_then(|outcome| outcome.path());
        let wants_distances = options.distances && options.kind != PictureKind::Gif;
        Ok(Overlays {
            trail: path.map(|path| Trail::new(path.clone(), maze.size(), progress)).transpose()?,
            distances: wants_distances.then(|| Distances::measure(maze, self.rules, progress)).transpose()?,
            why_no_path: outcome.and_then(|outcome| outcome.why_no_path(maze, self.notation)),
        })
    }

    pub fn scene_with<'a>(&'a self, overlays: &'a Overlays) -> Scene<'a> {
        Scene { trail: overlays.trail.as_ref(), distances: overlays.distances.as_ref(), ..self.scene() }
    }
}
