//! What there is to see in a puzzle.

use crate::games::{Game, Turn};

/// The idea of a puzzle's solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Taking as much as possible at every turn solves it.
    Capture,
    /// It begins with a check or the biggest capture, but needs more than that.
    Forcing,
    /// The biggest capture is wrong.
    Restraint,
    /// It begins with no capture or check.
    Quiet,
    /// It begins by giving up more than it takes.
    Sacrifice,
}

impl Theme {
    /// Every theme, the most obvious first.
    pub const ALL: [Self; 5] = [
        Self::Capture,
        Self::Forcing,
        Self::Restraint,
        Self::Quiet,
        Self::Sacrifice,
    ];

    /// Its name in the puzzle files.
    pub fn name(self) -> &'static str {
        ["capture", "forcing", "restraint", "quiet", "sacrifice"][self as usize]
    }

    /// The theme of a line of canonical turns, unless it cannot be played from `start`.
    pub fn of(start: &dyn Game, line: &[String]) -> Option<Self> {
        let (mut game, mut turns) = (start.fork(), Vec::new());
        for canonical in line {
            let most = most_taken(&*game);
            game.play(canonical).ok()?;
            turns.push((game.last_turn()?.clone(), most));
        }
        let is_greedy = |(turn, most): &(Turn, usize)| turn.captures() && turn.taken.len() == *most;
        let opening @ (first, most) = turns.first()?;
        let given = turns.get(1).map_or(0, |(reply, _)| reply.taken.len());
        Some(if turns.iter().step_by(2).all(is_greedy) {
            Self::Capture
        } else if given > first.taken.len() {
            Self::Sacrifice
        } else if *most > 0 && !is_greedy(opening) {
            Self::Restraint
        } else if first.is_blow() {
            Self::Forcing
        } else {
            Self::Quiet
        })
    }
}

/// The most pieces that one turn can capture.
fn most_taken(game: &dyn Game) -> usize {
    let turns = game
        .to_act()
        .into_iter()
        .flat_map(|side| game.turns(side, "", usize::MAX));
    turns.map(|turn| turn.taken.len()).max().unwrap_or(0)
}
