//! Mazes as lossless pictures.

use std::io::{self, Cursor, Write};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use super::dialect::{Dialect, Shape};
use super::ends;
use super::{Extra, Layout, Note, ReadError, ReadFault, ReadOptions, Reading, illustration};
use crate::maze::SpecialRules;
use crate::maze::{Grid, Maze, Pos, Size};
use crate::progress::{Cancelled, Progress};

/// The PNG text chunk in which Mazelens records `scale start_row start_col goal_row goal_col`.
const RECORD: &str = "Mazelens";
/// A colour whose channels are further apart than this is saturated.
const GREY_SPREAD: u8 = 48;
/// The largest maze, at four bytes a pixel.
const MOST_DECODED_BYTES: u64 = 1 << 30;
/// Deflate shrinks data about 1,000 times at best, and one bit may become a pixel of 32.
const MOST_EXPANSION: u64 = 40_000;
/// So little is no burden, however small the file that asks for it.
const ALWAYS_DECODED_BYTES: u64 = 1 << 26;

/// `None` if the bytes are not a picture.
pub fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Option<Reading>, ReadError> {
    let Some(format) = format_of(bytes) else { return Ok(None) };
    if format == ImageFormat::Jpeg {
        return Err(ReadFault::Jpeg.into());
    }
    let (image, pixel_size) = decode(bytes, format)?;
    let (height, width) = (pixel_size.rows(), pixel_size.cols());
    if let Some(carried) = illustration::read(bytes, image.as_bytes(), options, progress) {
        return carried.map(Some);
    }
    let (pixels, has_colours) = dark_pixels(image, pixel_size, progress)?;

    let record =
        record(bytes).filter(|[scale, ..]| *scale > 0 && width.is_multiple_of(*scale) && height.is_multiple_of(*scale));
    let (scale, thinnest) = record.map_or_else(|| measure(&pixels), |[scale, ..]| (scale, 1));
    let size = options.size.unwrap_or(Size::clamped(height / scale, width / scale));
    if size.rows() > height || size.cols() > width {
        return Err(ReadFault::PictureTooSmall { pixels: pixel_size, cells: size }.into());
    }
    let mut notes = Vec::new();
    if options.size.is_none() && record.is_none() && (scale > 1 || thinnest > 2) {
        notes.push(if scale > 1 {
            Note::PictureScale { pixels: scale, size }
        } else {
            Note::MayBeEnlarged { thinnest }
        });
    }
    let centre = |cell: u32, cells: u32, pixels: u32| {
        ((2 * u64::from(cell) + 1) * u64::from(pixels) / (2 * u64::from(cells))) as u32
    };
    let sample =
        |pos: Pos| pixels.get(Pos::new(centre(pos.row, size.rows(), height), centre(pos.col, size.cols(), width)));
    let walls = if size == pixel_size { pixels.clone() } else { Grid::from_fn(size, sample) };
    let recorded = record.map(|[_, a, b, c, d]| [Pos::new(a, b), Pos::new(c, d)]).filter(|_| options.size.is_none());
    let stated = recorded.map_or([None; 2], |ends| ends.map(|pos| size.contains(pos).then_some(pos)));

    let scale = (width / size.cols()).min(height / size.rows());
    let possible_extras = [
        (has_colours, Extra::Colours),
        (format != ImageFormat::Png, Extra::PictureFormat),
        ([size.rows() * scale, size.cols() * scale] != [height, width], Extra::PictureSize),
    ];
    let extras = possible_extras.into_iter().filter_map(|(applies, extra)| applies.then_some(extra)).collect();
    let dialect = Dialect { shape: Shape::Picture { scale }, extras, ..Layout::Png.dialect(false) };
    let maze = ends::place(walls.into(), SpecialRules::default(), stated, options, &mut notes)?;
    Ok(Some(Reading { maze, dialect, symbols: Vec::new(), notes, used: Vec::new() }))
}

fn decode(bytes: &[u8], format: ImageFormat) -> Result<(DynamicImage, Size), ReadError> {
    let most = (bytes.len() as u64 * MOST_EXPANSION).clamp(ALWAYS_DECODED_BYTES, MOST_DECODED_BYTES);
    let too_large = || ReadFault::PictureTooLarge { most_mebibytes: (most >> 20) as usize };
    let refusal = |error: ImageError| match error {
        ImageError::Limits(_) => too_large(),
        _ => ReadFault::DamagedPicture { detail: error.to_string() },
    };
    let mut limits = Limits::default();
    // A decoder may hold a frame or a strip beside the picture.
    limits.max_alloc = Some(2 * most);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    let size = Size::new(height as usize, width as usize)?;
    if decoder.total_bytes() > most {
        return Err(too_large().into());
    }
    Ok((DynamicImage::from_decoder(decoder).map_err(refusal)?, size))
}

