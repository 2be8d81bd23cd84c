//! Finding Kaseh's turns, and counting them.

use std::iter;

use super::Position;
use super::cells::{CENTRE, DIAGONALS, beyond, reverse};
use crate::games::Bits;

/// A step, a slide, or a run of jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The cell that the tower leaves.
    pub from: u8,
    /// The cell on which it stops.
    pub to: u8,
    /// How many pieces it captures: at most 14, which is all that there are on its colour.
    pub jumps: u8,
    /// Two bits for the diagonal of each jump, the last jump lowest.
    ways: u32,
}

impl Move {
    #[inline]
    pub(super) fn step(from: u8, to: u8) -> Self {
        Self {
            from,
            to,
            jumps: 0,
            ways: 0,
        }
    }

    /// A tower that has been picked up and has not yet moved.
    #[inline]
    pub(super) fn lift(from: u8) -> Self {
        Self::step(from, from)
    }

    /// The diagonals of the jumps, in order.
    #[inline]
    pub(super) fn ways(self) -> impl DoubleEndedIterator<Item = u8> {
        let later = (0..self.jumps).rev();
        later.map(move |later| (self.ways >> (2 * later) & 3) as u8)
    }
}

impl Position {
    /// The cells to which the mover's tower on `from` may go without capturing.
    #[inline]
    pub(super) fn slides(&self, from: u8) -> u128 {
        let mut reached = 0;
        for offset in DIAGONALS {
            let mut front = u128::only(from);
            for _ in 0..self.reach(from) {
                front = front.shifted(offset) & self.empty();
                if !front.any() {
                    break;
                }
                reached |= front;
            }
        }
        reached
    }

    /// The turns that are one jump longer than `so_far`, which has been made on this board, each
    /// with the cell that it jumps.
    #[inline]
    pub(super) fn jumps(&self, so_far: Move) -> impl Iterator<Item = (Move, u8)> {
        // Only the way back can lead over the same tower twice running.
        let back = so_far.ways().next_back().map(reverse);
        let spent = so_far.jumps > 0 && self.crowned() == Some(so_far.to);
        let ways = (0..4).filter(move |&way| !spent && Some(way) != back);
        ways.filter_map(move |way| {
            let over = self.target(so_far.to, way)?;
            let turn = Move {
                to: beyond(over, way),
                jumps: so_far.jumps + 1,
                ways: so_far.ways << 2 | u32::from(way),
                ..so_far
            };
            Some((turn, over))
        })
    }

    fn visit_jumps(&self, so_far: Move, visit: &mut impl FnMut(Move)) {
        for (turn, over) in self.jumps(so_far) {
            visit(turn);
            let mut landed = *self;
            landed.jump(so_far.to, over, turn.to);
            landed.visit_jumps(turn, visit);
        }
    }

    /// The mover's towers that reach further than one square: a king, and a warrior on the centre.
    #[inline]
    fn far_reaching(&self) -> u128 {
        let king = self.crowned().map_or(0, u128::only);
        self.owned[self.to_move] & (king | u128::only(CENTRE))
    }

    /// For each diagonal, the cells from which an adjacent enemy tower can be jumped.
    #[inline]
    fn springboards(&self) -> [u128; 4] {
        let (enemies, empty) = (self.owned[!self.to_move], self.empty());
        DIAGONALS.map(|offset| (empty.shifted(-offset) & enemies).shifted(-offset))
    }

    /// The mover's towers that may have a jump.
    #[inline]
    fn jumpers(&self) -> u128 {
        let [a, b, c, d] = self.springboards();
        self.owned[self.to_move] & (a | b | c | d) | self.far_reaching()
    }

    pub(super) fn can_move(&self) -> bool {
        let steps = |offset| (self.owned[self.to_move].shifted(offset) & self.empty()).any();
        let jumps = |from| self.jumps(Move::lift(from)).next().is_some();
        DIAGONALS.into_iter().any(steps) || self.jumpers().squares().any(jumps)
    }

    #[inline]
    pub(super) fn visit_moves(&self, mut visit: impl FnMut(Move)) {
        for from in self.jumpers().squares() {
            self.visit_jumps(Move::lift(from), &mut visit);
        }
        let far = self.far_reaching();
        for from in far.squares() {
            self.slides(from)
                .squares()
                .for_each(|to| visit(Move::step(from, to)));
        }
        let warriors = self.owned[self.to_move] ^ far;
        for offset in DIAGONALS {
            for to in (warriors.shifted(offset) & self.empty()).squares() {
                visit(Move::step(to.wrapping_add_signed(-offset), to));
            }
        }
    }

    /// Counts steps and lone jumps a diagonal at a time, and follows only the runs.
    #[inline]
    pub(super) fn tally_moves(&self) -> u64 {
        let far = self.far_reaching();
        let warriors = self.owned[self.to_move] ^ far;
        let [a, b, c, d] = self.springboards();
        // A first jump changes nothing that a second, in another direction, depends on.
        let onward = [a | b | c, a | b | d, a | c | d, b | c | d];
        let mut runners = far;
        for ((offset, first), onward) in iter::zip(DIAGONALS, [a, b, c, d]).zip(onward) {
            runners |= warriors & first & (onward | u128::only(CENTRE)).shifted(-2 * offset);
        }
        let mut turns = 0;
        for (offset, first) in iter::zip(DIAGONALS, [a, b, c, d]) {
            let stepping = self.empty().shifted(-offset);
            turns += u64::from((warriors & (stepping | first & !runners)).count());
        }
        for from in far.squares() {
            turns += u64::from(self.slides(from).count());
        }
        for from in runners.squares() {
            self.visit_jumps(Move::lift(from), &mut |_| turns += 1);
        }
        turns
    }
}
