//! What matters with today's pieces. Tables by kind run: pawn, horse, bishop, castle, queen, negus.

use super::geometry::{distance, far_half, from_edge, in_front};
use crate::engine::Weights;
use crate::engine::evaluate::{FULL, Tally};
use crate::engine::weights::terms;
use crate::games::senterej::attacks::{
    DARK, ahead, between, by_bishop, by_castle, by_leaper, by_pawns, by_piece, cross, east, file,
    saltire, west,
};
use crate::games::senterej::{Position, Role};
use crate::games::{Bits, BySide, Rules, Side};

terms! {
    MATERIAL: 5,
    /// Each kind of piece by its rank, and by how far its file is from the edge.
    RANKS: 6 * 8,
    FILES: 6 * 4,
    TEMPO: 1,
    /// By how many squares a horse, a bishop, a castle and a queen can safely go to, the queen's in twos.
    ROOM: 4 * 15,
    BISHOP_PAIR: 1,
    /// For each bishop, its side's pawns on its colour.
    HEMMED: 1,
    /// A castle on a file with no pawn of its own side, and with none at all.
    OPEN_FILE: 2,
    /// A horse or a bishop far forward that a pawn guards and none can drive off, and one behind a pawn.
    OUTPOST: 2,
    SCREENED: 1,
    /// A horse, bishop, castle or queen by its distance from the enemy negus.
    APPROACH: 4,
    /// Pawns that are guarded, and abreast, by their rank.
    GUARDED_PAWN: 8,
    ABREAST: 8,
    DOUBLED: 1,
    ISOLATED: 1,
    BACKWARD: 1,
    /// A passed pawn by its rank; when it can step on; and when it can do so safely.
    PASSED: 8,
    PASSED_UNBLOCKED: 8,
    PASSED_AND_FREE: 8,
    /// How far a passed pawn is from its own negus, and from the other; and one that a lone negus
    /// cannot catch.
    ESCORT: 2,
    RUNAWAY: 1,
    /// Pieces attacked by a pawn, castles and queens by something cheaper, unguarded pawns and pieces
    /// that are attacked, and pieces that a pawn's step would attack: by the side that waits, then by
    /// the mover.
    THREATS: 2 * 6,
    PINNED: 1,
    /// On each file by the negus, how far ahead its nearest pawn is, if there is one; and the enemy's.
    SHELTER: 5,
    STORM: 5,
    WINGS: 3,
    /// By the weight of the attack on the enemy negus, without a queen and with one.
    SIEGE: 2 * 16,
    /// A check that a horse, bishop, castle or queen could safely give.
    CHECKS: 4,
    /// The open squares in line with the enemy negus, while there is a queen to use them.
    DRAUGHT: 1,
    /// Against a bare negus: how near the neguses are, and how near the other is to a corner.
    HUNT: 2,
    /// By the pawns of the side ahead, up to five: with a lead of less than a castle; with a lead of
    /// more; and with bishops of unlike colours and nothing else.
    DOUBT: 3 * 6,
}

/// The kinds that stand between the pawn and the negus in the tables.
const OFFICERS: [Role; 4] = [Role::Horse, Role::Bishop, Role::Castle, Role::Queen];
const NEGUS: usize = 5;

pub fn weights() -> Weights {
    Weights::built_in(LAYOUT, include_str!("modern.weights"))
}

/// The pieces of `side` other than pawns, in pawns.
#[inline]
fn might(position: &Position, side: Side) -> u32 {
    let pieces = |role| position.pieces(side, role);
    let few = |pieces: u64| u32::from(pieces.any()) + u32::from(pieces.several());
    3 * (few(pieces(Role::Horse)) + few(pieces(Role::Bishop)))
        + 5 * few(pieces(Role::Castle))
        + 10 * few(pieces(Role::Queen))
}

#[inline]
pub fn fullness(position: &Position) -> i32 {
    ((might(position, Side::First) + might(position, Side::Second)) as i32).min(FULL)
}

