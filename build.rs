//! Lists the catalogues in `languages/`, so that a new language is a new folder and nothing else.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The entries of `folder` that are `wanted`, by name.
fn listed(folder: &Path, wanted: impl Fn(&PathBuf) -> bool) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.retain(wanted);
    paths.sort();
    Ok(paths)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut folders = listed(Path::new("languages"), |path| path.is_dir())?;
    // English is the first, and stands in for what another lacks.
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let mut catalogues = String::new();
    for folder in folders {
        let files = listed(&folder, |path| path.extension().is_some_and(|end| end == "ftl"))?;
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        let code = folder.file_name().unwrap_or_default().display().to_string();
        write!(catalogues, "({code:?}, {:?}),", texts.join("\n"))?;
    }
    let list = Path::new(&env::var("OUT_DIR")?).join("catalogues.rs");
    Ok(fs::write(list, format!("&[{catalogues}]"))?)
}
