//! What a printed answer claims, put together from its lines.

use std::collections::VecDeque;

use super::statement::{Spelling, Statement, statements};
use super::{BadLine, LineFault};
use crate::excerpt::excerpt;
use crate::problem::Route;

/// With nothing set, it says that there is no path.
#[derive(Debug, Default, PartialEq)]
pub struct Answer {
    pub says_yes: bool,
    pub says_no: bool,
    pub length: Option<i64>,
    pub route: Option<Route>,
    /// The first text that was skipped, such as `Path:`.
    pub label: Option<String>,
    /// Its cells came with a third part, which was skipped.
    pub has_triples: bool,
}

/// The claims of a text, from which one answer after another is taken.
pub struct Answers<'a> {
    lines: std::iter::Peekable<std::iter::Enumerate<std::str::Lines<'a>>>,
    /// What is left of the line being read, with its index and text.
    pending: VecDeque<Statement>,
    line: (usize, &'a str),
    taken: Vec<&'a str>,
    spelling: Spelling,
}

impl<'a> Answers<'a> {
    pub fn new(text: &'a str, spelling: Spelling) -> Self {
        let lines = text.lines().enumerate().peekable();
        Self { lines, pending: VecDeque::new(), line: (0, ""), taken: Vec::new(), spelling }
    }

    fn peek(&mut self) -> Option<&Statement> {
        while self.pending.is_empty() {
            self.line = self.lines.next()?;
            self.pending = statements(self.line.1.trim(), self.spelling).into();
        }
        self.pending.front()
    }

    /// Whether the next answer says in words or by `-1` that there is no path.
    pub fn next_says_no(&mut self) -> bool {
        self.peek() == Some(&Statement::No)
    }

    /// The next answer and its lines. `ends` are its first and last pair if more answers follow.
    pub fn take(&mut self, ends: Option<[[i64; 2]; 2]>) -> (Result<Answer, BadLine>, Vec<&'a str>) {
        let (mut answer, mut problem, mut unknown) = (Answer::default(), None, None);
        while self.peek().is_some_and(|next| ends.is_none_or(|ends| answer.goes_on_with(next, ends))) {
            if self.taken.last().is_none_or(|last| !std::ptr::eq(*last, self.line.1)) {
                self.taken.push(self.line.1);
            }
            let (line, text) = (self.line.0 + 1, self.line.1.trim());
            let bad = |fault| Some(BadLine { line, excerpt: excerpt(text), fault });
            if matches!(self.pending.front(), Some(Statement::UnknownWords(_))) {
                let is_garbled = crate::format::has_undecodable(text);
                unknown = unknown.or_else(|| bad(if is_garbled { LineFault::NotUtf8 } else { LineFault::NotAnAnswer }));
            }
            if let Some(Err(fault)) = self.pending.pop_front().map(|claim| answer.add(claim)) {
                problem = problem.or_else(|| bad(fault));
            }
        }
        // Alone, such words could mean yes as well as no.
        let problem = problem.or(unknown.filter(|_| answer.is_silent()));
        (problem.map_or(Ok(answer), Err), std::mem::take(&mut self.taken))
    }
}

impl Answer {
    pub fn is_silent(&self) -> bool {
        !self.says_yes && !self.says_no && self.length.is_none() && self.route.is_none()
    }

    fn goes_on_with(&self, next: &Statement, [start, goal]: [[i64; 2]; 2]) -> bool {
        match (&self.route, next) {
            _ if self.is_silent() => true,
            (Some(Route::Cells(cells)), Statement::Cell(cell)) => {
                cells.last() != Some(&goal) && (*cell != start || cells[0] != start)
            }
            (Some(Route::Cells(cells)), Statement::Triples) => cells.last() != Some(&goal),
            (None, Statement::Length(_)) => self.says_yes && self.length.is_none(),
            (None, Statement::Cell(_) | Statement::Moves(_) | Statement::Triples) => !self.says_no,
            _ => false,
        }
    }

    fn add(&mut self, claim: Statement) -> Result<(), LineFault> {
        match (claim, &mut self.route) {
            (Statement::Unreadable, _) => return Err(LineFault::NotAnAnswer),
            (Statement::Label(label) | Statement::UnknownWords(label), _) => {
                self.label = self.label.take().or(Some(label));
            }
            (Statement::Triples, _) => self.has_triples = true,
            (Statement::No, None) if self.length.is_none() && !self.says_yes => self.says_no = true,
            _ if self.says_no => return Err(LineFault::AfterNoPath),
            (Statement::Yes, _) if !self.says_yes => self.says_yes = true,
            (Statement::Length(length), _) if self.length.is_none() => self.length = Some(length),
            (Statement::Cell(cell), Some(Route::Cells(cells))) => cells.push(cell),
            (Statement::Cell(cell), None) => self.route = Some(Route::Cells(vec![cell])),
            (Statement::Moves(more), Some(Route::Moves(moves))) => moves.extend(more),
            (Statement::Moves(moves), None) => self.route = Some(Route::Moves(moves)),
            _ => return Err(LineFault::OutOfPlace),
        }
        Ok(())
    }
}
