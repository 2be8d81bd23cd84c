//! Finding Kaseh's turns, and counting them.

use std::iter;

use super::Position;
use super::cells::{CENTRE, DIAGONALS, beyond, reverse};
use crate::games::Bits;
use crate::games::bits::{count_four, halves};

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
    /// The turns in which the mover's tower on `from` captures nothing.
    #[inline]
    pub(super) fn slides(&self, from: u8) -> impl Iterator<Item = Move> {
        (0..4).flat_map(move |way| {
            let line = iter::successors(Some(from), move |&at| Some(beyond(at, way)));
            let room = self.look(from, way).0.into();
            line.skip(1).take(room).map(move |to| Move::step(from, to))
        })
    }

    /// `so_far`, which has been made on this board, with one more jump along the diagonal `way`;
    /// and the cell that it jumps.
    #[inline(always)]
    fn extend(&self, so_far: Move, way: u8) -> Option<(Move, u8)> {
        // Only the way back can lead over the same tower twice running.
        let doubles_back = so_far.ways().next_back() == Some(reverse(way));
        if doubles_back || (so_far.jumps > 0 && self.crowned() == Some(so_far.to)) {
            return None;
        }
        let over = self.look(so_far.to, way).1?;
        let turn = Move {
            to: beyond(over, way),
            jumps: so_far.jumps + 1,
            ways: so_far.ways << 2 | u32::from(way),
            ..so_far
        };
        Some((turn, over))
    }

    /// Every way to [extend](Self::extend) `so_far`.
    pub(super) fn jumps(&self, so_far: Move) -> impl Iterator<Item = (Move, u8)> {
        (0..4).filter_map(move |way| self.extend(so_far, way))
    }

    fn visit_jumps(&self, so_far: Move, visit: &mut impl FnMut(Move)) {
        for way in 0..4 {
            let Some((turn, over)) = self.extend(so_far, way) else {
                continue;
            };
            visit(turn);
            // A jump opens no way for the very next one, so most need not be made to find that out.
            if (0..4).any(|way| self.extend(turn, way).is_some()) {
                let mut landed = *self;
                landed.jump(so_far.to, over, turn.to);
                landed.visit_jumps(turn, visit);
            }
        }
    }

    /// The colours of square on which the side to move has a tower.
    #[inline(always)]
    fn colours(&self) -> impl Iterator<Item = Colour> {
        let ours = halves(self.owned[self.to_move]);
        let king = self.crowned().map_or(0, u128::only);
        let occupied = (0..2).filter(move |&half| ours[half].any());
        occupied.map(move |half| {
            let far = ours[half] & halves(king | u128::only(CENTRE))[half];
            Colour {
                first_cell: 64 * half as u8,
                warriors: ours[half] ^ far,
                far,
                enemies: halves(self.owned[!self.to_move])[half],
                empty: halves(self.empty())[half],
            }
        })
    }

    pub(super) fn can_move(&self) -> bool {
        let has_way = |from| (0..4).any(|way| self.look(from, way) != (0, None));
        self.owned[self.to_move].squares().any(has_way)
    }

    /// Shows `visit` the turns that capture, even if the game is over.
    #[inline]
    pub fn visit_captures(&self, mut visit: impl FnMut(Move)) {
        for colour in self.colours() {
            let [a, b, c, d] = colour.jump_origins();
            for from in colour.cells(colour.warriors & (a | b | c | d) | colour.far) {
                self.visit_jumps(Move::lift(from), &mut visit);
            }
        }
    }

    #[inline]
    pub(super) fn visit_moves(&self, mut visit: impl FnMut(Move)) {
        self.visit_captures(&mut visit);
        for colour in self.colours() {
            for from in colour.cells(colour.far) {
                self.slides(from).for_each(&mut visit);
            }
            for offset in DIAGONALS {
                for to in colour.cells(colour.warriors.shifted(offset) & colour.empty) {
                    visit(Move::step(to.wrapping_add_signed(-offset), to));
                }
            }
        }
    }

    /// Counts steps and lone jumps a diagonal at a time, and follows only the runs.
    #[inline]
    pub(super) fn tally_moves(&self) -> u64 {
        let mut turns = 0;
        for colour in self.colours() {
            let jump_origins = colour.jump_origins();
            let runners = colour.runners(jump_origins);
            let lone = |way: usize| {
                let stepping = colour.empty.shifted(-DIAGONALS[way]);
                colour.warriors & (stepping | jump_origins[way] & !runners)
            };
            turns += u64::from(count_four([lone(0), lone(1), lone(2), lone(3)]));
            for from in colour.cells(colour.far | runners) {
                turns += self.tally_tower(from, colour.far.has(from));
            }
        }
        turns
    }

    /// Counts one tower's jumps and, if it is `far` reaching, its slides. Keeping this apart leaves
    /// the common case its registers.
    #[inline(never)]
    fn tally_tower(&self, from: u8, far: bool) -> u64 {
        let (mut turns, mut may_jump) = (0, !far);
        if far {
            for way in 0..4 {
                let (room, target) = self.look(from, way);
                turns += u64::from(room);
                may_jump |= target.is_some();
            }
        }
        if may_jump {
            self.visit_jumps(Move::lift(from), &mut |_| turns += 1);
        }
        turns
    }
}

/// One colour of square, which is a game of its own, as the side to move sees it.
#[derive(Clone, Copy)]
struct Colour {
    first_cell: u8,
    /// The mover's towers that reach one square.
    warriors: u64,
    /// Those that reach further: a king, and a warrior on the centre.
    far: u64,
    enemies: u64,
    empty: u64,
}

impl Colour {
    #[inline]
    fn cells(self, squares: u64) -> impl Iterator<Item = u8> {
        squares
            .squares()
            .map(move |square| self.first_cell + square)
    }

    /// For each diagonal, the squares from which an adjacent enemy tower can be jumped.
    #[inline(always)]
    fn jump_origins(self) -> [u64; 4] {
        DIAGONALS.map(|offset| (self.empty.shifted(-offset) & self.enemies).shifted(-offset))
    }

    /// The warriors that may have a second jump, because a first lands where one can begin, or on e5.
    #[inline(always)]
    fn runners(self, jump_origins: [u64; 4]) -> u64 {
        let [a, b, c, d] = jump_origins;
        let centre = if self.first_cell == 0 {
            u64::only(CENTRE)
        } else {
            0
        };
        let onward = [a | b | c, a | b | d, a | c | d, b | c | d];
        let runs =
            |way: usize| jump_origins[way] & (onward[way] | centre).shifted(-2 * DIAGONALS[way]);
        self.warriors & (runs(0) | runs(1) | runs(2) | runs(3))
    }
}
