//! Mazes as pictures.
//!
//! [`kind`] decides what kind of picture it is, and so what its cells are: whole pixels, the [`blocks`] or [`lines`] of
//! a [`grid`] that was found, or the pixels inside an [`outline`]. The cells' [`colouring`] gives walls, floor and
//! marks, and [`end_finder`] places the ends. What a step leaves open is a [`super::ReadDoubt`], which is a refusal
//! unless the caller tolerates it.

mod blocks;
mod coarser;
mod colouring;
mod decode;
mod end_finder;
mod floor_drawings;
mod grid;
mod hull;
mod illustration;
mod kind;
mod lines;
mod main_colours;
mod marks;
mod mask;
mod mosaic;
mod other_colours;
mod outline;
mod palette;
mod read;
mod redraw;
mod scale;
mod surroundings;
mod traced_maze;
mod wall_tone;

pub use read::read;
