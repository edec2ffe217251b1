//! The results that are kept up to date as the maze changes: the path, the number of shortest paths, and the walls that
//! block a path.

use crate::editor::document::OpenCase;
use crate::editor::events::{Activity, JobKind};
use crate::editor::workers::JobFailure;
use crate::editor::{Derived, ExpectedOutput, Revision, Tab, Workers};
use crate::maze::{Grid, Maze, Pos, RuleOverrides};
use crate::named::Named;
use crate::progress::{Cancelled, Progress};
use crate::render::{Coverage, DrawnPath};
use crate::search::step::{Algorithm, Steppable};
use crate::search::{
    NoPath, Outcome, PathCount, SolveError, TooManyStates, cells_on_shortest_paths, count_shortest_paths, fewest_walls,
    solve,
};

/// Work on a maze of up to this many cells should finish within the frame that starts it.
const MAX_QUICK_CELLS: usize = 1 << 16;
/// With more cells, counting paths and finding the blocking walls take seconds, so they run only on request.
const MAX_AUTOMATIC_CELLS: usize = 1 << 25;
/// The same limit for a maze with special rules.
const MAX_AUTOMATIC_CELLS_WITH_RULES: usize = 1 << 20;

pub type AnalysisKey = (Revision, RuleOverrides);

/// The maze that is analysed, searched and checked.
pub struct AnalysisInput<'a> {
    /// The maze has `rules` laid over its own.
    pub maze: &'a Maze,
    pub revision: Revision,
    pub rules: RuleOverrides,
    pub open_case: Option<&'a OpenCase>,
}

impl AnalysisInput<'_> {
    pub fn key(&self) -> AnalysisKey {
        (self.revision, self.rules)
    }

    pub fn is_quick(&self) -> bool {
        self.maze.size().cells() <= MAX_QUICK_CELLS
    }

    /// Keeps `fact` up to date for this maze for as long as it `is_wanted`.
    fn derive<T: Send + 'static>(
        &self,
        fact: &mut Derived<AnalysisKey, T>,
        is_wanted: bool,
        work: fn(&Maze, &Progress) -> Result<T, Cancelled>,
        workers: &Workers,
    ) -> Result<(), JobFailure> {
        fact.update(is_wanted.then(|| self.key()), workers, self.is_quick(), |_| {
            let maze = self.maze.clone();
            move |progress: &Progress| work(&maze, progress)
        })
    }
}

pub enum ShownSolution {
    Found(DrawnPath),
    /// There is no path. `reached` holds the cells that can be reached.
    None {
        reason: NoPath,
        reached: Option<Coverage>,
        is_blocked_only_by_walls: bool,
    },
    TooManyStates(TooManyStates),
}

impl ShownSolution {
    fn of(maze: &Maze, progress: &Progress) -> Result<Self, Cancelled> {
        let none = |reason, reached: Option<Grid>| Self::None {
            reason,
            reached: reached.map(Coverage::new),
            is_blocked_only_by_walls: maze.is_plain_ignoring_costs(),
        };
        Ok(match SolveError::split(solve(maze, progress))? {
            Ok(Outcome::Path(path)) => Self::Found(DrawnPath::new(path, maze, progress)?),
            Ok(Outcome::Unreachable(reached)) => none(NoPath::Unreachable, Some(reached)),
            Ok(Outcome::BlockedByRule(obstacle, reached)) => none(NoPath::BlockedByRule(obstacle), Some(reached)),
            Ok(Outcome::EndOnWall(end)) => none(NoPath::EndOnWall(end, maze.end(end)), None),
            Err(error) => Self::TooManyStates(error),
        })
    }

    /// Whether removing walls is sure to open a path.
    pub fn is_walled_off(&self) -> bool {
        matches!(self, Self::None { is_blocked_only_by_walls: true, .. })
    }

    pub fn trail(&self) -> Option<&DrawnPath> {
        if let Self::Found(trail) = self { Some(trail) } else { None }
    }
}

/// One search's row in the table that compares them.
pub struct AlgorithmStats {
    pub algorithm: Algorithm,
    pub steps: Option<usize>,
    pub cost: Option<u64>,
    pub visited: u32,
    pub peak_queue: u32,
}

/// This function and `count` run only on a maze that was solved, so they cannot fail with too many states.
fn shade(maze: &Maze, progress: &Progress) -> Result<Coverage, Cancelled> {
    cells_on_shortest_paths(maze, progress).map(Coverage::new).map_err(|_| Cancelled)
}

fn count(maze: &Maze, progress: &Progress) -> Result<PathCount, Cancelled> {
    count_shortest_paths(maze, progress).map_err(|_| Cancelled)
}

