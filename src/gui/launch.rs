//! Opening the window.

use eframe::egui::ViewportBuilder;

use super::app::App;
use super::picker::Picker;
use super::{language, window_size};
use crate::editor::{Editor, Folders, Workers};
use crate::judge::end_all_programs;
use crate::words::tr;

/// What a shell reports for a process that SIGTERM ended.
const TERMINATED: i32 = 143;

/// `start` is given the new editor first. Returns when the window has closed; the error says why there is none.
pub fn launch(start: impl FnOnce(&mut Editor)) -> Result<(), String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(tr!("window-no-display"));
    }
    // A program under test is in a process group of its own, and would be left running.
    let _ = ctrlc::set_handler(|| {
        end_all_programs();
        std::process::exit(TERMINATED);
    });
    let viewport = ViewportBuilder::default()
        .with_app_id("mazelens")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default())
        .with_inner_size(window_size::USUAL)
        .with_min_inner_size(window_size::LEAST);
    let create = |context: &eframe::CreationContext| {
        let ctx = context.egui_ctx.clone();
        let mut editor = Editor::new(Folders::of_user(), Workers::threads(move || ctx.request_repaint()));
        if let Some(window) = context.winit_window() {
            window_size::fit(window, editor.settings().window);
        }
        start(&mut editor);
        let mut app = App::new(&context.egui_ctx, editor, Picker::native());
        app.parts.language.system = language::of_system();
        app.parts.language.follow(&context.egui_ctx, &mut app.editor);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let options = eframe::NativeOptions {
        viewport,
        event_loop_builder: Some(Box::new(leave_quitting_to_us)),
        ..Default::default()
    };
    eframe::run_native("Mazelens", options, Box::new(create)).map_err(|error| error.to_string())
}

/// On macOS, the default menu takes Cmd+Q and ends the process with no request to close, and so with no question.
fn leave_quitting_to_us(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
    #[cfg(not(target_os = "macos"))]
    let _ = builder;
}
