//! Finding Senterej's legal moves, a set of destinations at a time.

use super::attacks::{
    END_RANKS, ahead, between, by_castle, by_leaper, by_leapers, by_pawns, cross, east, file, west,
};
use super::{Position, Role};
use crate::games::{Bits, Side};

/// One piece's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The kind of piece that moves.
    pub role: Role,
    /// The square that it leaves.
    pub from: u8,
    /// The square that it goes to.
    pub to: u8,
    /// What a pawn becomes.
    pub promotion: Option<Role>,
}

impl Move {
    /// A move that is no promotion.
    #[inline]
    pub(super) fn plain(role: Role, from: u8, to: u8) -> Self {
        Self {
            role,
            from,
            to,
            promotion: None,
        }
    }

    /// The kind of piece that arrives.
    #[inline]
    pub fn becomes(self) -> Role {
        self.promotion.unwrap_or(self.role)
    }
}

/// What keeping the mover's negus safe leaves open.
struct Limits {
    negus: u8,
    /// Where the negus may go.
    refuges: u64,
    /// Where the other pieces may go: anywhere, or in check only onto or in front of the attacker.
    open: u64,
    /// The pieces that shield the negus from a castle.
    pinned: u64,
}

impl Position {
    #[inline(always)]
    fn limits(&self) -> Limits {
        let (us, them) = (self.to_move, !self.to_move);
        let (negus, occupied) = (self.negus(us), self.occupied());
        let leaping = |role| by_leapers(role, self.pieces(them, role));
        let attacked = by_pawns(them, self.pieces(them, Role::Pawn))
            | leaping(Role::Fers)
            | leaping(Role::Elephant)
            | leaping(Role::Horse)
            | by_leaper(Role::Negus, self.negus(them));
        let mut limits = Limits {
            negus,
            refuges: by_leaper(Role::Negus, negus) & !self.sides[us] & !attacked,
            open: !self.sides[us],
            pinned: 0,
        };
        let mut in_check = attacked.has(negus);
        for castle in self.pieces(them, Role::Castle).squares() {
            if (cross(castle) & limits.refuges).any() {
                limits.refuges &= !by_castle(castle, occupied ^ u64::only(negus));
            }
            if cross(castle).has(negus) {
                let shields = between(negus, castle) & occupied;
                in_check |= !shields.any();
                if !shields.several() {
                    limits.pinned |= shields;
                }
            }
        }
        if in_check {
            limits.open = self.answers_to_check(negus);
        }
        limits
    }

    #[cold]
    fn answers_to_check(&self, negus: u8) -> u64 {
        let checkers = self.checkers(self.to_move);
        if checkers.several() {
            0
        } else if (checkers & self.roles[Role::Castle as usize]).any() {
            checkers | between(negus, checkers.lowest())
        } else {
            checkers
        }
    }

    /// Where pawns may go: by capturing to the west, by stepping, and by capturing to the east.
    #[inline(always)]
    fn pawn_targets(&self, limits: &Limits) -> [u64; 3] {
        let us = self.to_move;
        let pawns = self.pieces(us, Role::Pawn);
        let steps = ahead(us, pawns & (!limits.pinned | file(limits.negus)));
        let strikes = ahead(us, pawns & !limits.pinned);
        let prey = self.sides[!us] & limits.open;
        [
            west(strikes) & prey,
            steps & !self.occupied() & limits.open,
            east(strikes) & prey,
        ]
    }

    /// Shows `visit` each piece other than a pawn, with its square and where it may go.
    #[inline(always)]
    fn piece_targets(&self, limits: &Limits, mut visit: impl FnMut(Role, u8, u64)) {
        let us = self.to_move;
        // Only castles pin, and no leap stays on a rank or file.
        for role in [Role::Horse, Role::Elephant, Role::Fers] {
            for from in (self.pieces(us, role) & !limits.pinned).squares() {
                visit(role, from, by_leaper(role, from) & limits.open);
            }
        }
        for from in self.pieces(us, Role::Castle).squares() {
            let mut targets = by_castle(from, self.occupied()) & limits.open;
            if limits.pinned.has(from) {
                targets &= cross(limits.negus);
            }
            visit(Role::Castle, from, targets);
        }
        visit(Role::Negus, limits.negus, limits.refuges);
    }

    /// What a pawn of the side to move may become.
    pub(super) fn promotions(&self) -> impl Iterator<Item = Role> {
        let lacking = |&role: &Role| !self.pieces(self.to_move, role).several();
        Role::CAPITAL
            .into_iter()
            .filter(lacking)
            .chain([Role::Fers])
    }

    /// Shows `visit` the moves that keep the negus safe, even if the game is already drawn.
    #[inline]
    pub(super) fn visit_moves(&self, mut visit: impl FnMut(Move)) {
        let limits = self.limits();
        let forward: i8 = if self.to_move == Side::First { 8 } else { -8 };
        for (sideways, targets) in (-1..).zip(self.pawn_targets(&limits)) {
            let step =
                |to: u8| Move::plain(Role::Pawn, to.wrapping_add_signed(-forward - sideways), to);
            (targets & !END_RANKS)
                .squares()
                .for_each(|to| visit(step(to)));
            for to in (targets & END_RANKS).squares() {
                for promotion in self.promotions().map(Some) {
                    visit(Move {
                        promotion,
                        ..step(to)
                    });
                }
            }
        }
        self.piece_targets(&limits, |role, from, targets| {
            targets
                .squares()
                .for_each(|to| visit(Move::plain(role, from, to)));
        });
    }

    /// How many moves [`Self::visit_moves`] would show.
    #[inline]
    pub(super) fn tally_moves(&self) -> u32 {
        let limits = self.limits();
        let [west, steps, east] = self.pawn_targets(&limits);
        let count = |squares: u64| ((west | steps) & squares).count() + (east & squares).count();
        let mut moves = count(u64::MAX);
        if ((west | steps | east) & END_RANKS).any() {
            moves += count(END_RANKS) * (self.promotions().count() as u32 - 1);
        }
        self.piece_targets(&limits, |_, _, targets| moves += targets.count());
        moves
    }
}
