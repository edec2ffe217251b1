//! Which way a picture is read, and the notes that say so.

use std::sync::Arc;

use image::{DynamicImage, ImageFormat, RgbaImage};

use super::grid::{self, Crop, Found, Marks, Outline, PictureHints, Style, Tracing};
use super::original::Original;
use super::pixels::{Pixels, Tones, measure};
use super::{decode, plain, write};
use crate::format::dialect::{Dialect, Shape};
use crate::format::ends::{self, Known};
use crate::format::{Extra, Layout, Note, ReadError, ReadFault, ReadOptions, Reading, illustration};
use crate::maze::{End, Grid, Pos, Size, SpecialRules};
use crate::progress::Progress;

/// A grid is looked for in a picture of up to this many pixels, which takes about 20 bytes for each.
const MOST_SEARCHED_PIXELS: usize = 1 << 26;
/// One that is read exactly is kept, and searched for dots, only up to this many, so that large maps stay quick.
const MOST_KEPT_PIXELS: usize = 1 << 21;
/// A flat picture with no grid is a map of its pixels, unless it is this large and has ground all round.
const LEAST_DRAWING_SIDE: u32 = 100;

/// What a picture shows, before the ends are settled.
struct Seen {
    walls: Grid,
    /// From a record, or from dots.
    ends: Known,
    dialect: Dialect,
    notes: Vec<Note>,
    original: Option<Original>,
}

impl Seen {
    fn noting(mut self, note: Option<Note>) -> Self {
        self.notes.extend(note);
        self
    }
}

struct Reader<'a> {
    image: DynamicImage,
    size: Size,
    format: ImageFormat,
    options: &'a ReadOptions,
    progress: &'a Progress,
}

/// `None` if the bytes are not a picture.
pub fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Option<Reading>, ReadError> {
    let Some(format) = decode::format_of(bytes) else { return Ok(None) };
    let (image, size) = decode::decode(bytes, format)?;
    if let Some(carried) = illustration::read(bytes, image.as_bytes(), options, progress) {
        return carried.map(Some);
    }
    let divides = |scale: u32| scale > 0 && size.rows().is_multiple_of(scale) && size.cols().is_multiple_of(scale);
    let record = write::record(bytes).filter(|&[scale, ..]| divides(scale));
    let Seen { walls, ends, dialect, mut notes, original } =
        Reader { image, size, format, options, progress }.see(record)?;
    let maze = ends::place(walls.into(), SpecialRules::default(), ends, options, &mut notes)?;
    if maze.end_on_wall().is_some() && notes.iter().any(|note| matches!(note, Note::NoGrid { .. })) {
        // Among pixels, the usual places for the ends mean nothing.
        for note in notes.iter_mut().filter(|note| matches!(note, Note::AssumedEnd { .. } | Note::AssumedEnds { .. })) {
            *note = Note::EndsNotFound;
        }
    }
    Ok(Some(Reading { maze, dialect, symbols: Vec::new(), notes, used: Vec::new(), original: original.map(Arc::new) }))
}

/// Saving would draw the bare grid over what may be the user's only copy.
fn read_only() -> Dialect {
    Dialect { is_read_only: true, ..Layout::Png.dialect(false) }
}

/// What its pixels say, before any grid is looked for.
struct FirstLook {
    tones: Tones,
    pixels: Pixels,
    /// Pixels to a cell, and how thin its thinnest part is.
    scale: (u32, u32),
    /// That of a robot's unknown ground.
    grey: Option<u8>,
    has_ink: bool,
    is_flat: bool,
    /// Walls and corridors of one cell at that scale are both common.
    is_at_its_scale: bool,
}

