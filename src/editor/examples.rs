//! The mazes under File > Examples.

use super::{Document, MazeSource, Origin};
use crate::format::{ReadOptions, read};
use crate::progress::Progress;

pub struct Example {
    pub label: &'static str,
    name: &'static str,
    text: &'static str,
}

macro_rules! example {
    ($label:literal, $name:literal) => {
        Example { label: $label, name: $name, text: include_str!(concat!("../../assets/examples/", $name)) }
    };
}

pub const EXAMPLES: [Example; 6] = [
    example!("POJ 3984 Sample", "poj-3984.txt"),
    example!("Two Shortest Paths", "two-ways.txt"),
    example!("Spiral", "spiral.txt"),
    example!("No Way Through", "walled-in.txt"),
    example!("Corridors with Loops", "loops.txt"),
    example!("Cave", "cave.txt"),
];

impl Example {
    pub fn source(&self) -> MazeSource {
        MazeSource::text(self.name, self.text.as_bytes())
    }
}

pub(super) fn first() -> Document {
    let example = &EXAMPLES[0];
    let contents = read(example.text.as_bytes(), &ReadOptions::default(), &Progress::default());
    let reading = contents.expect("the built-in example is sound").take(0);
    Document::new(
        reading.maze,
        Origin { source: Some(example.source()), ..Origin::untitled(example.name, reading.dialect) },
    )
}
