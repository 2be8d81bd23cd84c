//! Positions with one right turn at every step.

mod generator;
mod solver;
mod theme;

use std::fmt;
use std::sync::LazyLock;

pub use generator::{PuzzleGenerator, Source};
pub use solver::{Progress, Solver};
pub use theme::Theme;

use crate::catalog::{Entry, GAMES};

/// A position to solve, for the side whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The variant that it comes from.
    pub variant: &'static str,
    /// Where it starts, in the game's notation.
    pub position: String,
    /// Canonical turns: the solver's, a reply, the solver's, and so on. The last is the solver's.
    pub line: Vec<String>,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// What the line achieves.
    pub goal: Goal,
    /// What there is to see.
    pub theme: Theme,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Difficulty {
    /// One turn, of a step or two.
    Easy,
    /// Two turns, or one long one.
    Medium,
    /// More than that, or two turns that begin with one that is easily missed.
    Hard,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To win the game with the last turn of the line.
    Win,
    /// To capture enough for a winning lead.
    Gain,
    /// To find the one turn that does not lose.
    Defend,
}

impl Difficulty {
    /// Every grade, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in the puzzle files.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl Goal {
    /// Every goal.
    pub const ALL: [Self; 3] = [Self::Win, Self::Gain, Self::Defend];

    /// Its name in the puzzle files.
    pub fn name(self) -> &'static str {
        ["win", "gain", "defend"][self as usize]
    }
}

impl Puzzle {
    fn read(line: &'static str) -> Option<Self> {
        let [variant, position, turns, difficulty, goal, theme] =
            line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let mut goals = Goal::ALL.into_iter();
        let mut grades = Difficulty::ALL.into_iter();
        Some(Self {
            variant,
            position: position.to_owned(),
            line: turns.split(' ').map(str::to_owned).collect(),
            difficulty: grades.find(|grade| grade.name() == difficulty)?,
            goal: goals.find(|known| known.name() == goal)?,
            theme: Theme::ALL.into_iter().find(|known| known.name() == theme)?,
        })
    }
}

/// Its line in a puzzle file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, grade) = (self.line.join(" "), self.difficulty.name());
        let fields = [
            self.variant,
            &self.position,
            &line,
            grade,
            self.goal.name(),
            self.theme.name(),
        ];
        f.write_str(&fields.join("\t"))
    }
}

/// A game's puzzles, in the order of their numbers.
pub fn puzzles(entry: &Entry) -> &'static [Puzzle] {
    static READ: LazyLock<Vec<Vec<Puzzle>>> = LazyLock::new(|| {
        let read = |entry: &Entry| entry.puzzles.lines().map_while(Puzzle::read).collect();
        GAMES.iter().map(read).collect()
    });
    let mut games = GAMES.iter().zip(&*READ);
    let found = games.find(|(each, _)| each.kind.name == entry.kind.name);
    found.map_or(&[], |(_, puzzles)| puzzles)
}
