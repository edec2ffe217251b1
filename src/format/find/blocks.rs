//! Grids of one row to a line: where each begins and ends, and which header is its own.

use super::headers::{Candidate, candidates, numbers};
use super::lines::{self, Line, LineKind};
use super::style::Style;
use super::{Finds, Found, check_count, commonest, contradiction};
use crate::excerpt::excerpt;
use crate::format::conventions::BLOCKS;
use crate::format::source::SourceText;
use crate::format::split::{Split, is_blank};
use crate::format::{Extra, Note, ReadError, ReadFault, ReadOptions};
use crate::maze::Size;
use crate::progress::Progress;

pub fn find<'a>(source: SourceText<'a>, options: &ReadOptions, progress: &Progress) -> Result<Finds<'a>, ReadError> {
    let (all, style, had_labels) = lines::classify(source, options, progress)?;
    let filled = (0..all.len()).filter(|&index| all[index].kind != LineKind::Blank).map(|index| index as u32).collect();
    let mut finder = Finder {
        source,
        all,
        filled,
        style,
        grids: Vec::new(),
        loose: Vec::new(),
        skipped: Vec::new(),
        notes: Vec::new(),
    };
    let mut at = 0;
    while at < finder.filled.len() {
        progress.check()?;
        at = finder.advance(at)?;
        check_count(finder.grids.len())?;
    }
    finder.finish(had_labels)
}

/// Lines are counted without the blank ones, except in `all`.
struct Finder<'a> {
    source: SourceText<'a>,
    all: Vec<Line<'a>>,
    filled: Vec<u32>,
    style: Style,
    grids: Vec<Found<'a>>,
    /// Lines of numbers since the last grid or text.
    loose: Vec<&'a str>,
    skipped: Vec<&'a str>,
    notes: Vec<Note>,
}

