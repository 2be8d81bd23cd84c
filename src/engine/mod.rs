//! Choosing moves: one search, and an evaluation for each game.
//!
//! Nothing here reads a clock. A search is bounded by nodes, so that it repeats exactly; time limits
//! and cancelling come in through [`Effort::stop`].

mod effort;
mod evaluate;
mod kaseh;
mod resignation;
mod score;
mod search;
mod seega;
mod senterej;
mod sparring;
mod sprt;
mod tuning;
mod weights;

use std::fmt::Debug;

pub use effort::{Effort, LEVELS, Pruning, Stop};
pub use evaluate::Sample;
pub use kaseh::Kaseh;
pub use score::{Score, accepts_draw};
pub use seega::Seega;
pub use senterej::Senterej;
pub use sparring::{Results, opening, random_turn};
pub use sprt::Sprt;
pub use tuning::Tuner;
pub use weights::Weights;

use crate::games::{Game, Phrase, Piece, Side, Turn};

/// The computer player of one game.
pub trait Engine: Debug + Sync {
    /// The best turn that it finds for `side`, or `None` if `side` may not act. In free play it
    /// thinks as if the sides took turns from here.
    ///
    /// A search that is stopped still gives a legal turn.
    fn think(&self, game: &dyn Game, side: Side, effort: &Effort) -> Option<SearchResult>;

    /// Its next single action in free play, out of those `allowed`, or `None` to rest. The caller
    /// sets the pace.
    fn deploy(
        &self,
        _game: &dyn Game,
        _side: Side,
        _allowed: &dyn Fn(&Turn) -> bool,
        _effort: &Effort,
    ) -> Option<String> {
        None
    }

    /// Whether it gives the game up, when it is its turn. A game that ends in mate is played out.
    fn resigns(&self, _game: &dyn Game, _side: Side, _stop: &Stop) -> bool {
        false
    }

    /// What it is up to on `side` at this level, where that would puzzle a newcomer.
    fn intention(&self, _game: &dyn Game, _side: Side, _level: u8) -> Option<Phrase> {
        None
    }

    /// About what a piece is worth, beside the others of its game.
    fn worth(&self, _piece: Piece) -> u32 {
        1
    }

    /// What its evaluation sees in a position, for tuning.
    fn sample(&self, game: &dyn Game) -> Option<Sample>;
}

/// The turn that a search chose, with its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    /// The turn to play, in its canonical spelling.
    pub turn: String,
    /// How the game stands for the side that thought.
    pub score: Score,
    /// The play that it expects, beginning with `turn`.
    pub line: Vec<String>,
    /// How many positions it visited.
    pub nodes: u64,
}
