//! Castling, which only the `modern` variant has.

use std::fmt;

use super::attacks::between;
use super::{Move, Position, Role};
use crate::games::{Bits, Side};

/// One of the four ways to castle.
#[derive(Clone, Copy)]
pub(super) struct Wing {
    letter: char,
    side: Side,
    pub negus: Move,
    pub castle: Move,
}

const fn wing(letter: char, side: Side, negus: u8, corner: u8, to: u8) -> Wing {
    Wing {
        letter,
        side,
        negus: Move::plain(Role::Negus, negus, to),
        castle: Move::plain(Role::Castle, corner, u8::midpoint(negus, to)),
    }
}

const WINGS: [Wing; 4] = [
    wing('K', Side::First, 4, 7, 6),
    wing('Q', Side::First, 4, 0, 2),
    wing('k', Side::Second, 60, 63, 62),
    wing('q', Side::Second, 60, 56, 58),
];

/// For each square, the rights that end when a piece leaves it or lands on it.
static AT_STAKE: [u8; 64] = {
    let mut rights = [0; 64];
    let mut index = 0;
    while index < WINGS.len() {
        rights[WINGS[index].negus.from as usize] |= 1 << index;
        rights[WINGS[index].castle.from as usize] |= 1 << index;
        index += 1;
    }
    rights
};

impl Wing {
    /// The wing on which `turn` castles, if it does.
    #[inline]
    pub fn of(turn: Move) -> Option<Self> {
        let strides = turn.role == Role::Negus && turn.from.abs_diff(turn.to) == 2;
        strides.then(|| WINGS[usize::from(turn.from > 32) * 2 + usize::from(turn.to < turn.from)])
    }

    /// The two wings of `side`.
    pub fn all_of(side: Side) -> impl Iterator<Item = Self> {
        WINGS.into_iter().filter(move |wing| wing.side == side)
    }

    /// How people write it.
    pub fn label(self) -> &'static str {
        if self.negus.to > self.negus.from {
            "O-O"
        } else {
            "O-O-O"
        }
    }

    /// The squares that must be empty.
    #[inline]
    pub fn gap(self) -> u64 {
        between(self.negus.from, self.castle.from)
    }
}

/// The wings on which castling is still allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rights(pub(super) u8);

impl Rights {
    /// Those that a FEN's field names, less any whose pieces are not at home.
    pub(super) fn read(field: &str, position: &Position) -> Option<Self> {
        let is_known = |letter| letter == '-' || WINGS.iter().any(|wing| wing.letter == letter);
        let holds = |wing: Wing| {
            let is_home = |turn: Move| position.pieces(wing.side, turn.role).has(turn.from);
            field.contains(wing.letter) && is_home(wing.negus) && is_home(wing.castle)
        };
        let bits = (0..)
            .zip(WINGS)
            .map(|(bit, wing)| u8::from(holds(wing)) << bit);
        field.chars().all(is_known).then(|| Self(bits.sum()))
    }

    #[inline]
    pub(super) fn any(self) -> bool {
        self.0 != 0
    }

    /// The wings that `side` still has.
    #[inline(always)]
    pub(super) fn wings(self, side: Side) -> impl Iterator<Item = Wing> {
        let first = 2 * side as usize;
        let held = (first..first + 2).filter(move |bit| self.0 >> bit & 1 == 1);
        held.map(|bit| WINGS[bit])
    }

    /// Those that are left after `turn`.
    #[inline]
    pub(super) fn after(self, turn: Move) -> Self {
        let at_stake = |square: u8| AT_STAKE[usize::from(square % 64)];
        Self(self.0 & !(at_stake(turn.from) | at_stake(turn.to)))
    }

    /// These, with those of `side` as they were `earlier`.
    pub(super) fn restored(self, side: Side, earlier: Self) -> Self {
        Self(self.0 | earlier.0 & 0b11 << (2 * side as u8))
    }
}

impl fmt::Display for Rights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wings = Side::BOTH.into_iter().flat_map(|side| self.wings(side));
        let letters: String = wings.map(|wing| wing.letter).collect();
        f.write_str(if letters.is_empty() { "-" } else { &letters })
    }
}

impl Position {
    /// How many ways to castle `side` has kept.
    #[inline]
    pub fn wings(&self, side: Side) -> u32 {
        self.rights.wings(side).count() as u32
    }

    /// Where the mover's negus, which is not in check and may step to `refuges`, can go by castling.
    #[inline(always)]
    pub(super) fn castling_targets(&self, refuges: u64) -> u64 {
        let (us, occupied, mut targets) = (self.to_move, self.occupied(), 0);
        if !refuges.any() {
            return 0;
        }
        for wing in self.rights.wings(us) {
            if refuges.has(wing.castle.to)
                && !(wing.gap() & occupied).any()
                && !self.attackers(!us, wing.negus.to, occupied).any()
            {
                targets |= u64::only(wing.negus.to);
            }
        }
        targets
    }
}
