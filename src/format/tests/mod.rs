mod accounting;
mod clutter;
mod layouts;
mod meaning;
mod picture_colours;
mod pictures;
mod rules;
mod spreadsheets;
mod writing;

use super::{FileContents, Note, ReadError, ReadFault, ReadOptions, Reading, Role, TextPosition, read};
use crate::maze::testing::drawn;
use crate::maze::{Maze, Size};
use crate::progress::Progress;

const MAZE: &str = ".#../..#./#...";

fn with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Reading, ReadError> {
    read(bytes.as_ref(), options, &Progress::default()).map(FileContents::take_first)
}

#[track_caller]
fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    with(&bytes, &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{:?}: {error:?}", str::from_utf8(bytes.as_ref())))
}

fn all(text: impl AsRef<[u8]>, options: &ReadOptions) -> Vec<Maze> {
    let contents = read(text.as_ref(), options, &Progress::default()).unwrap();
    contents.mazes.into_iter().map(|reading| reading.maze).collect()
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> ReadError {
    with(bytes, &ReadOptions::default()).map(|reading| reading.maze).unwrap_err()
}

/// Each text is the maze, with no note.
#[track_caller]
fn plainly(picture: &str, texts: &[&str]) {
    for text in texts {
        let reading = reading(text);
        assert_eq!((reading.maze, reading.notes), (drawn(picture), Vec::new()), "{text:?}");
    }
}

#[track_caller]
fn noted(picture: &str, text: &str, note: &Note) {
    let reading = reading(text);
    assert_eq!(reading.maze, drawn(picture), "{text:?}");
    assert!(reading.notes.contains(note), "{text:?}: {:?}", reading.notes);
}

/// The text is refused for this fault, at this line and column.
#[track_caller]
fn refused_at(text: &str, [line, column]: [usize; 2], fault: ReadFault) {
    let error = refusal(text);
    assert_eq!((error.place, error.fault), (Some(TextPosition { line, column }), fault));
}

fn wall_named(symbol: &str) -> ReadOptions {
    ReadOptions { roles: vec![(symbol.into(), Role::Wall)], ..ReadOptions::default() }
}

fn odd_cell(row: u32, col: u32, symbol: &str) -> ReadFault {
    ReadFault::OddCell { at: crate::maze::Pos::new(row, col), symbol: symbol.into() }
}
