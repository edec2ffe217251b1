//! The DLLs that a Windows program needs before it can start.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::{env, fs};

use object::Object;

use super::error::ProgramError;

/// The exit codes for a DLL that is missing, lacks a function, is for another processor, or fails as it is loaded.
const LOADER_CODES: [u32; 4] = [0xc000_0135, 0xc000_0139, 0xc000_007b, 0xc000_0142];
/// The names of compilers' own DLLs begin with these. Windows has further ways to find its own DLLs.
const RUNTIME_PREFIXES: [&str; 6] = ["lib", "vcruntime", "msvcp1", "ucrtbased", "cygwin", "msys-"];
/// A larger program is not checked: a solution is far smaller, and an interpreter brings its own DLLs.
const MAX_PROGRAM_BYTES: u64 = 1 << 25;

/// DLLs are checked before the run, as the message box that Windows shows for a missing one looks like a time-out.
pub fn check_imports(program: &Path) -> Result<(), ProgramError> {
    let folders = searched_folders(program);
    let is_found = |name: &String| folders.iter().any(|folder| folder.join(name).is_file());
    let is_runtime = |name: &String| RUNTIME_PREFIXES.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
    match imports(program).unwrap_or_default().into_iter().filter(is_runtime).find(|name| !is_found(name)) {
        None => Ok(()),
        library => Err(ProgramError::LibraryMissing { program: program.into(), library }),
    }
}

pub fn check_exit(program: &Path, status: ExitStatus) -> Result<(), ProgramError> {
    if status.code().is_some_and(|code| LOADER_CODES.contains(&(code as u32))) {
        return Err(ProgramError::LibraryMissing { program: program.into(), library: None });
    }
    Ok(())
}

fn imports(program: &Path) -> Option<Vec<String>> {
    program.metadata().ok().filter(|file| file.len() <= MAX_PROGRAM_BYTES)?;
    let bytes = fs::read(program).ok()?;
    let file = object::File::parse(&*bytes).ok()?;
    let libraries = file.import_libraries().ok()?.flatten();
    Some(libraries.map(|library| String::from_utf8_lossy(library.name()).into()).collect())
}

fn searched_folders(program: &Path) -> Vec<PathBuf> {
    let windows = PathBuf::from(env::var_os("SystemRoot").unwrap_or_default());
    let mut folders =
        vec![program.with_file_name(""), ".".into(), windows.join("System32"), windows.join("SysWOW64"), windows];
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    folders
}
