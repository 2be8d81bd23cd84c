//! Reading and choosing a pair of stones.

use super::{Grid, KIND, Move, Position};
use crate::games::notation::{route, typed};
use crate::games::{MoveError, Next, Partial, Phrase, Playable, Rules, Square, Stack, Step, Turn};

impl<G: Grid> Move<G> {
    /// The stations of a pair, in the order in which they are written.
    pub(super) fn placed(self) -> [Square; 2] {
        let (one, other) = (G::square(self.from), G::square(self.to));
        [one.min(other), one.max(other)]
    }
}

impl<G: Grid> Position<G> {
    fn is_free(&self, square: Square) -> bool {
        square.is_within(G::SIZE) && self.free().has(G::station(square))
    }

    fn free_squares(&self) -> impl Iterator<Item = Square> + Clone {
        Square::all(G::SIZE).filter(|&square| self.is_free(square))
    }

    fn pairs(&self) -> impl Iterator<Item = Move<G>> {
        let free = self.free_squares();
        free.clone().flat_map(move |one| {
            let later = free.clone().filter(move |&other| other > one);
            later.map(move |other| Move::pair(G::station(one), G::station(other)))
        })
    }

    /// The turn that sets stones on `squares`, or the rule against it.
    pub fn pair_on(&self, squares: &[Square]) -> Result<Move<G>, Phrase> {
        match (
            squares.iter().find(|&&square| !self.is_free(square)),
            squares,
        ) {
            (Some(&square), _) if square == G::square(G::CENTRE) => {
                Err(KIND.phrase("centre-stays-empty").with("square", square))
            }
            (Some(&square), _) => Err(KIND.phrase("occupied").with("square", square)),
            (None, &[one, other]) if one != other => {
                Ok(Move::pair(G::station(one), G::station(other)))
            }
            (None, _) => Err(KIND.phrase("two-stones")),
        }
    }

    pub(super) fn read_pair(&self, typed: &str) -> Result<Turn, MoveError> {
        let squares = route::read_squares::<Self>(typed);
        let wanted = squares.clone().unwrap_or_default();
        let turn = squares.and_then(|squares| self.pair_on(&squares));
        turn.map(|turn| self.show(turn)).map_err(|why| {
            let mut like: Vec<_> = self.pairs().collect();
            like.sort_by_cached_key(|pair| {
                let [one, other] = pair.placed();
                let miss = |square: &Square| square.distance(one).min(square.distance(other));
                wanted.iter().take(2).map(miss).sum::<u8>()
            });
            let like = like.into_iter().take(MoveError::NEAREST);
            let nearest = like.map(|pair| self.show(pair)).collect();
            MoveError::Illegal { why, nearest }
        })
    }

    pub(super) fn complete_pair(&self, typed: &str, most: usize) -> Vec<Turn> {
        let start = typed::bare(typed);
        let fits = |pair: &Move<G>| {
            let [one, other] = pair.placed();
            let begins = |squares: &[Square]| typed::spell(squares, "").starts_with(&start);
            begins(&[one, other]) || begins(&[other, one])
        };
        let fitting = self.pairs().filter(fits).take(most);
        fitting.map(|pair| self.show(pair)).collect()
    }

    pub(super) fn walk_pair(&self, steps: &[Step]) -> Option<Partial> {
        let chosen = Step::squares(steps)?;
        let mut board = self.board();
        match *chosen.as_slice() {
            [] => {}
            [first] if self.is_free(first) => {
                board
                    .stacks
                    .push(Stack::single(first, super::play::stone(self.to_move)));
            }
            _ => {
                let pair = self.pair_on(&chosen).ok()?;
                let board = self.after(pair).board();
                return Some(Partial::complete(vec![self.show(pair)], board));
            }
        }
        let free = self
            .free_squares()
            .filter(|square| !chosen.contains(square));
        let next = free.map(|square| Next::at(square, false, Phrase::new("step-square")));
        let prompt = KIND.phrase("choose-station").with("chosen", chosen.len());
        Some(Partial::open(next.collect(), prompt, board))
    }
}
