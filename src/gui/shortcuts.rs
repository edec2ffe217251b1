//! Shortcuts, as the command table spells them and as they are shown.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::editor::Command;

/// Reads a shortcut as the command table spells it.
pub fn parse(text: &str) -> Option<KeyboardShortcut> {
    let mut parts = text.rsplit('+');
    let key = Key::from_name(parts.next()?)?;
    let modifier = |name| match name {
        "Ctrl" => Some(Modifiers::COMMAND),
        "Shift" => Some(Modifiers::SHIFT),
        "Alt" => Some(Modifiers::ALT),
        _ => None,
    };
    Some(KeyboardShortcut::new(parts.try_fold(Modifiers::NONE, |all, name| Some(all | modifier(name)?))?, key))
}

/// A command's shortcut as this platform writes it.
pub fn shown(ctx: &Context, command: Command) -> Option<String> {
    Some(with_platform_names(ctx, command.shortcuts().first()?))
}

pub fn with_platform_names(ctx: &Context, text: &str) -> String {
    if ctx.os().is_mac() { text.replace("Ctrl", "Cmd").replace("Alt", "Option") } else { text.into() }
}
