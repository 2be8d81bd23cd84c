//! Fitting an evaluation's weights to what came of its own games.

use std::sync::Arc;

use super::evaluate::UTTER_DOUBT;
use super::score::SCALE;
use super::sparring::random_turn;
use super::weights::{MAX_TERMS, unpack};
use super::{Effort, Engine, Sample, Weights};
use crate::games::{BySide, Game, Side};

/// How much of a position's target is the next one's. The rest is its own search's score, which is
/// less noisy than the result but knows only what the evaluation does.
const FORESIGHT: f32 = 0.96;
/// One turn in this many is played at random, so that lopsided positions are met too.
const STUMBLE: u32 = 60;
const BLUR: i32 = 6;
/// A little dislike of draws, so that more games have a result to learn from.
const CONTEMPT: i32 = 10;

const PASSES: usize = 12;
const BATCH: usize = 1_024;
/// The most that a weight moves in one step, at first.
const STRIDE: f32 = 1.0;
/// How hard each weight is held to where it began, which settles the terms that are seldom seen.
const TETHER: f32 = 0.008;

type Table = [[f32; 2]; MAX_TERMS];

/// Positions from self-play, each with the share of the points that the first side should expect.
#[derive(Debug, Default)]
pub struct Tuner {
    samples: Vec<(Sample, f32)>,
    weights: Option<Arc<Weights>>,
    /// The weights from which tuning began.
    origin: Option<Arc<Weights>>,
}

impl Tuner {
    /// A tuner that begins from these weights, or else from the game's own.
    pub fn new(weights: Option<Arc<Weights>>) -> Self {
        Self {
            samples: Vec::new(),
            origin: weights.clone(),
            weights,
        }
    }

    /// How many positions it holds.
    pub fn positions(&self) -> usize {
        self.samples.len()
    }

    /// Plays a game out with the weights so far, and keeps its quiet positions.
    pub fn play(&mut self, engine: &dyn Engine, game: &mut dyn Game, nodes: u64, seed: u64) {
        let effort = Effort {
            seed,
            blur: BLUR,
            contempt: CONTEMPT,
            weights: self.weights.clone(),
            ..Effort::nodes(nodes)
        };
        let mut turns = Vec::new();
        while let [side] = *game.to_act()
            && let Some(thought) = engine.think(game, side, &effort)
        {
            let luck = effort.chance(turns.len() as u64);
            let stumble = luck.is_multiple_of(STUMBLE);
            let random = stumble.then(|| random_turn(game, side, luck.into()));
            let sample = engine.sample(game).filter(|_| game.check().is_none());
            let turn = random.flatten().map_or(thought.turn, |turn| turn.canonical);
            if game.play(&turn).is_err() {
                return;
            }
            let lead = BySide([thought.score, -thought.score])[side];
            let is_quiet = !stumble
                && game.last_turn().is_some_and(|turn| !turn.captures())
                && lead.max(-lead).wins_in().is_none();
            let expected = f32::midpoint(lead.advantage(), 1.0);
            turns.push((sample.filter(|_| is_quiet), expected, stumble));
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let mut target = winner.map_or(0.5, |winner| BySide([1.0, 0.0])[winner]);
        for (sample, expected, stumble) in turns.into_iter().rev() {
            // What follows a random turn says nothing of the position before it.
            target = expected + (target - expected) * if stumble { 0.0 } else { FORESIGHT };
            self.samples.extend(sample.map(|sample| (sample, target)));
        }
    }

    /// Fits the weights to its positions, and then forgets the oldest quarter of those.
    ///
    /// Gives the new weights, with the mean squared error before and after.
    pub fn fit(&mut self) -> Option<(Arc<Weights>, [f32; 2])> {
        let own = self.samples.first()?.0.weights;
        let table = |weights: &Option<Arc<Weights>>| -> Table {
            let weights = weights.as_deref().unwrap_or(own);
            std::array::from_fn(|term| unpack(weights.packed(term)).map(|worth| worth as f32))
        };
        let (mut fitted, origin) = (table(&self.weights), table(&self.origin));
        let before = self.error(&fitted);
        self.descend(&mut fitted, &origin);
        let errors = [before, self.error(&fitted)];
        let mut weights = own.clone();
        for (term, worth) in fitted.iter().enumerate() {
            weights.set(term, worth.map(|worth| worth.round() as i16));
        }
        self.samples.drain(..self.samples.len() / 4);
        Some((self.weights.insert(Arc::new(weights)).clone(), errors))
    }

    fn error(&self, table: &Table) -> f32 {
        let squared = |(sample, target): &(Sample, f32)| {
            f64::from(Prediction::of(sample, table).share - target).powi(2)
        };
        (self.samples.iter().map(squared).sum::<f64>() / self.samples.len() as f64) as f32
    }

    /// Gradient descent on the cross-entropy, by Adam's rule.
    fn descend(&self, table: &mut Table, origin: &Table) {
        let batches = self.samples.len().div_ceil(BATCH);
        let tether = TETHER / batches as f32;
        let mut moments = [[0.0f32; 2]; 2 * MAX_TERMS];
        for step in 0..PASSES * batches {
            let mut slopes = [[0.0; 2]; MAX_TERMS];
            // Each batch is spread over all the games.
            for (sample, target) in self.samples.iter().skip(step % batches).step_by(batches) {
                Prediction::of(sample, table).add_gradient(sample, *target, &mut slopes);
            }
            let stride = STRIDE * (1.0 - step as f32 / (PASSES * batches) as f32);
            let known = 1.0 - 0.99f32.powi(step as i32 + 1);
            let given = slopes.as_flattened().iter().zip(origin.as_flattened());
            let kept = table.as_flattened_mut().iter_mut().zip(&mut moments);
            for ((worth, [mean, square]), (slope, origin)) in kept.zip(given) {
                let slope = slope + tether * (*worth - origin);
                *mean += (slope - *mean) * 0.1;
                *square += (slope * slope - *square) * 0.01;
                *worth -= stride * *mean / ((*square / known).sqrt() + 1e-6);
            }
        }
    }
}

/// The evaluation of a sample in floating point, so that it can be differentiated.
struct Prediction {
    lead: f32,
    doubt_term: usize,
    /// How much of the lead the doubt leaves.
    trust: f32,
    share: f32,
}

impl Prediction {
    fn of(sample: &Sample, table: &Table) -> Self {
        let worth = |term: usize| {
            let [full, bare] = table[term % MAX_TERMS];
            bare + (full - bare) * sample.fullness
        };
        let counted = |&(term, times): &(u16, i16)| worth(term.into()) * f32::from(times);
        let lead: f32 = sample.terms.iter().map(counted).sum();
        let ahead = Side::BOTH[usize::from(lead < 0.0)];
        let doubt_term = sample.doubt_terms[ahead];
        let trust = (1.0 - worth(doubt_term) / UTTER_DOUBT as f32).clamp(0.0, 2.0);
        Self {
            lead,
            doubt_term,
            trust,
            share: 1.0 / (1.0 + (-lead * trust / SCALE).exp()),
        }
    }

    fn add_gradient(&self, sample: &Sample, target: f32, slopes: &mut Table) {
        let miss = (self.share - target) / SCALE;
        let mut add = |term: usize, slope: f32| {
            let [full, bare] = &mut slopes[term % MAX_TERMS];
            *full += slope * sample.fullness;
            *bare += slope * (1.0 - sample.fullness);
        };
        for &(term, times) in &sample.terms {
            add(term.into(), miss * self.trust * f32::from(times));
        }
        add(self.doubt_term, -miss * self.lead / UTTER_DOUBT as f32);
    }
}
