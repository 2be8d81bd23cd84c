//! Turns in which one piece hops from square to square, as in Seega and Kaseh.
//!
//! Every beginning of such a turn is a turn too. So they are all found a hop at a time, and nothing
//! here needs a list of every turn, which may be vast.

use std::collections::VecDeque;
use std::iter;

use arrayvec::ArrayVec;

use super::typed;
use crate::games::{Motion, MoveError, Next, Partial, Phrase, Piece, Playable, Square, Step, Turn};

/// The most turns that are looked through for a route of which only the ends are given.
const ROUTES_SEARCHED: usize = 20_000;

/// The turns that are one hop longer than another. A Kaseh king on the centre has the most.
pub type Hops<M> = ArrayVec<M, 16>;

/// A game whose turns are routes.
pub trait Routes: Playable {
    /// The number of files, and of ranks.
    const SIZE: u8;

    /// The single hops from a square of the board: none unless the side to move stands there.
    fn first_hops(&self, from: Square) -> Hops<Self::Move>;

    /// The ways in which a turn may go on.
    fn next_hops(&self, so_far: Self::Move) -> Hops<Self::Move>;

    /// The squares that a turn visits.
    fn path(&self, turn: Self::Move) -> Vec<Square>;

    /// What a turn captures, and where.
    fn taken(&self, turn: Self::Move) -> Vec<(Square, Piece)>;

    /// Why the mover's piece on `from` may not hop to `to`, after the capturing hops `so_far`.
    fn obstacle(&self, so_far: Option<Self::Move>, from: Square, to: Square) -> Phrase;
}

/// Every turn of a single hop.
pub fn single_hops<R: Routes>(position: &R) -> impl Iterator<Item = R::Move> {
    Square::all(R::SIZE).flat_map(|from| position.first_hops(from))
}

fn end<R: Routes>(turn: R::Move) -> Option<Square> {
    R::travel(turn).map(|(_, to)| to)
}

fn hops<R: Routes>(position: &R, from: Square, so_far: Option<R::Move>) -> Hops<R::Move> {
    match so_far {
        Some(turn) => position.next_hops(turn),
        None if from.is_within(R::SIZE) => position.first_hops(from),
        None => Hops::new(),
    }
}

/// The turns that lead along `path`, each a hop longer than the last, for as far as that is legal.
fn follow<R: Routes>(position: &R, path: &[Square]) -> impl Iterator<Item = R::Move> {
    let legs = path.iter().zip(path.iter().skip(1));
    legs.scan(None, |so_far, (&from, &to)| {
        let mut hops = hops(position, from, *so_far).into_iter();
        *so_far = hops.find(|&hop| end::<R>(hop) == Some(to));
        *so_far
    })
}

/// The turn that visits exactly these squares.
pub fn find<R: Routes>(position: &R, path: &[Square]) -> Option<R::Move> {
    follow(position, path).nth(path.len().checked_sub(2)?)
}

/// A route's canonical spelling.
pub fn spell<R: Routes>(position: &R, turn: R::Move) -> String {
    let joiner = if position.captures(turn) { "x" } else { "-" };
    typed::spell(&position.path(turn), joiner)
}

/// All that is needed to show a route.
pub fn show<R: Routes>(position: &R, turn: R::Move) -> Turn {
    let (path, taken) = (position.path(turn), position.taken(turn));
    let canonical = spell(position, turn);
    let mut words = R::kind().phrase("route").with("taken", taken.len());
    if let &[from, ref by @ .., to] = path.as_slice() {
        let route = Phrase::new("route-squares")
            .with("from", from)
            .with("to", to);
        let route = route.with("stops", by.len()).with("by", by.to_vec());
        words = words.with("route", route);
    }
    Turn {
        path,
        taken,
        ..Turn::plain(position.to_move(), Motion::Travel, canonical, words)
    }
}

/// The squares in `typed`, if it is nothing but squares of the board.
pub fn read_squares<R: Routes>(typed: &str) -> Result<Vec<Square>, Phrase> {
    let squares = typed::squares(&typed::bare(typed)).filter(|squares| !squares.is_empty());
    let squares = squares.ok_or_else(|| R::kind().phrase("unreadable"))?;
    match squares.iter().find(|square| !square.is_within(R::SIZE)) {
        None => Ok(squares),
        Some(&square) => {
            let corner = Square::all(R::SIZE).last().unwrap_or(square);
            let why = Phrase::new("rule-off-board").with("square", square);
            Err(why.with("corner", corner))
        }
    }
}

/// The one route that a person means: all its squares, its two ends, or a single hop's destination.
pub fn read<R: Routes>(position: &R, typed: &str) -> Result<Turn, MoveError> {
    let refuse = |why: Phrase, path: &[Square]| MoveError::Illegal {
        why,
        nearest: nearest(position, path),
    };
    let path = read_squares::<R>(typed).map_err(|why| refuse(why, &[]))?;
    let meant = match (find(position, &path), path.as_slice()) {
        (Some(turn), _) => vec![turn],
        (None, &[to]) => {
            let ends_there = |&hop: &R::Move| end::<R>(hop) == Some(to);
            single_hops(position).filter(ends_there).collect()
        }
        (None, &[from, to]) => routes_between(position, from, to)
            .ok_or_else(|| refuse(Phrase::new("route-too-many"), &path))?,
        (None, _) => Vec::new(),
    };
    let meant = meant.into_iter().map(|turn| show(position, turn));
    MoveError::unless_one(meant.collect(), || refuse(why_not(position, &path), &path))
}

