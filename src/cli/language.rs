//! `--language`

use std::ffi::OsString;

use super::report::note;
use crate::i18n::{Locale, tr};
use crate::render::has_chinese_font;

const FLAG: &str = "--language";

/// Moves a leading `--language` after the subcommand. Otherwise clap would take it for an option of the window, and the
/// subcommand for a file to open.
pub fn moved_after_subcommand(mut arguments: Vec<OsString>, command: fn() -> clap::Command) -> Vec<OsString> {
    let length = match arguments.get(1).and_then(|first| first.to_str()?.strip_prefix(FLAG)) {
        Some("") => 2,
        Some(rest) if rest.starts_with('=') => 1,
        _ => return arguments,
    };
    if arguments.get(1 + length).is_some_and(|next| command().find_subcommand(next).is_some()) {
        arguments[1..=1 + length].rotate_left(length);
    }
    arguments
}

/// Switches to English if no Chinese font is installed. A terminal has its own fonts, but the text in a picture needs
/// one.
pub fn fall_back_if_no_font() {
    if Locale::current() == Locale::Chinese && !has_chinese_font() {
        Locale::English.make_current();
        note(tr!("no-chinese-font"));
    }
}
