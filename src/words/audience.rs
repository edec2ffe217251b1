//! Who a message is for.

use crate::maze::{Notation, Pos, Spot};

/// The command line words a remedy as a flag inside the message. The window leaves it out, and shows a button.
#[derive(Debug, Clone, Copy)]
pub struct Audience {
    pub(super) has_flags: bool,
    pub(super) notation: Notation,
}

impl Audience {
    pub fn command_line(notation: Notation) -> Self {
        Self { has_flags: true, notation }
    }

    pub fn window(notation: Notation) -> Self {
        Self { has_flags: false, notation }
    }

    pub fn cell(self, pos: Pos) -> String {
        self.spot(pos.spot())
    }

    /// The label of a cell that may be off the grid. The window wraps its text, so it gets a no-break space.
    pub(super) fn spot(self, spot: Spot) -> String {
        let label = self.notation.spot_label(spot);
        if self.has_flags { label } else { label.replace(' ', "\u{a0}") }
    }
}

pub trait Describe {
    /// Most messages are a clause, which the command line puts after `note:` and the window closes as a sentence.
    fn describe(&self, to: Audience) -> String;
}
