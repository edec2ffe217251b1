//! C++.

use super::c;
use super::gcc::{self, Variant};
use crate::judge::process::driver::EntryPoint;
use crate::judge::process::toolchain::Toolchain;

pub const TOOLCHAIN: Toolchain = Toolchain {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx", "c++"],
    tools: &["g++", "clang++", "c++"],
    pasted_signs: r"#\s*include\s*<(\w+|bits/.*)>|\busing\s+namespace\b|\bstd::|\bvector\s*<|\bclass\s+Solution\s*\{",
    build: |builder, source| gcc::build(builder, source, &VARIANT),
    ..c::TOOLCHAIN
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
