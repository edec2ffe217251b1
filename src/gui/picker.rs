//! The system's file dialogs, awaited on another thread so that the window keeps drawing.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use rfd::{AsyncFileDialog, FileHandle};

use crate::editor::{Action, FilePurpose, FileRequest, Workers};

/// With no dialog to show, rfd answers as if the user had cancelled. The only difference is an error in the log.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

struct FailureLog;

impl log::Log for FailureLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        // The portal is tried first, so its failure is not yet the end.
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            HAS_FAILED.store(true, Relaxed);
        }
    }

    fn flush(&self) {}
}

/// The default has no native dialogs, and hands every request back.
#[derive(Default)]
pub struct Picker {
    is_native: bool,
    wanted: Option<FileRequest>,
    open: Option<(FileRequest, Receiver<Option<PathBuf>>)>,
}

impl Picker {
    pub fn native() -> Self {
        if log::set_logger(&FailureLog).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self { is_native: true, ..Self::default() }
    }

    /// One dialog is open at a time.
    pub fn ask(&mut self, request: FileRequest) {
        self.wanted = self.open.is_none().then_some(request);
    }

    pub fn is_due(&self) -> bool {
        self.wanted.is_some()
    }

    /// The action for a file that was picked, or the request if no dialog could be shown for it.
    pub fn poll(&mut self, window: &eframe::Frame, workers: &Workers) -> Option<Result<Action, FileRequest>> {
        if let Some(request) = self.wanted.take() {
            if !self.is_native {
                return Some(Err(request));
            }
            let ((sender, receiver), dialog, wake) = (channel(), dialog(&request, window), workers.waker());
            HAS_FAILED.store(false, Relaxed);
            std::thread::spawn(move || {
                let _ = sender.send(pollster::block_on(dialog).map(|file| file.path().to_owned()));
                wake();
            });
            self.open = Some((request, receiver));
        }
        let answer = self.open.as_ref()?.1.try_recv();
        let (request, _) = self.open.take_if(|_| answer != Err(TryRecvError::Empty))?;
        match answer {
            Ok(Some(path)) => Some(Ok(Action::Picked { request, path, confirmed: true })),
            Ok(None) if !HAS_FAILED.load(Relaxed) => None,
            _ => Some(Err(request)),
        }
    }
}

/// There are no filters, because mazes come with any extension or none.
fn dialog(request: &FileRequest, window: &eframe::Frame) -> Pin<Box<dyn Future<Output = Option<FileHandle>> + Send>> {
    let dialog = AsyncFileDialog::new().set_title(request.purpose.title()).set_parent(window);
    let dialog = request.folder.iter().fold(dialog, AsyncFileDialog::set_directory);
    match (&request.name, &request.purpose) {
        (Some(name), _) => Box::pin(dialog.set_file_name(name).save_file()),
        (None, FilePurpose::TestFolder) => Box::pin(dialog.pick_folder()),
        (None, _) => Box::pin(dialog.pick_file()),
    }
}
