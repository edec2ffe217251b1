//! The choices that the command line and the window both offer. A message selects its text by the choice's name.

use super::tr;
use crate::format::Layout;
use crate::generate::Generator;
use crate::named::Named;
use crate::problem::PathFormat;
use crate::render::picture::Paper;
use crate::search::ExerciseKind;
use crate::search::step::{Algorithm, Heuristic, MarkTime};

pub trait Explained {
    /// What the choice means, in a line.
    fn explanation(self) -> String;
}

impl Explained for Layout {
    fn explanation(self) -> String {
        tr!("layout", layout = self.name())
    }
}

impl Explained for PathFormat {
    fn explanation(self) -> String {
        tr!("format", format = self.name())
    }
}

impl Explained for Generator {
    fn explanation(self) -> String {
        tr!("generator", generator = self.name())
    }
}

pub fn generator_label(generator: Generator) -> String {
    tr!("generator-label", generator = generator.name())
}

impl Explained for MarkTime {
    fn explanation(self) -> String {
        tr!("mark-on", time = self.name())
    }
}

pub fn algorithm_label(algorithm: Algorithm) -> String {
    match algorithm {
        Algorithm::Bfs => tr!("algorithm-bfs"),
        Algorithm::Dfs => tr!("algorithm-dfs"),
        Algorithm::Astar => tr!("algorithm-astar"),
        Algorithm::Bidirectional => tr!("algorithm-bidirectional"),
        Algorithm::Dijkstra => tr!("algorithm-dijkstra"),
        Algorithm::ZeroOne => tr!("algorithm-zero-one"),
        Algorithm::Greedy => tr!("algorithm-greedy"),
    }
}

pub fn paper_label(paper: Paper) -> String {
    tr!("paper", paper = paper.name())
}

/// The window's name for a format. The command line uses the name that is typed.
pub fn format_label(format: PathFormat) -> String {
    tr!("format-label", format = format.name())
}

impl Explained for Heuristic {
    fn explanation(self) -> String {
        tr!("heuristic", heuristic = self.name())
    }
}

pub fn heuristic_label(heuristic: Heuristic) -> String {
    tr!("heuristic-label", heuristic = heuristic.name())
}

impl Explained for ExerciseKind {
    fn explanation(self) -> String {
        tr!("question", question = self.name())
    }
}
