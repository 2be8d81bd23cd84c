//! The rules of Seega.

use super::Grid;
use crate::games::bits::{count_four, halves, hash_words};
use crate::games::notation::{route, typed};
use crate::games::rules::side_with_more;
use crate::games::{BySide, Ending, Motion, Rules, Side};

pub(super) const PASS: &str = "pass";
pub(super) const STALEMATE: &str = "stalemate";

/// The stones on the board, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<G> {
    /// The stones of the side to move.
    pub(super) ours: G,
    pub(super) theirs: G,
    pub(super) to_move: Side,
    pub(super) placing: bool,
    pub(super) folk: bool,
}

/// A pair of stones set down, one stone's steps, or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move<G> {
    /// What kind of turn it is.
    pub motion: Motion,
    /// The station that the stone leaves, or the lower of a pair.
    pub from: u8,
    /// The station on which the stone stops, or the higher of a pair.
    pub to: u8,
    /// The stones captured.
    pub taken: G,
    /// How many steps the stone makes.
    pub(super) steps: u8,
    /// Two bits for the way of each step, the last step lowest.
    pub(super) ways: G,
}

impl<G: Grid> Move<G> {
    pub(super) const PASS: Self = Self::new(Motion::Pass, 0, 0);

    const fn new(motion: Motion, from: u8, to: u8) -> Self {
        Self {
            motion,
            from,
            to,
            taken: G::NONE,
            steps: 0,
            ways: G::NONE,
        }
    }

    pub(super) fn pair(one: u8, other: u8) -> Self {
        Self::new(Motion::Place, one.min(other), one.max(other))
    }

    /// A stone that has been picked up and has not yet stepped.
    pub(super) fn lift(from: u8) -> Self {
        Self::new(Motion::Travel, from, from)
    }
}

impl<G: Grid> Position<G> {
    /// The empty board, under the standard rules or the folk ones.
    pub fn start(folk: bool) -> Self {
        Self {
            ours: G::NONE,
            theirs: G::NONE,
            to_move: Side::First,
            placing: true,
            folk,
        }
    }

    /// The stones of `side`.
    #[inline]
    pub fn stones(&self, side: Side) -> G {
        if side == self.to_move {
            self.ours
        } else {
            self.theirs
        }
    }

    /// The empty stations.
    #[inline]
    pub fn empty(&self) -> G {
        G::ALL ^ self.ours ^ self.theirs
    }

    /// Whether stones are still being placed.
    pub fn is_placing(&self) -> bool {
        self.placing
    }

    /// Whether the folk rules hold: a safe centre, and passing.
    pub fn is_folk(&self) -> bool {
        self.folk
    }

    /// The stations on which a stone may be placed.
    #[inline]
    pub fn free(&self) -> G {
        self.empty() & !G::only(G::CENTRE)
    }

    /// Whether the side to move has any step.
    #[inline]
    pub(super) fn can_step(&self) -> bool {
        (self.ours.neighbours() & self.empty()).any()
    }

    #[inline]
    fn is_down_to_one(&self) -> bool {
        !(self.ours.several() && self.theirs.several())
    }

    /// Those of `enemies` that can be captured at all.
    #[inline]
    fn prey(&self, enemies: G) -> G {
        enemies & !(G::from(u8::from(self.folk)) << G::CENTRE)
    }

    /// A turn with one more step, in the way numbered `way`, and all that the step captures.
    #[inline]
    pub(super) fn step(&self, so_far: Move<G>, way: u8) -> Move<G> {
        let to = so_far.to.wrapping_add_signed(G::WAYS[usize::from(way)]);
        let friends = self.ours ^ G::only(so_far.from);
        let prey = self.prey(self.theirs ^ so_far.taken);
        Move {
            to,
            taken: so_far.taken | caught(G::only(to), friends, prey),
            steps: so_far.steps + 1,
            ways: so_far.ways << 2 | G::from(way),
            ..so_far
        }
    }

    /// The stations on which a turn that has just captured may capture again.
    #[inline]
    fn onward(&self, at: G, friends: G, enemies: G) -> G {
        if !enemies.several() {
            return G::NONE;
        }
        at.neighbours() & (G::ALL ^ friends ^ enemies) & traps(friends, self.prey(enemies))
    }

    /// The turns that are one capture longer than `so_far`.
    #[inline]
    pub(super) fn sequels(&self, so_far: Move<G>) -> impl Iterator<Item = Move<G>> {
        let friends = self.ours ^ G::only(so_far.from);
        let onward = if so_far.taken.any() {
            self.onward(G::only(so_far.to), friends, self.theirs ^ so_far.taken)
        } else {
            G::NONE
        };
        self.steps_to(so_far, onward)
    }

    /// `so_far` with one more step, to each of `stations` that is next to the stone.
    #[inline]
    pub(super) fn steps_to(&self, so_far: Move<G>, stations: G) -> impl Iterator<Item = Move<G>> {
        let reached = G::only(so_far.to).neighbours() & stations;
        reached.squares().map(move |to| {
            let offset = to.wrapping_sub(so_far.to).cast_signed();
            let way = (0..4).find(|&way| G::WAYS[usize::from(way)] == offset);
            self.step(so_far, way.unwrap_or_default())
        })
    }

