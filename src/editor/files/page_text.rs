//! The text to save for a judge's maze: the input in its problem's format, with an up-to-date sample output.

use crate::editor::document::open_case::OpenCase;
use crate::format::{self, Dialect, Encoding, FileExtra, Loss, ReadOptions, decode};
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
    pub dialect: &'a Dialect,
    pub case: Option<&'a OpenCase>,
    pub sample: SampleState,
    /// The index of this maze among those on the page.
    pub index: usize,
    pub is_edited: bool,
}

impl PageToSave<'_> {
    /// Returns `None` if the maze needs no such text, and its dialect can write it.
    pub fn text(&self, progress: &Progress) -> Result<Option<Result<PageText, InvalidInput>>, Cancelled> {
        let (text, encoding, mut losses) = match self.case.and_then(|open_case| open_case.input_text(self.maze)) {
            Some(Err(reason)) => return Ok(Some(Err(reason))),
            Some(Ok(text)) => {
                let encoding = self
                    .case
                    .and_then(|case| case.surrounding.as_deref())
                    .map_or(Encoding::Utf8, |around| around.encoding);
                let is_lossy = format::has_undecodable(&text);
                (text, encoding, Vec::from_iter(is_lossy.then_some(Loss::Drops(FileExtra::UndecodableText))))
            }
            None if self.sample == SampleState::None || !self.dialect.writes_text() => return Ok(None),
            None => {
                let bytes = self.dialect.to_bytes(self.maze).map_err(|_| Cancelled)?;
                let (text, encoding) = decode(&bytes);
                (text.into_owned(), encoding, self.dialect.losses(self.maze))
            }
        };
        let fresh = match self.sample {
            SampleState::Agreed => SolveError::split(self.with_updated_output(&text, progress))?.unwrap_or_default(),
            SampleState::Disagreed if self.is_edited => None,
            SampleState::Disagreed | SampleState::None => Some(text.clone()),
        };
        losses.extend(fresh.is_none().then_some(Loss::StaleOutput));
        let bytes = encoding.encode(&[encoding.byte_order_mark(), &fresh.unwrap_or(text)].concat()).into_owned();
        Ok(Some(Ok(PageText { bytes, losses, violation: self.breach(progress)? })))
    }

    fn breach(&self, progress: &Progress) -> Result<Option<Violation>, Cancelled> {
        let Some((problem, open_case)) = self.case.and_then(OpenCase::stated_problem).zip(self.case) else {
            return Ok(None);
        };
        Ok(SolveError::split(violation(problem, &open_case.case(self.maze), progress))?.unwrap_or_default())
    }

    /// The output is worked out for the text as it will be read, and not for the maze in the window.
    fn with_updated_output(&self, text: &str, progress: &Progress) -> Result<Option<String>, SolveError> {
        let Some(OpenCase { problem, .. }) = self.case else { return Ok(None) };
        let read = if problem.is_stated() {
            read_input(problem, text, progress).ok().map(|input| (input.cases, input.samples))
        } else {
            let Rules { order, diagonals, corner_cutting, .. } = problem.rules;
            let unsaved = Rules { order, diagonals, corner_cutting, ..self.dialect.unsaved_rules };
            let options = ReadOptions { rules: unsaved.into(), ..self.dialect.reread_options(self.maze.size()).0 };
            format::read(text.as_bytes(), &options, progress).ok().map(|read| samples_as_read(text, &read.mazes))
        };
        let Some((cases, samples)) = read else { return Ok(None) };
        with_fresh_output(text, (&cases, &samples), self.index, &problem.answer, progress)
    }
}
