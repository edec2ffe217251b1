//! Lists the built-in problems, and gives the Windows programs their icon and version.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

const FOLDER: &str = "assets/problems";

const ICON: &str = "assets/icon.ico";

fn main() -> Result<(), Box<dyn Error>> {
    list_problems()?;
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        let mut resource = winresource::WindowsResource::new();
        for field in ["ProductName", "FileDescription"] {
            resource.set(field, "Mazelens");
        }
        resource.set_icon(ICON).compile()?;
    }
    Ok(())
}

/// So that adding a problem touches no Rust.
fn list_problems() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut ids = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let name = entry?.file_name();
        ids.extend(name.to_str().and_then(|name| name.strip_suffix(".toml")).map(String::from));
    }
    ids.sort();
    let mut list = String::new();
    for id in ids {
        writeln!(list, r#"("{id}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{FOLDER}/{id}.toml"))),"#)?;
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("problems.rs"), format!("&[{list}]"))?)
}