#[inline]
pub fn doubt_term(position: &Position, ahead: Side) -> usize {
    let (ours, theirs) = (might(position, ahead), might(position, !ahead));
    let bishops = position.pieces(ahead, Role::Bishop) | position.pieces(!ahead, Role::Bishop);
    let are_unlike = (ours, theirs) == (3, 3) && (bishops & DARK).any() && (bishops & !DARK).any();
    let row = if are_unlike {
        2
    } else {
        usize::from(ours > theirs + 3)
    };
    DOUBT + row * 6 + position.pieces(ahead, Role::Pawn).count().min(5) as usize
}

/// What one side attacks.
#[derive(Default)]
struct Reach {
    by: [u64; 6],
    all: u64,
    twice: u64,
    /// The weight of its pieces that bear on the squares round the enemy negus.
    siege: u32,
}

impl Reach {
    #[inline(always)]
    fn add(&mut self, kind: usize, squares: u64) {
        self.by[kind] |= squares;
        self.twice |= self.all & squares;
        self.all |= squares;
    }
}

/// One side's view of a position.
#[derive(Clone, Copy)]
struct View<'a> {
    position: &'a Position,
    side: Side,
}

#[inline]
pub fn count(position: &Position, tally: &mut impl Tally) {
    let view = |side| View { position, side };
    let reach = BySide([
        view(Side::First).pieces(tally),
        view(Side::Second).pieces(tally),
    ]);
    view(Side::First).rest(&reach, tally);
    view(Side::Second).rest(&reach, tally);
}

