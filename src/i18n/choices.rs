//! The choices that the command line and the window both offer.

use super::tr;
use crate::format::Layout;
use crate::generate::Generator;
use crate::problem::PathFormat;
use crate::render::picture::Paper;
use crate::search::step::{Algorithm, Heuristic, MarkTime};

pub trait Explained {
    /// What the choice means, in a line.
    fn explanation(self) -> String;
}

impl Explained for Layout {
    fn explanation(self) -> String {
        match self {
            Self::Spaced => tr!("layout-spaced"),
            Self::Packed => tr!("layout-packed"),
            Self::Chars => tr!("layout-chars"),
            Self::Csv => tr!("layout-csv"),
            Self::Json => tr!("layout-json"),
            Self::C => tr!("layout-c"),
            Self::Movingai => tr!("layout-movingai"),
            Self::Png => tr!("layout-png"),
            Self::Maze => tr!("layout-maze"),
        }
    }
}

impl Explained for PathFormat {
    fn explanation(self) -> String {
        match self {
            Self::Coords => tr!("format-coords"),
            Self::Compact => tr!("format-compact"),
            Self::Pairs => tr!("format-pairs"),
            Self::Arrows => tr!("format-arrows"),
            Self::Moves => tr!("format-moves"),
            Self::Steps => tr!("format-steps"),
            Self::Cells => tr!("format-cells"),
            Self::Json => tr!("format-json"),
            Self::Cost => tr!("format-cost"),
        }
    }
}

impl Explained for Generator {
    fn explanation(self) -> String {
        match self {
            Self::Backtracker => tr!("generator-backtracker"),
            Self::Prim => tr!("generator-prim"),
            Self::Kruskal => tr!("generator-kruskal"),
            Self::Wilson => tr!("generator-wilson"),
            Self::Division => tr!("generator-division"),
            Self::Braid => tr!("generator-braid"),
            Self::Rooms => tr!("generator-rooms"),
            Self::Cave => tr!("generator-cave"),
            Self::Random => tr!("generator-random"),
            Self::Unique => tr!("generator-unique"),
        }
    }
}

pub fn generator_label(generator: Generator) -> String {
    match generator {
        Generator::Backtracker => tr!("generator-label-backtracker"),
        Generator::Prim => tr!("generator-label-prim"),
        Generator::Kruskal => tr!("generator-label-kruskal"),
        Generator::Wilson => tr!("generator-label-wilson"),
        Generator::Division => tr!("generator-label-division"),
        Generator::Braid => tr!("generator-label-braid"),
        Generator::Rooms => tr!("generator-label-rooms"),
        Generator::Cave => tr!("generator-label-cave"),
        Generator::Random => tr!("generator-label-random"),
        Generator::Unique => tr!("generator-label-unique"),
    }
}

impl Explained for MarkTime {
    fn explanation(self) -> String {
        match self {
            Self::Enqueue => tr!("mark-on-enqueue"),
            Self::Dequeue => tr!("mark-on-dequeue"),
        }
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
    match paper {
        Paper::A4 => tr!("paper-a4"),
        Paper::Letter => tr!("paper-letter"),
    }
}

/// The window's name for a format. The command line uses the name that is typed.
pub fn format_label(format: PathFormat) -> String {
    match format {
        PathFormat::Coords => tr!("format-label-coords"),
        PathFormat::Compact => tr!("format-label-compact"),
        PathFormat::Pairs => tr!("format-label-pairs"),
        PathFormat::Arrows => tr!("format-label-arrows"),
        PathFormat::Moves => tr!("format-label-moves"),
        PathFormat::Steps => tr!("format-label-steps"),
        PathFormat::Cells => tr!("format-label-cells"),
        PathFormat::Json => tr!("format-label-json"),
        PathFormat::Cost => tr!("format-label-cost"),
    }
}

impl Explained for Heuristic {
    fn explanation(self) -> String {
        match self {
            Self::Grid => tr!("heuristic-grid"),
            Self::Straight => tr!("heuristic-straight"),
            Self::Zero => tr!("heuristic-zero"),
            Self::Triple => tr!("heuristic-triple"),
        }
    }
}

pub fn heuristic_label(heuristic: Heuristic) -> String {
    match heuristic {
        Heuristic::Grid => tr!("heuristic-label-grid"),
        Heuristic::Straight => tr!("heuristic-label-straight"),
        Heuristic::Zero => tr!("heuristic-label-zero"),
        Heuristic::Triple => tr!("heuristic-label-triple"),
    }
}
