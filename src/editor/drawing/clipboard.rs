//! Cut, copy and paste, through plain maze text.

use super::block::CellBlock;
use crate::editor::document::DocumentId;
use crate::editor::events::{Event, JobKind, Jobs, Notice};
use crate::editor::{MazeSource, Status};
use crate::format::Dialect;
use crate::i18n::tr;
use crate::maze::{Area, Maze};

/// A larger block stays inside Mazelens, and the system's clipboard gets a placeholder line.
const MAX_TEXT_CELLS: usize = 1 << 22;

#[derive(Default)]
pub struct Clipboard {
    /// The text that was last put on the system's clipboard, and the block that it stands for.
    copied: Option<(String, CellBlock)>,
}

impl Clipboard {
    /// Takes the selection or else the whole maze, and returns the text for the system's clipboard.
    pub fn copy(&mut self, maze: &Maze, selection: Option<Area>, is_cut: bool) -> (String, Status) {
        let mut block = CellBlock::of(maze, selection.unwrap_or(maze.size().area()));
        let size = block.cells.size();
        let is_text = size.cells() <= MAX_TEXT_CELLS;
        let text = if !is_text {
            tr!("clipboard-stand-in", size = size) + "\n"
        } else if size == maze.size() {
            Dialect::for_clipboard(maze).to_text(maze)
        } else {
            let part = Maze::corner_to_corner(block.cells.clone());
            Dialect::for_clipboard(&part).to_text(&part)
        };
        if !is_cut {
            // A copy leaves the first start and goal where they are.
            block.ends = [None; 2];
        }
        self.copied = Some((text.clone(), block));
        (text, Status::CopiedBlock { size, is_cut, is_text })
    }

    /// The copied block, if `pasted` is the text that this window put on the clipboard.
    pub fn block_for_text(&self, pasted: &str) -> Option<CellBlock> {
        let (text, block) = self.copied.as_ref()?;
        text.lines().eq(pasted.lines()).then(|| block.clone())
    }
}

/// Reads text from elsewhere, to be placed as a block.
pub fn read_block(text: String, document: DocumentId, jobs: &mut Jobs) {
    jobs.start(JobKind::Editing, document, move |progress| {
        let opened = MazeSource::text("", text.as_bytes()).open_as(None, 0, progress);
        Ok(Event::Pasted(opened.map_err(Notice::PastedNoMaze)?))
    });
}
