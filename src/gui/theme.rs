//! The look of the widgets, drawn from the same palettes as the maze.

use eframe::egui::{
    self, Color32, Context, CornerRadius, FontId, Margin, Stroke, Style, TextStyle, ThemePreference, Ui, vec2,
};

use crate::editor::{Settings, Theme};
use crate::render::{Colour, Palette};

pub const INTERFACE_PERCENTS: [u16; 6] = [80, 100, 125, 150, 175, 200];

pub fn colour(Colour([red, green, blue]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub fn palette(ui: &Ui) -> &'static Palette {
    if ui.visuals().dark_mode { &Palette::DARK } else { &Palette::LIGHT }
}

/// A fill that white text is readable on.
pub fn accent(ui: &Ui) -> Color32 {
    colour(if ui.visuals().dark_mode { Palette::DARK.heat[1] } else { Palette::LIGHT.path })
}

pub fn install(ctx: &Context) {
    ctx.options_mut(|options| options.fallback_theme = egui::Theme::Light);
    ctx.style_mut_of(egui::Theme::Light, |style| apply_palette(style, &Palette::LIGHT));
    ctx.style_mut_of(egui::Theme::Dark, |style| apply_palette(style, &Palette::DARK));
}

pub fn follow(ctx: &Context, settings: &Settings) {
    let theme = match settings.theme {
        Theme::System => ThemePreference::System,
        Theme::Light => ThemePreference::Light,
        Theme::Dark => ThemePreference::Dark,
    };
    if ctx.options(|options| options.theme_preference) != theme {
        ctx.set_theme(theme);
        ctx.request_repaint();
    }
    // A settings file may say anything.
    ctx.set_zoom_factor(f32::from(settings.interface_percent.clamp(50, 300)) / 100.0);
}

fn apply_palette(style: &mut Style, palette: &Palette) {
    for (text, size) in
        [(TextStyle::Small, 12.0), (TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Heading, 19.0)]
    {
        style.text_styles.insert(text, FontId::proportional(size));
    }
    style.text_styles.insert(TextStyle::Monospace, FontId::monospace(13.0));
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(9.0, 4.0);
    style.spacing.interact_size.y = 24.0;
    style.spacing.menu_margin = Margin::same(6);
    style.spacing.combo_height = 320.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();

    let visuals = &mut style.visuals;
    let panel = palette.backdrop.toward(palette.floor, 0.6);
    let shade = |share| colour(panel.toward(palette.faint_ink, share));
    visuals.panel_fill = colour(panel);
    visuals.window_fill = colour(panel.toward(palette.floor, 0.6));
    visuals.window_stroke = Stroke::new(1.0, shade(0.25));
    visuals.extreme_bg_color = colour(if visuals.dark_mode { palette.backdrop } else { palette.floor });
    visuals.faint_bg_color = shade(0.07);
    visuals.weak_text_color = Some(colour(palette.faint_ink));
    visuals.hyperlink_color = colour(palette.path);
    visuals.error_fg_color = colour(palette.claim);
    visuals.selection.bg_fill = colour(palette.visited[0]);
    visuals.selection.stroke = Stroke::new(1.0, colour(palette.ink));
    visuals.slider_trailing_fill = true;
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, 0.0),
        (&mut widgets.inactive, 0.14),
        (&mut widgets.hovered, 0.22),
        (&mut widgets.open, 0.22),
        (&mut widgets.active, 0.3),
    ];
    for (state, depth) in states {
        (state.bg_fill, state.weak_bg_fill) = (shade(depth * 1.4), shade(depth));
        (state.corner_radius, state.expansion) = (CornerRadius::same(5), 0.0);
        state.fg_stroke.color = colour(palette.ink);
    }
    widgets.noninteractive.bg_stroke = Stroke::new(1.0, shade(0.2));
    widgets.inactive.bg_stroke = Stroke::new(1.0, shade(0.24));
    widgets.hovered.bg_stroke = Stroke::new(1.0, shade(0.45));
    // This is also the ring of the keyboard's focus.
    widgets.active.bg_stroke = Stroke::new(1.0, colour(palette.path));
}
