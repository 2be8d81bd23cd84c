//! The transposition table: what is known of positions that have been met before.

use crate::engine::score::FORCED;

/// The fewest and the most entries. The most take 16 MiB.
const SIZES: (usize, usize) = (1 << 8, 1 << 20);

/// How a stored score stands to the true one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub key: u64,
    /// The best turn's place in the order in which the rules list them, from 1; 0 for none.
    pub best: u16,
    /// A forced ending is counted from this position, wherever the search began.
    pub score: i16,
    pub evaluation: i16,
    pub depth: u8,
    pub bound: Bound,
}

impl Entry {
    /// The score, when the position is met `ply` turns into a search.
    #[inline]
    pub fn score_at(&self, ply: usize) -> i32 {
        postponed(self.score.into(), ply as i32)
    }

    /// Whether the true score is known to be on the same side of `beta` as the stored one.
    #[inline]
    pub fn settles(&self, ply: usize, beta: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.score_at(ply) >= beta,
            Bound::AtMost => self.score_at(ply) < beta,
        }
    }
}

/// A score whose forced ending, if it has one, comes some turns later.
#[inline]
pub fn postponed(score: i32, turns: i32) -> i32 {
    if score.abs() > FORCED {
        score - score.signum() * turns
    } else {
        score
    }
}

/// It starts small and grows with the search, so that a short search costs little.
pub struct Transpositions(Vec<Entry>);

impl Transpositions {
    pub fn new() -> Self {
        Self(vec![Entry::default(); SIZES.0])
    }

    /// Makes room for about this many positions.
    pub fn reserve(&mut self, positions: u64) {
        let size = (positions.min(SIZES.1 as u64) as usize).next_power_of_two();
        // An entry belongs in one of its copies. In the others its key matches nothing.
        while self.0.len() < size {
            self.0.extend_from_within(..);
        }
    }

    #[inline]
    fn place(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.place(key)]).filter(|entry| entry.key == key)
    }

    #[inline]
    pub fn put(&mut self, mut entry: Entry) {
        let place = self.place(entry.key);
        let old = &mut self.0[place];
        if old.key == entry.key {
            if entry.bound != Bound::Exact && old.depth > entry.depth + 3 {
                return;
            }
            if entry.best == 0 {
                entry.best = old.best;
            }
        } else if entry.depth == 0 && old.depth > 2 {
            return;
        }
        *old = entry;
    }
}
