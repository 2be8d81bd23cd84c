//! When a game that is won by having more pieces is not worth playing out.

use super::evaluate::Evaluate;
use super::{Effort, Stop, search};
use crate::games::{Game, Play, Side};

/// How hard it looks for a way back, whatever its level.
const NODES: u64 = 20_000;
/// The most advantage that is hopeless.
const HOPELESS: f32 = -0.9;
/// A game that ends within this many turns is left for the winner to finish.
const NEARLY_OVER: u32 = 4;

/// Whether `side`, whose turn it is, has less than half the other's force and no way back.
pub(super) fn is_hopeless<R: Evaluate>(game: &dyn Game, side: Side, stop: &Stop) -> bool {
    let force = |side| Play::<R>::of(game)?.current().force(side);
    if force(side)
        .zip(force(!side))
        .is_none_or(|(ours, theirs)| theirs <= 2 * ours)
    {
        return false;
    }
    let mut effort = Effort::nodes(NODES);
    effort.stop = Some(stop.clone());
    search::think::<R>(game, side, &effort).is_some_and(|thought| {
        let is_nearly_over = (-thought.score)
            .wins_in()
            .is_some_and(|turns| turns <= NEARLY_OVER);
        thought.score.advantage() <= HOPELESS && !is_nearly_over
    })
}
