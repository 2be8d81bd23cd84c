use std::fmt;
use std::ops::Neg;

/// A game that is won on the board. One that is won some turns from now scores that many less.
pub(super) const WON: i32 = 30_000;
/// Any score beyond this is a forced win.
pub(super) const FORCED: i32 = WON - 500;
/// The lead that multiplies the odds of winning by e. Tuning puts every game on this scale.
pub(super) const SCALE: f32 = 200.0;
/// How much worse than a level game the computer thinks a draw, when it plays to win.
pub(super) const CONTEMPT: i32 = 30;

/// How a game stands for one side. More is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub(super) i32);

impl Score {
    /// A level game, or a draw to an impartial search.
    pub const EVEN: Self = Self(0);

    /// From −1 for a lost game to 1 for a won one: the chance of winning less that of losing.
    pub fn advantage(self) -> f32 {
        (self.0 as f32 / SCALE / 2.0).tanh()
    }

    /// How many turns, of both sides together, a forced win takes.
    pub fn wins_in(self) -> Option<u32> {
        (self.0 > FORCED).then(|| WON.abs_diff(self.0))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.wins_in(), (-*self).wins_in()) {
            (Some(turns), _) => write!(f, "wins in {turns}"),
            (_, Some(turns)) => write!(f, "loses in {turns}"),
            _ => write!(f, "{:+.2}", self.advantage()),
        }
    }
}

/// Whether the computer takes a draw, given its own score and how many turns have been played.
///
/// Early on it must stand clearly worse. In a long game it is enough not to stand better.
pub fn accepts_draw(score: Score, turns: usize) -> bool {
    let least_to_play_on = match turns {
        0..40 => -5 * CONTEMPT,
        40..120 => -CONTEMPT,
        _ => CONTEMPT,
    };
    score.0 <= least_to_play_on
}
