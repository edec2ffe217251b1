//! The layout of a judge's input that holds one maze, as a file shows it.

use super::dialect::Dialect;
use super::header::Field;
use crate::maze::End;

/// The texts are as the file has them, with any quotes and brackets.
pub struct InputLayout {
    /// The numbers before the grid and after it, in order. `None` stands for the grid.
    pub fields: Vec<Option<Field>>,
    /// The text before each field, and after the last.
    pub gaps: Vec<String>,
    pub between_cells: String,
    pub between_rows: String,
    pub wall: String,
    pub floor: String,
    pub marks: [Option<String>; 2],
}

impl InputLayout {
    pub fn of(dialect: &Dialect) -> Self {
        let marks = End::BOTH.map(|end| dialect.is_marked(end).then(|| dialect.marks[end as usize].clone()));
        let Dialect { before, header, trailer, after, separator, between, wall, floor, .. } = dialect.as_judge_input();
        let (mut fields, header_gaps): (Vec<_>, Vec<_>) =
            header.0.into_iter().map(|(field, gap)| (Some(field), gap)).unzip();
        let (trailer_gaps, trailer_fields): (Vec<_>, Vec<_>) =
            trailer.0.into_iter().map(|(gap, field)| (gap, Some(field))).unzip();
        fields.push(None);
        fields.extend(trailer_fields);
        let gaps = [vec![before], header_gaps, trailer_gaps, vec![after]].concat();
        Self { fields, gaps, between_cells: separator, between_rows: between, wall, floor, marks }
    }
}
