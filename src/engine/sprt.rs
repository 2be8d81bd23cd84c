//! Wald's sequential probability ratio test, which ends a match as soon as it has shown enough.

/// The evidence that decides, for a 5% chance of each kind of error: ln(0.95 / 0.05).
const DECISIVE: f64 = 2.944;
/// Each result is taken to have been seen this often already, so that a lucky start decides nothing.
const PRIOR: f64 = 0.5;

/// A test of whether a player is stronger than another by some Elo points, or no stronger at all.
///
/// It counts pairs of games from one opening, since those two results are not independent.
#[derive(Clone, Debug)]
pub struct Sprt {
    gain: f64,
    /// How many pairs gave the player each number of half points.
    pairs: [u32; 5],
}

impl Sprt {
    /// A test for a gain of this many Elo points.
    pub fn new(gain: f64) -> Self {
        Self {
            gain,
            pairs: [0; 5],
        }
    }

    /// Adds a pair of games, in which the player took from 0 to 4 half points.
    pub fn add(&mut self, half_points: usize) {
        self.pairs[half_points.min(4)] += 1;
    }

    /// The logarithm of how much likelier the results are with the gain than without, taking their
    /// mean to be normally distributed.
    pub fn evidence(&self) -> f64 {
        let seen = self.pairs.map(|pairs| f64::from(pairs) + PRIOR);
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            let shares = [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(seen);
            shares
                .map(|(share, pairs)| value(share) * pairs)
                .sum::<f64>()
                / seen.iter().sum::<f64>()
        };
        let mean = mean_of(&|share| share);
        let variance = mean_of(&|share| (share - mean).powi(2));
        let hoped = 1.0 / (1.0 + 10f64.powf(-self.gain / 400.0));
        let pairs = f64::from(self.pairs.iter().sum::<u32>());
        pairs * (hoped - 0.5) * (mean - f64::midpoint(hoped, 0.5)) / variance
    }

    /// Whether the gain is there, once that is known.
    pub fn verdict(&self) -> Option<bool> {
        let evidence = self.evidence();
        (evidence.abs() >= DECISIVE).then_some(evidence > 0.0)
    }
}
