//! Learning the games: lessons, puzzles, and the analysis of finished games.

mod analysis;
mod exercise;
mod page;
mod puzzle;

pub use analysis::{Analysis, AnalysisError, Mistake};
pub use exercise::Exercise;
pub(crate) use page::{Page, Task};
pub use puzzle::{
    Difficulty, Goal, Progress, Puzzle, PuzzleGenerator, Solver, Source, Theme, puzzles,
};
