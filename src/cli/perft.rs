//! `werera perft`: the standard check on a move generator.

use std::io::{self, Write};

use clap::{Args, value_parser};

use super::CliError;
use super::position::Start;

#[derive(Args)]
pub struct Perft {
    #[command(flatten)]
    start: Start,
    /// How many turns each sequence has
    #[arg(value_parser = value_parser!(u8).range(..=64))]
    depth: u8,
}

impl Perft {
    pub fn run(&self) -> Result<(), CliError> {
        let (_, game) = self.start.game()?;
        let sequences = game.perft(self.depth).ok_or(
            "werera has no turns to count: use --variant alternating, or a position with one side to move",
        )?;
        Ok(writeln!(io::stdout(), "{sequences}")?)
    }
}
