//! What docs/compatibility.md promises, held to what is kept in `tests/data`.

mod lists;
mod releases;
pub mod story;

use std::fs;
use std::path::{Path, PathBuf};

pub fn path(within: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(within)
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_else(|why| panic!("{}: {why}", file.display()))
}
