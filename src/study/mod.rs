//! Learning the games: puzzles, and the analysis of finished games.

mod analysis;
mod puzzle;

pub use analysis::{Analysis, Mistake, Unanalysed};
pub use puzzle::{Difficulty, Goal, Puzzle, puzzles};
