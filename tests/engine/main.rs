//! The computer player, analysis, puzzles, and the tools that make and measure them.

mod analysis;
mod command_line;
mod endings;
mod levels;
mod playing;
mod puzzles;
mod tuning;
mod werera;
