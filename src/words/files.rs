//! What saving would lose, and what went wrong with a file.

use super::symbols::symbol_list;
use super::{Audience, Describe, listed, size_error, tr};
use crate::format::{Extra, Family, Feature, Loss, MAX_FILE_BYTES, Misfit, Role};
use crate::storage::FileError;

impl Describe for Loss {
    fn describe(&self, to: Audience) -> String {
        match self {
            Self::Grid(misfit) => tr!("loss-grid", cause = misfit.describe(to)),
            &Self::End(end, at) => tr!("loss-end", end = end, cell = to.cell(at)),
            &Self::FurtherEnds(end) => tr!("loss-further-ends", end = end),
            Self::Rules => tr!("loss-rules"),
            Self::Drops(extra) => dropping(extra),
            Self::FirstMarks(marks) => tr!("loss-first-marks", marks = listed(marks)),
            Self::FirstWalls(wall) => tr!("loss-first-walls", wall = wall),
            Self::StaleOutput => tr!("loss-stale-output"),
            Self::StaleSize => tr!("loss-stale-size"),
        }
    }
}

impl Describe for Misfit {
    fn describe(&self, to: Audience) -> String {
        match self {
            &Self::NotSquare(size) => tr!("misfit-not-square", size = size),
            &Self::TooManyPixels(error) => size_error(error),
            Self::NotWritten(Family::Markdown) => tr!("misfit-markdown"),
            Self::NotWritten(Family::Spreadsheet) => tr!("misfit-spreadsheet"),
            Self::NotWritten(_) => tr!("misfit-labelled-rows"),
            &Self::Misnamed(extension) => tr!("misfit-misnamed", extension = extension),
            Self::Lacks(Feature::Costs) => tr!("misfit-costs"),
            Self::Lacks(Feature::Keys) => tr!("misfit-keys"),
            Self::Lacks(Feature::Portals) => tr!("misfit-portals"),
            Self::Lacks(Feature::Fire) => tr!("misfit-fire"),
            Self::WallInRoom => tr!("misfit-wall-in-room"),
            Self::WouldBeRefused(fault) => tr!("misfit-refused", cause = fault.describe(to)),
            &Self::WouldOpenAs(size) => tr!("misfit-other-size", size = size),
            Self::WouldOpenDifferently => tr!("misfit-other-maze"),
        }
    }
}

fn dropping(extra: &Extra) -> String {
    match extra {
        Extra::OtherSymbols { role: Role::Wall, symbols } => tr!("drops-other-walls", symbols = symbol_list(symbols)),
        Extra::OtherSymbols { role: Role::Mark(_), symbols } => {
            tr!("drops-other-mark-symbols", symbols = symbol_list(symbols))
        }
        Extra::OtherSymbols { symbols, .. } => tr!("drops-other-floors", symbols = symbol_list(symbols)),
        &Extra::OtherMarks(end) => tr!("drops-other-marks", end = end),
        Extra::OtherMazes => tr!("drops-other-mazes"),
        Extra::CommentsBetweenRows => tr!("drops-comments"),
        Extra::Comments => tr!("drops-all-comments"),
        Extra::RowNumbers => tr!("drops-row-numbers"),
        Extra::UndecodableText => tr!("drops-undecodable-text"),
        Extra::Colours => tr!("drops-colours"),
        Extra::PictureFormat => tr!("drops-picture-format"),
        Extra::PictureSize => tr!("drops-picture-size"),
        Extra::Drawing => tr!("drops-drawing"),
    }
}

pub fn file_error(error: &FileError) -> String {
    match error {
        FileError::Cancelled => tr!("cancelled"),
        FileError::TooLarge => tr!("file-too-large", gibibytes = (MAX_FILE_BYTES >> 30) as usize),
        FileError::StillBeingWritten => tr!("file-still-being-written"),
        FileError::ReadOnly => tr!("file-read-only"),
        FileError::NoFolder => tr!("file-no-folder"),
        FileError::NotOurs { name } => tr!("file-not-ours", name = name),
        FileError::LinkLoop => tr!("file-link-loop"),
        FileError::System { message, .. } => message.clone(),
    }
}
