use super::{Phrase, Side};

/// How the rules ended a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Who won; nobody, in a draw.
    pub winner: Option<Side>,
    /// The ending's name in records and in `werera inspect`, such as `one-stone`.
    pub reason: &'static str,
    /// Why the game ended, as a sentence that does not say who won.
    pub words: Phrase,
    /// The grade of the win, in a game that grades them.
    pub honour: Option<Honour>,
    /// Set when the game was spoilt before it had really begun: what went wrong, and the variant
    /// in which it cannot.
    pub false_start: Option<(Phrase, &'static str)>,
}

/// How well a game was won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Honour {
    /// The grade's name, such as `tolerably-good`.
    pub grade: &'static str,
    /// What the win is worth.
    pub points: u32,
    /// The grade and what earned it, as a sentence.
    pub words: Phrase,
}
