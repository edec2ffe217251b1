//! The verdict on an answer.

use std::borrow::Cow;

use super::answer::{Answer, Answers, Route};
use super::walk::{spots_of_moves, walk};
use super::{Accepted, BadLine, Fault, Length, Parting, Remark, Verdict, slips, spelling};
use crate::format::PathFormat;
use crate::maze::{Maze, Notation, Order, Path, Pos, Rules, Spot};
use crate::progress::{Cancelled, Progress};
use crate::search::{Outcome, solve};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CheckOptions {
    pub rules: Rules,
    pub notation: Notation,
    /// Only the path that the order of `rules` gives is right.
    pub exact: bool,
    pub format: Option<PathFormat>,
}

pub fn check(maze: &Maze, text: &str, options: CheckOptions, progress: &Progress) -> Result<Verdict, Cancelled> {
    Ok(check_several(std::slice::from_ref(maze), text, options, progress)?.remove(0))
}

/// `text` has the answers one after another.
pub fn check_several(
    mazes: &[Maze],
    text: &str,
    options: CheckOptions,
    progress: &Progress,
) -> Result<Vec<Verdict>, Cancelled> {
    let text = if text.contains('\n') { Cow::from(text) } else { text.replace('\r', "\n").into() };
    let mut answers = Answers::new(&text, options.rules, options.notation);
    let judge = |(index, maze): (usize, &Maze)| {
        let checker = Checker { maze, options, outcome: solve(maze, options.rules, progress)?, progress };
        let (answer, lines) = if index + 1 == mazes.len() {
            answers.take(None)
        } else if checker.outcome.path().is_none() && !answers.next_says_no() {
            // Most formats print nothing for a maze with no path.
            (Ok(Answer::default()), Vec::new())
        } else {
            answers.take(Some([maze.start, maze.goal].map(|pos| options.notation.printed(pos.spot()))))
        };
        let own_text = if mazes.len() == 1 { Cow::from(&*text) } else { lines.join("\n").into() };
        checker.judge(answer, &own_text)
    };
    mazes.iter().enumerate().map(judge).collect()
}

/// Judges the answer to one maze.
struct Checker<'a> {
    maze: &'a Maze,
    options: CheckOptions,
    outcome: Outcome,
    progress: &'a Progress,
}

