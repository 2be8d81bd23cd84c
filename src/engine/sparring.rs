//! Games that programs play among themselves: varied openings, chance turns, and the score.

use std::collections::BTreeMap;

use super::{Effort, Engine};
use crate::games::{Game, Kind, Phrase, Side, Turn};

/// How many turns a weak level plays to open a game, and which level.
const OPENING_TURNS: usize = 4;
const OPENING_LEVEL: u8 = 2;
/// The fewest and the most actions, of both sides together, in an opening of free play.
const FREE_ACTIONS: (u32, u32) = (12, 44);
/// The greatest advantage with which free play may end.
const FAIR: f32 = 0.3;

/// A game under way, different for each seed: just after free play, or a few turns in.
pub fn opening(
    kind: &Kind,
    engine: &dyn Engine,
    variant: &str,
    seed: u64,
) -> Result<Box<dyn Game>, Phrase> {
    let start = (kind.set_up)(variant, None)?;
    let mut effort = Effort::level(OPENING_LEVEL, seed);
    loop {
        let mut game = start.fork();
        let opened = match game.free_play().map(|free| free.closing_action()) {
            Some(closing) => mobilise(&mut *game, engine, closing, &effort),
            None => (0..OPENING_TURNS).try_for_each(|_| {
                let thought = engine.think(&*game, *game.to_act().first()?, &effort)?;
                game.play(&thought.turn).ok()
            }),
        };
        if opened.is_some() && game.outcome().is_none() {
            return Ok(game);
        }
        effort.seed = u64::from(effort.chance(0)) << 32 | u64::from(effort.chance(1));
    }
}

/// Plays free play out, in no fixed order and now and then at random, unless it ends unfairly.
fn mobilise(
    game: &mut dyn Game,
    engine: &dyn Engine,
    closing: &str,
    effort: &Effort,
) -> Option<()> {
    let (fewest, most) = FREE_ACTIONS;
    for action in 0..fewest + effort.chance(0) % (most - fewest) {
        let luck = effort.chance(u64::from(action) + 1) as usize;
        let side = Side::BOTH[luck % 2];
        let chosen = if (luck / 2).is_multiple_of(4) {
            random_turn(game, side, luck as u64)
                .filter(|turn| !turn.is_blow())
                .map(|turn| turn.canonical)
        } else {
            engine.deploy(game, side, &|turn| !turn.is_blow(), effort)
        };
        if let Some(chosen) = chosen {
            game.play(&chosen).ok()?;
        }
    }
    game.play(closing).ok()?;
    let thought = engine.think(game, *game.to_act().first()?, &Effort::nodes(2_000))?;
    (thought.score.advantage().abs() <= FAIR).then_some(())
}

/// Any legal turn of `side`, each as likely as another.
pub fn random_turn(game: &dyn Game, side: Side, seed: u64) -> Option<Turn> {
    let mut turns = game.turns(side, "", usize::MAX);
    let luck = Effort::level(1, seed).chance(0) as usize;
    let place = luck.checked_rem(turns.len())?;
    Some(turns.swap_remove(place))
}

/// The results of a match, for its first player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// The wins, draws and losses that each ending gave.
    pub by_reason: BTreeMap<&'static str, [u32; 3]>,
    /// The half points that the first side took, whoever played it.
    first_side: u32,
}

impl Results {
    /// Adds a game in which the first player had `side`.
    pub fn add(&mut self, side: Side, winner: Option<Side>, reason: &'static str) {
        let place = |side| winner.map_or(1, |winner| 2 * usize::from(winner != side));
        self.by_reason.entry(reason).or_default()[place(side)] += 1;
        self.first_side += 2 - place(Side::First) as u32;
    }

    /// Wins, draws and losses.
    pub fn totals(&self) -> [u32; 3] {
        [0, 1, 2].map(|place| self.by_reason.values().map(|games| games[place]).sum())
    }

    fn games(&self) -> f64 {
        self.totals().iter().sum::<u32>().max(1).into()
    }

    /// The share of the points that the first player took, and the margin for 95% confidence.
    pub fn score(&self) -> (f64, f64) {
        let [wins, draws, _] = self.totals().map(|games| f64::from(games) / self.games());
        let score = wins + draws / 2.0;
        let variance = wins + draws / 4.0 - score * score;
        (score, 1.96 * (variance.max(0.0) / self.games()).sqrt())
    }

    /// The difference in Elo rating: the least that is likely, the estimate, and the most.
    pub fn elo(&self) -> [f64; 3] {
        let (score, margin) = self.score();
        [score - margin, score, score + margin].map(|score| {
            let score = score.clamp(0.0, 1.0);
            400.0 * (score / (1.0 - score)).log10()
        })
    }

    /// The share of the points that the first side took, whoever played it.
    pub fn first_side_score(&self) -> f64 {
        f64::from(self.first_side) / 2.0 / self.games()
    }
}
