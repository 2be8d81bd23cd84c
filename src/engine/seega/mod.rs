//! What matters in Seega: stones, room to move, and how the board is filled round the centre.

use std::sync::LazyLock;

use super::evaluate::{Evaluate, FULL, Tally};
use super::resignation::is_hopeless;
use super::weights::terms;
use super::{Effort, Engine, Sample, SearchResult, Stop, Weights, search};
use crate::games::seega::{Grid, Move, Position, traps};
use crate::games::{Game, Play, Rules, Side};

terms! {
    STONES: 1,
    /// By how many stones a side leads, and how few it has.
    LEAD: 5,
    FEW: 6,
    /// Stones on each kind of station.
    STATIONS: KINDS,
    /// Stones with a friend or the edge beside them on both lines.
    SHELTERED: 1,
    /// Empty stations that only this side can step to.
    HAVENS: 4,
    TEMPO: 1,
    /// These are for the side that waits, and then for the mover.
    ROOM: 2 * 7,
    STRIKES: 2 * 3,
    FLANKED: 2,
    /// These are for placement: Grey's, and then Red's, who will step first.
    PLACED: 2 * KINDS,
    PLACED_SHELTERED: 2,
    PLACED_FLANKS: 2,
    /// For each stone beside the centre, what is behind it: nothing, a friend or an enemy.
    GATES: 2 * 3,
    GATES_HELD: 2 * 5,
    PLACING_TEMPO: 2,
    /// Stones by their neighbours, as [`formation`] counts them: in placement, and afterwards.
    PLACED_FORMATION: FORMATIONS,
    FORMATION: FORMATIONS,
    /// A stone that could be caught with one more step, for the side that waits and for the mover.
    LOOMING: 2,
    /// The stones that can step, up to five.
    MOBILE: 6,
    /// By the room that the side behind has, since with none it may be stalemated; then placement.
    DOUBT: 5,
}

/// The most that a stone is likely to be worth.
const STONE: i32 = 300;
/// What a side that plays to win gives to avert one way of being stalemated straight away.
const FALSE_START: i32 = 70;
/// How many kinds of station there are.
const KINDS: usize = 6;
/// How many ways of standing together there are.
const FORMATIONS: usize = 5;

static STANDARD: LazyLock<Weights> =
    LazyLock::new(|| Weights::built_in(LAYOUT, include_str!("standard.weights")));
static FOLK: LazyLock<Weights> =
    LazyLock::new(|| Weights::built_in(LAYOUT, include_str!("folk.weights")));

/// The computer player of Seega.
#[derive(Debug)]
pub struct Seega;

impl Engine for Seega {
    fn think(&self, game: &dyn Game, side: Side, effort: &Effort) -> Option<SearchResult> {
        search::think::<Position<u32>>(game, side, effort)
            .or_else(|| search::think::<Position<u64>>(game, side, effort))
            .or_else(|| search::think::<Position<u128>>(game, side, effort))
    }

    fn resigns(&self, game: &dyn Game, side: Side, stop: &Stop) -> bool {
        is_hopeless::<Position<u32>>(game, side, stop)
            || is_hopeless::<Position<u64>>(game, side, stop)
            || is_hopeless::<Position<u128>>(game, side, stop)
    }

    fn sample(&self, game: &dyn Game) -> Option<Sample> {
        fn of<G: Grid>(game: &dyn Game) -> Option<Sample> {
            Play::<Position<G>>::of(game).map(|play| Sample::of(play.current()))
        }
        of::<u32>(game)
            .or_else(|| of::<u64>(game))
            .or_else(|| of::<u128>(game))
    }
}

/// The stations that have one of `stones` before or after them along `way`, and those with both.
#[inline(always)]
fn beside<G: Grid>(stones: G, way: u8) -> (G, G) {
    let (before, after) = (stones << way, stones >> way);
    (before | after, before & after)
}

/// Corners, stations beside them, the rest of the edge, the centre, those beside it, and the rest.
#[inline(always)]
fn kinds<G: Grid>() -> [G; KINDS] {
    let (across, along) = (beside(G::ALL, 1).1, beside(G::ALL, G::STRIDE).1);
    let (corners, inner) = (G::ALL & !across & !along, across & along);
    let centre = G::only(G::CENTRE);
    let by_corners = corners.neighbours() & G::ALL;
    [
        corners,
        by_corners,
        G::ALL & !inner & !corners & !by_corners,
        centre,
        centre.neighbours(),
        inner & !centre & !centre.neighbours(),
    ]
}

#[inline(always)]
fn sheltered<G: Grid>(stones: G) -> G {
    let covered = |way| beside(stones, way).0 | !beside(G::ALL, way).1;
    stones & covered(1) & covered(G::STRIDE)
}

/// Counts the stones in a pair on the edge, in the middle of a row of three, between two enemies, with an
/// enemy on one side and a friend on the other, and with a friend at a corner.
#[inline(always)]
fn formation<G: Grid>(position: &Position<G>, side: Side, table: usize, tally: &mut impl Tally) {
    let (ours, theirs) = (position.stones(side), position.stones(!side));
    let edge = ours & !(beside(G::ALL, 1).1 & beside(G::ALL, G::STRIDE).1);
    let backed = |way| beside(ours, way).0 & beside(theirs, way).0;
    let shapes = [
        edge & edge.neighbours(),
        beside(ours, 1).1 | beside(ours, G::STRIDE).1,
        beside(theirs, 1).1 | beside(theirs, G::STRIDE).1,
        backed(1) | backed(G::STRIDE),
        beside(ours, G::STRIDE - 1).0 | beside(ours, G::STRIDE + 1).0,
    ];
    for (term, shape) in (table..).zip(shapes) {
        tally.add(side, term, (ours & shape).count());
    }
}