impl Checker<'_> {
    fn judge(&self, answer: Result<Answer, BadLine>, text: &str) -> Result<Verdict, Cancelled> {
        let mut verdict = match &answer {
            Ok(answer) => self.judge_meaning(answer)?,
            Err(line) => Err(Fault::Unreadable(line.clone())).into(),
        };
        if let Some(format) = self.options.format {
            self.judge_spelling(format, text, &mut verdict);
        } else if let Ok(Answer { label: Some(excerpt), .. }) = answer {
            verdict.remarks.push(Remark::SkippedWords { excerpt });
        }
        Ok(verdict)
    }

    fn judge_spelling(&self, format: PathFormat, text: &str, verdict: &mut Verdict) {
        if !matches!(verdict.fault(), None | Some(Fault::Unreadable(_))) {
            return;
        }
        let own_path = self.path_through(&verdict.claimed);
        let path = own_path.as_ref().or(self.outcome.path());
        let expected = format.text(self.maze, path, self.options.rules, self.options.notation);
        let Some(difference) = spelling::first_difference(text, &expected) else { return };
        if verdict.judgement.is_ok() {
            verdict.remarks.push(Remark::OnlyMisspelled(format));
        }
        verdict.judgement = Err(Fault::Misspelled(difference));
    }

    fn path_through(&self, spots: &[Spot]) -> Option<Path> {
        let cells = spots.iter().map(|&spot| Notation::default().pos(spot, self.maze.size()));
        let cells: Vec<Pos> = cells.collect::<Option<_>>()?;
        Some(Path::through(*cells.first()?, &cells))
    }

    fn judge_meaning(&self, answer: &Answer) -> Result<Verdict, Cancelled> {
        let mut verdict = match &answer.route {
            Some(route) => self.judge_route(route)?,
            None => self.judge_existence(answer),
        };
        match (self.outcome.path_or_reason(self.maze), answer.length) {
            (Ok(path), Some(length)) if verdict.judgement.is_ok() => {
                self.judge_length(answer, length, path.steps(), &mut verdict);
            }
            (Err(reason), _) if answer.route.is_some() => verdict.remarks.push(Remark::NoPathAtAll(reason)),
            _ => {}
        }
        Ok(verdict)
    }

    /// Whether an answer with no route is right that there is a path, or none.
    fn judge_existence(&self, answer: &Answer) -> Verdict {
        let steps = match self.outcome.path_or_reason(self.maze) {
            Ok(path) => path.steps(),
            Err(reason) if answer.says_no || answer.is_silent() => return Ok(Accepted::NoPath(reason)).into(),
            Err(reason) => return Err(Fault::PhantomPath(reason)).into(),
        };
        // A path of no moves is an empty string of moves.
        let is_empty = answer.is_silent() && steps > 0;
        if answer.says_no || is_empty {
            return Err(Fault::MissedPath { steps, is_empty }).into();
        }
        let mut verdict = Verdict::from(Ok(Accepted::Length { steps }));
        if answer.says_yes && answer.length.is_none() {
            verdict.remarks.push(Remark::OnlyExistenceChecked);
        }
        verdict
    }

    fn judge_length(&self, answer: &Answer, claimed: i64, steps: usize, verdict: &mut Verdict) {
        let cells = steps + 1;
        let (is_steps, is_cells) = (claimed == steps as i64, claimed == cells as i64);
        let lists_cells = matches!(answer.route, Some(Route::Cells(_)));
        let (right, slip) = match self.options.format {
            Some(PathFormat::Cells) if is_cells => return,
            Some(PathFormat::Cells) => (Length::Cells(cells), is_steps.then_some(Remark::CountsSteps)),
            _ if is_steps => return,
            _ if is_cells && lists_cells => return verdict.remarks.push(Remark::LengthOfList { cells }),
            _ => (Length::Steps(steps), is_cells.then_some(Remark::CountsCells)),
        };
        verdict.judgement = Err(Fault::WrongLength { claimed, right });
        verdict.remarks = slip.into_iter().collect();
    }

    fn judge_route(&self, route: &Route) -> Result<Verdict, Cancelled> {
        let (maze, CheckOptions { rules, notation, .. }) = (self.maze, self.options);
        let claimed: Vec<Spot> = match route {
            Route::Cells(cells) => cells.iter().map(|&pair| notation.row_col(pair)).collect(),
            Route::Moves(moves) => spots_of_moves(maze.start, moves.iter().copied()).collect(),
        };
        let shortest = self.outcome.path().map(Path::steps);
        let verdict = match (walk(maze, rules, claimed.iter().copied()), self.outcome.path()) {
            (Err(bad), _) => Verdict {
                remarks: slips::recognise(route, maze, rules, notation, shortest),
                bad_step: Some(bad.step),
                ..Err(Fault::BadStep(bad)).into()
            },
            (Ok(steps), Some(right)) if steps == right.steps() => self.judge_tie(&claimed, right)?,
            (Ok(steps), _) => {
                let shortest = shortest.unwrap_or(0);
                let step = self.first_detour(&claimed, shortest)?;
                Verdict {
                    remarks: vec![Remark::FirstDetour { step, from: claimed[step - 1], to: claimed[step] }],
                    bad_step: Some(step),
                    ..Err(Fault::TooLong { steps, shortest }).into()
                }
            }
        };
        Ok(Verdict { claimed, ..verdict })
    }

    /// Once a legal path has left every shortest path it cannot rejoin one, so the place is found by halving.
    fn first_detour(&self, claimed: &[Spot], shortest: usize) -> Result<usize, Cancelled> {
        let (mut good, mut bad) = (0, shortest + 1);
        while bad - good > 1 {
            let middle = good.midpoint(bad);
            let start = self.maze.size().nearest(claimed[middle]);
            let rest = solve(&Maze { start, ..self.maze.clone() }, self.options.rules, self.progress)?;
            let is_on_a_shortest_path = rest.path().is_some_and(|rest| middle + rest.steps() == shortest);
            if is_on_a_shortest_path {
                good = middle;
            } else {
                bad = middle;
            }
        }
        Ok(bad)
    }

    /// For a shortest path: whether it is the one that was demanded, or else the one that judges usually demand.
    fn judge_tie(&self, claimed: &[Spot], right: &Path) -> Result<Verdict, Cancelled> {
        let CheckOptions { rules, exact, .. } = self.options;
        let alphabetical = Rules { order: Order::default(), ..rules };
        let parting = if exact || rules == alphabetical {
            parting(claimed, right)
        } else {
            solve(self.maze, alphabetical, self.progress)?.path().and_then(|first| parting(claimed, first))
        };
        let accepted = Verdict::from(Ok(Accepted::Path { steps: right.steps() }));
        Ok(match parting {
            None => accepted,
            Some(parting) if exact => {
                Verdict { bad_step: Some(parting.step), ..Err(Fault::OtherPath { order: rules.order, parting }).into() }
            }
            Some(parting) => Verdict { remarks: vec![Remark::NotAlphabetical(parting)], ..accepted },
        })
    }
}

fn parting(claimed: &[Spot], other: &Path) -> Option<Parting> {
    let (step, other_goes_to) = other.cells().enumerate().find(|&(step, pos)| pos.spot() != claimed[step])?;
    Some(Parting { step, answer_goes_to: claimed[step], other_goes_to })
}
