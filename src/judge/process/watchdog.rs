//! Ends the programs that are running if this process is killed, which it cannot see for itself.
//!
//! A shell reads their process groups from a pipe. The pipe closes however this process ends, and the shell then kills
//! the last that it was told of.

use std::collections::BTreeSet;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

const SCRIPT: &str =
    r#"while read -r line; do groups=$line; done; for group in $groups; do kill -s KILL -- "-$group"; done"#;

struct Watchdog {
    /// This is `None` if no shell can be started. Programs then outlive this process only if it is killed.
    shell: Option<Child>,
    groups: BTreeSet<u32>,
}

fn watchdog() -> MutexGuard<'static, Watchdog> {
    static WATCHDOG: LazyLock<Mutex<Watchdog>> = LazyLock::new(|| {
        let mut command = Command::new("/bin/sh");
        // The shell has a process group of its own, so that a signal to ours does not end it too.
        command.args(["-c", SCRIPT, "mazelens-watchdog"]).process_group(0).current_dir("/").env_clear();
        let shell = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
        Mutex::new(Watchdog { shell, groups: BTreeSet::new() })
    });
    WATCHDOG.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts the watchdog if it is not running yet.
#[cfg(target_os = "linux")]
pub fn process_id() -> Option<u32> {
    watchdog().shell.as_ref().map(Child::id)
}

impl Watchdog {
    fn send_groups(&mut self) {
        let line = self.groups.iter().map(u32::to_string).collect::<Vec<_>>().join(" ") + "\n";
        if let Some(pipe) = self.shell.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            let _ = pipe.write_all(line.as_bytes());
        }
    }
}

/// A process group is watched until this is dropped.
pub struct Watched(u32);

impl Watched {
    pub fn new(group: u32) -> Self {
        let mut watchdog = watchdog();
        watchdog.groups.insert(group);
        watchdog.send_groups();
        Self(group)
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        let mut watchdog = watchdog();
        watchdog.groups.remove(&self.0);
        watchdog.send_groups();
    }
}
