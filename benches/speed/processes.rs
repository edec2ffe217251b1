//! The whole program, from a file to its printed answer.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::families::{FAMILIES, square};
use crate::solving::SIDE;
use crate::{in_turns, table};
use mazelens::internals::format::Layout;

/// With this argument the benchmark is the textbook program.
pub const AS_TEXTBOOK: &str = "as-textbook";

fn solving(file: &Path, options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mazelens"));
    command.arg("solve").arg(file).args(options);
    command
}

pub fn whole() {
    let file = tempfile::NamedTempFile::new().unwrap();
    table(&["family", "Mazelens, ms", "textbook, ms", "over textbook"]);
    for family in FAMILIES {
        fs::write(&file, Layout::Packed.dialect(false).to_bytes(&square(family, SIDE)).unwrap()).unwrap();
        let mut textbook = Command::new(std::env::current_exe().unwrap());
        textbook.arg(AS_TEXTBOOK).arg(file.path());
        let mut mazelens = solving(file.path(), &["--format", "steps"]);
        let ((ours, answer), (theirs, expected)) =
            in_turns(11, || mazelens.output().unwrap().stdout, || textbook.output().unwrap().stdout);
        assert_eq!(answer, expected);
        println!("| {family} | {ours:.1} | {theirs:.0} | {:.1}x |", theirs / ours);
    }
}

/// Seconds, and the most megabytes that were resident. Only Linux tells the latter.
fn watch(mut command: Command) -> (f64, f64) {
    let (began, mut child, mut kilobytes) = (Instant::now(), command.stdout(Stdio::null()).spawn().unwrap(), f64::NAN);
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        kilobytes = peak.unwrap_or(kilobytes);
        std::thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success());
    (began.elapsed().as_secs_f64(), kilobytes * 1024.0 / 1e6)
}

pub fn memory() {
    let file = tempfile::NamedTempFile::new().unwrap();
    table(&["16384 x 16384, packed", "file, MB", "4 neighbours, s", "peak, MB", "8 neighbours, s", "peak, MB"]);
    for family in FAMILIES {
        let bytes = Layout::Packed.dialect(false).to_bytes(&square(family, 16384)).unwrap();
        fs::write(&file, &bytes).unwrap();
        let [(four, four_peak), (eight, eight_peak)] =
            ["4", "8"].map(|count| watch(solving(file.path(), &["--neighbors", count])));
        println!(
            "| {family} | {} | {four:.2} | {four_peak:.0} | {eight:.2} | {eight_peak:.0} |",
            bytes.len() / 1_000_000
        );
    }
}
