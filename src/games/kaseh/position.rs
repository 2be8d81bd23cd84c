//! Towers, and what moving and capturing do to them.

use std::mem;

use super::cells::{CELLS, CENTRE, SLOTS, beyond, slot};
use super::{Move, Tower};
use crate::games::bits::{halves, hash_words};
use crate::games::notation::route;
use crate::games::rules::side_with_more;
use crate::games::{Bits, BySide, Ending, Rules, Side};

/// The towers on the board, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) owned: BySide<u128>,
    towers: [Tower; SLOTS],
    pub(super) kings: BySide<Option<King>>,
    pub(super) to_move: Side,
}

/// Where a king is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct King {
    /// Its tower's cell.
    pub cell: u8,
    /// How many pieces lie above it.
    pub depth: u8,
}

impl Position {
    pub(super) fn bare(to_move: Side) -> Self {
        Self {
            owned: BySide::default(),
            towers: [Tower::default(); SLOTS],
            kings: BySide::default(),
            to_move,
        }
    }

    /// The cells of the towers that `side` owns.
    #[inline]
    pub fn owned(&self, side: Side) -> u128 {
        self.owned[side]
    }

    /// The empty cells.
    #[inline]
    pub fn empty(&self) -> u128 {
        CELLS ^ self.owned[Side::First] ^ self.owned[Side::Second]
    }

    /// What stands on a cell.
    #[inline]
    pub fn tower(&self, cell: u8) -> Tower {
        self.towers[slot(cell)]
    }

    #[inline]
    pub(super) fn tower_mut(&mut self, cell: u8) -> &mut Tower {
        &mut self.towers[slot(cell)]
    }

    /// The same board with `side` to move.
    #[inline]
    #[must_use]
    pub fn with_turn(&self, side: Side) -> Self {
        Self {
            to_move: side,
            ..*self
        }
    }

    /// The king of `side`, free or not, if it has one.
    pub fn king(&self, side: Side) -> Option<King> {
        self.kings[side]
    }

    /// How many of its own pieces are in the towers that `side` owns.
    pub fn free_warriors(&self, side: Side) -> u32 {
        let guards = |cell| u32::from(self.tower(cell).guards());
        self.owned[side].squares().map(guards).sum()
    }

    /// The cell of the tower that moves as a king this turn.
    #[inline]
    pub(super) fn crowned(&self) -> Option<u8> {
        let king = self.kings[self.to_move]?;
        (king.depth == 0).then_some(king.cell)
    }

    /// How many squares away the mover's tower on `cell` can reach.
    #[inline]
    pub(super) fn reach(&self, cell: u8) -> u8 {
        if self.crowned() == Some(cell) {
            8
        } else if cell == CENTRE {
            2
        } else {
            1
        }
    }

    /// Looks along the diagonal `way` from the mover's tower on `from`: how many squares it may go,
    /// and the cell of the enemy tower that it may jump.
    #[inline(always)]
    pub(super) fn look(&self, from: u8, way: u8) -> (u8, Option<u8>) {
        let colour = usize::from(from / 64 % 2);
        let empty = halves(self.empty())[colour];
        let enemies = halves(self.owned[!self.to_move])[colour];
        let (reach, mut at) = (self.reach(from), from);
        for room in 0..reach {
            at = beyond(at, way);
            if !empty.has(at) {
                let can_jump = enemies.has(at) && empty.has(beyond(at, way));
                return (room, can_jump.then_some(at));
            }
        }
        (reach, None)
    }

    /// Moves a tower of the side to move, whole.
    #[inline]
    fn carry(&mut self, from: u8, to: u8) {
        *self.tower_mut(to) = mem::take(self.tower_mut(from));
        self.owned[self.to_move] ^= u128::only(from) | u128::only(to);
        for king in self.kings.0.iter_mut().flatten() {
            if king.cell == from {
                king.cell = to;
            }
        }
    }

    /// Jumps the tower on `over`, and puts its top piece at the bottom of the jumper.
    #[inline]
    pub(super) fn jump(&mut self, from: u8, over: u8, to: u8) {
        self.carry(from, to);
        let (captor, victim) = (self.tower(to), self.tower(over));
        *self.tower_mut(to) = captor.with_prisoner();
        *self.tower_mut(over) = victim.without_top();
        if victim.guards() == 1 {
            self.owned[!self.to_move] ^= u128::only(over);
            if victim.prisoners() > 0 {
                self.owned[self.to_move] |= u128::only(over);
            }
        }
        let kings = self.kings.0.iter_mut().flatten();
        for king in kings.filter(|king| king.cell == over) {
            *king = match king.depth.checked_sub(1) {
                Some(depth) => King { cell: over, depth },
                None => King {
                    cell: to,
                    depth: captor.height(),
                },
            };
        }
    }

    /// Makes a turn without handing over to the other side. `seen` is shown each jump beforehand,
    /// with the cell jumped and the cell landed on.
    #[inline]
    pub(super) fn make(&mut self, turn: Move, mut seen: impl FnMut(&Self, u8, u8)) {
        if turn.jumps == 0 {
            return self.carry(turn.from, turn.to);
        }
        let mut at = turn.from;
        for way in turn.ways() {
            if let (_, Some(over)) = self.look(at, way) {
                let to = beyond(over, way);
                seen(self, over, to);
                self.jump(at, over, to);
                at = to;
            }
        }
    }

    /// Whether each side's towers are all on a colour of square that the other's are not.
    #[inline]
    pub(super) fn is_separated(&self) -> bool {
        let colours = |side| halves(self.owned[side]).map(|half| half != 0);
        let ([a, b], [c, d]) = (colours(Side::First), colours(Side::Second));
        (a ^ b) & (c ^ d) & (a ^ c)
    }
}

impl Rules for Position {
    type Move = Move;

    fn to_move(&self) -> Side {
        self.to_move
    }

    #[inline]
    fn for_each_move(&self, visit: impl FnMut(Move)) {
        if !self.is_separated() {
            self.visit_moves(visit);
        }
    }

    #[inline]
    fn count_moves(&self) -> u64 {
        if self.is_separated() {
            return 0;
        }
        self.tally_moves()
    }

    #[inline(always)]
    fn after(&self, turn: Move) -> Self {
        let mut next = *self;
        next.make(turn, |_, _, _| {});
        next.to_move = !self.to_move;
        next
    }

    #[inline]
    fn captures(&self, turn: Move) -> bool {
        turn.jumps > 0
    }

    fn ending(&self) -> Option<Ending> {
        if self.is_separated() {
            Ending::new(self.leader(), "separated")
        } else if self.can_move() {
            None
        } else {
            Ending::new(Some(!self.to_move), "no-moves")
        }
    }

    fn leader(&self) -> Option<Side> {
        side_with_more(BySide::from_fn(|side| self.free_warriors(side)))
    }

    fn repetition_key(&self) -> u64 {
        let king = |side| {
            let place = |king: King| u16::from_le_bytes([king.cell, king.depth]);
            u64::from(self.kings[side].map_or(u16::MAX, place))
        };
        let state = king(Side::First) | king(Side::Second) << 16 | (self.to_move as u64) << 32;
        let (rows, _) = self.towers.as_chunks::<8>();
        let towers = rows
            .iter()
            .map(|row| u64::from_le_bytes(row.map(|tower| tower.0)));
        hash_words(towers.chain(halves(self.owned[Side::First])).chain([state]))
    }

    fn canonical(&self, turn: Move) -> String {
        route::spell(self, turn)
    }
}
