//! The verdict on an answer.

use std::fmt;

use super::answer::{Answer, Answers, Route};
use super::walk::{label, spots_of_moves, walk};
use super::{slips, spelling};
use crate::format::PathFormat;
use crate::maze::{Maze, Notation, Order, Path, Pos, Rules, Spot};
use crate::named::Named;
use crate::progress::{Cancelled, Progress};
use crate::search::{Outcome, solve};
use crate::words::{counted, grouped, sentence};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CheckOptions {
    pub rules: Rules,
    pub notation: Notation,
    /// Only the path that the order of `rules` gives is right.
    pub exact: bool,
    pub format: Option<PathFormat>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    Unreadable,
    WrongStart,
    OffGrid,
    Jump,
    Diagonal,
    IntoWall,
    CutsCorner,
    StopsShort,
    Overshoots,
    TooLong,
    MissedPath,
    PhantomPath,
    WrongLength,
    OtherPath,
    Misspelled,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Verdict {
    /// `None` if the answer is accepted.
    pub fault: Option<Fault>,
    pub reason: String,
    pub remarks: Vec<String>,
    /// The cells that the answer goes through, and the index of the first bad one.
    pub claimed: Vec<Spot>,
    pub bad_step: Option<usize>,
}

impl Verdict {
    pub fn title(&self) -> &'static str {
        if self.fault.is_some() { "Wrong answer" } else { "Accepted" }
    }

    fn reject(&mut self, fault: Fault, reason: String) {
        (self.fault, self.reason) = (Some(fault), reason);
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", self.title(), self.reason)?;
        self.remarks.iter().try_for_each(|remark| write!(f, "\n{remark}"))
    }
}

pub fn check(maze: &Maze, text: &str, demands: CheckOptions, progress: &Progress) -> Result<Verdict, Cancelled> {
    Ok(check_several(std::slice::from_ref(maze), text, demands, progress)?.remove(0))
}

/// `text` has the answers one after another.
pub fn check_several(
    mazes: &[Maze],
    text: &str,
    demands: CheckOptions,
    progress: &Progress,
) -> Result<Vec<Verdict>, Cancelled> {
    let text = if text.contains('\n') { std::borrow::Cow::from(text) } else { text.replace('\r', "\n").into() };
    let mut answers = Answers::new(&text, demands.rules, demands.notation);
    let judge = |(index, maze): (usize, &Maze)| {
        let checker = Checker { maze, demands, outcome: solve(maze, demands.rules, progress)?, progress };
        let ends = [maze.start, maze.goal].map(|pos| demands.notation.printed(pos.spot()));
        let (answer, lines) = match () {
            () if index + 1 == mazes.len() => answers.take(None),
            // Most formats print nothing for a maze with no path.
            () if checker.outcome.path().is_none() && !answers.next_says_no() => (Ok(Answer::default()), Vec::new()),
            () => answers.take(Some(ends)),
        };
        checker.judge(&answer, &if mazes.len() == 1 { text.clone() } else { lines.join("\n").into() })
    };
    mazes.iter().enumerate().map(judge).collect()
}

struct Checker<'a> {
    maze: &'a Maze,
    demands: CheckOptions,
    outcome: Outcome,
    progress: &'a Progress,
}

