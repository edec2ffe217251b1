//! What a printed answer claims, in any of its usual spellings.

use std::collections::VecDeque;

use super::{BadLine, LineFault};
use crate::excerpt::excerpt;
use crate::format::Route;
use crate::maze::{Dir, Move, Notation, Pos};

const YES: [&str; 5] = ["yes", "true", "possible", "path found", "found"];
const NO: [&str; 7] = ["no", "none", "null", "false", "impossible", "unreachable", "[]"];
const NO_PHRASES: [&str; 7] = ["no path", "no solution", "no way", "no route", "not found", "not reach", "no answer"];
/// What IDEs add to a program's output.
const FOOTERS: [&str; 7] = [
    "process finished",
    "process exited",
    "process returned",
    "program finished",
    "press any key",
    "请按任意键",
    "-----",
];
/// Indexed by `dir as usize`.
const DIRECTION_WORDS: [&str; 8] = ["down", "left", "right", "up", "down-left", "down-right", "up-left", "up-right"];
/// A sentence with one of these and one number gives a length.
const LENGTH_WORDS: [&str; 6] = ["step", "move", "length", "distance", "shortest", "cost"];

/// What has to be known of the mazes to read their answers.
#[derive(Clone, Copy)]
pub struct Spelling {
    pub notation: Notation,
    /// A lone `DR` is one move, and not two.
    pub has_long_moves: bool,
    pub has_leaps: bool,
    pub has_jumps: bool,
}

/// With nothing set, it says that there is no path.
#[derive(Debug, Default, PartialEq)]
pub struct Answer {
    pub says_yes: bool,
    pub says_no: bool,
    pub length: Option<i64>,
    pub route: Option<Route>,
    /// The first text that was skipped, such as `Path:`.
    pub label: Option<String>,
}

#[derive(Debug, PartialEq)]
enum Statement {
    Yes,
    No,
    Length(i64),
    Cell([i64; 2]),
    Moves(Vec<Move>),
    Label(String),
    Unreadable,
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
            self.pending = claims(self.line.1.trim(), self.spelling).into();
        }
        self.pending.front()
    }

    /// Whether the next answer says in words or by `-1` that there is no path.
    pub fn next_says_no(&mut self) -> bool {
        self.peek() == Some(&Statement::No)
    }

    /// The next answer and its lines. `ends` are its first and last pair if more answers follow.
    pub fn take(&mut self, ends: Option<[[i64; 2]; 2]>) -> (Result<Answer, BadLine>, Vec<&'a str>) {
        let (mut answer, mut problem) = (Answer::default(), None);
        while self.peek().is_some_and(|next| ends.is_none_or(|ends| answer.goes_on_with(next, ends))) {
            if self.taken.last().is_none_or(|last| !std::ptr::eq(*last, self.line.1)) {
                self.taken.push(self.line.1);
            }
            let (line, text) = (self.line.0 + 1, self.line.1.trim());
            if let Some(Err(fault)) = self.pending.pop_front().map(|claim| answer.add(claim)) {
                problem = problem.or_else(|| Some(BadLine { line, excerpt: excerpt(text), fault }));
            }
        }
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
            (None, Statement::Length(_)) => self.says_yes && self.length.is_none(),
            (None, Statement::Cell(_) | Statement::Moves(_)) => !self.says_no,
            _ => false,
        }
    }

    fn add(&mut self, claim: Statement) -> Result<(), LineFault> {
        match (claim, &mut self.route) {
            (Statement::Unreadable, _) => return Err(LineFault::NotAnAnswer),
            (Statement::Label(label), _) => self.label = self.label.take().or(Some(label)),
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

fn claims(line: &str, spelling: Spelling) -> Vec<Statement> {
    if line.starts_with("```") {
        return Vec::new();
    } else if line.starts_with("{\"") || line.starts_with("{ \"") {
        return json_claims(line, spelling.notation).unwrap_or_else(|| vec![Statement::Unreadable]);
    }
    let words = if line.len() < 80 { line.trim_end_matches(['.', '!']).to_lowercase() } else { String::new() };
    if FOOTERS.iter().any(|footer| words.trim_start_matches('.').starts_with(footer)) {
        return vec![Statement::Label(excerpt(line))];
    } else if YES.contains(&words.as_str()) {
        return vec![Statement::Yes];
    } else if NO.contains(&words.as_str()) || NO_PHRASES.iter().any(|phrase| words.contains(phrase)) {
        return vec![Statement::No];
    } else if let Some((label, rest)) =
        line.rsplit_once([':', '：']).filter(|(label, _)| label.contains(char::is_alphabetic))
    {
        let label = Statement::Label(excerpt(label) + ":");
        return std::iter::once(label).chain(claims(rest.trim(), spelling)).collect();
    }
    match numbers(line).as_deref() {
        Some([-1]) => vec![Statement::No],
        Some(&[length]) => vec![Statement::Length(length)],
        Some(numbers) if numbers.len() % 2 == 0 => numbers.as_chunks().0.iter().copied().map(Statement::Cell).collect(),
        _ => (moves(line, spelling).map(|moves| vec![Statement::Moves(moves)]))
            .or_else(|| length_and_moves(line, spelling))
            .or_else(|| length_in_sentence(line, &words))
            .unwrap_or_else(|| vec![Statement::Unreadable]),
    }
}

fn length_and_moves(line: &str, spelling: Spelling) -> Option<Vec<Statement>> {
    let (length, rest) = line.split_once(char::is_whitespace)?;
    Some(vec![Statement::Length(length.parse().ok()?), Statement::Moves(moves(rest, spelling)?)])
}

/// `words` is the line in lower case, without its full stop.
fn length_in_sentence(line: &str, words: &str) -> Option<Vec<Statement>> {
    let numbers: Vec<i64> = tokens(words).filter_map(|token| token.parse().ok()).collect();
    let &[length] = &numbers[..] else { return None };
    let claim = if length == -1 { Statement::No } else { Statement::Length(length) };
    LENGTH_WORDS.iter().any(|word| words.contains(word)).then(|| vec![Statement::Label(excerpt(line)), claim])
}

/// JSON is always 0-based and row first, so its cells are put in the notation that the others are read in.
fn json_claims(line: &str, notation: Notation) -> Option<Vec<Statement>> {
    #[derive(serde::Deserialize)]
    struct Json {
        steps: Option<i64>,
        cost: Option<i64>,
        path: Option<Vec<[i64; 2]>>,
    }
    let Json { steps, cost, path } = serde_json::from_str(line).ok()?;
    let cells = path.into_iter().flatten().map(|row_col| Statement::Cell(notation.printed(row_col)));
    let claims: Vec<Statement> = cost.or(steps).map(Statement::Length).into_iter().chain(cells).collect();
    Some(if claims.is_empty() { vec![Statement::No] } else { claims })
}

fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || "()[]{}<>,;'\"=→（），".contains(c)
}

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split("->").flat_map(|part| part.split(is_punctuation)).filter(|token| !token.is_empty() && *token != "-")
}

