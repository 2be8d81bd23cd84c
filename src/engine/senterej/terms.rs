//! What matters in Senterej. Tables by kind of piece run from the pawn to the negus.

use super::geometry::{distance, far_half, from_edge, in_front};
use crate::engine::Weights;
use crate::engine::evaluate::Tally;
use crate::engine::weights::terms;
use crate::games::senterej::attacks::{
    ahead, by_castle, by_leaper, by_leapers, by_pawns, east, file, west,
};
use crate::games::senterej::{Position, Role};
use crate::games::{Bits, BySide, Rules, Side};

terms! {
    MATERIAL: 5,
    /// Each kind of piece by its rank, and by how far its file is from the edge.
    RANKS: 6 * 8,
    FILES: 6 * 4,
    TEMPO: 1,
    /// By how many squares a piece can safely go to.
    ELEPHANT_ROOM: 5,
    HORSE_ROOM: 9,
    CASTLE_ROOM: 15,
    NEGUS_ROOM: 5,
    /// A castle on a file with no pawn of its own side, and with none at all.
    OPEN_FILE: 2,
    /// A fers, elephant or horse that a pawn guards, and one far forward that no pawn can drive off.
    POSTED: 1,
    OUTPOST: 3,
    /// Squares in the far half that only this side attacks.
    SPACE: 1,
    /// Pawns, and other pieces, that nothing guards.
    UNGUARDED: 2,
    /// A pawn that no pawn can ever guard.
    BACKWARD: 1,
    GUARDED_PAWN: 1,
    ABREAST: 1,
    DOUBLED: 1,
    ISOLATED: 1,
    BLOCKED: 1,
    /// A passed pawn by its rank, when it could become no horse or castle, a horse, and a castle.
    PASSED: 3 * 8,
    PASSED_AND_FREE: 8,
    /// How far a passed pawn is from its own negus, and from the other.
    ESCORT: 2,
    /// Pawns, when one could become a horse, and a castle.
    HEIRS: 2,
    /// Pieces attacked by cheaper ones, and unguarded pawns and pieces that are attacked: by the side
    /// that waits, and then by the mover.
    THREATS: 2 * 5,
    /// A fers, elephant, horse or castle by its distance from the enemy negus.
    APPROACH: 4,
    /// The squares round the enemy negus that are attacked, and those that only it guards.
    SIEGE: 9,
    BREACHES: 5,
    /// How many kinds of piece attack those squares.
    BESIEGERS: 5,
    /// For each unit of the enemy's castles and horses: the rank of the negus, and the open squares in
    /// line with it.
    EXPOSURE: 5,
    DRAUGHT: 1,
    /// A check that an elephant, a horse or a castle could safely give, and any such check to a negus
    /// with no square, or one.
    CHECKS: 3,
    CORNERED: 2,
    /// Pawns, and other pieces, beside their negus.
    SHIELD: 2,
    /// For the side with far more force: how near the neguses are, how near the other is to a
    /// corner, and how many squares it lacks.
    HUNT: 3,
    CAPITALS: 7,
    /// By the capital pieces of the side ahead (1, 2, more), and of the side behind (1, 2, 3, more).
    DOUBT: 3 * 4,
    /// When the side behind is counting, by its count.
    DOUBT_COUNTING: 7,
}

/// The lead in force, with a fers as 1, from which the enemy negus is hunted.
const HUNTING_LEAD: u32 = 4;

pub fn weights() -> Weights {
    Weights::built_in(LAYOUT, include_str!("senterej.weights"))
}

/// A side that is behind draws by losing its capital pieces, or by counting to seven.
#[inline]
pub fn doubt_term(position: &Position, ahead: Side) -> usize {
    let capitals = |side, most| position.capital_pieces(side).count().clamp(1, most) as usize - 1;
    match position.count(!ahead) {
        0 => DOUBT + capitals(ahead, 3) * 4 + capitals(!ahead, 4),
        count => DOUBT_COUNTING + usize::from(count.min(6)),
    }
}

/// What one side attacks.
struct Reach {
    by: [u64; 6],
    /// With anything but the negus.
    troops: u64,
    all: u64,
    /// With pawns, now or as they advance.
    pawns_ever: u64,
}

impl Reach {
    #[inline(always)]
    fn of(position: &Position, side: Side) -> Self {
        let leaping = |role| by_leapers(role, position.pieces(side, role));
        let castles = position.pieces(side, Role::Castle).squares();
        let by = [
            by_pawns(side, position.pieces(side, Role::Pawn)),
            leaping(Role::Fers),
            leaping(Role::Elephant),
            leaping(Role::Horse),
            castles.fold(0, |all, at| all | by_castle(at, position.occupied())),
            by_leaper(Role::Negus, position.negus(side)),
        ];
        let troops = by[0] | by[1] | by[2] | by[3] | by[4];
        let all = troops | by[5];
        let pawns_ever = by[0] | in_front(side, by[0]);
        Self {
            by,
            troops,
            all,
            pawns_ever,
        }
    }

