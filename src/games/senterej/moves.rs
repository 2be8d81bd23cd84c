//! Finding Senterej's legal moves, a set of destinations at a time.

use super::attacks::{
    END_RANKS, ahead, between, by_bishop, by_castle, by_leaper, by_leapers, by_pawns, cross, east,
    file, saltire, west,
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
    pub(super) const fn plain(role: Role, from: u8, to: u8) -> Self {
        Self {
            role,
            from,
            to,
            promotion: None,
        }
    }

    /// The same piece's way back.
    pub(super) fn reversed(self) -> Self {
        Self::plain(self.role, self.to, self.from)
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
    /// The pieces that shield the negus from one that slides.
    pinned: u64,
}

/// The sum of the sizes of several sets, kept as each square's count in binary. Not every processor
/// that we build for counts bits by itself, and this has them counted twice instead of once a set.
#[derive(Default)]
struct SquareCount {
    ones: u64,
    twos: u64,
    carried: u32,
}

impl SquareCount {
    #[inline(always)]
    fn add(&mut self, squares: u64) {
        let twos = self.ones & squares;
        let fours = self.twos & twos;
        self.ones ^= squares;
        self.twos ^= twos;
        if fours.any() {
            std::hint::cold_path();
            self.carried += 4 * fours.count();
        }
    }

    #[inline(always)]
    fn total(&self) -> u32 {
        self.ones.count() + 2 * self.twos.count() + self.carried
    }
}

impl Limits {
    /// Takes account of an enemy that slides along `lines`, and says whether it gives check.
    #[inline(always)]
    fn face(&mut self, slider: u8, lines: u64, attacks: fn(u8, u64) -> u64, occupied: u64) -> bool {
        if (lines & self.refuges).any() {
            self.refuges &= !attacks(slider, occupied ^ u64::only(self.negus));
        }
        if !lines.has(self.negus) {
            return false;
        }
        let shields = between(self.negus, slider) & occupied;
        if !shields.several() {
            self.pinned |= shields;
        }
        !shields.any()
    }
}

// Each set of pieces has its own copy of what follows, so that neither pays for the other's.
impl Position {
    #[inline(always)]
    fn limits<const MODERN: bool>(&self) -> Limits {
        let (us, them) = (self.to_move, !self.to_move);
        let (negus, occupied) = (self.negus(us), self.occupied());
        let leaping = |role| by_leapers(role, self.pieces(them, role));
        let mut attacked = by_pawns(them, self.pieces(them, Role::Pawn))
            | leaping(Role::Horse)
            | by_leaper(Role::Negus, self.negus(them));
        if !MODERN {
            attacked |= leaping(Role::Fers) | leaping(Role::Elephant);
        }
        let mut limits = Limits {
            negus,
            refuges: by_leaper(Role::Negus, negus) & !self.sides[us] & !attacked,
            open: !self.sides[us],
            pinned: 0,
        };
        let mut in_check = attacked.has(negus);
        let queens = if MODERN {
            self.pieces(them, Role::Queen)
        } else {
            0
        };
        for slider in (self.pieces(them, Role::Castle) | queens).squares() {
            in_check |= limits.face(slider, cross(slider), by_castle, occupied);
        }
        if MODERN {
            for slider in (self.pieces(them, Role::Bishop) | queens).squares() {
                in_check |= limits.face(slider, saltire(slider), by_bishop, occupied);
            }
        }
        if in_check {
            limits.open = self.answers_to_check(negus);
        } else if MODERN {
            limits.refuges |= self.castling_targets(limits.refuges);
        }
        limits
    }

    #[cold]
    fn answers_to_check(&self, negus: u8) -> u64 {
        let checkers = self.checkers(self.to_move);
        let [.., castles, _, bishops, queens] = self.roles;
        if checkers.several() {
            0
        } else if (checkers & (castles | bishops | queens)).any() {
            checkers | between(negus, checkers.lowest())
        } else {
            checkers
        }
    }

    /// Where pawns may go: by capturing to the west, by stepping, and by capturing to the east.
    #[inline(always)]
    fn pawn_targets<const MODERN: bool>(&self, limits: &Limits) -> [u64; 3] {
        let us = self.to_move;
        let pawns = self.pieces(us, Role::Pawn);
        let steps = ahead(us, pawns & (!limits.pinned | file(limits.negus)));
        let strikes = ahead(us, pawns & !limits.pinned);
        let (mut westward, mut eastward) = (west(strikes), east(strikes));
        if MODERN && (pawns & limits.pinned).any() {
            let pins = saltire(limits.negus);
            let strikes = ahead(us, pawns & limits.pinned & pins);
            westward |= west(strikes) & pins;
            eastward |= east(strikes) & pins;
        }
        let prey = self.sides[!us] & limits.open;
        [
            westward & prey,
            steps & !self.occupied() & limits.open,
            eastward & prey,
        ]
    }

    /// Shows `visit` each piece other than a pawn, with its square and where it may go.
    #[inline(always)]
    fn piece_targets<const MODERN: bool>(
        &self,
        limits: &Limits,
        mut visit: impl FnMut(Role, u8, u64),
    ) {
        let (us, occupied) = (self.to_move, self.occupied());
        // No leap stays on the line of a pin, since the old leapers meet no bishops.
        let leapers: &[Role] = if MODERN {
            &[Role::Horse]
        } else {
            &[Role::Horse, Role::Elephant, Role::Fers]
        };
        for &role in leapers {
            for from in (self.pieces(us, role) & !limits.pinned).squares() {
                visit(role, from, by_leaper(role, from) & limits.open);
            }
        }
        let allowed = |from: u8, pins: u64| match (limits.pinned.has(from), pins.has(from)) {
            (false, _) => limits.open,
            (true, true) => limits.open & pins,
            (true, false) => 0,
        };
        let straight = |from| by_castle(from, occupied) & allowed(from, cross(limits.negus));
        let diagonal = |from| by_bishop(from, occupied) & allowed(from, saltire(limits.negus));
        for from in self.pieces(us, Role::Castle).squares() {
            visit(Role::Castle, from, straight(from));
        }
        if MODERN {
            for from in self.pieces(us, Role::Bishop).squares() {
                visit(Role::Bishop, from, diagonal(from));
            }
            for from in self.pieces(us, Role::Queen).squares() {
                visit(Role::Queen, from, straight(from) | diagonal(from));
            }
        }
        visit(Role::Negus, limits.negus, limits.refuges);
    }

    /// What a pawn of the side to move may become.
    pub(super) fn promotions(&self) -> impl Iterator<Item = Role> {
        let roles = match self.modern {
            true => [Role::Queen, Role::Castle, Role::Bishop, Role::Horse],
            false => [Role::Elephant, Role::Horse, Role::Castle, Role::Fers],
        };
        let is_lacking = |role| !self.pieces(self.to_move, role).several();
        let allowed = move |&role: &Role| self.modern || !role.is_capital() || is_lacking(role);
        roles.into_iter().filter(allowed)
    }

    /// Shows `visit` the promotions, and the other moves that end on `wanted` squares, that keep the
    /// negus safe, even if the game is already drawn.
    #[inline]
    pub fn visit_moves(&self, wanted: u64, visit: impl FnMut(Move)) {
        match self.modern {
            true => self.visit::<true>(wanted, visit),
            false => self.visit::<false>(wanted, visit),
        }
    }

    #[inline]
    fn visit<const MODERN: bool>(&self, wanted: u64, mut visit: impl FnMut(Move)) {
        let limits = self.limits::<MODERN>();
        let forward: i8 = if self.to_move == Side::First { 8 } else { -8 };
        for (sideways, targets) in (-1..).zip(self.pawn_targets::<MODERN>(&limits)) {
            let step =
                |to: u8| Move::plain(Role::Pawn, to.wrapping_add_signed(-forward - sideways), to);
            for to in (targets & wanted & !END_RANKS).squares() {
                visit(step(to));
            }
            for to in (targets & END_RANKS).squares() {
                for promotion in self.promotions().map(Some) {
                    visit(Move {
                        promotion,
                        ..step(to)
                    });
                }
            }
        }
        self.piece_targets::<MODERN>(&limits, |role, from, targets| {
            for to in (targets & wanted).squares() {
                visit(Move::plain(role, from, to));
            }
        });
    }

    /// How many moves [`Self::visit_moves`] could show.
    #[inline(always)]
    pub(super) fn tally_moves(&self) -> u32 {
        match self.modern {
            true => self.tally::<true>(),
            false => self.tally::<false>(),
        }
    }

    #[inline(always)]
    fn tally<const MODERN: bool>(&self) -> u32 {
        let limits = self.limits::<MODERN>();
        let [west, steps, east] = self.pawn_targets::<MODERN>(&limits);
        let mut moves = SquareCount::default();
        moves.add(west | steps);
        moves.add(east);
        self.piece_targets::<MODERN>(&limits, |_, _, targets| moves.add(targets));
        let mut moves = moves.total();
        if ((west | steps | east) & END_RANKS).any() {
            let arrivals = ((west | steps) & END_RANKS).count() + (east & END_RANKS).count();
            moves += arrivals * (self.promotions().count() as u32 - 1);
        }
        moves
    }
}
