//! A maze as a PNG of its bare grid, and what that records.

use std::io::{self, Cursor, Write};

use crate::maze::{Grid, Maze, Pos};
use crate::progress::Progress;

/// The PNG text chunk in which Mazelens records `scale start_row start_col goal_row goal_col`.
const RECORD_KEYWORD: &str = "Mazelens";
/// The PNG text chunk in which a labelled picture carries a checksum of its pixels, a line end, and its maze as text.
pub const MAZE_KEYWORD: &str = "Mazelens maze";

#[derive(Clone, Copy)]
pub struct PngRecord {
    /// The side of a cell, in pixels.
    pub scale: u32,
    pub ends: [Pos; 2],
}

pub fn record(bytes: &[u8]) -> Option<PngRecord> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let chunk = reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == RECORD_KEYWORD)?;
    let numbers: Option<Vec<u32>> = chunk.text.split(' ').map(|number| number.parse().ok()).collect();
    let [scale, start_row, start_col, goal_row, goal_col] = numbers?.try_into().ok()?;
    Some(PngRecord { scale, ends: [Pos::new(start_row, start_col), Pos::new(goal_row, goal_col)] })
}

/// Cells of floor that get a colour. The colour must be saturated or light, to be read back as floor.
#[derive(Clone, Copy)]
pub struct ShadedCells<'a> {
    pub cells: &'a Grid,
    pub colour: [u8; 3],
}

/// Writes the maze in black on white, with the scale and the ends recorded so that it reopens as the same maze.
pub fn write_png(
    maze: &Maze,
    scale: u32,
    shade: Option<ShadedCells>,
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
    let record = format!("{scale} {} {} {} {}", start.row, start.col, goal.row, goal.col);
    encoder.add_text_chunk(RECORD_KEYWORD.into(), record)?;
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
