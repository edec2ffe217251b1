//! What each colour of a mosaic stands for: wall, floor or mark.

use super::main_colours::MainColours;
use super::marks::{MARK_SPREAD, Mark, MosaicUnit, Patches, spread};
use super::mosaic::{Mosaic, commonest};
use super::other_colours::ColourEvidence;
use super::palette::{ByLabel, ColourLabel, PicturePalette};
use super::wall_tone::{DarkAndLight, WallTone};
use crate::format::{MAX_UNCLEAR_COLOURS, PixelColour, ReadDoubt};
use crate::maze::{DirSet, Grid};

/// A colour is a shade of a main colour if it is within one part in so many of their contrast.
const SHADES_IN_CONTRAST: u8 = 6;
/// A colour that is not named goes with a named one this near, as a texture or a shadow does.
const NAMED_REACH: u8 = 40;
/// A gradient has at least so many colours, and one cell of it is within this of the next.
const MIN_GRADIENT_COLOURS: usize = 8;
const MAX_GRADIENT_STEP: u8 = 90;
/// On a robot's map, what is darker than the first is occupied, and what is lighter than the second is free.
const ROBOT_TONES: [u8; 2] = [100, 236];

/// How the walls are told from the rest.
#[derive(Debug, Clone)]
pub enum WallRule {
    /// The walls are found from the picture's colours as a whole.
    Found {
        has_light_walls: Option<bool>,
    },
    /// The user named these colours, each as a wall or not.
    Named(Vec<(PixelColour, bool)>),
    Robot {
        is_unknown_wall: bool,
    },
    /// The walls are black, as Mazelens writes them.
    Black,
}

impl WallRule {
    /// Returns `None` if the rule cannot decide from one colour alone.
    pub fn is_wall(&self, colour: PixelColour) -> Option<bool> {
        Some(match self {
            Self::Found { .. } => return None,
            Self::Named(named) => {
                let nearest = named.iter().min_by_key(|(own, _)| own.distance(colour));
                nearest.is_some_and(|&(own, is_wall)| is_wall && own.distance(colour) <= NAMED_REACH)
            }
            &Self::Robot { is_unknown_wall } => {
                !colour.is_saturated() && colour.luma() < ROBOT_TONES[usize::from(is_unknown_wall)]
            }
            Self::Black => colour.is_blackish(),
        })
    }
}

/// A picture's cells with their meaning.
pub struct Colouring {
    pub mosaic: Mosaic,
    pub walls: Grid,
    /// The main colours of the walls and of the floor.
    pub wall: PixelColour,
    pub floor: PixelColour,
    pub marks: Vec<Mark>,
    pub doubts: Vec<ReadDoubt>,
}

impl Colouring {
    /// `dots` are the marks that are known already.
    pub fn of(mosaic: Mosaic, palette: &PicturePalette, rule: &WallRule, dots: Vec<Mark>) -> Self {
        if let WallRule::Found { has_light_walls } = *rule {
            return Self::found(mosaic, palette, has_light_walls, dots);
        }
        let walls = mosaic.cells_with(&palette.labels_where(|colour| rule.is_wall(colour) == Some(true)));
        Self::of_walls(mosaic, walls, palette, dots)
    }

    /// Makes the colouring where the walls are known already, by their colours or otherwise.
    pub fn of_walls(mosaic: Mosaic, walls: Grid, palette: &PicturePalette, dots: Vec<Mark>) -> Self {
        let [floor, wall] = mosaic.counts_beside_and_on(&walls).map(|counts| palette.colour(commonest(&counts)));
        let wall = if walls.count() > 0 { wall } else { PixelColour::opaque([0; 3]) };
        let mut marks = marks_among(&mosaic, palette, [wall, floor], Vec::new());
        marks.retain(|mark| mark.colour.is_saturated() && mark.cells.iter().all(|&cell| !walls.get(cell)));
        Self { marks: joined(marks, dots, [wall, floor]), mosaic, walls, wall, floor, doubts: Vec::new() }
    }

