//! What worksheets say, and why a set cannot be made.

use super::rules::rule_names;
use super::searching::direction;
use super::{Audience, Describe, axes, join_sentences, join_with_commas, tr};
use crate::generate::AssignmentError;
use crate::maze::{Maze, Movement, Notation, Rules};
use crate::render::picture::WorksheetText;
use crate::search::{Exercise, ExerciseKind, ExerciseSet};

impl Describe for AssignmentError {
    fn describe(&self, to: Audience) -> String {
        match *self {
            Self::Count { max_count: max } => tr!("sheets-count", most = max),
            Self::TooLarge { max_side } => tr!("sheets-too-large", most = max_side),
            Self::TooLargeForQueue { max_cells } => tr!("sheets-too-large-for-queue", most = max_cells),
            Self::QueueNeedsPlainMoves => tr!("sheets-queue-needs-plain-moves"),
            Self::NoRoute => tr!("sheets-no-route"),
            Self::NoSuchLength { min_steps } => tr!("sheets-no-such-length", fewest = min_steps),
            Self::TooFew { found, wanted } => tr!("sheets-too-few", found = found, wanted = wanted),
            Self::CannotSearch(error) => tr!("cannot-search", cause = error.describe(to)),
        }
    }
}

pub fn range_of_steps([fewest, max]: [usize; 2]) -> String {
    if fewest == max { max.to_string() } else { tr!("sheets-range", fewest = fewest, most = max) }
}

/// The rules that a student needs, as sentences.
fn rules(set: &ExerciseSet, maze: &Maze, notation: Notation) -> String {
    let movement = Movement::new(maze);
    let directions = join_with_commas(&movement.dirs().iter().copied().map(direction).collect::<Vec<_>>());
    let mut sentences = vec![match set.question {
        ExerciseKind::Queue => tr!("sheet-order", directions = directions),
        ExerciseKind::Path | ExerciseKind::Distances => tr!("sheet-moves", directions = directions),
    }];
    if movement.dirs().iter().any(|dir| dir.is_diagonal()) {
        sentences.push(if movement.maze.rules.corner_cutting {
            tr!("sheet-cuts-corners")
        } else {
            tr!("sheet-keeps-corners")
        });
    }
    sentences.extend(maze.rules.slide.then(|| tr!("sheet-slides")));
    sentences.extend(maze.rules.break_walls.map(|max| tr!("sheet-breaks", most = max)));
    let others = rule_names(Rules { break_walls: None, moves: None, corner_cutting: true, slide: false, ..maze.rules });
    sentences.extend((!others.is_empty()).then(|| tr!("sheet-other-rules", rules = join_with_commas(&others))));
    sentences.extend((maze.has_costs() && !maze.rules.free_steps).then(|| tr!("sheet-costs")));
    if set.question != ExerciseKind::Distances {
        sentences.push(tr!("sheet-notation", axes = axes(notation), base = notation.base()));
    }
    join_sentences(sentences)
}

/// If `title` is empty, the question's default title is used.
pub fn worksheet_text(set: &ExerciseSet, title: &str, notation: Notation) -> WorksheetText {
    let maze = &set.exercises[0].maze;
    let measure = if maze.has_costs() { "cost" } else { "steps" };
    let (usual_title, question) = match set.question {
        ExerciseKind::Path => (tr!("sheet-title-path", measure = measure), tr!("sheet-path", measure = measure)),
        ExerciseKind::Distances => (tr!("sheet-title-distances"), tr!("sheet-distances", measure = measure)),
        ExerciseKind::Queue => (tr!("sheet-title-queue"), tr!("sheet-queue")),
    };
    let title = if title.trim().is_empty() { usual_title } else { title.into() };
    let headings = |(number, Exercise { path, .. }): (usize, &Exercise)| {
        let answer = tr!("sheet-answer", number = number, measure = measure, steps = path.steps(), cost = path.cost());
        [tr!("sheet-number", number = number), answer]
    };
    WorksheetText {
        key_title: tr!("sheet-key-title", title = &title),
        title,
        name_label: tr!("sheet-name"),
        question,
        rules: rules(set, maze, notation),
        answer_labels: [tr!("sheet-length", measure = measure), tr!("sheet-cells")],
        footer: tr!("sheet-footer", seed = set.seed.to_string()),
        headings: (1..).zip(&set.exercises).map(headings).collect(),
    }
}
