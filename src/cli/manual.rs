//! The man pages and shell completions in `assets/packaging` are made from the command line's definition.

use std::fs;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

use super::Cli;

/// With `UPDATE_PACKAGING` set, this rewrites them.
#[test]
fn the_packaged_manual_and_completions_are_current() {
    let fresh = tempfile::tempdir().unwrap();
    let packaged = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/packaging");
    clap_mangen::generate_to(Cli::command(), &fresh).unwrap();
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut Cli::command(), "mazelens", fresh.path()).unwrap();
    }
    for entry in fs::read_dir(&fresh).unwrap().map(Result::unwrap) {
        let wanted = fs::read_to_string(entry.path()).unwrap();
        let path = packaged.join(entry.file_name());
        if std::env::var_os("UPDATE_PACKAGING").is_some() {
            fs::write(&path, &wanted).unwrap();
        }
        let is_current = fs::read_to_string(&path).is_ok_and(|found| found.lines().eq(wanted.lines()));
        assert!(is_current, "{} is stale; run UPDATE_PACKAGING=1 cargo test manual", path.display());
    }
}
