//! Mazes to be worked by hand, with their answers.

use strum::{IntoStaticStr, VariantArray};

use super::error::SolveError;
use super::facts::Distances;
use super::step::{Algorithm, Moment, Snapshot, Steppable};
use crate::maze::{Maze, Path, Pos, Size};
use crate::progress::Progress;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ExerciseKind {
    #[default]
    Path,
    Distances,
    /// The queue of BFS before each removal.
    Queue,
}

impl ExerciseKind {
    /// A queue takes a line for each cell that is visited, and a dozen lines are enough to write by hand.
    pub fn default_size(self) -> Size {
        if self == Self::Queue { Size::clamped(4, 4) } else { Size::clamped(8, 8) }
    }
}

pub struct Exercise {
    pub maze: Maze,
    /// The maze has no other best route.
    pub path: Path,
    /// The distances and the queues are filled in only if the question is about them.
    pub distances: Option<Distances>,
    pub queues: Vec<Vec<Pos>>,
}

pub struct ExerciseSet {
    pub question: ExerciseKind,
    pub seed: u64,
    /// There is at least one exercise, and all have the same size and rules.
    pub exercises: Vec<Exercise>,
}

impl Exercise {
    pub fn new(maze: Maze, path: Path, question: ExerciseKind, progress: &Progress) -> Result<Self, SolveError> {
        let distances =
            (question == ExerciseKind::Distances).then(|| Distances::measure(&maze, progress)).transpose()?;
        let mut queues = Vec::new();
        if question == ExerciseKind::Queue
            && let Ok(steppable) = Steppable::new(&maze, Algorithm::Bfs.into())
        {
            let log = steppable.run(progress)?;
            let cells = |now| Snapshot::at(&log, Moment(now)).queue().iter().map(|entry| entry.state.pos).collect();
            queues.extend((0..log.end().0).map(cells));
        }
        Ok(Self { maze, path, distances, queues })
    }
}

impl ExerciseSet {
    /// The fewest and the most steps of an answer.
    pub fn steps(&self) -> [usize; 2] {
        let steps = || self.exercises.iter().map(|exercise| exercise.path.steps());
        [steps().min(), steps().max()].map(Option::unwrap_or_default)
    }
}
