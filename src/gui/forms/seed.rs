//! The field for a seed, with a button that draws another.

use eframe::egui::{TextEdit, Ui};

use crate::generate::fresh_seed;
use crate::gui::controls::input;
use crate::gui::widgets;
use crate::i18n::tr;

pub struct SeedField(String);

impl SeedField {
    pub fn of(seed: u64) -> Self {
        Self(seed.to_string())
    }

    /// Shows the field as a row of a two-column grid.
    pub fn show(&mut self, ui: &mut Ui) {
        widgets::field(ui, &tr!("seed"), |ui| {
            ui.add(input(TextEdit::singleline(&mut self.0).desired_width(84.0)));
            if ui.button(tr!("generate-another")).clicked() {
                *self = Self::of(fresh_seed());
            }
        });
    }

    /// The seed, or `None` after showing an error if the text is not one.
    pub fn checked(&self, ui: &mut Ui) -> Option<u64> {
        self.0.trim().parse().inspect_err(|_| widgets::error_label(ui, &tr!("bad-seed"))).ok()
    }
}
