mod layouts;
mod meaning;
mod writing;

use super::{ReadError, ReadOptions, Reading, read};
use crate::maze::Maze;
use crate::maze::testing::drawn;
use crate::progress::Progress;

fn with(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Reading, ReadError> {
    read(bytes.as_ref(), options, &Progress::default()).map(|contents| contents.take(0))
}

#[track_caller]
fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    with(&bytes, &ReadOptions::default())
        .unwrap_or_else(|error| panic!("{:?}: {error}", String::from_utf8_lossy(bytes.as_ref())))
}

fn all(text: &str, options: &ReadOptions) -> Vec<Maze> {
    read(text.as_bytes(), options, &Progress::default())
        .unwrap()
        .mazes
        .into_iter()
        .map(|reading| reading.maze)
        .collect()
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    with(bytes, &ReadOptions::default()).map(|reading| reading.maze).unwrap_err().to_string()
}

fn notes(reading: &Reading) -> String {
    reading.notes.iter().map(|note| note.to_string() + "\n").collect()
}

/// Each text is the maze, with no note.
#[track_caller]
fn plainly(picture: &str, texts: &[&str]) {
    for text in texts {
        let reading = reading(text);
        assert_eq!((&reading.maze, notes(&reading).as_str()), (&drawn(picture), ""), "{text:?}");
    }
}

#[track_caller]
fn noted(picture: &str, text: &str, words: &str) {
    let reading = reading(text);
    assert_eq!(reading.maze, drawn(picture), "{text:?}");
    assert!(notes(&reading).contains(words), "{text:?}: {}", notes(&reading));
}

#[track_caller]
fn refused(text: impl AsRef<[u8]>, words: &[&str]) {
    let message = refusal(text);
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}
