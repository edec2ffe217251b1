//! The real window and the real file dialogs. These need `xdotool`, `zenity`, `openbox` and `wmctrl`:
//!
//!     xvfb-run -a -s '-screen 0 1400x900x24 -noreset' cargo test --test real_window -- --ignored

#![cfg(all(target_os = "linux", feature = "gui"))]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use mazelens::internals::testing::eventually;

/// Killed when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The display with a window manager on it. There is one keyboard, so the tests take turns.
struct Display {
    _manager: Running,
    _turn: MutexGuard<'static, ()>,
}

impl Display {
    fn take() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let manager = Running(Command::new("openbox").arg("--replace").stderr(Stdio::null()).spawn().expect("openbox"));
        eventually(|| tool("wmctrl", &["-m"]));
        Self { _manager: manager, _turn: turn }
    }
}

fn tool(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().expect(program);
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

fn xdotool(arguments: &[&str]) -> Option<String> {
    tool("xdotool", arguments)
}

fn find(by: &str, pattern: &str) -> Option<String> {
    Some(xdotool(&["search", "--onlyvisible", by, pattern])?.lines().last()?.into())
}

/// Waits for a window and gives it the keyboard.
fn focus(by: &str, pattern: &str) -> String {
    let window =
        eventually(|| find(by, pattern).filter(|window| xdotool(&["windowfocus", "--sync", window]).is_some()));
    sleep(Duration::from_secs(1));
    window
}

fn keys(keys: &str) {
    xdotool(&[&["key", "--delay", "150"][..], &keys.split(' ').collect::<Vec<_>>()].concat()).unwrap();
}

fn answer_dialog(selecting_the_name: &str, path: &Path) {
    focus("--class", "zenity");
    assert!(find("--name", "^(Open a Maze|Save the Maze|Export the Path)$").is_some(), "the dialog has no title");
    keys(selecting_the_name);
    xdotool(&["type", "--delay", "40", path.to_str().unwrap()]).unwrap();
    sleep(Duration::from_secs(1));
    keys("Return");
    eventually(|| find("--class", "zenity").is_none().then_some(()));
}

/// Programs in the folder `bin` of `home` take the place of the system's.
fn start(home: &Path) -> Running {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelens"));
    command.env("PATH", format!("{}:{}", home.join("bin").display(), std::env::var("PATH").unwrap()));
    command.current_dir(home).env("XDG_CONFIG_HOME", home.join("config")).env("XDG_DATA_HOME", home.join("data"));
    // A desktop's own dialogs would open outside this display.
    Running(command.env_remove("WAYLAND_DISPLAY").env("DBUS_SESSION_BUS_ADDRESS", "disabled:").spawn().unwrap())
}

fn has_text(file: &Path, text: &str) {
    assert_eq!(eventually(|| fs::read_to_string(file).ok()), text);
}

#[test]
#[ignore = "needs an X display of its own"]
fn open_edit_solve_save_export_crash_recover_and_close() {
    let _display = Display::take();
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    fs::write(file("maze.txt"), "000\n000\n000\n").unwrap();

    let app = start(folder.path());
    focus("--name", "^poj-3984.txt - Mazelens");
    keys("ctrl+o");
    answer_dialog("ctrl+l", &file("maze.txt"));
    let window = focus("--name", "^maze.txt - Mazelens");
    // The middle of the canvas, and so of the maze.
    xdotool(&["mousemove", "--window", &window, "440", "400", "sleep", "0.3", "click", "1"]).unwrap();
    focus("--name", r"^\*maze.txt - Mazelens");
    keys("Down 1 F5 ctrl+shift+s");
    answer_dialog("ctrl+a", &file("edited"));
    has_text(&file("edited.txt"), "000\n110\n000\n");
    focus("--name", "^edited.txt - Mazelens");
    keys("ctrl+e");
    answer_dialog("ctrl+a", &file("route.txt"));
    has_text(&file("route.txt"), "(0, 0)\n(0, 1)\n(0, 2)\n(1, 2)\n(2, 2)\n");

    focus("--name", "^edited.txt - Mazelens");
    keys("Down 1");
    focus("--name", r"^\*edited.txt - Mazelens");
    drop(app);
    let mut app = start(folder.path());
    focus("--name", " - Mazelens");
    keys("Return");
    let window = focus("--name", r"^\*edited.txt - Mazelens");

    xdotool(&["windowminimize", "--sync", &window]).unwrap();
    tool("wmctrl", &["-i", "-c", &window]).unwrap();
    focus("--name", r"^\*edited.txt - Mazelens");
    keys("Return");
    assert!(eventually(|| app.0.try_wait().unwrap()).success());
    has_text(&file("edited.txt"), "000\n110\n100\n");
}

#[test]
#[ignore = "needs an X display of its own"]
fn a_dialog_that_starts_and_fails_gives_way_to_a_typed_path() {
    let _display = Display::take();
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("bin")).unwrap();
    symlink("/bin/false", folder.path().join("bin/zenity")).unwrap();

    let _app = start(folder.path());
    focus("--name", "^poj-3984.txt - Mazelens");
    keys("ctrl+shift+s");
    sleep(Duration::from_secs(2));
    xdotool(&["type", "--delay", "100", "typed.txt"]).unwrap();
    keys("Return");
    has_text(&folder.path().join("typed.txt"), include_str!("../assets/examples/poj-3984.txt"));
}
