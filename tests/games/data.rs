//! The worked cases in `tests/data`, and ways to begin a game.

use serde::Deserialize;
use serde_json::Value;

/// A row of any of the `.jsonl` files. Fields that a file lacks are left empty.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Case {
    pub game: String,
    pub variant: String,
    pub position: Option<String>,
    moves: Value,
    pub expect: Value,
    pub typed: String,
    pub means: Vec<String>,
    pub why: String,
}

impl Case {
    pub fn moves(&self) -> Vec<String> {
        match &self.moves {
            Value::Null => Vec::new(),
            Value::String(moves) => moves.split_whitespace().map(str::to_owned).collect(),
            moves => serde_json::from_value(moves.clone()).unwrap(),
        }
    }
}

pub fn lines(file: &str) -> Vec<String> {
    let path = format!("{}/tests/data/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let lines: Vec<_> = text.lines().map(str::to_owned).collect();
    assert!(lines.len() > 10, "{file} has lost its rows");
    lines
}

pub fn cases(file: &str) -> Vec<Case> {
    lines(file)
        .iter()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
