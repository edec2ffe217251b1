//! Running a compiler or an interpreter, with the user's own flags.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::ProgramError;
use super::run::{Environment, ResourceLimits, Run, run};
use crate::progress::Progress;

const LIMITS: ResourceLimits = ResourceLimits { time: Duration::from_mins(2), memory: None, output_bytes: 1 << 20 };
/// The flags that are followed by a folder.
const FOLDER_FLAGS: [&str; 2] = ["-I", "-L"];

pub struct Compiler {
    /// The name of its toolchain.
    pub language: &'static str,
    pub path: PathBuf,
    pub flags: Vec<OsString>,
}

impl Compiler {
    pub fn run(&self, arguments: &[OsString], folder: &Path, progress: &Progress) -> Result<Run, ProgramError> {
        // A compiler that is not on the PATH could not find its own helpers and DLLs.
        let path = env::var_os("PATH").unwrap_or_default();
        let own_folder = self.path.parent().filter(|_| cfg!(windows)).map(Path::to_path_buf);
        let path = env::join_paths(own_folder.into_iter().chain(env::split_paths(&path))).unwrap_or(path);
        // The compiler's messages are parsed, and so must be in English.
        let variables = &[("PATH", path.as_os_str()), ("LANGUAGE", "en".as_ref())];
        let command = [&[self.path.clone().into()], arguments].concat();
        run(&command, Environment { folder: Some(folder), variables }, "", LIMITS, progress)
    }
}

/// The compiler runs in the build folder, where the user's relative paths would lead nowhere.
pub fn with_absolute_folders(flags: Vec<OsString>) -> Vec<OsString> {
    let (mut flags, mut all) = (flags.into_iter(), Vec::new());
    while let Some(flag) = flags.next() {
        let text = flag.to_string_lossy();
        let Some((name, joined)) = FOLDER_FLAGS.into_iter().find_map(|name| Some((name, text.strip_prefix(name)?)))
        else {
            all.push(flag);
            continue;
        };
        let folder = if joined.is_empty() { flags.next().unwrap_or_default() } else { joined.into() };
        all.extend([name.into(), std::path::absolute(&folder).map_or(folder, OsString::from)]);
    }
    all
}