/// Runs each search for the comparison table. It skips those that cannot be stepped through, and those that are the
/// same as BFS because the maze has no costs.
fn compare(maze: &Maze, progress: &Progress) -> Result<Vec<AlgorithmStats>, Cancelled> {
    let is_distinct =
        |algorithm: &Algorithm| maze.has_costs() || !matches!(algorithm, Algorithm::Dijkstra | Algorithm::ZeroOne);
    let row = |steppable: Steppable| {
        let log = steppable.run(progress)?;
        let (steps, cost) = log.path().map(|path| (path.steps(), path.cost())).unzip();
        let visited = log.cells_visited(log.end());
        Ok(AlgorithmStats { algorithm: log.method.algorithm, steps, cost, visited, peak_queue: log.peak_queue() })
    };
    let algorithms = Algorithm::ALL.iter().copied().filter(is_distinct);
    algorithms.filter_map(|algorithm| Steppable::new(maze, algorithm.into()).ok()).map(row).collect()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    Count,
    BlockingWalls,
}

#[derive(Default)]
pub struct Analysis {
    /// Solve was pressed, and Clear Path has not been since.
    pub is_live: bool,
    pub shades_shortest: bool,
    /// The user wants their own path format even when a judge has one.
    pub prefers_own_format: bool,
    pub solution: Derived<AnalysisKey, ShownSolution>,
    pub output: Derived<(AnalysisKey, OpenCase), ExpectedOutput>,
    pub count: Derived<AnalysisKey, PathCount>,
    pub shortest_cells: Derived<AnalysisKey, Coverage>,
    pub blocking: Derived<AnalysisKey, Vec<Pos>>,
    pub comparison: Derived<AnalysisKey, Vec<AlgorithmStats>>,
    requested_for: Option<AnalysisKey>,
}

impl Analysis {
    pub fn solve(&mut self) {
        self.is_live = true;
        self.solution.resume();
        self.output.resume();
    }

    pub fn forget_requests(&mut self) {
        self.is_live = false;
        self.shades_shortest = false;
    }

    pub fn compute(&mut self, fact: Fact) {
        self.requested_for = self.solution.key().copied();
        match fact {
            Fact::Count => self.count.resume(),
            Fact::BlockingWalls => self.blocking.resume(),
        }
    }

    pub fn stop(&mut self) {
        self.is_live &= self.solution.running().is_none();
        self.shades_shortest &= self.shortest_cells.running().is_none();
        self.solution.stop();
        self.output.stop();
        self.count.stop();
        self.blocking.stop();
    }

    pub fn activity(&self) -> Option<Activity> {
        let all = [
            (JobKind::Solving, self.solution.running()),
            (JobKind::Solving, self.output.running()),
            (JobKind::Counting, self.count.running()),
            (JobKind::Shading, self.shortest_cells.running()),
            (JobKind::FindingWalls, self.blocking.running()),
        ];
        all.into_iter().find_map(|(kind, running)| {
            running.map(|(fraction, began)| Activity { kind, stage: None, fraction, began })
        })
    }

    pub fn poll(&mut self, subject: &AnalysisInput, tab: Tab, workers: &Workers) -> Result<(), JobFailure> {
        let solved = subject.derive(&mut self.solution, self.is_live || tab != Tab::Path, ShownSolution::of, workers);

        // The rest waits for the path, so that it never delays Solve.
        let has_path = self.solution.value().map(|solution| solution.trail().is_some());
        let is_solved = has_path == Some(true);
        let is_blocked = self.solution.value().is_some_and(|solution| solution.is_walled_off());
        let has_legs =
            self.solution.value().and_then(|solution| solution.trail()).is_some_and(|trail| !trail.legs.is_empty());
        let max_cells = if has_legs { MAX_AUTOMATIC_CELLS_WITH_RULES } else { MAX_AUTOMATIC_CELLS };
        let is_affordable = subject.maze.size().cells() <= max_cells || self.requested_for == Some(subject.key());
        let shows_facts = tab != Tab::Check && is_affordable;
        let open_case = subject.open_case.filter(|_| tab == Tab::Path && has_path.is_some());
        let key = open_case.map(|open_case| (subject.key(), open_case.clone()));
        let answered = self.output.update(key, workers, subject.is_quick(), |(_, open_case)| {
            let (maze, open_case) = (subject.maze.clone(), open_case.clone());
            move |progress: &Progress| open_case.output(&maze, progress)
        });
        let results = [
            solved,
            answered,
            subject.derive(&mut self.count, shows_facts && is_solved, count, workers),
            subject.derive(&mut self.blocking, shows_facts && is_blocked, fewest_walls, workers),
            subject.derive(&mut self.shortest_cells, self.shades_shortest && is_solved, shade, workers),
            subject.derive(&mut self.comparison, tab == Tab::Search && has_path.is_some(), compare, workers),
        ];
        results.into_iter().collect()
    }

    /// The fewest walls whose removal opens a path, once they are known for this revision.
    pub fn blocking_walls(&self, revision: Revision) -> Option<&[Pos]> {
        let is_current = self.blocking.key().is_some_and(|key| key.0 == revision);
        self.blocking.value().filter(|_| is_current).map(|walls| walls.as_slice())
    }
}
