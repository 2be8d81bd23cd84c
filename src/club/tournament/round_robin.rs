//! Round robins: the circle method, and tie-breaks.

use super::{Placing, Tournament};
use crate::club::Score;
use crate::games::BySide;

/// How many rounds it takes for everybody to meet once.
pub(super) fn rounds(players: usize) -> usize {
    players.next_multiple_of(2).max(2) - 1
}

/// The games of a round, counted from 1. A second cycle repeats the first with the sides swapped.
///
/// All but one sit in a circle, which turns a place each round. The one, who is nobody when the
/// number of players is odd, meets whoever is at its head.
pub(super) fn pairs(players: usize, round: usize) -> Vec<BySide<usize>> {
    let circle = rounds(players);
    let turns = round.saturating_sub(1);
    let (cycle, head) = (turns / circle, turns % circle);
    let pair = |distance: usize| {
        let (mut pair, swaps) = match distance {
            0 => ([head, circle], head),
            _ => {
                let seats = [head + distance, head + circle - distance];
                (seats.map(|seat| seat % circle), distance)
            }
        };
        pair.rotate_left((swaps + cycle) % 2);
        pair.iter().all(|&it| it < players).then_some(BySide(pair))
    };
    (0..=circle / 2).filter_map(pair).collect()
}

impl Tournament {
    /// A player's half points against those who are level with them, Sonneborn–Berger, and wins.
    pub(super) fn round_robin_tie_breaks(&self, placing: &Placing, totals: &[usize]) -> [usize; 3] {
        let (mut among_equals, mut sonneborn_berger, mut wins) = (0, 0, 0);
        for &(opponent, score) in &placing.results {
            let theirs = totals.get(opponent).copied().unwrap_or_default();
            if theirs == placing.halves && !self.has_withdrawn(opponent) {
                among_equals += score as usize;
            }
            sonneborn_berger += theirs * score as usize;
            wins += usize::from(score == Score::Win);
        }
        [among_equals, sonneborn_berger, wins]
    }
}