    fn found(mosaic: Mosaic, palette: &PicturePalette, has_light_walls: Option<bool>, dots: Vec<Mark>) -> Self {
        let counts = mosaic.counts;
        let main_colours = MainColours::of(&mosaic, palette);
        let tone = match has_light_walls {
            Some(true) => WallTone::Light,
            Some(false) => WallTone::Dark,
            None => dark_and_light(&mosaic, palette, main_colours).wall_tone(),
        };
        let MainColours { dark, light } = main_colours;
        let [wall, floor] = if tone == WallTone::Dark { [dark, light] } else { [light, dark] };
        let marks = marks_among(&mosaic, palette, [wall, floor], dots);
        let marks = without_gradient(marks, &mosaic, palette);
        let is_shade =
            |colour: PixelColour, of: PixelColour| colour.distance(of) <= main_colours.contrast() / SHADES_IN_CONTRAST;
        let is_marked = |label: ColourLabel| {
            let marked = marks.iter().flat_map(|mark| &mark.cells).filter(|&&cell| mosaic.get(cell) == label).count();
            let is_alike = |mark: &Mark| mark.colour.distance(palette.colour(label)) <= spread(palette);
            marked == counts[usize::from(label.0)] || marks.iter().any(is_alike)
        };
        let is_other = |&label: &ColourLabel| {
            let colour = palette.colour(label);
            !is_shade(colour, wall) && !is_shade(colour, floor) && !is_marked(label)
        };
        let others: Vec<ColourLabel> = palette.labels().filter(is_other).collect();
        let (mut is_wall, mut unclear) = (palette.labels_where(|colour| is_shade(colour, wall)), Vec::new());
        if !others.is_empty() {
            let is_other: ByLabel<bool> = std::array::from_fn(|index| others.contains(&ColourLabel(index as u8)));
            let evidence = ColourEvidence::of(&mosaic, palette, [wall, floor], &marks, &is_other);
            for &label in &others {
                let verdict = evidence.is_wall(label);
                is_wall[usize::from(label.0)] = verdict == Some(true);
                unclear.extend(verdict.is_none().then(|| palette.symbol(label)));
            }
        }
        let mut doubts = Vec::from_iter((tone == WallTone::Unclear).then_some(ReadDoubt::Tone));
        if !unclear.is_empty() {
            unclear.truncate(MAX_UNCLEAR_COLOURS);
            let is_used_wall = |label: &ColourLabel| is_wall[usize::from(label.0)] && counts[usize::from(label.0)] > 0;
            let used_walls = palette.labels().filter(is_used_wall).take(MAX_UNCLEAR_COLOURS);
            let walls = used_walls.map(|label| palette.symbol(label)).collect();
            // Naming the walls settles the tone as well.
            doubts = vec![ReadDoubt::Colours { unclear, walls }];
        }
        Self { walls: mosaic.cells_with(&is_wall), mosaic, wall, floor, marks, doubts }
    }

    pub fn has_light_walls(&self) -> bool {
        self.wall.luma() > self.floor.luma()
    }
}

pub fn dark_and_light(mosaic: &Mosaic, palette: &PicturePalette, main_colours: MainColours) -> DarkAndLight {
    let near = |of: PixelColour| {
        mosaic.cells_with(&palette.labels_where(|own| own.distance(of) <= main_colours.contrast() / 3))
    };
    let MainColours { dark, light } = main_colours;
    DarkAndLight { dark: near(dark), light: near(light), is_light_saturated: light.is_saturated() }
}

/// Where a path runs through many colours, a stretch of it that has its like beside it is no mark.
fn without_gradient(mut marks: Vec<Mark>, mosaic: &Mosaic, palette: &PicturePalette) -> Vec<Mark> {
    let counts = mosaic.counts;
    let used =
        palette.labels().filter(|&label| counts[usize::from(label.0)] > 0 && palette.colour(label).is_saturated());
    let is_in_gradient = |mark: &Mark| {
        let beside = mark.cells.iter().flat_map(|&cell| DirSet::FOUR.dirs().map(move |dir| cell.step(dir)));
        let mut colours = beside.filter(|&pos| mosaic.size.contains(pos)).map(|pos| palette.colour(mosaic.get(pos)));
        colours.any(|own| own.is_saturated() && own.distance(mark.colour) <= MAX_GRADIENT_STEP)
    };
    if used.count() >= MIN_GRADIENT_COLOURS {
        marks.retain(|mark| !is_in_gradient(mark));
    }
    marks
}

pub fn is_unlike(colour: PixelColour, main_colours: [PixelColour; 2]) -> bool {
    main_colours.into_iter().all(|own| own.distance(colour) > MARK_SPREAD)
}

/// The colours that have just a few small patches of cells, and then the `dots`.
fn marks_among(
    mosaic: &Mosaic,
    palette: &PicturePalette,
    main_colours: [PixelColour; 2],
    dots: Vec<Mark>,
) -> Vec<Mark> {
    // Where a search has painted nearly all the floor, the white that is left is no mark.
    let is_white = |colour: PixelColour| !colour.is_saturated() && colour.luma() >= main_colours[1].luma().max(200);
    let is_dark_wall = |colour: PixelColour| colour.is_blackish() && colour.distance(main_colours[0]) <= MARK_SPREAD;
    let patches = Patches::all(mosaic, palette, |colour| {
        main_colours.iter().all(|own| own.distance(colour) > spread(palette))
            && !is_white(colour)
            && !is_dark_wall(colour)
    });
    let marks = patches
        .iter()
        .filter_map(|own| Mark::among_pixels(&own.as_marks(mosaic, palette, MosaicUnit::Cells, |_| true)?));
    // Three patches of a colour may as well be walls.
    joined(marks.filter(|mark| mark.cells.len() <= 2).collect(), dots, main_colours)
}

/// Adds the dots to the marks, so that no cell is marked twice.
fn joined(mut marks: Vec<Mark>, dots: Vec<Mark>, main_colours: [PixelColour; 2]) -> Vec<Mark> {
    for dot in dots.into_iter().filter(|dot| is_unlike(dot.colour, main_colours)) {
        let is_same = |mark: &Mark| {
            mark.colour.distance(dot.colour) <= MARK_SPREAD || dot.cells.iter().any(|cell| mark.cells.contains(cell))
        };
        if !marks.iter().any(is_same) {
            marks.push(dot);
        }
    }
    marks
}
