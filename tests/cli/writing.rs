//! Output that goes to devices and pipes, or is cut off.

use std::io::Read;

use super::{Folder, POJ, run};

#[test]
fn a_device_can_be_the_output() {
    assert_eq!(run("convert - -o /dev/stdout --to spaced", POJ).quiet(), POJ);
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let folder = Folder::new();
    let mut child = folder.command("generate random --size 900x900 --density 0 --seed 1").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("error"));
}

#[test]
fn a_kill_part_way_leaves_the_old_file_whole() {
    let folder = Folder::new().with("big", format!("{}\n", "0".repeat(3000)).repeat(3000)).with("out", POJ);
    let mut child = folder.command("convert big -o out --to c").spawn().unwrap();
    let is_being_written = |entry: std::fs::DirEntry| {
        entry.file_name() != "big" && entry.metadata().is_ok_and(|file| file.len() > POJ.len() as u64)
    };
    while !std::fs::read_dir(&folder.0).unwrap().flatten().any(is_being_written) {
        assert!(child.try_wait().unwrap().is_none_or(|status| status.success()));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    // On a busy machine the kill may come after the new file is in place, and then that is whole.
    let left = folder.read("out");
    assert!(left == POJ || left.ends_with("};\n"), "{} bytes are left", left.len());
}
