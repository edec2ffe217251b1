//! The lines of numbers that judges put before a grid.

use crate::format::header::Field::{self, Col, ColFromZero, Cols, Row, RowFromZero, Rows, Side};
use crate::format::split::is_blank;
use crate::maze::End::{self, Goal, Start};
use crate::maze::{Pos, Size};

type Pattern = &'static [&'static [Field]];

/// Tried in order, and the first that the body bears out is taken.
const SIZES: [Pattern; 4] = [&[&[Rows, Cols]], &[&[Cols, Rows]], &[&[Side]], &[&[Rows], &[Cols]]];
const ENDS: [Pattern; 3] =
    [&[&[Row(Start), Col(Start)], &[Row(Goal), Col(Goal)]], &[&[Row(Start), Col(Start), Row(Goal), Col(Goal)]], &[]];

pub type Numbers<'a> = Vec<(usize, &'a str)>;

/// The whole numbers of a line that has a few and nothing else.
pub fn numbers(line: &str) -> Option<Numbers<'_>> {
    let line = Some(line.trim_matches(is_blank))
        .filter(|line| line.len() < 200 && line.starts_with(|c: char| c.is_ascii_digit()))?;
    let is_product = line.matches(['x', 'X', '×', '*']).count() == 1 && line.contains(|c| ('2'..='9').contains(&c));
    let is_gap = |c: char| is_blank(c) || ",，;".contains(c) || is_product && "xX×*".contains(c);
    let parsed = |word| {
        Some((str::parse(word).ok()?, word))
            .filter(|(_, word): &(usize, &str)| word.len() == 1 || !word.starts_with(['0', '+']))
    };
    line.split(is_gap)
        .filter(|word| !word.is_empty())
        .map(parsed)
        .collect::<Option<Numbers>>()
        .filter(|numbers| numbers.len() <= 6)
}

/// One way to take some lines of numbers as a header.
pub struct Candidate<'a> {
    pub lines: usize,
    pub fields: Vec<(Field, &'a str)>,
    pub size: Size,
    pub ends: Option<[Pos; 2]>,
}

impl Candidate<'_> {
    pub fn is_columns_first(&self) -> bool {
        self.fields[0].0 == Cols
    }

    pub fn counts_from_zero(&self) -> bool {
        self.fields.iter().any(|(field, _)| matches!(field, RowFromZero(_)))
    }
}

pub fn candidates<'a>(lines: &[Numbers<'a>]) -> impl Iterator<Item = Candidate<'a>> {
    ENDS.into_iter().flat_map(move |ends| SIZES.into_iter().filter_map(move |size| candidate(size, ends, lines)))
}

fn candidate<'a>(size: Pattern, ends: Pattern, lines: &[Numbers<'a>]) -> Option<Candidate<'a>> {
    let pattern = || size.iter().chain(ends);
    let is_one_line = ends.len() == 1 && lines.first()?.len() == size[0].len() + ends[0].len() && size[0].len() == 2;
    let lines = lines.get(..if is_one_line { 1 } else { pattern().count() })?;
    if !is_one_line && pattern().zip(lines).any(|(fields, numbers)| fields.len() != numbers.len()) {
        return None;
    }
    // Whoever writes the width first writes x before y.
    let field = |&field: &Field| match (size[0][0], field) {
        (Cols, Row(end)) => Col(end),
        (Cols, Col(end)) => Row(end),
        _ => field,
    };
    let values: Vec<(Field, (usize, &str))> =
        pattern().flat_map(|line| line.iter().map(field)).zip(lines.concat()).collect();
    let value = |wanted| values.iter().find(|&&(field, _)| field == wanted).map(|&(_, (value, _))| value);
    let size = Size::new(value(Rows).or(value(Side))?, value(Cols).or(value(Side))?).ok()?;
    let from_zero = values.iter().any(|&(_, (value, _))| value == 0);
    // A line with a 0 in it may be a row, if the grid is as wide.
    if from_zero && ends.iter().any(|line| line.len() == size.cols() as usize) && !is_one_line {
        return None;
    }
    let coordinate = |field| u32::try_from(value(field)?.checked_sub(usize::from(!from_zero))?).ok();
    let end = |end: End| Some(Pos::new(coordinate(Row(end))?, coordinate(Col(end))?)).filter(|&pos| size.contains(pos));
    let ends = if ends.is_empty() { None } else { Some([end(Start)?, end(Goal)?]) };
    let counted = |field| match field {
        Row(end) if from_zero => RowFromZero(end),
        Col(end) if from_zero => ColFromZero(end),
        _ => field,
    };
    let fields = values.iter().map(|&(field, (_, text))| (counted(field), text)).collect();
    Some(Candidate { lines: lines.len(), fields, size, ends })
}
