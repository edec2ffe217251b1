//! Output that goes to devices and pipes, or is cut off.

use std::io::Read;
use std::process::Command;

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

/// Whether the process has written more than the old file's length to a new file in the folder.
#[cfg(target_os = "linux")]
fn is_writing(process: u32, folder: &Folder) -> bool {
    let is_new_file = |open: std::fs::DirEntry| {
        let name = std::fs::read_link(open.path()).unwrap_or_default();
        let is_output = name.starts_with(folder.path("")) && !name.ends_with("big");
        is_output && std::fs::metadata(open.path()).is_ok_and(|file| file.is_file() && file.len() > POJ.len() as u64)
    };
    std::fs::read_dir(format!("/proc/{process}/fd")).into_iter().flatten().flatten().any(is_new_file)
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_part_way_leaves_the_old_file_whole_and_nothing_else() {
    for signal in ["INT", "TERM", "KILL"] {
        let folder = Folder::new().with("big", format!("{}\n", "0".repeat(3000)).repeat(3000)).with("out", POJ);
        let mut child = folder.command("convert big -o out --to c").spawn().unwrap();
        while !is_writing(child.id(), &folder) && folder.read("out") == POJ {
            assert!(child.try_wait().unwrap().is_none_or(|status| status.success()));
        }
        if child.try_wait().unwrap().is_none() {
            Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
        }
        child.wait().unwrap();
        // On a busy machine the signal may come after the new file is in place, and then that is whole.
        let left = folder.read("out");
        assert!(left == POJ || left.ends_with("};\n"), "{} bytes are left", left.len());
        assert_eq!(std::fs::read_dir(&folder.0).unwrap().count(), 2, "{signal}");
    }
}

#[test]
#[ignore = "needs root, to run the program as another user"]
fn saving_another_users_file_keeps_its_group() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::CommandExt;
    const USER: u32 = 4001;
    const TEAM: u32 = 4002;

    let folder = Folder::new().with("shared", "old");
    let (file, program) = (folder.path("shared"), folder.path("mazelens"));
    // That user may not be able to reach the build's own copy.
    assert!(Command::new("cp").arg(env!("CARGO_BIN_EXE_mazelens")).arg(&program).status().unwrap().success());
    // A new file takes the folder's group, which is not the old file's.
    std::fs::set_permissions(&folder.0, std::fs::Permissions::from_mode(0o2777)).unwrap();
    std::fs::set_permissions(&file, std::fs::Permissions::from_mode(0o664)).unwrap();
    chown(&file, None, Some(TEAM)).unwrap();
    let mut generate = Command::new(program);
    generate.args(["generate", "prim", "--size", "3x3", "-o"]).arg(&file).uid(USER).gid(TEAM);
    assert!(generate.output().unwrap().status.success());
    let saved = file.metadata().unwrap();
    assert_eq!((saved.uid(), saved.gid(), saved.mode() & 0o777), (USER, TEAM, 0o664));
}

/// The exit code and the errors of a run whose output nobody reads.
fn unread(folder: &Folder, arguments: &str) -> (Option<i32>, bool) {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = folder.command(arguments).stdout(writer).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).contains("error"))
}

#[test]
fn a_closed_pipe_changes_no_verdict_and_loses_no_failing_maze() {
    let folder = Folder::new().with("maze", POJ).with("shut", "0 1\n1 0\n").with("wrong", "(0, 0)\n");
    for arguments in ["stress -o found -- /bin/echo 1", "check maze wrong", "solve shut --format steps"] {
        assert_eq!(unread(&folder, arguments), (Some(1), false), "{arguments}");
    }
    assert_eq!(folder.read("found").lines().count(), 5);
}

#[test]
fn a_picture_ends_quietly_at_a_closed_pipe() {
    let folder = Folder::new();
    folder.run("generate random --size 40x40 --seed 1 -o maze", "").says(0, "");
    for kind in ["png", "gif", "svg"] {
        assert_eq!(unread(&folder, &format!("render maze -o - --to {kind}")), (Some(0), false), "{kind}");
    }
}