    /// Shows `visit` the turns that capture, once placement is over.
    #[inline]
    pub fn visit_captures(&self, mut visit: impl FnMut(Move<G>)) {
        let traps = traps(self.ours, self.prey(self.theirs)) & self.empty();
        for (way, offset) in (0..).zip(G::WAYS) {
            for from in (self.ours & traps.shifted(-offset)).squares() {
                let turn = self.step(Move::lift(from), way);
                visit(turn);
                self.visit_sequels(turn, &mut visit);
            }
        }
    }

    fn visit_sequels(&self, so_far: Move<G>, visit: &mut impl FnMut(Move<G>)) {
        for turn in self.sequels(so_far) {
            visit(turn);
            self.visit_sequels(turn, visit);
        }
    }

    /// How many turns go on from a stone `at` a station where it has just captured.
    fn count_sequels(&self, at: G, friends: G, enemies: G) -> u64 {
        let onward = self.onward(at, friends, enemies).squares().map(G::only);
        let count = |to| {
            let left = enemies ^ caught(to, friends, self.prey(enemies));
            1 + self.count_sequels(to, friends, left)
        };
        onward.map(count).sum()
    }

    /// How many turns have more than one step.
    #[inline]
    fn count_runs(&self) -> u64 {
        let prey = self.prey(self.theirs);
        let first = traps(self.ours, prey) & self.empty() & self.ours.neighbours();
        let mut runs = 0;
        for to in first.squares().map(G::only) {
            let left = self.theirs ^ caught(to, self.ours, prey);
            if (to.neighbours() & !left & traps(self.ours, prey & left)).any() {
                for from in (to.neighbours() & self.ours).squares() {
                    runs += self.count_sequels(to, self.ours ^ G::only(from), left);
                }
            }
        }
        runs
    }
}

/// The `prey` that lies between a stone arriving `at` a station and one of its `friends`.
#[inline]
fn caught<G: Grid>(at: G, friends: G, prey: G) -> G {
    let between = |way: i8| at.shifted(way) & friends.shifted(-way);
    let [a, b, c, d] = G::WAYS;
    prey & (between(a) | between(b) | between(c) | between(d))
}

/// Where an arriving stone would catch some `prey` against one of its `friends`.
#[inline]
pub fn traps<G: Grid>(friends: G, prey: G) -> G {
    let beyond = |way: i8| (friends.shifted(way) & prey).shifted(way);
    let [a, b, c, d] = G::WAYS;
    beyond(a) | beyond(b) | beyond(c) | beyond(d)
}

impl<G: Grid> Rules for Position<G> {
    type Move = Move<G>;

    fn to_move(&self) -> Side {
        self.to_move
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Move<G>)) {
        if self.placing {
            let mut later = self.free();
            for one in self.free().squares() {
                later = later.without_lowest();
                later
                    .squares()
                    .for_each(|other| visit(Move::pair(one, other)));
            }
        } else if !self.is_down_to_one() {
            for (way, offset) in (0..).zip(G::WAYS) {
                for from in (self.ours & self.empty().shifted(-offset)).squares() {
                    let turn = self.step(Move::lift(from), way);
                    visit(turn);
                    if turn.taken.any() {
                        self.visit_sequels(turn, &mut visit);
                    }
                }
            }
            if self.folk && !self.can_step() {
                visit(Move::PASS);
            }
        }
    }

    #[inline]
    fn count_moves(&self) -> u64 {
        if self.placing {
            let free = u64::from(self.free().count());
            return free * free.saturating_sub(1) / 2;
        }
        if self.is_down_to_one() {
            return 0;
        }
        let steps = |way| self.ours.shifted(way) & self.empty();
        match count_four(G::WAYS.map(steps)) {
            0 => self.folk.into(),
            steps => u64::from(steps) + self.count_runs(),
        }
    }

    #[inline]
    fn after(&self, turn: Move<G>) -> Self {
        // A pass, or a run that comes back to where it began, changes the same station twice.
        let moved = self.ours ^ G::only(turn.from) ^ G::only(turn.to);
        let next = Self {
            ours: self.theirs ^ turn.taken,
            theirs: moved,
            to_move: !self.to_move,
            ..*self
        };
        if self.placing && !next.free().any() {
            // Whoever places last also steps first.
            return Self {
                ours: moved,
                placing: false,
                ..*self
            };
        }
        next
    }

    #[inline]
    fn captures(&self, turn: Move<G>) -> bool {
        turn.taken.any()
    }

    #[inline]
    fn makes_progress(&self, turn: Move<G>) -> bool {
        self.placing || turn.taken.any()
    }

    fn ending(&self) -> Option<Ending> {
        if self.placing {
            None
        } else if self.is_down_to_one() {
            Ending::new(self.leader(), "one-stone")
        } else if !self.folk && !self.can_step() {
            Ending::new(None, STALEMATE)
        } else {
            None
        }
    }

    fn leader(&self) -> Option<Side> {
        side_with_more(BySide::from_fn(|side| self.stones(side).count()))
    }

    #[inline]
    fn repetition_key(&self) -> u64 {
        let ([a, b], [c, d]) = (halves(self.ours.into()), halves(self.theirs.into()));
        let state = self.to_move as u64 | u64::from(self.placing) << 1;
        // Even the largest board leaves the top of the high halves free.
        hash_words([a, c, b | d << 32 | state << 62])
    }

    fn canonical(&self, turn: Move<G>) -> String {
        match turn.motion {
            Motion::Travel => route::spell(self, turn),
            Motion::Place => typed::spell(&turn.placed(), ","),
            _ => PASS.to_owned(),
        }
    }
}
