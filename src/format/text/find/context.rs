//! The evidence that is the same for every detector: what a grid is called, and what its shape suggests.

use super::candidate::{GridCandidate, GridFraming};
use super::code::{self, CommentState};
use super::numbers::numbers;
use super::symbol_set::SymbolSet;
use crate::format::SkipReason;
use crate::format::common::SourceText;
use crate::format::text::headings::{self, Announcement};
use crate::format::text::page::Section;

/// `candidates` are in the order of the text.
pub fn add_evidence(source: SourceText, candidates: &mut [GridCandidate]) {
    let (mut comment, mut followed_to) = (CommentState::default(), 0);
    let has_code = candidates.iter().any(|candidate| candidate.frame == GridFraming::Code);
    for candidate in candidates {
        let is_code = candidate.frame == GridFraming::Code;
        if is_code {
            let span = source.span(candidate.span);
            comment = comment.after(&source.text[followed_to.min(span.start)..span.start]);
            followed_to = followed_to.max(span.end);
        }
        let by_name = candidate.name.as_deref().and_then(headings::of_name);
        let announcement = by_name.or_else(|| heading_above(source, candidate.span));
        candidate.is_announced = announcement == Some(Announcement::Maze);
        candidate.aside = if is_code && comment.is_open() || has_code && is_banner(candidate) {
            Some(SkipReason::CommentedOut)
        } else if announcement == Some(Announcement::Answer) {
            Some(SkipReason::Answer)
        } else {
            aside_by_shape(candidate)
        };
        // A comment to the end of the line ends inside a literal of several lines.
        if is_code && comment != CommentState::Block && candidate.span.contains(['\n', '\r']) {
            comment = CommentState::None;
        }
    }
}

/// A page's statement may show grids too, but its samples have the mazes.
pub fn add_samples(source: SourceText, candidates: &mut [GridCandidate], samples: &[Section]) {
    for candidate in candidates.iter_mut() {
        let span = source.span(candidate.span);
        let has_it = |sample: &Section| span.start < sample.input.end && sample.input.start < span.end;
        candidate.is_in_sample = samples.iter().any(has_it);
    }
    if candidates.iter().any(|candidate| candidate.is_in_sample) {
        for candidate in candidates {
            if !candidate.is_in_sample && candidate.aside != Some(SkipReason::Answer) {
                candidate.aside = Some(SkipReason::OutsideSamples);
            }
        }
    }
}

/// Whether the grid is an empty box, such as is drawn around a program's title.
fn is_banner(GridCandidate { found, frame, .. }: &GridCandidate) -> bool {
    let is_edge_or_empty = |row: &&str| !row.trim().trim_matches(['#', '*', '/']).contains(|c| c != ' ');
    *frame <= GridFraming::Blanks && found.rows.iter().all(is_edge_or_empty)
}

fn heading_above(source: SourceText, grid: &str) -> Option<Announcement> {
    let is_fence = |line: &&str| line.is_empty() || line.starts_with("```");
    let mut above = code::before(source, grid).rsplit(['\n', '\r']).map(str::trim);
    headings::of_heading(above.find(|line| !is_fence(line))?)
}

fn aside_by_shape(candidate: &GridCandidate) -> Option<SkipReason> {
    let found = &candidate.found;
    let is_narrow = found.rows.len().min(found.width) <= 2;
    let is_position = |row: &&str| numbers(row).is_some_and(|numbers| numbers.len() == 2);
    if is_narrow && candidate.frame == GridFraming::Code && found.rows.iter().any(|row| row.contains("-1")) {
        Some(SkipReason::Directions)
    } else if candidate.is_announced && candidate.name.is_some() || candidate.frame == GridFraming::SizeHeader {
        None
    } else if candidate.name.is_some() && candidate.symbols.len() == 1 {
        Some(SkipReason::AllOneValue)
    } else {
        let goes_past_one = !candidate.symbols.is_subset(SymbolSet::ascii("01"));
        // `111 112` is also a row of a drawing whose wall is 1.
        let may_be_pairs = found.width == 2 || candidate.frame == GridFraming::Blanks;
        (may_be_pairs && goes_past_one && found.rows.iter().all(is_position)).then_some(SkipReason::Positions)
    }
}
