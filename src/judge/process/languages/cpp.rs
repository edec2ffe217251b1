//! C++.

use super::gcc::{self, Variant};
use super::gcc_traces::read_trace;
use crate::judge::process::driver::EntryPoint;
use crate::judge::process::syntax::Syntax;
use crate::judge::process::toolchain::{Slowdown, Toolchain};

pub const TOOLCHAIN: Toolchain = Toolchain {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    windows_folders: gcc::WINDOWS_FOLDERS,
    has_gcc_flags: true,
    checks_indices: false,
    slowdown: Slowdown::NONE,
    syntax: Syntax { has_freopen: true, ..Syntax::C_LIKE },
    pasted_signs: r"#\s*include\s*<(\w+|bits/.*)>|\busing\s+namespace\b|\bstd::|\bvector\s*<|\bclass\s+Solution\s*\{",
    preprocess: str::to_owned,
    build: |builder, source| gcc::build(builder, source, &VARIANT),
    read_trace,
};

const VARIANT: Variant = Variant {
    name: "c++",
    // Older judges still take `gets` and a global `next`, and Dev-C++ defaults to the standard of 1998.
    other_standards: &["-std=gnu++2b", "-std=gnu++2a", "-std=gnu++14", "-std=gnu++11", "-std=gnu++98"],
    verbose_flag: Some("-D_GLIBCXX_DEBUG"),
    driver_name: "mazelens_driver.cpp",
    driver: |entry, file| entry.driver(include_str!("../../../../assets/drivers/driver.cpp"), &address(entry), file),
};

pub fn address(entry: &EntryPoint) -> String {
    let address = format!("&{}{}", if entry.is_method { "Solution::" } else { "" }, entry.name);
    if entry.is_overloaded {
        format!("mazelens::Overload<void({})>::of({address})", entry.parameters.join(", "))
    } else {
        address
    }
}