    /// With pawns, fers and elephants.
    #[inline(always)]
    fn cheaply(&self) -> u64 {
        self.by[0] | self.by[1] | self.by[2]
    }
}

/// One side's view of a position.
struct View<'a> {
    position: &'a Position,
    side: Side,
    ours: &'a Reach,
    theirs: &'a Reach,
}

#[inline]
pub fn count(position: &Position, tally: &mut impl Tally) {
    let reach = BySide([
        Reach::of(position, Side::First),
        Reach::of(position, Side::Second),
    ]);
    let view = |side| View {
        position,
        side,
        ours: &reach[side],
        theirs: &reach[!side],
    };
    let force = BySide([view(Side::First).all(tally), view(Side::Second).all(tally)]);
    for side in Side::BOTH {
        if force[side] >= force[!side] + HUNTING_LEAD {
            view(side).hunt(tally);
        }
    }
}

impl View<'_> {
    /// Counts every term of this side but the hunt, and gives its force.
    #[inline(always)]
    fn all(&self, tally: &mut impl Tally) -> u32 {
        self.pawns(tally);
        self.threats(tally);

        let fers = self.officers(Role::Fers, tally);
        let elephants = self.officers(Role::Elephant, tally);
        let horses = self.officers(Role::Horse, tally);
        let castles = self.officers(Role::Castle, tally);
        self.defence(tally);
        self.attack(horses + 2 * castles, tally);
        tally.mark(self.side, CAPITALS, (elephants + horses + castles).min(6));
        fers + elephants + 3 * horses + 5 * castles
    }

    #[inline(always)]
    fn own(&self, role: Role) -> u64 {
        self.position.pieces(self.side, role)
    }

    #[inline(always)]
    fn enemy(&self, role: Role) -> u64 {
        self.position.pieces(!self.side, role)
    }

    #[inline(always)]
    fn rank(&self, square: u8) -> u32 {
        u32::from(square / 8) ^ (7 * self.side as u32)
    }

    #[inline(always)]
    fn place(&self, role: Role, square: u8, tally: &mut impl Tally) {
        tally.mark(self.side, RANKS + role as usize * 8, self.rank(square));
        tally.mark(self.side, FILES + role as usize * 4, from_edge(square % 8));
    }

    /// Counts a term for each of a set of squares that is usually empty.
    #[inline(always)]
    fn each(&self, term: usize, squares: u64, tally: &mut impl Tally) {
        if squares.any() {
            tally.add(self.side, term, squares.count());
        }
    }

    #[inline(always)]
    fn officers(&self, role: Role, tally: &mut impl Tally) -> u32 {
        let (position, side) = (self.position, self.side);
        let open = !position.side(side) & !self.theirs.by[Role::Pawn as usize];
        let safe = open & !self.theirs.cheaply();
        let mut pieces = 0;
        for square in self.own(role).squares() {
            pieces += 1;
            self.place(role, square, tally);
            let away = distance(square, position.negus(!side));
            tally.add(side, APPROACH + role as usize - 1, 7 - away);
            let leaps = by_leaper(role, square);
            match role {
                Role::Elephant => tally.mark(side, ELEPHANT_ROOM, (leaps & open).count()),
                Role::Horse => tally.mark(side, HORSE_ROOM, (leaps & safe).count()),
                Role::Castle => {
                    let room = by_castle(square, position.occupied()) & safe;
                    tally.mark(side, CASTLE_ROOM, room.count());
                    if !(file(square) & self.own(Role::Pawn)).any() {
                        let clear = !(file(square) & self.enemy(Role::Pawn)).any();
                        tally.mark(side, OPEN_FILE, clear.into());
                    }
                }
                _ => {}
            }
            if role != Role::Castle {
                tally.add(side, POSTED, self.ours.by[0].has(square).into());
                let is_outpost = (far_half(side) & !self.theirs.pawns_ever).has(square);
                tally.add(side, OUTPOST + role as usize - 1, is_outpost.into());
            }
        }
        tally.add(side, MATERIAL + role as usize, pieces);
        pieces
    }

    #[inline(always)]
    fn pawns(&self, tally: &mut impl Tally) {
        let (position, side, pawns) = (self.position, self.side, self.own(Role::Pawn));
        let mut number = 0;
        for square in pawns.squares() {
            number += 1;
            self.place(Role::Pawn, square, tally);
        }
        tally.add(side, MATERIAL, number);
        let front = in_front(side, pawns);
        let files = front | pawns | in_front(!side, pawns);
        let blocked = ahead(side, pawns) & position.side(!side);
        self.each(GUARDED_PAWN, pawns & self.ours.by[0], tally);
        self.each(ABREAST, pawns & east(pawns), tally);
        self.each(DOUBLED, pawns & front, tally);
        self.each(ISOLATED, pawns & !east(files) & !west(files), tally);
        self.each(BLOCKED, blocked, tally);
        self.each(BACKWARD, pawns & !self.ours.pawns_ever, tally);
        let heir = if self.own(Role::Castle).several() {
            usize::from(!self.own(Role::Horse).several())
        } else {
            2
        };
        if heir > 0 {
            tally.add(side, HEIRS + heir - 1, number);
        }
        let barred = in_front(!side, self.enemy(Role::Pawn));
        for square in (pawns & !(barred | east(barred) | west(barred))).squares() {
            let rank = self.rank(square);
            tally.mark(side, PASSED + heir * 8, rank);
            let stops = position.occupied() | self.theirs.all & !self.ours.all;
            if !(ahead(side, u64::only(square)) & stops).any() {
                tally.mark(side, PASSED_AND_FREE, rank);
            }
            for (term, owner) in [(ESCORT, side), (ESCORT + 1, !side)] {
                tally.add(
                    side,
                    term,
                    distance(square, position.negus(owner)) * rank / 4,
                );
            }
        }
    }

    #[inline(always)]
    fn threats(&self, tally: &mut impl Tally) {
        let moving = usize::from(self.side == self.position.to_move());
        tally.add(self.side, TEMPO, moving as u32);
        let (ours, pawns) = (self.ours, self.enemy(Role::Pawn));
        let loose = self.position.side(!self.side) & ours.all & !self.theirs.all;
        let unguarded = self.position.side(self.side) & !ours.all & !self.own(Role::Negus);
        self.each(UNGUARDED, unguarded & self.own(Role::Pawn), tally);
        self.each(UNGUARDED + 1, unguarded & !self.own(Role::Pawn), tally);
        self.each(
            SPACE,
            far_half(self.side) & ours.all & !self.theirs.all,
            tally,
        );
        let threatened = [
            (self.enemy(Role::Fers) | self.enemy(Role::Elephant)) & ours.by[0],
            self.enemy(Role::Horse) & ours.cheaply(),
            self.enemy(Role::Castle) & (ours.cheaply() | ours.by[Role::Horse as usize]),
            loose & pawns,
            loose & !pawns & !self.enemy(Role::Negus),
        ];
        for (term, squares) in (THREATS + moving * 5..).zip(threatened) {
            self.each(term, squares, tally);
        }
    }

    #[inline(always)]
    fn defence(&self, tally: &mut impl Tally) {
        let (position, side) = (self.position, self.side);
        self.place(Role::Negus, position.negus(side), tally);
        let (home, friends) = (self.ours.by[Role::Negus as usize], position.side(side));
        let room = home & !friends & !self.theirs.all;
        tally.mark(side, NEGUS_ROOM, room.count().min(4));
        self.each(SHIELD, home & self.own(Role::Pawn), tally);
        self.each(SHIELD + 1, home & friends & !self.own(Role::Pawn), tally);
    }

    /// The terms of this side's attack on the enemy negus, with some `might` of horses and castles.
    #[inline(always)]
    fn attack(&self, might: u32, tally: &mut impl Tally) {
        let (position, side) = (self.position, self.side);
        let besieged = self.theirs.by[Role::Negus as usize] & self.ours.all;
        if besieged.any() {
            tally.mark(side, SIEGE, besieged.count());
            let kinds = self.ours.by.map(|by| u32::from((by & besieged).any()));
            tally.mark(side, BESIEGERS, kinds.iter().sum::<u32>().min(4));
            tally.mark(
                side,
                BREACHES,
                (besieged & !self.theirs.troops).count().min(4),
            );
        }
        let (target, safe) = (
            position.negus(!side),
            !position.side(side) & !self.theirs.all,
        );
        let lines = by_castle(target, position.occupied());
        tally.add(
            side,
            EXPOSURE + (7 - self.rank(target) as usize).min(4),
            might,
        );
        tally.add(
            side,
            DRAUGHT,
            (lines & !position.occupied()).count() * might / 4,
        );
        let checks = [
            by_leaper(Role::Elephant, target) & self.ours.by[Role::Elephant as usize],
            by_leaper(Role::Horse, target) & self.ours.by[Role::Horse as usize],
            lines & self.ours.by[Role::Castle as usize],
        ];
        for (term, squares) in (CHECKS..).zip(checks) {
            tally.add(side, term, (squares & safe).any().into());
        }
        let refuges = self.refuges();
        if ((checks[0] | checks[1] | checks[2]) & safe).any() && !refuges.several() {
            tally.mark(side, CORNERED, refuges.any().into());
        }
    }

    /// Where the enemy negus may go.
    #[inline(always)]
    fn refuges(&self) -> u64 {
        self.theirs.by[Role::Negus as usize] & !self.ours.all & !self.position.side(!self.side)
    }

    fn hunt(&self, tally: &mut impl Tally) {
        let (position, side) = (self.position, self.side);
        let quarry = position.negus(!side);
        tally.add(side, HUNT, 7 - distance(position.negus(side), quarry));
        tally.add(
            side,
            HUNT + 1,
            6 - from_edge(quarry % 8) - from_edge(quarry / 8),
        );
        tally.add(side, HUNT + 2, 8 - self.refuges().count());
    }
}
