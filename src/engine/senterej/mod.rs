//! Senterej's computer player.

mod deploy;
mod exchange;
mod terms;

use std::sync::LazyLock;

use super::evaluate::{Evaluate, FULL, Tally};
use super::search::{self, Search};
use super::{Effort, Engine, Sample, SearchResult, Weights};
use crate::games::senterej::{Memory, Move, Position, Role, Werera};
use crate::games::{Bits, Ending, Game, Play, Rules, Side, Turn};

static WEIGHTS: LazyLock<Weights> = LazyLock::new(terms::weights);

/// The computer player of Senterej.
#[derive(Debug)]
pub struct Senterej;

impl Engine for Senterej {
    fn think(&self, game: &dyn Game, side: Side, effort: &Effort) -> Option<SearchResult> {
        match Werera::of(game) {
            Some(_) => Search::new(deploy::position_for(game, side)?, effort).think(),
            None => search::think::<Position>(game, side, effort),
        }
    }

    fn deploy(
        &self,
        game: &dyn Game,
        side: Side,
        allowed: &dyn Fn(&Turn) -> bool,
        effort: &Effort,
    ) -> Option<String> {
        deploy::next_action(game, side, allowed, effort)
    }

    fn sample(&self, game: &dyn Game) -> Option<Sample> {
        Play::<Position>::of(game).map(|play| Sample::of(play.current()))
    }
}

impl Evaluate for Position {
    const MARGIN: i32 = 55;
    const AMBITION: i32 = 3;

    fn weights(&self) -> &'static Weights {
        &WEIGHTS
    }

    #[inline]
    fn terms(&self, tally: &mut impl Tally) {
        terms::count(self, tally);
    }

    #[inline]
    fn fullness(&self) -> i32 {
        let both = |role| self.pieces(Side::First, role) | self.pieces(Side::Second, role);
        let (horses, castles) = (both(Role::Horse).count(), both(Role::Castle).count());
        ((self.occupied().count() + 4 * horses + 6 * castles) as i32 - 8).clamp(0, FULL)
    }

    #[inline]
    fn draw_scale(&self, ahead: Side) -> usize {
        terms::draw_scale(self, ahead)
    }

    #[inline]
    fn gain(&self, turn: Move) -> i32 {
        if !self.captures(turn) && turn.promotion.is_none() {
            return 0;
        }
        // Of two ways to win the same, the one that risks less comes first.
        exchange::material_gain(self, turn) + Role::Negus as i32 - turn.role as i32
    }

    #[inline]
    fn slot(&self, turn: Move) -> usize {
        turn.role as usize * 64 + usize::from(turn.to)
    }

    #[inline]
    fn loses_material(&self, turn: Move) -> bool {
        // Giving away one of the last capital pieces is how a lost game is saved.
        exchange::loses(self, turn)
            && self
                .capital_pieces(self.to_move())
                .without_lowest()
                .several()
    }

    #[inline]
    fn plain_ending(&self) -> Option<Ending> {
        self.is_spent().then(|| self.ending())?
    }

    #[inline]
    fn is_in_check(&self) -> bool {
        self.checkers(self.to_move()).any()
    }

    #[inline]
    fn passed(&self) -> Option<Self> {
        let us = self.to_move();
        let at_ease = self.capital_pieces(us).several();
        at_ease.then(|| self.with_turn(!us))
    }

    fn honour(&self, turn: Move, memory: &Memory) -> Option<u32> {
        memory.points(self, turn)
    }
}
