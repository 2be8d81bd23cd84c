//! Learning the games: lessons, puzzles, and the analysis of finished games.

mod analysis;
mod exercise;
mod puzzle;

pub use analysis::{Analysis, Mistake, Unanalysed};
pub use exercise::{Exercise, NotAPage, Page, Task};
pub use puzzle::{Difficulty, Goal, Puzzle, Setter, puzzles};
