//! The pages that a dialog will export, drawn by the code that exports them.

use std::sync::Arc;

use eframe::egui::{Color32, ColorImage, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};

use crate::editor::Derived;
use crate::gui::panel::PanelContext;
use crate::gui::theme::{self, colour, space};
use crate::gui::widgets;
use crate::i18n::Describe;
use crate::progress::{Cancelled, Progress};
use crate::render::MissingCharacters;
use crate::render::picture::Preview;

/// A taller preview would push the buttons off a small screen.
const MAX_SIDE: f32 = 360.0;

pub struct RenderedPages {
    pub previews: Vec<Preview>,
    pub missing: Option<MissingCharacters>,
}

/// `K` is all that the pages depend on, and `E` is the error when they cannot be made.
pub struct PagePreview<K, E> {
    pages: Derived<K, Result<RenderedPages, E>>,
    /// The last pages stay until the next are ready, so that typing does not make them blink.
    shown: Option<Arc<Result<RenderedPages, E>>>,
    textures: Vec<TextureHandle>,
}

impl<K, E> Default for PagePreview<K, E> {
    fn default() -> Self {
        Self { pages: Derived::default(), shown: None, textures: Vec::new() }
    }
}

impl<K: PartialEq, E: Describe + Send + 'static> PagePreview<K, E> {
    pub fn is_refused(&self) -> bool {
        self.pages.value().is_some_and(|pages| pages.is_err())
    }

    pub fn show<W>(&mut self, ui: &mut Ui, panel: &PanelContext, key: Option<K>, work: impl FnOnce(&K) -> W)
    where
        W: FnOnce(&Progress) -> Result<Result<RenderedPages, E>, Cancelled> + Send + 'static,
    {
        if let Err(failure) = self.pages.update(key, &panel.editor.jobs.workers, true, work) {
            widgets::error_label(ui, &failure.describe(panel.audience()));
        }
        let latest = self.pages.value();
        if self.pages.running().is_none() && latest.map(Arc::as_ptr) != self.shown.as_ref().map(Arc::as_ptr) {
            let texture = |page: &Preview| {
                let options = TextureOptions::LINEAR.with_mipmap_mode(Some(eframe::egui::TextureFilter::Linear));
                ui.ctx().load_texture("page", ColorImage::from_rgba_premultiplied(page.size, &page.rgba), options)
            };
            let pages = latest.and_then(|pages| pages.as_ref().as_ref().ok());
            self.textures = pages.iter().flat_map(|pages| &pages.previews).map(texture).collect();
            self.shown = latest.cloned();
        }
        match self.shown.as_deref() {
            Some(Err(error)) => widgets::error_label(ui, &error.describe(panel.audience())),
            Some(Ok(RenderedPages { missing: Some(missing), .. })) => {
                widgets::error_label(ui, &missing.describe(panel.audience()));
            }
            _ => {}
        }
        self.paint(ui);
    }

    /// Paints the pages side by side, faintly while they are out of date.
    fn paint(&self, ui: &mut Ui) {
        let (outer, _) = ui.allocate_exact_size(Vec2::splat(ui.available_width().min(MAX_SIDE)), Sense::hover());
        let edge = ui.visuals().window_stroke;
        ui.painter().rect(outer, theme::RADIUS, colour(theme::palette(ui).backdrop), edge, StrokeKind::Inside);
        let (inner, count) = (outer.shrink(space::TIGHT), self.textures.len() as f32);
        let room = vec2(inner.width() / count, inner.height());
        let tint = if self.pages.running().is_some() { Color32::WHITE.gamma_multiply(0.6) } else { Color32::WHITE };
        for (index, texture) in self.textures.iter().enumerate() {
            let centre = inner.left_center() + vec2(room.x * (index as f32 + 0.5), 0.0);
            let scale = ((room - Vec2::splat(space::GAP)) / texture.resolution_vec2()).min_elem();
            let page = Rect::from_center_size(centre, texture.resolution_vec2() * scale);
            ui.painter().image(texture.id(), page, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint);
            ui.painter().rect_stroke(page, 0, edge, StrokeKind::Outside);
        }
    }
}
