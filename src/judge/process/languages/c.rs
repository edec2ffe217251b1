//! C.

use super::gcc::{self, Variant};
use super::gcc_traces::read_trace;
use crate::judge::process::driver::EntryPoint;
use crate::judge::process::syntax::Syntax;
use crate::judge::process::toolchain::{Slowdown, Toolchain};

pub const TOOLCHAIN: Toolchain = Toolchain {
    name: "c",
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    windows_folders: gcc::WINDOWS_FOLDERS,
    has_gcc_flags: true,
    checks_indices: false,
    slowdown: Slowdown::NONE,
    syntax: Syntax { has_freopen: true, ..Syntax::C_LIKE },
    pasted_signs: r"#\s*include\s*<|\b(int|void)\s+main\s*\(|\b(int|bool|char)\s*\*\*\s*\w+\s*,",
    preprocess: str::to_owned,
    build: |builder, source| gcc::build(builder, source, &VARIANT),
    read_trace,
};

const VARIANT: Variant = Variant {
    name: "c",
    // Older judges still take `gets`, and Dev-C++ defaults to the standard of 1990.
    other_standards: &["-std=gnu11", "-std=gnu89"],
    verbose_flag: None,
    driver_name: "mazelens_driver.c",
    driver: |entry, file| entry.driver(include_str!("../../../../assets/drivers/driver.c"), &call(entry), file),
};

/// C is given each list's length as a further argument, and returns a table's in the same way.
fn call(entry: &EntryPoint) -> String {
    let (mut statements, mut arguments, mut count) = (Vec::new(), Vec::new(), 0_usize);
    // Lengths are known by position, since authors choose the names: a table is followed by its rows and columns.
    let mut lengths_due: &[&str] = &[];
    let outputs = if entry.returns.contains('*') { entry.parameters.len().saturating_sub(2) } else { usize::MAX };
    for (index, parameter) in entry.parameters.iter().enumerate() {
        let (depth, last) = (parameter.matches(['*', '[']).count(), count.saturating_sub(1));
        arguments.push(match (lengths_due.split_off_first(), depth) {
            (_, 1) if index >= outputs => "&mazelens_rows".into(),
            (_, 2) if index >= outputs => "&mazelens_widths".into(),
            (Some(&"rows"), 0) => format!("value{last}.count"),
            (Some(&"cols"), 0) => format!("mazelens_lengths(value{last})[0]"),
            (Some(&"cols"), 1) => format!("mazelens_lengths(value{last})"),
            _ => {
                let kind = match depth {
                    0 => "number",
                    1 => "numbers",
                    _ if parameter.contains("char") => "strings",
                    _ => "table",
                };
                statements.push(format!("MazelensValue value{count} = mazelens_read();"));
                count += 1;
                lengths_due = &["rows", "cols"][..depth.min(2)];
                format!("mazelens_{kind}(value{})", count - 1)
            }
        });
    }
    let printer = if entry.returns.contains('*') {
        "table"
    } else if entry.returns.contains("bool") {
        "truth"
    } else {
        "number"
    };
    format!("{} mazelens_print_{printer}({}({}))", statements.join(" "), entry.name, arguments.join(", "))
}
