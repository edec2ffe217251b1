//! Opening the window.

use eframe::egui::ViewportBuilder;
use rfd::{MessageDialog, MessageLevel};

use super::app::App;
use super::picker::Picker;
use super::{language, window_size};
use crate::editor::{Editor, Folders, Workers};
use crate::i18n::{Locale, tr};
use crate::judge::{clear_abandoned_folders, end_all_programs};

/// What a shell reports for a process that SIGTERM ended.
const TERMINATED: i32 = 143;

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Opens the window, calls `start` on the new editor, and returns when the window has closed. The error says why it
/// could not open.
pub fn launch(start: impl FnOnce(&mut Editor)) -> Result<(), String> {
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
    std::thread::spawn(clear_abandoned_folders);
    let viewport = ViewportBuilder::default()
        .with_app_id("mazelens")
        .with_icon(eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png")).unwrap_or_default())
        .with_inner_size(window_size::DEFAULT_SIZE)
        .with_min_inner_size(window_size::MIN_SIZE);
    let create = |context: &eframe::CreationContext| {
        let ctx = context.egui_ctx.clone();
        let mut editor = Editor::new(Folders::of_user(), Workers::threads(move || ctx.request_repaint()));
        if let Some(window) = context.winit_window() {
            window_size::fit(window, editor.settings.window);
        }
        start(&mut editor);
        let mut app = App::new(&context.egui_ctx, editor, Picker::native());
        app.parts.language.system = language::of_system();
        app.parts.language.update(&context.egui_ctx, &mut app.editor);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let options = eframe::NativeOptions {
        viewport,
        event_loop_builder: Some(Box::new(configure_event_loop)),
        ..Default::default()
    };
    let ended = eframe::run_native("Mazelens", options, Box::new(create)).map_err(|error| error.to_string());
    ended.inspect_err(|cause| {
        if cfg!(windows) {
            show_failure(cause);
        }
    })
}

/// After a double click there is no console to read the error in.
fn show_failure(cause: &str) {
    let before = Locale::current();
    language::of_system().make_current();
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title(tr!("start-failed-title"));
    dialog.set_description(tr!("start-failed", cause = cause)).show();
    before.make_current();
}

#[cfg_attr(windows, expect(unused_variables, reason = "Windows needs nothing"))]
fn configure_event_loop(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    // The default macOS menu quits on Cmd+Q with no close request, so unsaved edits would not be asked about.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
    // X11 is preferred, because under Wayland no file can be dropped on the window.
    #[cfg(all(unix, not(target_os = "macos")))]
    if is_set("DISPLAY") {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(builder);
    }
}
