//! The problem that a program is tested on, and what the user has added to it.

use std::path::PathBuf;
use std::sync::Arc;

use super::source::{MazeSource, Origin, Page};
use crate::format::{decode, page};
use crate::judge::InputOptions;
use crate::problem::Problem;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Posed {
    Problem(Arc<Problem>),
    Page(Box<Page>),
    /// Nothing but the layout of an input.
    #[default]
    Layout,
}

/// These hold for one problem only, and so are not stored: under the next they could accuse a correct program.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Additions {
    pub inputs: InputOptions,
    pub reference: Option<PathBuf>,
    pub(super) wall: Option<String>,
    pub(super) has_diagonals: bool,
}

impl Origin {
    pub fn posed(&self) -> Posed {
        let is_page = self.judging.asking.is_some() || !self.judging.notes.is_empty();
        match (&self.page, self.judging.problem(), &self.source) {
            (Some(page), ..) => Posed::Page(page.clone().into()),
            (None, Some(problem), _) => Posed::Problem(Arc::clone(problem)),
            (None, None, Some(source)) if is_page => {
                Posed::Page(Page { source: source.clone(), options: self.options.clone() }.into())
            }
            _ => Posed::Layout,
        }
    }
}

pub fn shows_sample_output(text: &str) -> bool {
    page::samples(text).iter().any(|sample| sample.output.is_some())
}

impl MazeSource {
    pub(super) fn is_pasted_page(&self) -> bool {
        matches!(self, Self::Text { bytes, .. } if shows_sample_output(&decode(bytes).0))
    }
}