/// The turns that begin with `first`, shortest first, going on only from those that are `promising`.
fn spread<R: Routes>(
    position: &R,
    first: impl IntoIterator<Item = R::Move>,
    promising: impl Fn(R::Move) -> bool,
) -> impl Iterator<Item = R::Move> {
    let mut waiting: VecDeque<_> = first.into_iter().collect();
    iter::from_fn(move || {
        let turn = waiting.pop_front()?;
        if promising(turn) {
            waiting.extend(position.next_hops(turn));
        }
        Some(turn)
    })
}

/// The routes from one square to another, or `None` if there are too many to look through.
fn routes_between<R: Routes>(position: &R, from: Square, to: Square) -> Option<Vec<R::Move>> {
    let mut routes = spread(position, position.first_hops(from), |_| true);
    let searched = routes.by_ref().take(ROUTES_SEARCHED);
    let found = searched.filter(|&turn| end::<R>(turn) == Some(to));
    let found = found.collect();
    routes.next().is_none().then_some(found)
}

fn why_not<R: Routes>(position: &R, path: &[Square]) -> Phrase {
    let side = position.to_move();
    let board = position.board();
    let owner = |square: Square| board.at(square).map(|stack| stack.top.side);
    let legal: Vec<_> = follow(position, path).collect();
    let so_far = legal.last().copied();
    match *path.get(legal.len()..).unwrap_or_default() {
        [from, _, ..] if so_far.is_none() && owner(from) != Some(side) => {
            let message = owner(from).map_or("nothing-there", |_| "not-yours");
            R::about(!side, message).with("square", from)
        }
        [from, _, ..] if so_far.is_some_and(|turn| !position.captures(turn)) => {
            Phrase::new("route-quiet-ends").with("square", from)
        }
        [from, to, ..] => position.obstacle(so_far, from, to),
        [from] if owner(from) == Some(side) => Phrase::new("route-where-to").with("square", from),
        [to] => R::about(side, "out-of-reach").with("square", to),
        [] => R::kind().phrase("unreadable"),
    }
}

/// The legal beginning of `path` and its sequels, or else the hops that are most like it.
fn nearest<R: Routes>(position: &R, path: &[Square]) -> Vec<Turn> {
    let mut like: Vec<_> = single_hops(position).collect();
    like.sort_by_key(|&hop| match (R::travel(hop), path) {
        (Some((from, to)), &[start, next, ..]) => {
            (from != start, from.distance(start) + to.distance(next))
        }
        (Some((from, to)), &[square]) => (from != square, to.distance(square)),
        _ => (!position.captures(hop), 0),
    });
    if let Some(so_far) = follow(position, path).last() {
        like = iter::once(so_far)
            .chain(position.next_hops(so_far))
            .collect();
    }
    let like = like.into_iter().take(MoveError::NEAREST);
    like.map(|turn| show(position, turn)).collect()
}

/// Up to `most` routes that begin as `typed` does or that it could mean, captures first.
pub fn complete<R: Routes>(position: &R, typed: &str, most: usize) -> Vec<Turn> {
    let start = typed::bare(typed);
    let bare = |turn| typed::spell(&position.path(turn), "");
    let promising = |turn| start.starts_with(&bare(turn)) || bare(turn).starts_with(&start);
    let (captures, steps): (Vec<_>, Vec<_>) =
        single_hops(position).partition(|&hop| position.captures(hop));
    let routes = spread(position, captures, promising).chain(steps);
    let begun = routes.filter(|&turn| bare(turn).starts_with(&start));
    let mut turns: Vec<_> = begun.take(most).map(|turn| show(position, turn)).collect();
    let mut meant = MoveError::candidates(read(position, typed));
    meant.truncate(most);
    meant.retain(|turn| !typed::spell(&turn.path, "").starts_with(&start));
    turns.extend(meant);
    turns.sort_by_key(|turn| !turn.captures());
    turns.truncate(most);
    turns
}

/// Where `steps` lead: a piece, and then its hops.
pub fn walk<R: Routes>(position: &R, steps: &[Step]) -> Option<Partial> {
    let path = Step::squares(steps)?;
    let kind = R::kind();
    let Some(&at) = path.last() else {
        let next = Square::all(R::SIZE).filter_map(|from| pick_up(position, from));
        let prompt = kind.phrase("choose-piece");
        return Some(Partial::open(next.collect(), prompt, position.board()));
    };
    let so_far = match path.len() {
        1 => None,
        _ => Some(find(position, &path)?),
    };
    let next = hops(position, at, so_far).into_iter().filter_map(|hop| {
        let (square, captures) = (end::<R>(hop)?, position.captures(hop));
        let words = if captures {
            kind.phrase("capturing-hop")
        } else {
            Phrase::new("step-square")
        };
        Some(Next::at(square, captures, words))
    });
    let next: Vec<_> = next.collect();
    let Some(turn) = so_far else {
        let prompt = Phrase::new("step-choose-square").with("square", at);
        return (!next.is_empty()).then(|| Partial::open(next, prompt, position.board()));
    };
    let mut partial = Partial::complete(vec![show(position, turn)], position.after(turn).board());
    if !next.is_empty() {
        partial.next = next;
        partial.prompt = Phrase::new("step-capture-again");
    }
    Some(partial)
}

fn pick_up<R: Routes>(position: &R, from: Square) -> Option<Next> {
    let hops = position.first_hops(from);
    let captures = hops.iter().any(|&hop| position.captures(hop));
    (!hops.is_empty()).then(|| Next::at(from, captures, R::kind().phrase("pick")))
}