impl Checker<'_> {
    fn shortest(&self) -> Option<usize> {
        self.outcome.path().map(Path::steps)
    }

    fn judge(&self, answer: &Result<Answer, String>, text: &str) -> Result<Verdict, Cancelled> {
        let mut verdict = Verdict::default();
        match answer {
            Err(problem) => verdict.reject(Fault::Unreadable, problem.clone()),
            Ok(answer) => {
                self.judge_claims(answer, &mut verdict)?;
                let skipped = |label| format!("Skipped the words of \"{label}\", which a judge would not.");
                verdict.remarks.extend(answer.label.as_ref().filter(|_| self.demands.format.is_none()).map(skipped));
            }
        }
        if let Some(format) = self.demands.format.filter(|_| matches!(verdict.fault, None | Some(Fault::Unreadable))) {
            let own = self.cells(&verdict.claimed).map(|cells| Path::through(cells[0], &cells));
            let path = own.as_ref().or(self.outcome.path());
            let expected = format.text(self.maze, path, self.demands.rules, self.demands.notation);
            if let Some(difference) = spelling::first_difference(text, &expected) {
                let is_right = verdict.fault.is_none();
                verdict.reject(Fault::Misspelled, difference);
                verdict
                    .remarks
                    .extend(is_right.then(|| format!("It is right, but not spelt as --format {} is.", format.name())));
            }
        }
        Ok(verdict)
    }

    fn cells(&self, spots: &[Spot]) -> Option<Vec<Pos>> {
        let cells = spots.iter().map(|&spot| Notation::default().pos(spot, self.maze.size()));
        cells.collect::<Option<Vec<_>>>().filter(|cells| !cells.is_empty())
    }

    fn judge_claims(&self, answer: &Answer, verdict: &mut Verdict) -> Result<(), Cancelled> {
        let why_not = self.outcome.why_no_path(self.maze, self.demands.notation).unwrap_or_default();
        let denies_path = answer.says_no || answer.is_silent();
        match (&answer.route, self.shortest()) {
            (Some(route), _) => self.judge_route(route, verdict)?,
            (None, None) if denies_path => verdict.reason = format!("there is no path, because {why_not}"),
            (None, None) => {
                verdict.reject(Fault::PhantomPath, format!("it claims a path, but there is no path: {why_not}"));
            }
            // A path of no moves is an empty string of moves.
            (None, Some(steps)) if answer.says_no || answer.is_silent() && steps > 0 => {
                let says = if answer.says_no { "it says" } else { "it is empty, which means" };
                let reason = format!("{says} \"no path\", but there is one of {}", counted(steps, "step"));
                verdict.reject(Fault::MissedPath, reason);
            }
            (None, Some(steps)) => {
                verdict.reason = format!("the shortest path has {}", counted(steps, "step"));
                let is_bare_yes = answer.says_yes && answer.length.is_none();
                verdict.remarks.extend(
                    is_bare_yes.then(|| "It gives no length or path, so only that there is one was checked.".into()),
                );
            }
        }
        match (answer.length, self.shortest()) {
            (Some(length), Some(steps)) if verdict.fault.is_none() => self.judge_length(answer, length, steps, verdict),
            (_, None) if answer.route.is_some() => verdict.remarks.push(format!("There is no path at all: {why_not}.")),
            _ => {}
        }
        Ok(())
    }

    fn judge_length(&self, answer: &Answer, length: i64, steps: usize, verdict: &mut Verdict) {
        let counts_cells = self.demands.format == Some(PathFormat::Cells);
        let (right, unit) = if counts_cells { (steps + 1, "cell") } else { (steps, "step") };
        let excess = length.saturating_sub(right as i64);
        if excess == 1 && !counts_cells && matches!(answer.route, Some(Route::Cells(_))) {
            verdict.remarks.push(format!("The number {length} counts the cells that are listed, not the steps."));
        } else if excess != 0 {
            verdict.reject(
                Fault::WrongLength,
                format!("it says {length}, but the shortest path has {}", counted(right, unit)),
            );
            verdict.remarks = match (excess, counts_cells) {
                (1, false) => vec![
                    "It counts cells for steps: a path has one cell more. If that is meant, use --format cells.".into(),
                ],
                (-1, true) => vec![
                    "It counts steps for cells: a path has one cell more. If that is meant, use --format steps.".into(),
                ],
                _ => Vec::new(),
            };
        }
    }

    fn judge_route(&self, route: &Route, verdict: &mut Verdict) -> Result<(), Cancelled> {
        let (maze, CheckOptions { rules, notation, .. }) = (self.maze, self.demands);
        verdict.claimed = match route {
            Route::Cells(cells) => cells.iter().map(|&pair| notation.row_col(pair)).collect(),
            Route::Moves(moves) => spots_of_moves(maze.start, moves.iter().copied()).collect(),
        };
        match (walk(maze, rules, verdict.claimed.iter().copied()), self.outcome.path()) {
            (Err(bad), _) => {
                verdict.reject(bad.fault, bad.describe(maze, notation));
                verdict.bad_step = Some(bad.step);
                verdict.remarks = slips::recognise(route, maze, rules, notation, self.shortest());
            }
            (Ok(steps), Some(right)) if steps == right.steps() => self.judge_tie(right, verdict)?,
            (Ok(steps), right) => {
                let (theirs, shortest) = (counted(steps, "step"), right.map_or(0, Path::steps));
                let reason =
                    format!("the path is legal but too long: {theirs}, where the shortest has {}", grouped(shortest));
                verdict.reject(Fault::TooLong, reason);
                let step = self.first_detour(&verdict.claimed, shortest)?;
                let [from, to] = [step - 1, step].map(|index| label(verdict.claimed[index], notation));
                verdict.remarks.push(format!(
                    "Step {}, from {from} to {to}, is the first that no shortest path takes.",
                    grouped(step)
                ));
                verdict.bad_step = Some(step);
            }
        }
        Ok(())
    }

    /// Once a legal path has left every shortest path it cannot rejoin one, so the place is found by halving.
    fn first_detour(&self, claimed: &[Spot], shortest: usize) -> Result<usize, Cancelled> {
        let (mut good, mut bad) = (0, shortest + 1);
        while bad - good > 1 {
            let middle = good.midpoint(bad);
            let start = self.maze.size().nearest(claimed[middle]);
            let rest = solve(&Maze { start, ..self.maze.clone() }, self.demands.rules, self.progress)?;
            *if rest.path().is_some_and(|rest| middle + rest.steps() == shortest) { &mut good } else { &mut bad } =
                middle;
        }
        Ok(bad)
    }

    fn judge_tie(&self, right: &Path, verdict: &mut Verdict) -> Result<(), Cancelled> {
        let CheckOptions { rules, notation, exact, .. } = self.demands;
        verdict.reason = format!("a shortest path, of {}", counted(right.steps(), "step"));
        let alphabetical = Rules { order: Order::default(), ..rules };
        let other =
            if exact || rules == alphabetical { None } else { Some(solve(self.maze, alphabetical, self.progress)?) };
        let model = other.as_ref().and_then(Outcome::path).unwrap_or(right);
        let Some((step, wanted)) = model.cells().enumerate().find(|&(step, pos)| pos.spot() != verdict.claimed[step])
        else {
            return Ok(());
        };
        let (theirs, wanted) = (label(verdict.claimed[step], notation), notation.label(wanted));
        let parting = format!("at step {} it goes to {theirs}, and that one to {wanted}", grouped(step));
        if exact {
            let reason =
                format!("it is a shortest path, but not the one that --order {} gives: {parting}", rules.order);
            verdict.reject(Fault::OtherPath, reason);
            verdict.bad_step = Some(step);
        } else {
            verdict
                .remarks
                .push(sentence(&format!("it is not the alphabetically first, which some judges demand: {parting}")));
        }
        Ok(())
    }
}