/// Some signatures are letters that a text may start with too, such as `BM` or Pacman's `P` beside a `1`.
fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    let format = image::guess_format(bytes).ok()?;
    let is_binary = bytes.iter().take(32).any(|&byte| byte < b'\t');
    let is_picture = if format == ImageFormat::Pnm { has_pnm_header(bytes) } else { is_binary };
    is_picture.then_some(format)
}

/// `P1` alone on a line may be a row of a maze that is two cells wide. Then the next line is a row as well.
fn has_pnm_header(bytes: &[u8]) -> bool {
    let [_, kind, gap, rest @ ..] = bytes else { return false };
    let next_line = rest.trim_ascii_start().split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
    let may_be_row = next_line.len() == 2 && !next_line.iter().any(|byte| (b'2'..=b'9').contains(byte));
    gap.is_ascii_whitespace() && !(*kind == b'1' && may_be_row)
}

/// Also whether any pixel is other than black or white.
fn dark_pixels(image: DynamicImage, size: Size, progress: &Progress) -> Result<(Grid, bool), Cancelled> {
    let (channels, samples) = match image {
        DynamicImage::ImageLuma8(image) => (1, image.into_raw()),
        DynamicImage::ImageRgb8(image) => (3, image.into_raw()),
        image => (4, image.into_rgba8().into_raw()),
    };
    let (mut dark, mut has_colours) = (Grid::new(size), false);
    for (row, samples) in (0..).zip(samples.chunks(channels * size.cols() as usize)) {
        progress.report(row as usize, size.rows() as usize)?;
        dark.edit_row(row, |words| {
            for (col, pixel) in samples.chunks_exact(channels).enumerate() {
                let colour = &pixel[..channels.min(3)];
                let (low, high) = colour.iter().fold((255, 0), |(low, high), &value| (value.min(low), value.max(high)));
                let is_dark = high < 128 && high - low <= GREY_SPREAD && pixel.get(3).is_none_or(|&alpha| alpha >= 128);
                words[col / 64] |= u64::from(is_dark) << (col % 64);
                has_colours |= high > 0 && low < 255;
            }
        });
    }
    Ok((dark, has_colours))
}

/// The largest square that everything is drawn in, and the thinnest thing that is drawn.
fn measure(pixels: &Grid) -> (u32, u32) {
    let gcd = |mut a: u32, mut b: u32| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    };
    let size = pixels.size();
    let (mut scale, mut thinnest) = (gcd(size.rows(), size.cols()), None);
    for row in (0..size.rows()).filter(|&row| row == 0 || pixels.row(row) != pixels.row(row - 1)) {
        scale = gcd(scale, row);
        for run in pixels.runs(row) {
            scale = gcd(gcd(scale, run.start), run.end);
            thinnest = Some(thinnest.unwrap_or(u32::MAX).min(run.end - run.start));
        }
        if (scale, thinnest) == (1, Some(1)) {
            break;
        }
    }
    (scale, thinnest.unwrap_or(1))
}

fn record(bytes: &[u8]) -> Option<[u32; 5]> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let chunk = reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == RECORD)?;
    chunk.text.split(' ').map(|number| number.parse().ok()).collect::<Option<Vec<u32>>>()?.try_into().ok()
}

/// Cells of floor that get a colour. It must be saturated or light, to be read back as floor.
#[derive(Clone, Copy)]
pub struct Shade<'a> {
    pub cells: &'a Grid,
    pub colour: [u8; 3],
}

/// Black on white, with the scale and the ends recorded so that it reopens as the same maze.
pub fn write_png(
    maze: &Maze,
    scale: u32,
    shade: Option<Shade>,
    out: &mut impl Write,
    progress: &Progress,
) -> io::Result<()> {
    let (size, Maze { walls, start, goal, .. }) = (maze.size(), maze);
    let bits = if shade.is_some() { 2 } else { 1 };
    let mut encoder = png::Encoder::new(out, size.cols() * scale, size.rows() * scale);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(if shade.is_some() { png::BitDepth::Two } else { png::BitDepth::One });
    encoder.set_palette(
        [[255; 3], [0; 3]].into_iter().chain(shade.map(|shade| shade.colour)).flatten().collect::<Vec<u8>>(),
    );
    encoder.set_compression(png::Compression::Fast);
    encoder.add_text_chunk(RECORD.into(), format!("{scale} {} {} {} {}", start.row, start.col, goal.row, goal.col))?;
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut line = vec![0_u8; (size.cols() * scale * bits).div_ceil(8) as usize];
    for row in 0..size.rows() {
        progress.report(row as usize, size.rows() as usize)?;
        line.fill(0);
        for (index, cells) in (1..).zip(std::iter::once(walls).chain(shade.map(|shade| shade.cells))) {
            for bit in cells.runs(row).flat_map(|run| run.start * scale..run.end * scale).map(|pixel| pixel * bits) {
                line[bit as usize / 8] |= index << (8 - bits - bit % 8);
            }
        }
        (0..scale).try_for_each(|_| stream.write_all(&line))?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}