impl Reader<'_> {
    fn see(self, record: Option<[u32; 5]>) -> Result<Seen, ReadError> {
        let is_too_many = |cells: &Size| cells.rows() > self.size.rows() || cells.cols() > self.size.cols();
        if let Some(cells) = self.options.size.filter(is_too_many) {
            return Err(ReadFault::PictureTooSmall { pixels: self.size, cells }.into());
        }
        let look = self.first_look(record)?;
        let is_plain = record.is_some() || self.is_plain_map(&look);
        if is_plain && !self.has_hints() || self.size.cells() > MOST_SEARCHED_PIXELS {
            return Ok(self.plain(&look, record));
        }
        self.search(&look)
    }

    fn has_hints(&self) -> bool {
        self.options.picture != PictureHints::default()
    }

    fn first_look(&self, record: Option<[u32; 5]>) -> Result<FirstLook, ReadError> {
        let tones = Tones::of(&self.image);
        let grey = tones.unknown_grey().filter(|_| record.is_none());
        let least_floor = grey.filter(|_| self.options.is_unknown_wall == Some(true)).map_or(128, |grey| grey + 1);
        let pixels = Pixels::of(&self.image, self.size, least_floor, self.progress)?;
        let scale = record.map_or_else(|| measure(&pixels.dark), |[scale, ..]| (scale, 1));
        let (is_lossless, has_ink) = (self.format != ImageFormat::Jpeg, pixels.dark.count() > 0);
        let is_flat = is_lossless && tones.is_flat();
        let is_at_its_scale = is_lossless && has_ink && pixels.has_single_cells(scale.0);
        Ok(FirstLook { tones, pixels, scale, grey, has_ink, is_flat, is_at_its_scale })
    }

    /// Whether its pixels are so clearly the cells that no grid need be looked for.
    fn is_plain_map(&self, look: &FirstLook) -> bool {
        let (given_size, scale) = (self.options.size, look.scale.0);
        let own_size = Size::clamped(self.size.rows() / scale, self.size.cols() / scale);
        let is_robots = look.tones.is_robots_map() || look.grey.is_some() && self.options.is_unknown_wall.is_some();
        let fits_its_scale = look.is_at_its_scale && given_size.is_none_or(|size| size == own_size);
        let is_large = self.size.cells() > MOST_KEPT_PIXELS && given_size.is_none();
        is_robots || fits_its_scale || is_large && look.pixels.is_map_to_its_edge()
    }

    /// As a grid if one is found, else by its own pixels or by its outline.
    fn search(self, look: &FirstLook) -> Result<Seen, ReadError> {
        let &FirstLook { ref pixels, scale: (scale, _), grey, has_ink, is_flat, .. } = look;
        let (options, has_hints) = (self.options, self.has_hints());
        let (picture, crop) = self.cropped()?;
        let marks = Marks::find(&picture);
        let size = options.size.map(|size| [size.rows() as usize, size.cols() as usize]);
        let found = grid::find(&picture, &marks, &options.picture, size, self.progress)?;
        // A flat picture may be a map at its own scale that only looks like a grid.
        let overrules = |found: &Found| has_hints || !is_flat || !has_ink || self.overrules_scale(found, scale, pixels);
        let is_poor_fit = options.size.is_some() && found.as_ref().is_some_and(|found| !found.is_sure);
        if let Some(found) = found.filter(overrules) {
            return Ok(self.of_grid(found, &marks, &crop));
        }
        let may_be_map = is_flat && (has_ink || !pixels.has_colours) && !has_hints;
        let is_small = self.size.rows().min(self.size.cols()) < LEAST_DRAWING_SIDE * scale;
        if may_be_map && (is_small || !has_ink || grey.is_some()) || options.size.is_some() && !has_hints {
            return Ok(self.plain(look, None).noting(is_poor_fit.then_some(Note::UnclearCells)));
        }
        let outline = Outline::of(&picture, &marks, &options.picture, !look.is_at_its_scale);
        if may_be_map && !outline.is_walled_round {
            let note = outline.is_outside_closed.then_some(Note::NoGrid { is_outside_closed: false });
            return Ok(self.plain(look, None).noting(note.filter(|_| scale == 1)));
        }
        Ok(self.of_outline(&outline, &marks, &crop))
    }

    fn overrules_scale(&self, found: &Found, scale: u32, pixels: &Pixels) -> bool {
        let (rows, cols) = (found.tracing.rows() as u32, found.tracing.cols() as u32);
        let size = self.options.size.unwrap_or(Size::clamped(self.size.rows() / scale, self.size.cols() / scale));
        let [width, height] = found.tracing.extent();
        let is_whole = width + 1.0 >= self.size.cols() as f32 && height + 1.0 >= self.size.rows() as f32;
        match found.tracing.style {
            Style::Blocks if is_whole && Size::clamped(rows, cols) == size => false,
            Style::Blocks => {
                scale == 1 && found.is_sure && !found.tracing.has_light_walls
                    || found.is_exact && (!is_whole || pixels.has_colours)
            }
            Style::Lines => found.is_exact || pixels.has_colours && found.is_enclosed,
        }
    }

    fn cropped(&self) -> Result<(RgbaImage, Crop), ReadError> {
        let whole = Crop::whole(self.size.cols(), self.size.rows());
        let Some(crop) = self.options.picture.crop.clone() else { return Ok((self.image.to_rgba8(), whole)) };
        if crop.x.is_empty() || crop.y.is_empty() || crop.x.end > whole.x.end || crop.y.end > whole.y.end {
            return Err(ReadFault::CropOutside { width: whole.x.end, height: whole.y.end }.into());
        }
        Ok((self.image.crop_imm(crop.x.start, crop.y.start, crop.width(), crop.height()).into_rgba8(), crop))
    }

    /// Opens the cell of each dot.
    fn dots(marks: &Marks, tracing: &Tracing, walls: &mut Grid, notes: &mut Vec<Note>) -> Known {
        let cell = |centre| tracing.cell_at(centre).map(|[row, col]| Pos::new(row as u32, col as u32));
        let ends = marks.centres().map(|centre| cell(centre?));
        for (end, at) in End::BOTH.into_iter().filter_map(|end| Some((end, ends[end as usize]?))) {
            walls.set(at, false);
            notes.push(Note::Dot { end, at });
        }
        ends
    }

    fn of_grid(self, found: Found, marks: &Marks, crop: &Crop) -> Seen {
        let Found { tracing, is_sure, .. } = found;
        let size = Size::clamped(tracing.rows() as u32, tracing.cols() as u32);
        let mut walls = Grid::from_fn(size, |pos| found.walls[size.index(pos)]);
        let mut notes =
            vec![Note::PictureGrid { style: tracing.style, size, has_light_walls: tracing.has_light_walls }];
        notes.extend((!is_sure).then_some(Note::UnclearCells));
        let ends = Self::dots(marks, &tracing, &mut walls, &mut notes);
        let original = Original::new(self.image.into_rgba8(), tracing.within(crop));
        Seen { walls, ends, dialect: read_only(), notes, original: Some(original) }
    }

    fn of_outline(self, outline: &Outline, marks: &Marks, crop: &Crop) -> Seen {
        let size = Size::clamped(crop.height(), crop.width());
        let mut walls = Grid::from_fn(size, |pos| outline.walls.get_pixel(pos.col, pos.row)[0] > 0);
        let (has_light_walls, threshold) = (outline.has_light_walls, Some(outline.threshold));
        let tracing = Tracing { has_light_walls, threshold, ..plain::tracing(size, size, size.area()) };
        let mut notes = vec![Note::NoGrid { is_outside_closed: outline.is_outside_closed }];
        let ends = Self::dots(marks, &tracing, &mut walls, &mut notes);
        let original = Original::new(self.image.into_rgba8(), tracing.within(crop));
        Seen { walls, ends, dialect: read_only(), notes, original: Some(original) }
    }

    fn plain(self, look: &FirstLook, record: Option<[u32; 5]>) -> Seen {
        let &FirstLook { ref pixels, scale: (scale, thinnest), grey, .. } = look;
        let (height, width, given) = (self.size.rows(), self.size.cols(), self.options.size);
        let size = given.unwrap_or(Size::clamped(height / scale, width / scale));
        let (mut walls, mut area, mut notes) = (plain::sample(&pixels.dark, size), size.area(), Vec::new());
        let is_measured = given.is_none() && record.is_none();
        if is_measured && scale > 1 {
            notes.push(Note::PictureScale { pixels: scale, size });
        } else if is_measured && thinnest > 2 {
            notes.push(Note::MayBeEnlarged { thinnest });
        }
        notes.extend(grey.filter(|_| self.options.is_unknown_wall.is_none()).map(|_| Note::UnknownGround));
        if let Some(inside) = plain::inside_margin(&walls).filter(|_| is_measured && grey.is_none()) {
            (area, walls) = inside;
            notes.push(Note::LeftOutPictureMargin { size: area.size() });
        }
        let recorded = record.map(|[_, a, b, c, d]| [Pos::new(a, b), Pos::new(c, d)]).filter(|_| given.is_none());
        let mut ends = recorded.map_or([None; 2], |ends| ends.map(|pos| size.contains(pos).then_some(pos)));
        let picture = (self.size.cells() <= MOST_KEPT_PIXELS).then(|| self.image.into_rgba8());
        let original = picture.map(|picture| Original::new(picture, plain::tracing(self.size, size, area)));
        if let Some(original) = original.as_ref().filter(|_| record.is_none() && pixels.has_colours) {
            // One alone is as likely to be a step of a path that was drawn in.
            let marks = Some(Marks::find(&original.picture)).filter(|marks| marks.0.iter().all(Option::is_some));
            ends = Self::dots(&marks.unwrap_or_default(), &original.tracing, &mut walls, &mut notes);
        }
        let scale = (width / size.cols()).min(height / size.rows());
        let possible_extras = [
            (pixels.has_colours, Extra::Colours),
            (self.format != ImageFormat::Png, Extra::PictureFormat),
            ([walls.size().rows() * scale, walls.size().cols() * scale] != [height, width], Extra::PictureSize),
        ];
        let extras = possible_extras.into_iter().filter_map(|(applies, extra)| applies.then_some(extra)).collect();
        let dialect = Dialect { shape: Shape::Picture { scale }, extras, ..Layout::Png.dialect(false) };
        Seen { walls, ends, dialect, notes, original }
    }
}
