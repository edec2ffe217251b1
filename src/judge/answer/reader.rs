//! What a printed answer claims, put together from its lines.

use std::collections::VecDeque;

use super::line::{AnswerLine, LineSyntax, statements};
use crate::excerpt::excerpt;
use crate::judge::{BadLine, LineFault};
use crate::problem::ClaimedRoute;

/// An answer with nothing set says that there is no path.
#[derive(Debug, Default, PartialEq)]
pub struct FreeAnswer {
    pub says_yes: bool,
    pub says_no: bool,
    pub length: Option<i64>,
    pub route: Option<ClaimedRoute>,
    /// The first text that was skipped, such as `Path:`.
    pub label: Option<String>,
    /// The cells came with a third part, which was skipped.
    pub has_triples: bool,
}

pub fn read_one(text: &str, syntax: LineSyntax) -> Result<FreeAnswer, BadLine> {
    AnswerReader::new(text, syntax).take(None).0
}

/// The claims of a text, from which one answer after another is taken.
pub struct AnswerReader<'a> {
    lines: std::iter::Enumerate<std::str::Lines<'a>>,
    /// What is left of the line being read, with its index and text.
    pending: VecDeque<AnswerLine>,
    line: (usize, &'a str),
    taken: Vec<&'a str>,
    syntax: LineSyntax,
}

impl<'a> AnswerReader<'a> {
    pub fn new(text: &'a str, syntax: LineSyntax) -> Self {
        Self { lines: text.lines().enumerate(), pending: VecDeque::new(), line: (0, ""), taken: Vec::new(), syntax }
    }

    fn peek(&mut self) -> Option<&AnswerLine> {
        while self.pending.is_empty() {
            self.line = self.lines.next()?;
            self.pending = statements(self.line.1.trim(), self.syntax).into();
        }
        self.pending.front()
    }

    /// Whether the next answer says in words or by `-1` that there is no path.
    pub fn next_says_no(&mut self) -> bool {
        self.peek() == Some(&AnswerLine::No)
    }

    /// Takes the next answer and its lines. If more answers follow, `ends` are the first and last cell of its path.
    pub fn take(&mut self, ends: Option<[[i64; 2]; 2]>) -> (Result<FreeAnswer, BadLine>, Vec<&'a str>) {
        let (mut answer, mut bad_line, mut unknown) = (FreeAnswer::default(), None, None);
        while self.peek().is_some_and(|next| ends.is_none_or(|ends| answer.goes_on_with(next, ends))) {
            if self.taken.last().is_none_or(|last| !std::ptr::eq(*last, self.line.1)) {
                self.taken.push(self.line.1);
            }
            let (line, text) = (self.line.0 + 1, self.line.1.trim());
            let bad = |fault| Some(BadLine { line, excerpt: excerpt(text), fault });
            if matches!(self.pending.front(), Some(AnswerLine::UnknownWords(_))) {
                let is_garbled = crate::format::has_undecodable(text);
                unknown = unknown.or_else(|| bad(if is_garbled { LineFault::NotUtf8 } else { LineFault::NotAnAnswer }));
            }
            if let Some(Err(fault)) = self.pending.pop_front().map(|claim| answer.add(claim)) {
                bad_line = bad_line.or_else(|| bad(fault));
            }
        }
        // With nothing else in the answer, unknown words could mean yes as well as no.
        let bad_line = bad_line.or(unknown.filter(|_| answer.is_silent()));
        (bad_line.map_or(Ok(answer), Err), std::mem::take(&mut self.taken))
    }
}

impl FreeAnswer {
    pub fn is_silent(&self) -> bool {
        !self.says_yes && !self.says_no && self.length.is_none() && self.route.is_none()
    }

    fn goes_on_with(&self, next: &AnswerLine, [start, goal]: [[i64; 2]; 2]) -> bool {
        match (&self.route, next) {
            _ if self.is_silent() => true,
            (Some(ClaimedRoute::Cells(cells)), AnswerLine::Cell(cell)) => {
                cells.last() != Some(&goal) && (*cell != start || cells[0] != start)
            }
            (Some(ClaimedRoute::Cells(cells)), AnswerLine::Triples) => cells.last() != Some(&goal),
            (None, AnswerLine::Length(_)) => self.says_yes && self.length.is_none(),
            (None, AnswerLine::Cell(_) | AnswerLine::Moves(_) | AnswerLine::Triples) => !self.says_no,
            _ => false,
        }
    }

    fn add(&mut self, claim: AnswerLine) -> Result<(), LineFault> {
        match (claim, &mut self.route) {
            (AnswerLine::Unreadable, _) => return Err(LineFault::NotAnAnswer),
            (AnswerLine::Label(label) | AnswerLine::UnknownWords(label), _) => {
                self.label = self.label.take().or(Some(label));
            }
            (AnswerLine::Triples, _) => self.has_triples = true,
            (AnswerLine::No, None) if self.length.is_none() && !self.says_yes => self.says_no = true,
            _ if self.says_no => return Err(LineFault::AfterNoPath),
            (AnswerLine::Yes, _) if !self.says_yes => self.says_yes = true,
            (AnswerLine::Length(length), _) if self.length.is_none() => self.length = Some(length),
            (AnswerLine::Cell(cell), Some(ClaimedRoute::Cells(cells))) => cells.push(cell),
            (AnswerLine::Cell(cell), None) => self.route = Some(ClaimedRoute::Cells(vec![cell])),
            (AnswerLine::Moves(more), Some(ClaimedRoute::Moves(moves))) => moves.extend(more),
            (AnswerLine::Moves(moves), None) => self.route = Some(ClaimedRoute::Moves(moves)),
            _ => return Err(LineFault::OutOfPlace),
        }
        Ok(())
    }
}
