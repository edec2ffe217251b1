//! File dialogs where there is no desktop portal. rfd would run zenity too, but gives it no title.

use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::editor::{FilePurpose, FileRequest};

pub async fn has_portal() -> bool {
    let Ok(bus) = zbus::Connection::session().await else { return false };
    let (service, object) = (Some("org.freedesktop.portal.Desktop"), "/org/freedesktop/portal/desktop");
    let property = ("org.freedesktop.portal.FileChooser", "version");
    bus.call_method(service, object, Some("org.freedesktop.DBus.Properties"), "Get", &property).await.is_ok()
}

/// Shows the dialog, and returns the chosen path. An error means that zenity could not be started.
pub fn ask(request: &FileRequest, title: &str) -> io::Result<Option<PathBuf>> {
    let mut zenity = Command::new("zenity");
    zenity.args(["--file-selection", "--title", title]);
    // Under a locale that is not installed, it would refuse a title or a name that is not ASCII.
    zenity.env("CHARSET", "UTF-8");
    match (&request.name, &request.purpose) {
        (Some(_), _) => zenity.args(["--save", "--confirm-overwrite"]),
        (None, FilePurpose::TestFolder) => zenity.arg("--directory"),
        (None, _) => &mut zenity,
    };
    let suggestion = request.folder.clone().unwrap_or_default().join(request.name.as_deref().unwrap_or_default());
    let output = zenity.arg("--filename").arg(suggestion).stdin(Stdio::null()).output()?;
    let mut path = output.stdout;
    path.pop_if(|last| *last == b'\n');
    Ok(output.status.success().then(|| OsString::from_vec(path).into()))
}
