//! Lists the files in `locales/` for `language.rs` to embed, so that adding a language is adding a file.

use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../locales");
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut languages = Vec::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            languages.push(format!("Language {{ tag: {tag:?}, source: include_str!({path:?}) }}"));
        }
    }
    languages.sort();
    let list = Path::new(&env::var("OUT_DIR")?).join("languages.rs");
    Ok(fs::write(list, format!("[{}]", languages.join(", ")))?)
}
