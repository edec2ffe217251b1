//! Messages for what is unclear in a picture, and for options that do not apply to an input.

use super::symbols::symbol_list;
use super::{Audience, Describe, join_with_and, tr};
use crate::format::{InputKind, MissingEnds, ReadDoubt, ReadOption};
use crate::maze::End;

fn missing_key(missing: [bool; 2]) -> &'static str {
    match missing {
        [true, false] => "start",
        [false, true] => "goal",
        _ => "both",
    }
}

fn walls_flags<'a>(symbols: impl Iterator<Item = &'a String>) -> String {
    symbols.map(|symbol| tr!("flag-wall", symbol = symbol)).collect::<Vec<_>>().join(" ")
}

impl Describe for ReadDoubt {
    fn describe(&self, to: Audience) -> String {
        let doubt = match self {
            Self::Colours { unclear, .. } => {
                tr!("doubt-colours", colours = symbol_list(unclear), count = unclear.len())
            }
            Self::Tone => tr!("doubt-tone"),
            &Self::Grid { size } => tr!("doubt-grid", size = size),
            &Self::TooLarge { max_pixels } => tr!("doubt-too-large", most = max_pixels),
            Self::Ends { missing, cause: MissingEnds::NoGrid } => tr!("doubt-no-grid", ends = missing_key(*missing)),
            Self::Ends { missing, cause: MissingEnds::NoDefaultPlace } => {
                tr!("doubt-ends", ends = missing_key(*missing))
            }
            Self::Ends { cause: MissingEnds::Unread { line }, .. } => tr!("doubt-unread-ends", line = line.to_string()),
            Self::Ends { cause: MissingEnds::SeveralMarks(colours), .. } => {
                tr!("doubt-several-marks", colours = symbol_list(colours))
            }
        };
        match self {
            _ if !to.is_command_line => doubt,
            Self::Colours { unclear, walls } => {
                let (as_wall, as_floor) = (walls_flags(walls.iter().chain(unclear)), walls_flags(walls.iter()));
                tr!("advice-colours", doubt = doubt, wall = as_wall, floor = as_floor)
            }
            Self::Tone => tr!("advice-tone", doubt = doubt),
            Self::Grid { .. } => tr!("advice-grid", doubt = doubt),
            Self::TooLarge { .. } => tr!("advice-too-large", doubt = doubt),
            Self::Ends { cause: MissingEnds::SeveralMarks(_), .. } => tr!("advice-several-marks", doubt = doubt),
            Self::Ends { missing, cause: MissingEnds::NoGrid } => {
                tr!("advice-pixels", advice = tr!("advice-ends", doubt = doubt, ends = missing_key(*missing)))
            }
            Self::Ends { missing, .. } => tr!("advice-ends", doubt = doubt, ends = missing_key(*missing)),
        }
    }
}

pub(super) fn all_doubts(doubts: &[ReadDoubt], to: Audience) -> String {
    let each = doubts.iter().map(|doubt| doubt.describe(to));
    each.reduce(|before, next| tr!("doubts-joined", before = before, next = next)).unwrap_or_default()
}

fn flag(option: ReadOption) -> String {
    let name = match option {
        ReadOption::Walls => "walls",
        ReadOption::MarkSymbol(End::Start) => "start-symbol",
        ReadOption::MarkSymbol(End::Goal) => "goal-symbol",
        ReadOption::CostSymbol => "cost",
        ReadOption::FireSymbol => "fire",
        ReadOption::Costs => "costs",
        ReadOption::Keys => "keys",
        ReadOption::Portals => "portals",
        ReadOption::Size => "size",
        ReadOption::Crop => "crop",
        ReadOption::Threshold => "threshold",
        ReadOption::WallTone => "wall-tone",
        ReadOption::Unknown => "unknown",
        ReadOption::Aim => "aim",
        ReadOption::GoalCell => "goal-cell",
    };
    tr!("flag-of-option", option = name)
}

pub(super) fn inapplicable_options(options: &[ReadOption], input: InputKind, to: Audience) -> String {
    let input = match input {
        InputKind::Text => "text",
        InputKind::FormatTwo => "format-two",
        InputKind::Illustration => "illustration",
        InputKind::Picture => "picture",
    };
    let flags: Vec<String> = options.iter().map(|&option| flag(option)).collect();
    if to.is_command_line {
        tr!("unfit-flags", flags = join_with_and(&flags), input = input)
    } else {
        tr!("refused-unfit-options")
    }
}

pub(super) fn conflicting_options([one, other]: [ReadOption; 2], to: Audience) -> String {
    if to.is_command_line {
        tr!("rival-flags", one = flag(one), other = flag(other))
    } else {
        tr!("refused-rival-options")
    }
}