fn placing_terms<G: Grid>(position: &Position<G>, side: Side, tally: &mut impl Tally) {
    let (ours, theirs) = (position.stones(side), position.stones(!side));
    let (seat, centre) = (side as usize, G::only(G::CENTRE));
    for (term, kind) in (PLACED + seat * KINDS..).zip(kinds::<G>()) {
        tally.add(side, term, (ours & kind).count());
    }
    tally.add(side, PLACED_SHELTERED + seat, sheltered(ours).count());
    let flanks = traps(ours, theirs) & centre.neighbours();
    tally.add(side, PLACED_FLANKS + seat, flanks.count());
    for way in G::WAYS {
        if (ours & centre.shifted(way)).any() {
            let holds = |stones: G| u32::from((stones & centre.shifted(2 * way)).any());
            tally.mark(side, GATES + seat * 3, holds(ours) + 2 * holds(theirs));
        }
    }
    let gates = (ours & centre.neighbours()).count();
    tally.mark(side, GATES_HELD + seat * 5, gates);
    formation(position, side, PLACED_FORMATION, tally);
    let to_move = side == position.to_move();
    tally.add(side, PLACING_TEMPO + seat, to_move.into());
}

#[inline(always)]
fn moving_terms<G: Grid>(position: &Position<G>, side: Side, tally: &mut impl Tally) {
    let (ours, theirs) = (position.stones(side), position.stones(!side));
    let (stones, moving) = (ours.count(), usize::from(side == position.to_move()));
    tally.add(side, STONES, stones);
    tally.mark(side, LEAD, stones.saturating_sub(theirs.count()).min(4));
    tally.mark(side, FEW, stones.clamp(2, 7) - 2);
    for (term, kind) in (STATIONS..).zip(kinds::<G>()).take(KINDS - 1) {
        tally.add(side, term, (ours & kind).count());
    }
    tally.add(side, SHELTERED, sheltered(ours).count());
    tally.add(side, TEMPO, moving as u32);
    let room = ours.neighbours() & position.empty();
    tally.mark(side, HAVENS, (room & !theirs.neighbours()).count().min(3));
    tally.mark(side, ROOM + moving * 7, room.count().min(6));
    let safe = G::from(position.is_folk().into()) << G::CENTRE;
    let traps = traps(ours, theirs & !safe) & position.empty();
    tally.mark(side, STRIKES + moving * 3, (traps & room).count().min(2));
    tally.add(side, FLANKED + moving, (traps & !room).count());
    let looming = traps & !room & room.neighbours();
    tally.add(side, LOOMING + moving, looming.any().into());
    let mobile = ours & position.empty().neighbours();
    tally.mark(side, MOBILE, mobile.count().min(5));
    formation(position, side, FORMATION, tally);
}

impl<G: Grid> Evaluate for Position<G> {
    fn margin(&self) -> i32 {
        120
    }

    fn ambition(&self) -> i32 {
        3
    }

    fn force(&self, side: Side) -> Option<u32> {
        (!self.is_placing()).then(|| self.stones(side).count())
    }

    fn weights(&self) -> &'static Weights {
        if self.is_folk() { &FOLK } else { &STANDARD }
    }

    #[inline]
    fn terms(&self, tally: &mut impl Tally) {
        for side in Side::BOTH {
            if self.is_placing() {
                placing_terms(self, side, tally);
            } else {
                moving_terms(self, side, tally);
            }
        }
    }

    #[inline]
    fn fullness(&self) -> i32 {
        FULL - FULL * self.empty().count() as i32 / G::ALL.count() as i32
    }

    #[inline]
    fn doubt_term(&self, ahead: Side) -> usize {
        if self.is_placing() {
            return DOUBT + 4;
        }
        let room = self.stones(!ahead).neighbours() & self.empty();
        DOUBT + room.count().min(3) as usize
    }

    #[inline]
    fn gain(&self, turn: Move<G>) -> i32 {
        if turn.taken.any() {
            STONE * turn.taken.count() as i32
        } else {
            0
        }
    }

    #[inline]
    fn for_each_gain(&self, visit: impl FnMut(Move<G>)) {
        self.visit_captures(visit);
    }

    #[inline]
    fn slot(&self, turn: Move<G>) -> usize {
        // On the larger boards a few turns share a slot, which only makes the order less apt.
        let way = (usize::from(turn.from) + 100 - usize::from(turn.to)) % 23;
        (usize::from(turn.to) * 23 + way) % 509
    }

    #[inline]
    fn is_setting_up(&self) -> bool {
        self.is_placing()
    }

    /// A game that is stalemated at once is no game. Red needs a stone beside the centre to begin with,
    /// and Grey needs one beside whichever station that stone leaves.
    #[inline]
    fn fighting_bonus(&self, side: Side) -> i32 {
        if !self.is_placing() || self.is_folk() {
            return 0;
        }
        let (gates, grey) = (G::only(G::CENTRE).neighbours(), self.stones(Side::First));
        let red_is_shut_out = !(gates & self.stones(Side::Second)).any();
        let unwatched =
            (gates & !grey & !grey.neighbours()).count() * u32::from(side == Side::First);
        -FALSE_START * (2 * i32::from(red_is_shut_out) + unwatched as i32)
    }
}