impl View<'_> {
    #[inline(always)]
    fn own(self, role: Role) -> u64 {
        self.position.pieces(self.side, role)
    }

    #[inline(always)]
    fn enemy(self, role: Role) -> u64 {
        self.position.pieces(!self.side, role)
    }

    #[inline(always)]
    fn rank(self, square: u8) -> u32 {
        u32::from(square / 8) ^ (7 * self.side as u32)
    }

    #[inline(always)]
    fn place(self, kind: usize, square: u8, tally: &mut impl Tally) {
        tally.mark(self.side, RANKS + kind * 8, self.rank(square));
        tally.mark(self.side, FILES + kind * 4, from_edge(square % 8));
    }

    /// Counts a term for each of a set of squares that is usually small.
    #[inline(always)]
    fn each(self, term: usize, squares: u64, tally: &mut impl Tally) {
        if squares.any() {
            tally.add(self.side, term, squares.count());
        }
    }

    /// Counts the terms that each piece has by itself, and gives what they attack.
    #[inline(always)]
    fn pieces(self, tally: &mut impl Tally) -> Reach {
        let (pawns, negus) = (self.own(Role::Pawn), self.position.negus(self.side));
        let mut reach = Reach::default();
        reach.add(0, by_pawns(self.side, pawns));
        reach.add(NEGUS, by_leaper(Role::Negus, negus));
        self.place(NEGUS, negus, tally);
        self.officers::<0>(&mut reach, tally);
        self.officers::<1>(&mut reach, tally);
        self.officers::<2>(&mut reach, tally);
        self.officers::<3>(&mut reach, tally);
        tally.add(
            self.side,
            BISHOP_PAIR,
            self.own(Role::Bishop).several().into(),
        );
        reach
    }

    #[inline(always)]
    fn officers<const OFFICER: usize>(self, reach: &mut Reach, tally: &mut impl Tally) {
        let (Self { position, side }, role) = (self, OFFICERS[OFFICER]);
        let (pawns, guarded) = (
            self.own(Role::Pawn),
            by_pawns(!side, self.enemy(Role::Pawn)),
        );
        let stuck = pawns & ahead(!side, position.occupied());
        let safe = !(guarded | stuck | self.own(Role::Negus));
        let target = position.negus(!side);
        let ring = by_leaper(Role::Negus, target);
        let ring = ring | BySide([ring >> 8, ring << 8])[side];
        // A piece backs up those of its side that slide the same way.
        let occupied = position.occupied()
            ^ match role {
                Role::Bishop => self.own(Role::Queen),
                Role::Castle => self.own(Role::Queen) | self.own(Role::Castle),
                _ => 0,
            };
        for square in self.own(role).squares() {
            let attacks = by_piece(role, square, occupied);
            reach.add(OFFICER + 1, attacks);
            reach.siege += 2 * u32::from((attacks & ring).any());
            tally.add(side, MATERIAL + OFFICER + 1, 1);
            self.place(OFFICER + 1, square, tally);
            tally.add(side, APPROACH + OFFICER, 7 - distance(square, target));
            let room = (attacks & safe).count() >> u32::from(role == Role::Queen);
            tally.mark(side, ROOM + OFFICER * 15, room);
            if role == Role::Castle && !(file(square) & pawns).any() {
                let clear = !(file(square) & self.enemy(Role::Pawn)).any();
                tally.mark(side, OPEN_FILE, clear.into());
            } else if matches!(role, Role::Horse | Role::Bishop) {
                let posts = far_half(side) | ahead(!side, far_half(side));
                let posts = posts & reach.by[0] & !(guarded | in_front(!side, guarded));
                tally.add(side, OUTPOST + OFFICER, posts.has(square).into());
                tally.add(side, SCREENED, ahead(!side, pawns).has(square).into());
            }
            if role == Role::Bishop {
                let colour = if DARK.has(square) { DARK } else { !DARK };
                tally.add(side, HEMMED, (pawns & colour).count());
            }
        }
    }

    #[inline(always)]
    fn rest(self, reach: &BySide<Reach>, tally: &mut impl Tally) {
        let (ours, theirs) = (&reach[self.side], &reach[!self.side]);
        self.pawns(ours, theirs, tally);
        self.threats(ours, theirs, tally);
        self.shelter(tally);
        self.attack(ours, theirs, tally);
        if !self.position.side(!self.side).several() {
            let quarry = self.position.negus(!self.side);
            let apart = distance(self.position.negus(self.side), quarry);
            tally.add(self.side, HUNT, 7 - apart);
            tally.add(
                self.side,
                HUNT + 1,
                6 - from_edge(quarry % 8) - from_edge(quarry / 8),
            );
        }
    }

    #[inline(always)]
    fn pawns(self, ours: &Reach, theirs: &Reach, tally: &mut impl Tally) {
        let (Self { position, side }, pawns) = (self, self.own(Role::Pawn));
        let (guarded, abreast) = (pawns & ours.by[0], pawns & east(pawns));
        for square in pawns.squares() {
            tally.add(side, MATERIAL, 1);
            self.place(0, square, tally);
            let rank = self.rank(square) as usize;
            tally.add(side, GUARDED_PAWN + rank, guarded.has(square).into());
            tally.add(side, ABREAST + rank, abreast.has(square).into());
        }
        let (front, behind) = (in_front(side, pawns), in_front(!side, pawns));
        let files = front | pawns | behind;
        let beside = east(front | pawns) | west(front | pawns);
        self.each(DOUBLED, pawns & front, tally);
        self.each(ISOLATED, pawns & !east(files) & !west(files), tally);
        self.each(
            BACKWARD,
            pawns & !beside & ahead(!side, theirs.by[0]),
            tally,
        );
        let barred = in_front(!side, self.enemy(Role::Pawn));
        for square in (pawns & !(barred | east(barred) | west(barred) | behind)).squares() {
            let (rank, next) = (self.rank(square), ahead(side, u64::only(square)));
            tally.mark(side, PASSED, rank);
            if !(next & position.occupied()).any() {
                tally.mark(side, PASSED_UNBLOCKED, rank);
                tally.add(
                    side,
                    PASSED_AND_FREE + rank as usize,
                    (!(next & theirs.all).any()).into(),
                );
            }
            let away = |owner| distance(next.lowest(), position.negus(owner));
            tally.add(side, ESCORT, away(side) * rank * rank / 16);
            tally.add(side, ESCORT + 1, away(!side) * rank * rank / 16);
            if !position.capital_pieces(!side).any() {
                let goal = square % 8 + BySide([56, 0])[side];
                let steps = 7 - rank + u32::from(position.to_move() != side);
                tally.add(
                    side,
                    RUNAWAY,
                    (steps < distance(goal, position.negus(!side))).into(),
                );
            }
        }
    }

    #[inline(always)]
    fn threats(self, ours: &Reach, theirs: &Reach, tally: &mut impl Tally) {
        let Self { position, side } = self;
        let moving = usize::from(side == position.to_move());
        tally.add(side, TEMPO, moving as u32);
        let (pieces, cheaply) = (position.capital_pieces(!side), ours.by[1] | ours.by[2]);
        let loose = ours.all & (!theirs.all | ours.twice & !theirs.twice & !theirs.by[0]);
        let steps = ahead(side, self.own(Role::Pawn)) & !position.occupied();
        let steps = steps & !theirs.by[0] & (ours.all | !theirs.all);
        let threatened = [
            pieces & ours.by[0],
            self.enemy(Role::Castle) & cheaply,
            self.enemy(Role::Queen) & (cheaply | ours.by[3]),
            loose & self.enemy(Role::Pawn),
            loose & pieces,
            pieces & by_pawns(side, steps),
        ];
        for (term, squares) in (THREATS + moving * 6..).zip(threatened) {
            self.each(term, squares, tally);
        }
        let (target, queens) = (position.negus(!side), self.own(Role::Queen));
        let pinners = cross(target) & (self.own(Role::Castle) | queens)
            | saltire(target) & (self.own(Role::Bishop) | queens);
        for pinner in pinners.squares() {
            let shields = between(pinner, target) & position.occupied();
            tally.add(
                side,
                PINNED,
                (!shields.several() && (shields & pieces).any()).into(),
            );
        }
    }

    #[inline(always)]
    fn shelter(self, tally: &mut impl Tally) {
        let (side, negus) = (self.side, self.position.negus(self.side));
        tally.mark(side, WINGS, self.position.wings(side));
        // Seen from its own side of the board, with the negus on the first rank.
        let seen = |pawns: u64| BySide([pawns, pawns.swap_bytes()])[side] >> (8 * self.rank(negus));
        let (ours, theirs) = (seen(self.own(Role::Pawn)), seen(self.enemy(Role::Pawn)));
        let middle = (negus % 8).clamp(1, 6);
        for line in [middle - 1, middle, middle + 1].map(file) {
            let nearest = |pawns: u64| u32::from((pawns & line).lowest() / 8);
            tally.mark(side, SHELTER, nearest(ours).clamp(1, 5) - 1);
            tally.mark(side, STORM, nearest(theirs).clamp(1, 5) - 1);
        }
    }

    #[inline(always)]
    fn attack(self, ours: &Reach, theirs: &Reach, tally: &mut impl Tally) {
        let Self { position, side } = self;
        let (target, occupied) = (position.negus(!side), position.occupied());
        let weak = ours.all & !theirs.twice & (!theirs.all | theirs.by[NEGUS] | theirs.by[4]);
        let safe = !position.side(side) & (!theirs.all | weak & ours.twice);
        let (straight, diagonal) = (by_castle(target, occupied), by_bishop(target, occupied));
        let lines = [
            by_leaper(Role::Horse, target),
            diagonal,
            straight,
            straight | diagonal,
        ];
        let mut weight = ours.siege;
        for (officer, line) in lines.into_iter().enumerate() {
            let checks = u32::from((line & ours.by[officer + 1] & safe).any());
            tally.add(side, CHECKS + officer, checks);
            weight += 2 * checks;
        }
        let besieged = theirs.by[NEGUS] & ours.all;
        if besieged.any() {
            weight += (besieged & weak).count() + u32::from((besieged & ours.twice).any());
        }
        let has_queen = self.own(Role::Queen).any();
        tally.mark(side, SIEGE + 16 * usize::from(has_queen), weight.min(15));
        if has_queen {
            tally.add(side, DRAUGHT, ((straight | diagonal) & !occupied).count());
        }
    }
}