impl<'a> Finder<'a> {
    fn line(&self, at: usize) -> Option<Line<'a>> {
        self.filled.get(at).map(|&index| self.all[index as usize])
    }

    fn follows_blank(&self, at: usize) -> bool {
        at > 0 && at < self.filled.len() && self.filled[at] > self.filled[at - 1] + 1
    }

    fn has_spaces(&self) -> bool {
        self.style.padded && self.style.split == Split::Packed
    }

    /// Deals with what starts at line `at`, and returns the line after it.
    fn advance(&mut self, at: usize) -> Result<usize, ReadError> {
        if let Some((header, end)) = self.header_at(at) {
            let mut found = self.grid(at + header.lines..end, Some(header.size.cols() as usize));
            if header.ends.is_some() && header.is_columns_first() {
                found.notes.push(Note::HeaderHasColumnsFirst);
            }
            if header.counts_from_zero() {
                found.notes.push(Note::HeaderCountsFromZero);
            }
            (found.header, found.ends) = (header.fields, header.ends);
            self.push(found);
            return Ok(end);
        }
        let Some(line) = self.line(at) else { return Ok(at + 1) };
        let next = self.line(at + 1);
        let is_like_next = next.is_none_or(|next| {
            next.width == line.width && numbers(next.text).is_none_or(|_| next.kind != LineKind::Text)
        });
        if numbers(line.text).is_some() {
            let is_count = line.text.trim() == "1" && self.grids.is_empty() && self.loose.is_empty();
            let is_before_numbers = next.is_some_and(|next| next.kind != LineKind::Own && numbers(next.text).is_some());
            let is_trailer = next.is_none() && !self.grids.is_empty();
            let is_cells = line.kind == LineKind::Own && line.marks == 0 && !is_count && !is_before_numbers;
            // `3 2` is far more often a size than a row of both marks.
            let may_be_row = is_like_next && line.marks < line.width && line.is_row(line.width);
            if is_trailer || !is_cells && !may_be_row {
                self.loose.push(line.text);
                return Ok(at + 1);
            }
        }
        let width = next
            .filter(|next| next.kind == LineKind::Own || line.kind != LineKind::Own)
            .map_or(line.width, |next| next.width);
        let has_company =
            next.is_some_and(|next| next.kind != LineKind::Text) || line.kind != LineKind::Partly || line.width == 2;
        if line.is_row(width) && has_company {
            return self.headerless(at, width);
        }
        self.skipped.append(&mut self.loose);
        let is_beside = |other: Option<Line>| {
            other.is_some_and(|other| {
                other.kind == LineKind::Own && (other.width == line.width || line.kind == LineKind::Mostly)
            })
        };
        if line.kind != LineKind::Text && (is_beside(next) || is_beside(self.line(at.wrapping_sub(1)))) {
            self.skipped.push(line.text);
        }
        Ok(at + 1)
    }

    /// A header that the lines after it bear out, and the line after its grid.
    fn header_at(&self, at: usize) -> Option<(Candidate<'a>, usize)> {
        let lines: Vec<_> = (at..at + 4).map_while(|at| numbers(self.line(at)?.text)).collect();
        candidates(&lines).find_map(|header| {
            let (first, cols) = (at + header.lines, header.size.cols() as usize);
            let end = first + header.size.rows() as usize;
            let fits = |line: Line| {
                if self.style.padded { line.kind != LineKind::Text && line.width > 0 } else { line.width == cols }
            };
            let is_sound = (first..end).all(|at| self.line(at).is_some_and(fits))
                && (first..end).filter_map(|at| self.line(at)).filter(|line| line.kind == LineKind::Text).count() * 2
                    < end - first
                && (!self.style.padded || self.grid(first..end, Some(cols)).width == cols);
            let is_set_apart = self.follows_blank(end) && (end == first + 1 || !self.follows_blank(end - 1));
            let goes_on = |next: Line| {
                let is_header = numbers(next.text).is_some() && (next.marks > 0 || next.kind != LineKind::Own);
                let ends_input = next.text.trim() == "0 0" && self.line(end + 1).is_none();
                let is_row = (next.width == cols || self.has_spaces()) && next.is_row(cols);
                is_row && !is_header && !is_set_apart && !ends_input
            };
            // In `5`, `5`, a grid and `5` again, the first number is a count.
            let is_count = header.lines == 2
                && header.fields.len() == 2
                && self.line(end).is_some_and(|next| numbers(next.text).is_some())
                && self.line(end + 1).is_some_and(|next| next.width == cols && cols > 1);
            (is_sound && !is_count && !self.line(end).is_some_and(goes_on)).then_some((header, end))
        })
    }

    fn headerless(&mut self, first: usize, mut width: usize) -> Result<usize, ReadError> {
        let mut end = first + 1;
        while let Some(line) = self.line(end) {
            let next = self.line(end + 1).filter(|next| next.kind == LineKind::Own);
            let is_sandwiched = line.kind == LineKind::Mostly && next.is_some() && numbers(line.text).is_none();
            let opens_block = self.follows_blank(end) && next.is_some_and(|next| line.is_row(next.width));
            let may_be_header = line.width != width || line.marks > 0;
            let is_numbers = line.width != width && line.marks > 0 && numbers(line.text).is_some() && !opens_block;
            if !(line.is_row(width) || is_sandwiched || opens_block)
                || is_numbers
                || may_be_header && self.header_at(end).is_some()
            {
                break;
            }
            width = if line.kind == LineKind::Own { line.width } else { width };
            end += 1;
        }
        let starts: Vec<usize> =
            (first..=end).filter(|&at| at == first || at == end || self.follows_blank(at)).collect();
        let mut blocks: Vec<_> = starts.windows(2).map(|pair| pair[0]..pair[1]).collect();
        let widest = |block: &std::ops::Range<usize>| {
            block.clone().filter_map(|at| self.line(at)).map(|line| line.width).max().unwrap_or(0)
        };
        // A short line on its own after a grid, such as its answer, is not adjacent to it.
        if let [.., grid, tail] = &blocks[..]
            && grid.len() > 1
            && tail.len() == 1
            && widest(tail) * 2 <= widest(grid)
            && !self.style.padded
        {
            end = tail.start;
            blocks.pop();
        }
        let marks = |block: &std::ops::Range<usize>| {
            block.clone().filter_map(|at| self.line(at)).map(|line| line.marks).sum::<usize>()
        };
        let are_equal = blocks.iter().all(|block| block.len() == blocks[0].len());
        let differ_in_width = blocks.iter().any(|block| widest(block) != widest(&blocks[0]));
        let are_apart = blocks.iter().all(|block| marks(block) > 1)
            || blocks.iter().all(|block| block.len() > 1) && (are_equal || differ_in_width);
        if !are_apart {
            blocks = std::iter::once(first..end).collect();
        }
        check_count(blocks.len())?;
        let mut grids: Vec<Found> = blocks.into_iter().map(|block| self.grid(block, None)).collect();
        self.match_loose_size(&mut grids)?;
        for found in grids {
            self.push(found);
        }
        Ok(end)
    }

    /// A size among other lines of numbers is still kept up to date. A size on its own must be right.
    fn match_loose_size(&mut self, grids: &mut [Found<'a>]) -> Result<(), ReadError> {
        let (count, found) = (grids.len(), &mut grids[0]);
        let sizes = |line: &'a str| numbers(line).map_or_else(Vec::new, |numbers| candidates(&[numbers]).collect());
        let fitting = self.loose.iter().enumerate().rev().find_map(|(index, line)| {
            sizes(line).into_iter().find(|header| found.has_size(header.size)).map(|header| (index, header))
        });
        if let Some((index, header)) = fitting {
            self.loose.remove(index);
            found.header = header.fields;
            return Ok(());
        }
        let values: Vec<Vec<usize>> = self
            .loose
            .iter()
            .filter_map(|line| numbers(line))
            .map(|numbers| numbers.iter().map(|number| number.0).collect())
            .collect();
        let stated = match &values.iter().map(Vec::as_slice).collect::<Vec<_>>()[..] {
            [[cases]] if *cases == count => return Ok(()),
            [[side]] => [*side; 2],
            [[rows, cols]] | [[_], [rows, cols]] => [*rows, *cols],
            _ => return Ok(()),
        };
        if stated.contains(&0) || !found.is_even() {
            return Ok(());
        }
        Err(contradiction(self.source, self.loose[self.loose.len() - 1], stated, found.rows.len(), found.width))
    }

    fn push(&mut self, found: Found<'a>) {
        self.skipped.append(&mut self.loose);
        self.grids.push(found);
    }

    fn grid(&self, lines: std::ops::Range<usize>, stated_width: Option<usize>) -> Found<'a> {
        let all = &self.all[self.filled[lines.start] as usize..=self.filled[lines.end - 1] as usize];
        let filled = || all.iter().filter(|line| line.kind != LineKind::Blank);
        let widest = filled().map(|line| line.width).max().unwrap_or(0);
        if !self.has_spaces() {
            let width = if self.style.padded { widest } else { commonest(filled().map(|line| line.width)) };
            return Found {
                padded: self.style.padded,
                ..Found::new(filled().map(|line| line.text).collect(), width, self.style.split)
            };
        }
        let indent = filled().map(|line| line.text.chars().take_while(|&c| is_blank(c)).count()).min().unwrap_or(0);
        let margin = stated_width.map_or(indent, |width| widest.saturating_sub(width).min(indent));
        let longest = filled().map(|line| line.text.chars().count() - margin).max().unwrap_or(0);
        let width = stated_width.filter(|width| (widest - margin..=longest).contains(width)).unwrap_or(widest - margin);
        // A line of nothing but enough spaces is a row of floor.
        let rows = all.iter().filter(|line| line.kind != LineKind::Blank || line.text.chars().count() >= widest);
        let unindented =
            |line: &Line<'a>| line.text.char_indices().nth(margin).map_or(line.text, |(at, _)| &line.text[at..]);
        let rows: Vec<&str> = rows.map(|line| unindented(line).trim_end_matches(is_blank)).collect();
        let is_paired = stated_width != Some(width) && is_paired(&rows);
        let (width, split) = if is_paired { (width.div_ceil(2), Split::Pairs) } else { (width, Split::Packed) };
        Found { padded: true, ..Found::new(rows, width, split) }
    }

    fn finish(mut self, had_labels: bool) -> Result<Finds<'a>, ReadError> {
        self.skipped.append(&mut self.loose);
        let source = self.source;
        let largest = self.grids.iter().map(Found::cells).max().ok_or(ReadFault::NoMaze)?;
        // Beside a real grid, a stray line of its symbols is not another maze.
        let is_maze = |found: &Found| {
            !found.header.is_empty() || found.cells() == largest || found.rows.len() > 1 && found.width > 1
        };
        let (mut grids, strays): (Vec<_>, Vec<_>) = self.grids.into_iter().partition(is_maze);
        self.skipped.extend(strays.iter().map(|found| found.rows[0]));
        let (first, last) = (&grids[0], &grids[grids.len() - 1]);
        let is_rule = first.rows.len() == 1
            && first.split == Split::Packed
            && !first.rows[0].contains(char::is_alphanumeric)
            && first.rows[0].chars().all(|c| first.rows[0].starts_with(c));
        if first.header.is_empty()
            && (largest < 3 || is_rule)
            && self.all.iter().any(|line| line.kind == LineKind::Text)
        {
            return Err(ReadFault::NoMaze.into());
        }
        let is_before = |line: &&str| source.span(line).start < source.span(first.rows[0]).start;
        let count = self.skipped.iter().position(|line| is_before(line) && line.trim().parse() == Ok(grids.len()));
        let count = count.map(|index| self.skipped.remove(index));
        let ends_input = |line: &&str| {
            source.span(line).start > source.span(last.text(source)).end
                && line.split_whitespace().all(|word| word == "0")
        };
        let terminator =
            self.skipped.iter().copied().find(ends_input).map(|line| format!("{line}\n")).unwrap_or_default();
        // One number after the grids is their answer.
        let is_input = |line: &&str| numbers(line).is_some_and(|numbers| numbers.len() > 1 || is_before(line));
        let has_unread_numbers = self.skipped.iter().any(|line| is_input(line) && !ends_input(line));
        if let Some(line) = self.skipped.iter().min_by_key(|line| source.span(line).start) {
            self.notes.push(Note::SkippedLines {
                line: source.place(line).line,
                excerpt: excerpt(line.trim()),
                others: self.skipped.len() - 1,
            });
        }
        if grids.len() > 1 && count.is_none() && grids.iter().any(|found| found.header.is_empty()) {
            self.notes.push(Note::SplitIntoMazes { count: grids.len() });
        }
        self.notes.extend(had_labels.then_some(Note::LeftOutLabels));
        for found in &mut grids {
            found.size_may_be_in_text = !self.skipped.is_empty();
            found.has_unread_numbers = has_unread_numbers;
            found.alone = [if count.is_some() { "1\n" } else { "" }.into(), format!("\n{terminator}")];
            found.extras.extend(had_labels.then_some(Extra::RowNumbers));
            Size::new(found.rows.len(), found.width)?;
        }
        Ok((grids, self.notes))
    }
}

/// Whether cells are two characters wide: blocks come in aligned pairs, or every second character is a space.
fn is_paired(rows: &[&str]) -> bool {
    let pairs = || rows.iter().flat_map(|row| Split::Pairs.cells(row));
    let is_doubled = |pair: &str| pair.matches(BLOCKS).count() != 1;
    let is_spaced = |pair: &str| pair.chars().nth(1).is_none_or(is_blank);
    let has_solid_row =
        || rows.iter().any(|row| row.len() > 4 && Split::Pairs.cells(row).all(|pair| !pair.starts_with(is_blank)));
    rows.iter().any(|row| row.contains(BLOCKS)) && pairs().all(is_doubled) || pairs().all(is_spaced) && has_solid_row()
}
