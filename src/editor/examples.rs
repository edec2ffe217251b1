//! The mazes under File > Examples.

use super::document::Document;
use super::source::{MazeSource, Origin};
use crate::format::{ReadOptions, read};
use crate::progress::Progress;
use crate::words::tr;

pub struct Example {
    pub label: fn() -> String,
    name: &'static str,
    text: &'static str,
}

macro_rules! example {
    ($label:expr, $name:literal) => {
        Example { label: || $label, name: $name, text: include_str!(concat!("../../assets/examples/", $name)) }
    };
}

pub const EXAMPLES: [Example; 6] = [
    example!(tr!("example-poj-3984"), "poj-3984.txt"),
    example!(tr!("example-two-ways"), "two-ways.txt"),
    example!(tr!("example-spiral"), "spiral.txt"),
    example!(tr!("example-walled-in"), "walled-in.txt"),
    example!(tr!("example-loops"), "loops.txt"),
    example!(tr!("example-cave"), "cave.txt"),
];

impl Example {
    pub fn source(&self) -> MazeSource {
        MazeSource::text(self.name, self.text.as_bytes())
    }
}

pub(super) fn first() -> Document {
    let example = &EXAMPLES[0];
    let contents = read(example.text.as_bytes(), &ReadOptions::default(), &Progress::default());
    let reading = contents.expect("the built-in example is sound").take_first();
    Document::new(
        reading.maze,
        Origin { source: Some(example.source()), ..Origin::untitled(example.name, reading.dialect) },
    )
}
