//! The window's language: the chosen one, or the system's if none is chosen, as far as the installed fonts allow.

use eframe::egui::Context;

use super::theme;
use crate::editor::{Action, Editor};
use crate::i18n::Locale;
use crate::render::{FontFile, chinese_fonts};

pub fn of_system() -> Locale {
    sys_locale::get_locale().map(|tag| Locale::nearest_to(&tag)).unwrap_or_default()
}

pub struct WindowLanguage {
    pub system: Locale,
    pub find_chinese_fonts: fn() -> Option<[FontFile; 2]>,
    /// The language that was last asked for, so that its fonts are not looked up every frame.
    wanted: Option<Locale>,
}

impl Default for WindowLanguage {
    fn default() -> Self {
        Self { system: Locale::English, find_chinese_fonts: chinese_fonts, wanted: None }
    }
}

impl WindowLanguage {
    /// Switches the language if the setting has changed. Call it between frames, as new fonts take effect in the next
    /// one.
    pub fn update(&mut self, ctx: &Context, editor: &mut Editor) {
        let wanted = editor.settings.language.unwrap_or(self.system);
        if self.wanted.replace(wanted) == Some(wanted) {
            return;
        }
        let fonts = (wanted == Locale::Chinese).then(self.find_chinese_fonts).flatten();
        let shown = if fonts.is_some() { Locale::Chinese } else { Locale::English };
        shown.make_current();
        theme::set_fonts(ctx, fonts);
        if shown != wanted {
            editor.apply(Action::LacksChineseFont);
        }
        ctx.request_repaint();
    }
}
