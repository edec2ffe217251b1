//! The compilers and interpreters on the machine.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::env;
use std::path::{Path, PathBuf};

use super::compiler::{Compiler, with_absolute_folders};
use super::error::ProgramError;
use super::languages::Language;
use super::launch::split_command;

/// The tools that the user chose. Any other language gets the first tool that is installed.
pub type ChosenTools = BTreeMap<Language, PathBuf>;
/// The user's own flags for each language, as they were typed.
pub type CompilerFlags = BTreeMap<Language, String>;

pub fn find_compiler(language: Language, tools: &ChosenTools, flags: &CompilerFlags) -> Result<Compiler, ProgramError> {
    let toolchain = language.toolchain();
    let path = tools.get(&language).cloned().or_else(|| installed_tools(language).into_iter().next());
    let flags = flags.get(&language).map(|line| split_command(line)).transpose()?.unwrap_or_default();
    let flags = if toolchain.has_gcc_flags { with_absolute_folders(flags) } else { flags };
    Ok(Compiler { language: toolchain.name, path: path.ok_or(ProgramError::NoTools(toolchain.name))?, flags })
}

/// The tools on the `PATH` come first.
pub fn installed_tools(language: Language) -> Vec<PathBuf> {
    let names = language.toolchain().tools;
    let on_path = names.iter().flat_map(|name| which::which_all_global(name).into_iter().flatten());
    let mut tools: Vec<PathBuf> = on_path.collect();
    if cfg!(windows) {
        // One language's folder may have another's tool, as that of MSYS2 has Python.
        for owner in Language::all() {
            tools.extend(installed_under(&install_roots(), owner.toolchain().windows_folders, names));
        }
        tools.sort_by_key(|tool| is_last_resort(tool));
    }
    let mut seen = BTreeSet::new();
    tools.retain(|tool| seen.insert(tool.canonicalize().ok()));
    tools
}

/// On Windows, clang mostly needs Visual C++, and a `python.exe` in `WindowsApps` may only open the Microsoft Store.
fn is_last_resort(tool: &Path) -> bool {
    let is_clang = tool.file_name().is_some_and(|name| name.to_string_lossy().starts_with("clang"));
    is_clang || tool.parent().is_some_and(|folder| folder.ends_with("WindowsApps"))
}

fn install_roots() -> Vec<PathBuf> {
    let folder = |variable| env::var_os(variable).map(PathBuf::from);
    let own = folder("LOCALAPPDATA").map(|folder| folder.join("Programs"));
    let standard = [folder("ProgramFiles"), folder("ProgramFiles(x86)"), own].into_iter().flatten();
    standard.chain([r"C:\", r"D:\", r"D:\Program Files", r"D:\Program Files (x86)"].map(PathBuf::from)).collect()
}

/// Looks in each product's folder, in its subfolders such as `MinGW64`, and in the `bin` of each.
fn installed_under(roots: &[PathBuf], products: &[&str], names: &[&str]) -> Vec<PathBuf> {
    let products = roots.iter().flat_map(|root| products.iter().map(|product| root.join(product)));
    let folders =
        products.flat_map(|product| with_subfolders(&product)).flat_map(|folder| [folder.join("bin"), folder]);
    let first_in =
        |folder: PathBuf| names.iter().map(|name| folder.join(format!("{name}.exe"))).find(|file| file.is_file());
    folders.filter_map(first_in).collect()
}

/// The highest numbers come first, which puts `MinGW64` before `MinGW32` and `usr`, and `Python313` before `Python39`.
fn with_subfolders(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut folders: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    folders.push(folder.into());
    folders.sort_by_key(|folder| {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let numbers = name.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
        Reverse(numbers.collect::<Vec<u32>>())
    });
    folders
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_compilers_of_dev_cpp_and_code_blocks_are_found_where_they_install() {
        let root = tempfile::tempdir().unwrap();
        let files = [
            "Dev-Cpp/MinGW64/bin/g++.exe",
            "CodeBlocks/MinGW/bin/g++.exe",
            "msys64/ucrt64/bin/g++.exe",
            "msys64/usr/bin/g++.exe",
            "Dev-Cpp/MinGW64/bin/c++.exe",
            "Other/bin/g++.exe",
        ];
        let files = files.map(|file| root.path().join(file));
        for file in &files {
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, "").unwrap();
        }
        let cpp = Language::Cpp.toolchain();
        assert_eq!(installed_under(&[root.path().into()], cpp.windows_folders, cpp.tools), files[..4]);
    }
}
