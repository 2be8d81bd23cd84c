//! The order of the players, in a tournament that is won on points.

use std::cmp::Reverse;

use super::{Format, Tournament};
use crate::club::Score;

/// How one player stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Who.
    pub player: usize,
    /// Their score, in half points.
    pub halves: usize,
    /// Each finished game's opponent and score.
    pub results: Vec<(usize, Score)>,
}

impl Tournament {
    /// The players, the leader first.
    pub fn placings(&self) -> Vec<Placing> {
        let placing = |player| {
            let meetings = self.meetings.iter();
            let results: Vec<_> = meetings.filter_map(|it| it.result_for(player)).collect();
            let scores = results.iter().map(|&(_, score)| score);
            let bye = self.bye_of(player).map(|_| Score::Win);
            Placing {
                player,
                halves: scores.chain(bye).map(|score| score as usize).sum(),
                results,
            }
        };
        let mut placings: Vec<_> = (0..self.entrants.len()).map(placing).collect();
        let totals: Vec<_> = placings.iter().map(|placing| placing.halves).collect();
        placings.sort_by_cached_key(|placing| {
            let tie_breaks = match self.format {
                Format::Swiss => self.swiss_tie_breaks(placing, &totals),
                _ => self.round_robin_tie_breaks(placing, &totals),
            };
            let merit = Reverse((placing.halves, tie_breaks));
            (self.has_withdrawn(placing.player), merit, placing.player)
        });
        placings
    }

    /// The round of a Swiss in which a player had the bye, which is worth a win.
    pub fn bye_of(&self, player: usize) -> Option<usize> {
        self.entrants.get(player)?.bye
    }
}
