//! The reading dialog's controls for a picture.

use eframe::egui::{Button, Slider, Ui};

use crate::format::{Note, Original, ReadOptions};
use crate::gui::controls::{check, slider};
use crate::words::tr;

pub fn show(ui: &mut Ui, options: &mut ReadOptions, original: &Original, notes: &[Note]) {
    let (hints, tracing) = (&mut options.picture, &original.tracing);
    ui.horizontal(|ui| {
        ui.weak(tr!("picture-crop-hint"));
        if ui.add_enabled(hints.crop.is_some(), Button::new(tr!("picture-uncrop"))).clicked() {
            hints.crop = None;
        }
    });
    let mut is_light = hints.has_light_walls.unwrap_or(tracing.has_light_walls);
    if ui.add(check(&mut is_light, tr!("picture-invert"))).changed() {
        hints.has_light_walls = Some(is_light);
    }
    let mut threshold = hints.threshold.or(tracing.threshold).unwrap_or(127);
    if ui.add(slider(Slider::new(&mut threshold, 0..=254).text(tr!("picture-threshold")))).changed() {
        hints.threshold = Some(threshold);
    }
    if notes.contains(&Note::UnknownGround) || options.is_unknown_wall.is_some() {
        let mut is_wall = options.is_unknown_wall == Some(true);
        if ui.add(check(&mut is_wall, tr!("picture-unknown-is-wall"))).changed() {
            options.is_unknown_wall = Some(is_wall);
        }
    }
}
