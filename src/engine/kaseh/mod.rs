//! What matters in Kaseh: free warriors, how well prisoners are guarded, and where towers stand.

use std::sync::LazyLock;

use super::evaluate::{Evaluate, FULL, Tally};
use super::weights::terms;
use super::{Effort, Engine, Sample, SearchResult, Weights, search};
use crate::games::kaseh::{CELLS, CENTRE, DIAGONALS, Move, Position, square};
use crate::games::{Bits, BySide, Game, Play, Rules, Side};

terms! {
    FREE: 1,
    PRISONERS: 1,
    /// By how many free warriors a side leads.
    LEAD: 5,
    /// A tower by its guards, from one to four, and its prisoners, from none to three.
    SHAPES: 4 * 4,
    /// A tower by how far it is from the centre, in files and ranks.
    PLACES: 15,
    /// A tower with one guard and some prisoners, and one with several guards, by its ring.
    FRAIL: 5,
    STRONG: 5,
    /// A king on top, under its own side, and in prison.
    KING: 3,
    ROOM: 1,
    /// Pairs of towers that stand back to back.
    BACKED: 1,
    TEMPO: 1,
    /// Towers that can be jumped, plain and then frail: by the side that waits, then by the mover.
    THREATS: 2 * 2,
    /// By how many towers the side behind has.
    DOUBT: 4,
}

/// The most that a warrior is likely to be worth.
const WARRIOR: i32 = 250;
/// What it is worth to a side that plays to win to have a tower within two steps of an enemy.
const ZEAL: i32 = 6;

static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| Weights::built_in(LAYOUT, include_str!("kaseh.weights")));

/// For each cell, its ring round the centre and its number among the 15 that are not alike.
static PLACE: [(u8, u8); 128] = {
    let mut places = [(0, 0); 128];
    let mut cell = 0;
    while cell < 128 {
        if CELLS >> cell & 1 == 1 {
            let square = square(cell);
            let (a, b) = (square.file.abs_diff(4), square.rank.abs_diff(4));
            let ring = if a > b { a } else { b };
            places[cell as usize] = (ring, ring * (ring + 1) / 2 + a + b - ring);
        }
        cell += 1;
    }
    places
};

/// The computer player of Kaseh.
#[derive(Debug)]
pub struct Kaseh;

impl Engine for Kaseh {
    fn think(&self, game: &dyn Game, side: Side, effort: &Effort) -> Option<SearchResult> {
        search::think::<Position>(game, side, effort)
    }

    fn sample(&self, game: &dyn Game) -> Option<Sample> {
        Play::<Position>::of(game).map(|play| Sample::of(play.current()))
    }
}

/// The cells one diagonal step from any of these.
#[inline(always)]
fn around(cells: u128) -> u128 {
    let [a, b, c, d] = DIAGONALS.map(|way| cells.shifted(way));
    (a | b | c | d) & CELLS
}

/// The enemy towers that a warrior of `side` could jump.
#[inline(always)]
fn prey(position: &Position, side: Side) -> u128 {
    let (ours, empty) = (position.owned(side), position.empty());
    let [a, b, c, d] = DIAGONALS.map(|way| {
        let from_centre = (ours & u128::only(CENTRE)).shifted(way) & empty;
        (ours | from_centre).shifted(way) & empty.shifted(-way)
    });
    (a | b | c | d) & position.owned(!side)
}

/// Counts the terms of one side's towers, and gives its free warriors.
#[inline(always)]
fn tower_terms(position: &Position, side: Side, tally: &mut impl Tally) -> u32 {
    let ours = position.owned(side);
    let mut free = 0;
    for (half, first) in [(ours as u64, 0), ((ours >> 64) as u64, 64)] {
        for cell in half.squares().map(|cell| cell + first) {
            let (tower, (ring, place)) = (position.tower(cell), PLACE[usize::from(cell % 128)]);
            let (guards, prisoners) = (u32::from(tower.guards()), u32::from(tower.prisoners()));
            free += guards;
            tally.mark(side, PLACES, place.into());
            if guards + prisoners > 1 {
                tally.add(side, PRISONERS, prisoners);
                tally.mark(
                    side,
                    SHAPES,
                    (guards.clamp(1, 4) - 1) * 4 + prisoners.min(3),
                );
                tally.mark(side, if guards == 1 { FRAIL } else { STRONG }, ring.into());
            }
        }
    }
    tally.add(side, FREE, free);
    if let Some(king) = position.king(side) {
        let buried = u32::from(king.depth > 0) + u32::from(!ours.has(king.cell));
        tally.mark(side, KING, buried);
    }
    tally.add(side, ROOM, (around(ours) & position.empty()).count());
    tally.add(side, BACKED, (around(ours) & ours).count());
    let moving = usize::from(side == position.to_move());
    tally.add(side, TEMPO, moving as u32);
    for tower in prey(position, side).squares().map(|at| position.tower(at)) {
        let frail = tower.guards() == 1 && tower.prisoners() > 0;
        tally.mark(side, THREATS + 2 * moving, frail.into());
    }
    free
}

impl Evaluate for Position {
    const MARGIN: i32 = 100;

    fn weights(&self) -> &'static Weights {
        &WEIGHTS
    }

    #[inline]
    fn terms(&self, tally: &mut impl Tally) {
        let free = BySide([
            tower_terms(self, Side::First, tally),
            tower_terms(self, Side::Second, tally),
        ]);
        for side in Side::BOTH {
            tally.mark(side, LEAD, free[side].saturating_sub(free[!side]).min(4));
        }
    }

    #[inline]
    fn fullness(&self) -> i32 {
        let towers = (CELLS ^ self.empty()).count() as i32;
        ((towers - 8) * FULL / 20).clamp(0, FULL)
    }

    #[inline]
    fn draw_scale(&self, ahead: Side) -> usize {
        DOUBT + (self.owned(!ahead).count() as usize / 3).min(3)
    }

    #[inline]
    fn gain(&self, turn: Move) -> i32 {
        if turn.jumps == 0 {
            return 0;
        }
        let (us, after) = (self.to_move(), self.after(turn));
        let freed = self.owned(!us) & after.owned(us) & !u128::only(turn.to);
        let freed = freed.squares().map(|cell| after.tower(cell).guards());
        WARRIOR * i32::from(turn.jumps + freed.sum::<u8>())
    }

    #[inline]
    fn slot(&self, turn: Move) -> usize {
        let way = 2 * u8::from(turn.to > turn.from) + (turn.to ^ turn.from) % 2;
        usize::from(turn.to) * 4 + usize::from(way)
    }

    #[inline]
    fn passed(&self) -> Option<Self> {
        let us = self.to_move();
        (self.owned(us).count() > 3).then(|| self.with_turn(!us))
    }

    #[inline]
    fn fighting_bonus(&self, side: Side) -> i32 {
        ZEAL * (around(around(self.owned(!side))) & self.owned(side)).count() as i32
    }
}
