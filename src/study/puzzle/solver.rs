//! A person's puzzle rating in one game, and the puzzle that suits it.

use std::collections::HashSet;

use super::{Difficulty, Puzzle, Theme};

/// A newcomer's rating, which is that of an easy puzzle.
const START: i64 = 800;
/// The most that one puzzle changes a rating by: at first, and once it has settled.
const FIRST_STAKE: f64 = 160.0;
const SETTLED_STAKE: f64 = 24.0;
/// How far above or below a person's rating a puzzle is aimed, at most.
const SPREAD: usize = 200;
/// How many of the puzzles nearest to that are drawn from.
const SHORTLIST: usize = 20;
/// One puzzle in this many is one that the biggest capture solves, so that it is always worth a thought.
const PLAIN_ONE_IN: usize = 6;

/// What one person has done with one game's puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solver {
    /// The numbers of the puzzles that they have answered or asked for help with.
    pub tried: HashSet<usize>,
    /// How many of those they have finished without being shown the solution.
    pub solved: usize,
    /// What those have added to their rating, in all.
    pub gained: i64,
}

/// What has happened in a go at a puzzle. The first of these settles what it does to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// They asked for a hint.
    Hinted,
    /// They gave a wrong answer.
    Missed,
    /// They asked for the solution.
    GaveUp,
    /// They gave the last right answer.
    Solved,
}

impl Puzzle {
    /// The rating of somebody who has an even chance of solving it, estimated from what it asks.
    pub fn rating(&self) -> i64 {
        let base = [700, 1_100, 1_500][self.difficulty as usize];
        let idea = [-150, 0, 50, 100, 200][self.theme as usize];
        base + idea + 60 * (self.line.len() / 2) as i64
    }
}

impl Solver {
    /// Their rating, on Elo's scale.
    pub fn rating(&self) -> i64 {
        START + self.gained
    }

    /// What a first go at `puzzle` adds to their rating.
    pub fn change(&self, puzzle: &Puzzle, progress: Progress) -> i64 {
        let score = match progress {
            Progress::Hinted => return 0,
            Progress::Missed | Progress::GaveUp => 0.0,
            Progress::Solved => 1.0,
        };
        let expected = 1.0 / (1.0 + 10f64.powf((puzzle.rating() - self.rating()) as f64 / 400.0));
        let stake = (FIRST_STAKE * 5.0 / (5 + self.tried.len()) as f64).max(SETTLED_STAKE);
        (stake * (score - expected)).round() as i64
    }

    /// The number of one of `puzzles` that is near their rating, and new to them while any is.
    ///
    /// `below` gives a random number that is less than its argument.
    pub fn deal(
        &self,
        puzzles: &[Puzzle],
        difficulty: Option<Difficulty>,
        below: &mut dyn FnMut(usize) -> usize,
    ) -> Option<usize> {
        let mut open: Vec<_> = (1..).zip(puzzles).collect();
        open.retain(|(_, puzzle)| difficulty.is_none_or(|wanted| wanted == puzzle.difficulty));
        let mut prefer = |suits: &dyn Fn(&(usize, &Puzzle)) -> bool| {
            if open.iter().any(suits) {
                open.retain(suits);
            }
        };
        prefer(&|(number, _)| !self.tried.contains(number));
        let is_plain = below(PLAIN_ONE_IN) == 0;
        prefer(&|(_, puzzle)| (puzzle.theme == Theme::Capture) == is_plain);
        let aim = self.rating() + below(2 * SPREAD) as i64 - SPREAD as i64;
        open.sort_by_cached_key(|(_, puzzle)| {
            (puzzle.rating().abs_diff(aim), below(puzzles.len()))
        });
        let place = below(open.len().clamp(1, SHORTLIST));
        open.get(place).map(|&(number, _)| number)
    }
}
