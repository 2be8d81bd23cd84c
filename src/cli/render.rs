//! `werera render`: a position as a PNG.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;

use super::CliError;
use super::position::Position;
use crate::games::Side;
use crate::picture::Scene;
use crate::view::{Language, caption};

#[derive(Args)]
pub struct Render {
    #[command(flatten)]
    position: Position,
    /// Put the second side at the bottom
    #[arg(long)]
    flip: bool,
    /// Where to write the PNG
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Render {
    pub fn run(&self) -> Result<(), CliError> {
        let (entry, game) = self.position.game()?;
        let scene = Scene {
            bottom: if self.flip { Side::Second } else { Side::First },
            ..Scene::of(&*game, caption(entry.kind, &*game))
        };
        save(&self.output, &entry.png(&scene, &Language::default()))
    }
}

/// Writes a picture to a file.
pub fn save(path: &Path, picture: &[u8]) -> Result<(), CliError> {
    fs::write(path, picture).map_err(|why| format!("cannot write {}: {why}", path.display()).into())
}
