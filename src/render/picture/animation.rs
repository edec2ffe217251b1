//! The search as a GIF: at most 80 frames of it, then the path traced back, in about twelve seconds.

use std::io::{self, Write};

use super::sheet::Sheet;
use super::{Picture, pixels};
use crate::progress::Progress;
use crate::render::{CellNumbers, Coverage, Scene, SearchLook, SearchView, Trail};
use crate::search::step::{Log, Moment};

const SEARCH_FRAMES: u32 = 80;
const TRACE_FRAMES: usize = 12;
/// In hundredths of a second.
const SEARCH_TIME: u32 = 800;
const TRACE_DELAY: u16 = 8;
const LAST_DELAY: u16 = 300;

pub fn write(picture: &Picture, log: &Log, sheet: &Sheet, out: &mut impl Write, progress: &Progress) -> io::Result<()> {
    let options = &picture.options;
    let path = log.path().filter(|_| options.path);
    let trail = path.map(|path| Trail::new(path.clone(), &picture.maze, picture.rules, progress)).transpose()?;

    let searching = log.end().0.clamp(1, SEARCH_FRAMES);
    let moment = |frame: u32| Moment((u64::from(frame) * u64::from(log.end().0) / u64::from(searching)) as u32);
    let delay = (SEARCH_TIME / searching).min(40) as u16;
    let mut frames: Vec<_> = (0..=searching).map(|frame| (moment(frame), None, delay)).collect();
    if let Some(steps) = path.map(crate::maze::Path::steps) {
        let tracing = steps.clamp(1, TRACE_FRAMES);
        frames.extend((0..tracing).rev().map(|left| (log.end(), Some(steps * left / tracing), TRACE_DELAY)));
    }

    let (width, height) = (sheet.extent.x as u16, sheet.extent.y as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let look = SearchLook {
        numbers: if options.distances { CellNumbers::Distance } else { CellNumbers::None },
        ..SearchLook::default()
    };
    let (walls, mut shown) = (Coverage::new(picture.maze.walls.clone()), Vec::new());
    for (index, &(now, traced, delay)) in frames.iter().enumerate() {
        progress.report(index, frames.len())?;
        let search = Some(SearchView { log, now, plane: log.current_plane(now), queue: &[], look });
        let scene = Scene {
            search,
            trail: trail.as_ref().filter(|_| traced.is_some()),
            trail_from: traced.unwrap_or(0),
            ..picture.scene()
        };
        let next = pixels::paint(sheet, &scene, &walls)?.take();
        let delay = if index + 1 == frames.len() { LAST_DELAY } else { delay };
        encoder.write_frame(&gif::Frame { delay, ..changes(&shown, &next, width) }).map_err(io::Error::other)?;
        shown = next;
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// A frame with only the pixels that differ, which keeps the file small and the colours few enough to be exact.
fn changes(shown: &[u8], next: &[u8], width: u16) -> gif::Frame<'static> {
    let line = 4 * usize::from(width);
    let differs = |row: &usize| shown.get(row * line..(row + 1) * line) != next.get(row * line..(row + 1) * line);
    let top = (0..next.len() / line).find(differs).unwrap_or(0);
    let bottom = (0..next.len() / line).rfind(differs).unwrap_or(0) + 1;
    let mut pixels = next[top * line..bottom * line].to_vec();
    for (pixel, was) in pixels.chunks_mut(4).zip(shown.chunks(4).skip(top * usize::from(width))) {
        if pixel == was {
            pixel.fill(0);
        }
    }
    let frame = gif::Frame::from_rgba_speed(width, (bottom - top) as u16, &mut pixels, 10);
    gif::Frame { top: top as u16, dispose: gif::DisposalMethod::Keep, ..frame }
}
