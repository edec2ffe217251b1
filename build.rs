//! Lists the files in `assets/problems`, so that adding a problem touches no Rust.

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

const FOLDER: &str = "assets/problems";

fn main() -> Result<(), Box<dyn Error>> {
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
