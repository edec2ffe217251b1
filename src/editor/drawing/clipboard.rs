//! Cut, copy and paste, through plain maze text.

use super::selection::Block;
use super::{Editor, Transform};
use crate::editor::tasks::{Doing, then};
use crate::editor::{CheckMode, Effect, MazeSource, Replacement, Tab};
use crate::format::{Dialect, ReadOptions};
use crate::maze::{End, Maze};

/// A larger block stays inside Mazelens, and the clipboard gets a line that stands for it.
const MOST_TEXT_CELLS: usize = 1 << 22;

/// The block behind the text that was last put on the clipboard.
pub struct Copied {
    text: String,
    block: Block,
}

impl Editor {
    pub(in crate::editor) fn copy(&mut self, cut: bool) {
        let (maze, selection) = (self.document.maze(), self.drawing.selection);
        let mut block = Block::of(maze, selection.unwrap_or(maze.size().area()));
        let size = block.walls.size();
        let (text, only_here) = if size.cells() > MOST_TEXT_CELLS {
            (format!("A Mazelens block of {size} cells, too large for text\n"), ", for pasting in this window only")
        } else {
            let as_maze = if size == maze.size() { maze.clone() } else { Maze::corner_to_corner(block.walls.clone()) };
            (Dialect::for_clipboard().to_text(&as_maze), "")
        };
        if cut {
            self.transform(Transform::Clear);
        } else {
            // A maze has one of each mark, so a copy leaves them where they are.
            block.marks = [None; 2];
        }
        self.effects.push(Effect::CopyText(text.clone()));
        self.drawing.copied = Some(Copied { text, block });
        self.say(format!("{} {size} cells{only_here}", if cut { "cut" } else { "copied" }));
    }

    pub(in crate::editor) fn paste(&mut self, text: String) {
        let ours = self.drawing.copied.as_ref().filter(|copied| copied.text.lines().eq(text.lines()));
        match ours.map(|copied| copied.block.clone()) {
            Some(block) if self.is_editable() => self.float(block),
            Some(_) => {}
            None if self.drawing.selection.is_some() => self.paste_into_selection(text),
            None if self.tab == Tab::Check && self.checking.mode == CheckMode::Answer => self.checking.set_answer(text),
            None => self.replace_or_ask(Replacement::open(MazeSource::text("pasted.txt", text.as_bytes()))),
        }
    }

    fn paste_into_selection(&mut self, text: String) {
        let rules = self.settings.rules;
        self.start(Doing::Editing, move |progress| {
            let opened = MazeSource::text("", text.as_bytes()).open(&ReadOptions::default(), 0, rules, progress);
            then(|editor| match opened {
                Ok(opened) => {
                    let marks = End::BOTH.map(|end| opened.origin.dialect.is_marked(end).then(|| opened.maze.end(end)));
                    editor.float(Block { walls: opened.maze.walls, marks });
                    let assumed = opened.origin.notes.iter().filter(|note| !note.is_about_ends());
                    editor.status.extend(assumed.map(|note| {
                        format!(
                            " {}",
                            crate::words::sentence(&crate::words::Describe::describe(
                                note,
                                crate::words::Audience::window(editor.settings.notation)
                            ))
                        )
                    }));
                }
                Err(error) => editor.complain("The pasted text is not a maze", error.cause(editor.settings.notation)),
            })
        });
    }
}
