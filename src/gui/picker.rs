//! The system's file dialogs, awaited on another thread so that the window keeps drawing.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::{Duration, Instant};

use rfd::{AsyncFileDialog, FileHandle};

use crate::editor::{Action, FilePurpose, FileRequest, Workers};

/// A dialog that starts and then fails also answers as if it were cancelled, and logs nothing. No one sees a dialog and
/// cancels it sooner than this.
const MIN_CANCEL_TIME: Duration = Duration::from_millis(700);

/// With no dialog to show, rfd answers as if the user had cancelled. The only difference is an error in the log.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

struct FailureLog;

impl log::Log for FailureLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        // rfd tries the portal and then zenity, so only zenity's failure is final.
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            HAS_FAILED.store(true, Relaxed);
        }
    }

    fn flush(&self) {}
}

fn action_after(request: FileRequest, picked: Option<PathBuf>, lasted: Duration) -> Action {
    match picked {
        // zenity can exit successfully and print nothing.
        Some(path) if !path.as_os_str().is_empty() => Action::FilePicked { request, path, confirmed: true },
        _ if HAS_FAILED.load(Relaxed) || lasted < MIN_CANCEL_TIME => Action::TypePath(request),
        // The user cancelled, or the dialog failed late; the two look the same.
        _ => Action::NoFilePicked(request),
    }
}

/// The default picker has no native dialogs, and asks for a typed path instead.
#[derive(Default)]
pub struct Picker {
    is_native: bool,
    wanted: Option<FileRequest>,
    open: Option<(FileRequest, Receiver<Action>)>,
}

impl Picker {
    pub fn native() -> Self {
        if log::set_logger(&FailureLog).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self { is_native: true, ..Self::default() }
    }

    /// A request is dropped while a dialog is open.
    pub fn ask(&mut self, request: FileRequest) {
        self.wanted = self.open.is_none().then_some(request);
    }

    pub fn has_pending_request(&self) -> bool {
        self.wanted.is_some()
    }

    /// What came of a dialog, once it has ended.
    pub fn poll(&mut self, window: &eframe::Frame, workers: &Workers) -> Option<Action> {
        if let Some(request) = self.wanted.take() {
            if !self.is_native {
                return Some(Action::TypePath(request));
            }
            HAS_FAILED.store(false, Relaxed);
            let began = Instant::now();
            let (sender, receiver) = channel();
            let dialog = dialog(&request, window);
            let (asked, wake) = (request.clone(), workers.waker());
            std::thread::spawn(move || {
                let path = pollster::block_on(dialog);
                let _ = sender.send(action_after(asked, path, began.elapsed()));
                wake();
            });
            self.open = Some((request, receiver));
        }
        let answer = self.open.as_ref()?.1.try_recv();
        let (request, _) = self.open.take_if(|_| !matches!(answer, Err(TryRecvError::Empty)))?;
        Some(answer.unwrap_or(Action::TypePath(request)))
    }
}

type PickFuture = Pin<Box<dyn Future<Output = Option<PathBuf>> + Send>>;

/// There are no filters, because mazes come with any extension or none.
fn dialog(request: &FileRequest, window: &eframe::Frame) -> PickFuture {
    let title = request.purpose.title();
    let dialog = AsyncFileDialog::new().set_title(&title).set_parent(window);
    let dialog = request.folder.iter().fold(dialog, AsyncFileDialog::set_directory);
    #[cfg(target_os = "linux")]
    {
        let request = request.clone();
        Box::pin(async move {
            if !super::zenity::has_portal().await
                && let Ok(path) = super::zenity::ask(&request, &title)
            {
                return path;
            }
            show(dialog, &request).await
        })
    }
    #[cfg(not(target_os = "linux"))]
    show(dialog, request)
}

fn show(dialog: AsyncFileDialog, request: &FileRequest) -> PickFuture {
    fn path(file: impl Future<Output = Option<FileHandle>> + Send + 'static) -> PickFuture {
        Box::pin(async { file.await.map(|file| file.path().to_owned()) })
    }
    match (&request.name, &request.purpose) {
        (Some(name), _) => path(dialog.set_file_name(name).save_file()),
        (None, FilePurpose::TestFolder) => path(dialog.pick_folder()),
        (None, _) => path(dialog.pick_file()),
    }
}
