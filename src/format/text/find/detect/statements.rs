//! A row to a statement, as in `maze.append([0, 1, 0])` or `m[2] = "#.#";`.

use super::code_rows;
use crate::format::ReadFault;
use crate::format::common::is_blank;
use crate::format::text::find::{Candidates, GridCandidate, GridFraming, TextLines, check_count};
use crate::format::text::headings::words_of;

pub fn detect<'a>(lines: &TextLines<'a, '_>) -> Candidates<'a> {
    let mut candidates = Vec::new();
    let statement = |at: usize| RowStatement::of(lines[at].text);
    for run in lines.runs(|at| statement(at).map(|statement| statement.form())).filter(|run| run.len() > 1) {
        let statements: Vec<RowStatement> = run.clone().filter_map(statement).collect();
        let rows: Vec<&str> = statements.iter().map(|statement| statement.row).collect();
        let grid = if statements[0].lead.ends_with(['"', '\'']) {
            code_rows::of_strings(rows.into_iter().flat_map(code_rows::lines_in).collect(), lines.vocabulary)
        } else {
            code_rows::of_lists(&rows, lines.vocabulary)
        };
        let Some((mut found, symbols)) = grid.filter(|(_, symbols)| symbols.intersects(lines.vocabulary.familiar()))
        else {
            continue;
        };
        let beside = [run.start.wrapping_sub(1), run.end].into_iter().filter_map(|at| lines.get(at));
        let repeats = beside.filter_map(|line| line.text.trim_start().strip_prefix(statements[0].lead));
        found.fault = repeats.flat_map(|row| row.matches('*')).next().map(|sign| (sign, ReadFault::RepeatedRow));
        let span = lines.source.covering(statements[0].lead, lines[run.end - 1].text.trim_end());
        let candidate = GridCandidate::new(lines.source, found, GridFraming::Code, symbols);
        candidates.push(GridCandidate { span, name: Some(words_of(statements[0].lead)), ..candidate });
        check_count(candidates.len())?;
    }
    Ok(candidates)
}

struct RowStatement<'a> {
    /// The statement up to and including the bracket or quote that opens the row.
    lead: &'a str,
    row: &'a str,
}

impl<'a> RowStatement<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let line = line.trim_start();
        line.starts_with(char::is_alphabetic).then_some(())?;
        let code = line.split_once(" //").map_or(line, |(code, _)| code).trim_end_matches(|c| is_blank(c) || c == ';');
        let inner = code.trim_end_matches(')');
        let (open, body) = match inner.chars().next_back()? {
            ']' => ('[', &inner[..inner.len() - 1]),
            '}' => ('{', &inner[..inner.len() - 1]),
            quote @ ('"' | '\'') => (quote, &inner[..inner.len() - 1]),
            // `add(List.of(0, 1))`
            _ if code.ends_with("))") => ('(', inner),
            _ => return None,
        };
        let (lead, row) = body.split_at(body.rfind(open)? + 1);
        let is_only_row = !lead.contains(',') && !row.contains([']', '}']);
        is_only_row.then_some(Self { lead, row })
    }

    /// What the statements of one maze have in common: all but the number of the row.
    fn form(&self) -> String {
        self.lead.replace(|c: char| c.is_ascii_digit() || c == ' ', "")
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{NOTHING, in_lines};
    use super::*;

    #[test]
    fn like_statements_are_the_rows_of_one_maze() {
        assert_eq!(in_lines(detect, "m[0] = \"# #\";\nm[1] = \"#  \"; // last\n"), ["# #/#  "]);
        assert_eq!(in_lines(detect, "m.add(List.of(0, 1));\nm.add(List.of(0, 0));\n"), ["0, 1/0, 0"]);
        assert_eq!(in_lines(detect, "m.append([1]*2)\nm.append([0,1])\nm.append([0,0])\n"), ["0,1/0,0!"]);
        assert_eq!(in_lines(detect, "dx = [0, 1]\ndy = [1, 0]\nprint(\"Hello.\")\nprint(\"Good bye.\")\n"), NOTHING);
    }
}
