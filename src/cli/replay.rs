//! `werera replay`: a game's record as an animated GIF.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;

use clap::Args;

use super::CliError;
use super::position::worded;
use super::render::save;
use crate::bot::Limits;
use crate::catalog;
use crate::games::{BySide, Phrase};
use crate::view::{Language, RequestRefusal, passed_over, replay};

#[derive(Args)]
pub struct Replay {
    /// A game's record, as `game export` writes it
    file: PathBuf,
    /// Which game it is, if the record does not say
    #[arg(long)]
    game: Option<String>,
    /// Where to write the GIF
    #[arg(short, long, value_name = "GIF")]
    output: PathBuf,
}

impl Replay {
    pub fn run(&self) -> Result<(), CliError> {
        let Limits {
            record_kib,
            record_turns,
            ..
        } = Limits::default();
        let name = self.file.display();
        let bytes = self
            .read(record_kib)
            .map_err(|why| format!("cannot read {name}: {why}"))?;
        if bytes.len() > record_kib * 1024 {
            return Err(format!("{name}: a record may be at most {record_kib} KiB").into());
        }
        if fs::canonicalize(&self.output)
            .is_ok_and(|gif| fs::canonicalize(&self.file).ok() == Some(gif))
        {
            return Err(format!("the GIF would replace {name}: give -o another name").into());
        }
        let refusal = |why| format!("{name}: {}", worded(&why));
        let named = |game: &String| {
            catalog::find(game)
                .ok_or_else(|| worded(&Phrase::from(&RequestRefusal::UnknownGame(game.clone()))))
        };
        let game = self.game.as_ref().map(named).transpose()?;
        let (entry, record) =
            catalog::read_record_of(game, &bytes, record_turns).map_err(refusal)?;
        if let Some(warning) = passed_over(&record) {
            eprintln!("{name}: {}", worded(&warning));
        }
        let position = record.position.as_deref();
        let frames = replay(
            entry,
            &record.variant,
            position,
            &record.turns,
            record.result,
        );
        let mut frames = frames.map_err(refusal)?;
        for frame in &mut frames {
            frame.scene.players = BySide::from_fn(|side| record.player(side).map(Phrase::verbatim));
        }
        save(
            &self.output,
            &entry.painter.gif(&frames, &Language::default()),
        )
    }

    /// Stops just past the limit, since the file may be huge or have no end.
    fn read(&self, record_kib: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut start = File::open(&self.file)?.take(record_kib as u64 * 1024 + 1);
        start.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
