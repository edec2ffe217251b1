//! The text to save for a judge's maze: the input in its problem's format, with an up-to-date sample output.

use crate::editor::document::{OpenCase, Origin};
use crate::format::{self, Encoding, FileExtra, Loss, ReadOptions, decode};
use crate::maze::{Maze, Rules};
use crate::problem::{InvalidInput, SampleState, Violation, read_input, samples_as_read, violation, with_fresh_output};
use crate::progress::{Cancelled, Progress};
use crate::search::SolveError;

pub struct PageText {
    pub bytes: Vec<u8>,
    pub losses: Vec<Loss>,
    pub violation: Option<Violation>,
}

pub struct PageToSave<'a> {
    pub maze: &'a Maze,
    pub origin: &'a Origin,
    pub is_edited: bool,
}

impl PageToSave<'_> {
    /// Returns `None` if the maze needs no such text, and its dialect can write it.
    pub fn text(&self, progress: &Progress) -> Result<Option<Result<PageText, InvalidInput>>, Cancelled> {
        let Origin { dialect, case, sample, .. } = self.origin;
        let (text, encoding, mut losses) = match case.as_ref().and_then(|open_case| open_case.input_text(self.maze)) {
            Some(Err(reason)) => return Ok(Some(Err(reason))),
            Some(Ok(text)) => {
                let around = case.as_ref().and_then(|case| case.surrounding.as_deref());
                let encoding = around.map_or(Encoding::Utf8, |around| around.encoding);
                let is_lossy = format::has_undecodable(&text);
                (text, encoding, Vec::from_iter(is_lossy.then_some(Loss::Drops(FileExtra::UndecodableText))))
            }
            None if *sample == SampleState::None || !dialect.writes_text() => return Ok(None),
            None => {
                let bytes = dialect.to_bytes(self.maze).map_err(|_| Cancelled)?;
                let (text, encoding) = decode(&bytes);
                (text.into_owned(), encoding, dialect.losses(self.maze))
            }
        };
        let fresh = match sample {
            SampleState::Agreed => SolveError::split(self.with_updated_output(&text, progress))?.unwrap_or_default(),
            SampleState::Disagreed if self.is_edited => None,
            SampleState::Disagreed | SampleState::None => Some(text.clone()),
        };
        losses.extend(fresh.is_none().then_some(Loss::StaleOutput));
        let bytes = encoding.encode(&[encoding.byte_order_mark(), &fresh.unwrap_or(text)].concat()).into_owned();
        Ok(Some(Ok(PageText { bytes, losses, violation: self.violation(progress)? })))
    }

    fn violation(&self, progress: &Progress) -> Result<Option<Violation>, Cancelled> {
        let Some((problem, open_case)) = self.origin.stated_problem().zip(self.origin.case.as_ref()) else {
            return Ok(None);
        };
        Ok(SolveError::split(violation(problem, &open_case.case(self.maze), progress))?.unwrap_or_default())
    }

    /// The output is worked out for the text as it will be read, and not for the maze in the window.
    fn with_updated_output(&self, text: &str, progress: &Progress) -> Result<Option<String>, SolveError> {
        let Origin { case: Some(OpenCase { problem, .. }), dialect, index, .. } = self.origin else { return Ok(None) };
        let read = if problem.is_stated() {
            read_input(problem, text, progress).ok().map(|input| (input.cases, input.samples))
        } else {
            let Rules { order, diagonals, corner_cutting, .. } = problem.rules;
            let unsaved = Rules { order, diagonals, corner_cutting, ..dialect.unsaved_rules };
            let options = ReadOptions { rules: unsaved.into(), ..dialect.reread_options(self.maze.size()).0 };
            format::read(text.as_bytes(), &options, progress).ok().map(|read| samples_as_read(text, &read.mazes))
        };
        let Some((cases, samples)) = read else { return Ok(None) };
        with_fresh_output(text, (&cases, &samples), *index, &problem.answer, progress)
    }
}
