//! The window's size: the one it had last, as far as the monitor allows.

use eframe::egui::{Context, Vec2};
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::window::Window;

use crate::editor::WindowSize;

pub const DEFAULT_SIZE: Vec2 = Vec2::new(1180.0, 760.0);
pub const MIN_SIZE: Vec2 = Vec2::new(640.0, 440.0);
/// The space left for the borders, a title bar and a taskbar, whose real sizes are unknown.
const SCREEN_MARGIN: Vec2 = Vec2::new(40.0, 100.0);

fn fitted(wanted: Vec2, monitor: Vec2) -> Vec2 {
    wanted.min(monitor - SCREEN_MARGIN).max(MIN_SIZE)
}

/// Sizes and centres the window on its monitor, before it is first shown.
pub fn fit(window: &Window, remembered: Option<WindowSize>) {
    let Some(monitor) = window.current_monitor().or_else(|| window.available_monitors().next()) else { return };
    let (scale, room) = (window.scale_factor() as f32, monitor.size());
    let room = Vec2::new(room.width as f32, room.height as f32) / scale;
    let size = fitted(remembered.map_or(DEFAULT_SIZE, |size| Vec2::new(size.width.into(), size.height.into())), room);
    let _ = window.request_inner_size(LogicalSize::new(size.x, size.y));
    // The system placed the window for the default size, so it is centred again.
    let corner = (room - size - SCREEN_MARGIN * Vec2::Y).max(Vec2::ZERO) * (scale / 2.0);
    let PhysicalPosition { x, y } = monitor.position();
    window.set_outer_position(PhysicalPosition::new(x + corner.x as i32, y + corner.y as i32));
}

/// The window's size, or `None` while it is maximised, minimised or full screen.
pub fn current(ctx: &Context) -> Option<WindowSize> {
    let states =
        ctx.input(|input| [input.viewport().maximized, input.viewport().fullscreen, input.viewport().minimized]);
    let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
    (!states.contains(&Some(true))).then_some(WindowSize { width: size.x as u16, height: size.y as u16 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_leaves_room_on_a_small_monitor_and_keeps_its_size_on_a_large_one() {
        let on =
            |width, height| <[f32; 2]>::from(fitted(DEFAULT_SIZE, Vec2::new(width, height))).map(|side| side as u32);
        assert_eq!([on(1366.0, 768.0), on(800.0, 600.0), on(2560.0, 1440.0)], [[1180, 668], [760, 500], [1180, 760]]);
    }
}
