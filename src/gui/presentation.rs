//! What the window itself does for a presentation: it fills the screen, and enlarges everything to suit that.

use eframe::egui::{Context, Vec2, ViewportCommand};

/// The zoom is as large as it can be while a layout of this size still fits.
const MIN_LAYOUT_SIZE: Vec2 = Vec2::new(860.0, 540.0);
/// The zoom goes by whole steps of this, so that rounding cannot make it waver.
const ZOOM_STEP: f32 = 0.125;

#[derive(Default)]
pub struct Presentation {
    /// Whether the window filled the screen before the presentation. It is `None` when not presenting.
    was_full_screen: Option<bool>,
}

impl Presentation {
    /// Enters or leaves full screen, and returns the zoom to use while presenting.
    pub fn update(&mut self, ctx: &Context, is_presenting: bool) -> Option<f32> {
        if is_presenting && self.was_full_screen.is_none() {
            self.was_full_screen = Some(ctx.input(|input| input.viewport().fullscreen.unwrap_or(false)));
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        } else if let Some(was_full_screen) = self.was_full_screen.take_if(|_| !is_presenting) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(was_full_screen));
        }
        let window = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        is_presenting.then(|| (((window / MIN_LAYOUT_SIZE).min_elem() / ZOOM_STEP + 0.05).floor() * ZOOM_STEP).max(1.0))
    }
}
