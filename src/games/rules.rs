use std::cmp::Ordering;
use std::fmt::Debug;

use super::{BySide, Outcome, Phrase, Side};

/// A position of a game in which the sides take turns: all that a search needs, with no allocation.
///
/// It knows the game's own endings. The two that need a history are [`Play`](super::Play)'s.
pub trait Rules: Copy + Eq + Debug + Send + Sync + 'static {
    /// One whole turn. It has a meaning only in the position that gave it.
    type Move: Copy + Eq + Debug + Send + Sync;

    /// Whose turn it is.
    fn to_move(&self) -> Side;

    /// Shows `visit` every legal turn. A game that is over has none.
    fn for_each_move(&self, visit: impl FnMut(Self::Move));

    /// How many legal turns there are, without making them.
    fn count_moves(&self) -> u64;

    /// The position after a legal turn.
    #[must_use]
    fn after(&self, turn: Self::Move) -> Self;

    /// Whether a turn captures.
    fn captures(&self, turn: Self::Move) -> bool;

    /// Whether a turn returns the quiet count to 0.
    fn makes_progress(&self, turn: Self::Move) -> bool {
        self.captures(turn)
    }

    /// How the game's own rules have ended it, if they have.
    fn ending(&self) -> Option<Ending>;

    /// Who wins if the quiet count runs out here.
    fn leader(&self) -> Option<Side>;

    /// A hash of the board and the side to move: what must recur for a repetition.
    fn repetition_key(&self) -> u64;

    /// A hash of the whole position.
    fn key(&self) -> u64 {
        self.repetition_key()
    }

    /// A turn's one spelling in storage.
    fn canonical(&self, turn: Self::Move) -> String;
}

/// The bare facts of how a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Who won; nobody, in a draw.
    pub winner: Option<Side>,
    /// The ending's name, such as `one-stone`.
    pub reason: &'static str,
}

impl Ending {
    pub(super) fn new(winner: Option<Side>, reason: &'static str) -> Option<Self> {
        Some(Self { winner, reason })
    }

    pub(super) fn with_words(self, words: Phrase) -> Outcome {
        Outcome {
            winner: self.winner,
            reason: self.reason,
            words,
            honour: None,
            false_start: None,
        }
    }
}

/// The side that has more, unless they are level.
pub(super) fn side_with_more(amounts: BySide<u32>) -> Option<Side> {
    match amounts[Side::First].cmp(&amounts[Side::Second]) {
        Ordering::Greater => Some(Side::First),
        Ordering::Less => Some(Side::Second),
        Ordering::Equal => None,
    }
}

/// The number of sequences of `depth` turns from `position`.
pub fn perft<R: Rules>(position: &R, depth: u8) -> u64 {
    let mut sequences = 0;
    match depth {
        0 => sequences = 1,
        1 => sequences = position.count_moves(),
        2 => position.for_each_move(|turn| sequences += position.after(turn).count_moves()),
        _ => position.for_each_move(|turn| sequences += perft(&position.after(turn), depth - 1)),
    }
    sequences
}
