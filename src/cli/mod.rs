//! Settings and subcommands.

use std::process::ExitCode;

use clap::Parser;

/// A chat bot for Seega, Senterej and Kaseh.
#[derive(Parser)]
#[command(version)]
struct Arguments {}

/// Does what the command line says. A failure is one line on standard error.
pub fn main() -> ExitCode {
    Arguments::parse();
    ExitCode::SUCCESS
}