fn numbers(line: &str) -> Option<Vec<i64>> {
    tokens(line).map(|token| token.parse().ok()).collect()
}

fn moves(line: &str, spelling: Spelling) -> Option<Vec<Move>> {
    let is_one_long_move = |moves: &[Move]| matches!(moves, [Move::Go(dir)] if !dir.is_straight());
    let as_words = moves_in_words(line, spelling).filter(|moves| spelling.has_long_moves || !is_one_long_move(moves));
    let lettered = |letters: &str| {
        let go = |c: char| letters.find(c.to_ascii_uppercase()).map(|index| Move::Go(Dir::STRAIGHT[index]));
        tokens(line).flat_map(str::chars).map(go).collect::<Option<Vec<Move>>>()
    };
    as_words.or_else(|| lettered("DLRU")).or_else(|| lettered("SWEN"))
}

/// A jump is written as the cell that it goes to.
fn moves_in_words(line: &str, spelling: Spelling) -> Option<Vec<Move>> {
    let (mut tokens, mut moves) = (tokens(line), Vec::new());
    while let Some(token) = tokens.next() {
        let named =
            DIRECTION_WORDS.iter().position(|word| token.eq_ignore_ascii_case(word)).map(|index| Dir::ALL[index]);
        let dir = named.or_else(|| token.parse().ok()).filter(|dir| spelling.has_leaps || !dir.is_leap());
        moves.push(match dir {
            Some(dir) => Move::Go(dir),
            None if spelling.has_jumps && !moves.is_empty() => {
                let [row, col] = spelling.notation.row_col([token.parse().ok()?, tokens.next()?.parse().ok()?]);
                Move::Jump(Pos::new(row.try_into().ok()?, col.try_into().ok()?))
            }
            None => return None,
        });
    }
    Some(moves)
}
