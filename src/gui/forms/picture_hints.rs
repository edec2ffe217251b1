//! The reading dialog's controls for a picture.

use eframe::egui::{Button, Color32, Sense, Slider, StrokeKind, Ui, Vec2};

use crate::format::{Note, OriginalPicture, PixelColour, ReadDoubt, ReadOptions, Role, SymbolUse};
use crate::gui::controls::{checkbox, slider};
use crate::i18n::tr;

/// The rarer colours of a picture are mostly those of blurred edges.
const MAX_COLOURS: usize = 5;

pub fn show(ui: &mut Ui, options: &mut ReadOptions, original: &OriginalPicture, colours: &[SymbolUse], notes: &[Note]) {
    let tracing = &original.tracing;
    ui.horizontal(|ui| {
        ui.weak(tr!("picture-crop-hint"));
        if ui.add_enabled(options.picture.crop.is_some(), Button::new(tr!("picture-uncrop"))).clicked() {
            options.picture.crop = None;
        }
    });
    wall_colours(ui, options, &colours[..colours.len().min(MAX_COLOURS)]);
    let mut is_light = options.picture.has_light_walls.unwrap_or(tracing.has_light_walls);
    let is_tone_changed = ui.add(checkbox(&mut is_light, tr!("picture-invert"))).changed();
    let mut threshold = options.picture.threshold.or(tracing.threshold).unwrap_or(127);
    let is_moved = ui.add(slider(Slider::new(&mut threshold, 0..=254).text(tr!("picture-threshold")))).changed();
    if is_tone_changed || is_moved {
        let threshold = is_moved.then_some(threshold).or(options.picture.threshold);
        options.forget_picture_walls();
        (options.picture.threshold, options.picture.has_light_walls) = (threshold, Some(is_light));
    }
    if notes.contains(&Note::UnknownGround) || options.is_unknown_wall.is_some() {
        let mut is_wall = options.is_unknown_wall != Some(false);
        if ui.add(checkbox(&mut is_wall, tr!("picture-unknown-is-wall"))).changed() {
            options.forget_picture_walls();
            options.is_unknown_wall = Some(is_wall);
        }
    }
}

/// Two buttons that answer a doubt about the walls.
pub fn answer_buttons(ui: &mut Ui, doubt: &ReadDoubt, options: &mut ReadOptions) {
    let labels = match doubt {
        ReadDoubt::Tone => [tr!("answer-dark-walls"), tr!("answer-light-walls")],
        ReadDoubt::Colours { .. } => [tr!("answer-floor"), tr!("answer-wall")],
        _ => return,
    };
    let clicked = ui.horizontal(|ui| labels.map(|label| ui.button(label).clicked())).inner;
    if !clicked.contains(&true) {
        return;
    }
    options.forget_picture_walls();
    if let ReadDoubt::Colours { unclear, walls } = doubt {
        let role = if clicked[1] { Role::Wall } else { Role::Floor };
        options.roles.extend(walls.iter().map(|symbol| (symbol.clone(), Role::Wall)));
        options.roles.extend(unclear.iter().map(|symbol| (symbol.clone(), role)));
    } else {
        options.picture.has_light_walls = Some(clicked[1]);
    }
}

/// Shows a check box for each colour, ticked if the colour is a wall.
fn wall_colours(ui: &mut Ui, options: &mut ReadOptions, colours: &[SymbolUse]) {
    let is_named = options.names_walls();
    let is_wall = |used: &SymbolUse| {
        if is_named { options.roles.contains(&(used.symbol.clone(), Role::Wall)) } else { used.role == Role::Wall }
    };
    let mut walls: Vec<bool> = colours.iter().map(is_wall).collect();
    let mut is_changed = false;
    ui.label(tr!("picture-wall-colours"));
    ui.horizontal(|ui| {
        let gap = std::mem::take(&mut ui.spacing_mut().item_spacing.x);
        for (used, is_wall) in colours.iter().zip(&mut walls) {
            let tick =
                ui.add(checkbox(is_wall, "")).accessible_name(tr!("picture-colour-is-wall", colour = &used.symbol));
            is_changed |= tick.changed();
            let [red, green, blue] = PixelColour::of_symbol(&used.symbol).rgb();
            let (swatch, response) = ui.allocate_exact_size(Vec2::splat(ui.spacing().icon_width + 2.0), Sense::hover());
            let outline = ui.visuals().widgets.inactive.fg_stroke;
            ui.painter().rect(swatch, 2, Color32::from_rgb(red, green, blue), outline, StrokeKind::Inside);
            response.on_hover_text(&used.symbol);
            ui.add_space(2.0 * gap);
        }
    });
    if is_changed {
        options.forget_picture_walls();
        let role = |(used, &is_wall): (&SymbolUse, &bool)| {
            (used.symbol.clone(), if is_wall { Role::Wall } else { Role::Floor })
        };
        options.roles.extend(colours.iter().zip(&walls).map(role).filter(|_| walls.contains(&true)));
    }
}
