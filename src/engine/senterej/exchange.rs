//! What comes of both sides capturing on one square, the cheapest piece first.

use crate::games::senterej::{Move, Position, Role};
use crate::games::{Bits, Rules, Side};

/// Rough values, for sorting turns. The evaluation has its own.
#[inline]
fn worth(position: &Position, role: Role) -> i32 {
    const OLD: [i32; 8] = [60, 100, 100, 260, 420, 5_000, 0, 0];
    const MODERN: [i32; 8] = [100, 0, 0, 320, 500, 5_000, 320, 980];
    [OLD, MODERN][usize::from(position.is_modern())][role as usize]
}

const CHEAPEST_FIRST: [Role; 8] = [
    Role::Pawn,
    Role::Fers,
    Role::Elephant,
    Role::Horse,
    Role::Bishop,
    Role::Castle,
    Role::Queen,
    Role::Negus,
];

/// From 0 for the negus upwards: how little a piece risks by capturing.
#[inline]
pub fn cheapness(role: Role) -> i32 {
    [5, 4, 3, 2, 1, 0, 2, 0][role as usize]
}

/// What a move takes, and what it gains by promotion.
#[inline]
pub fn material_gain(position: &Position, turn: Move) -> i32 {
    let worth = |role| worth(position, role);
    let taken = position.captures(turn).then(|| position.role_on(turn.to));
    taken.flatten().map_or(0, worth) + worth(turn.becomes()) - worth(turn.role)
}

/// What a move wins once the captures on its square are over.
#[inline]
pub fn outcome(position: &Position, turn: Move) -> i32 {
    let left = position.occupied() & !u64::only(turn.from);
    let them = !position.to_move();
    material_gain(position, turn) - recapture(position, them, turn.to, turn.becomes(), left)
}

/// Whether a move loses more than it takes.
#[inline]
pub fn loses(position: &Position, turn: Move) -> bool {
    turn.role != Role::Negus
        && material_gain(position, turn) < worth(position, turn.becomes())
        && outcome(position, turn) < 0
}

/// What `side` can win by taking the `victim` on `square`, with only the pieces `left`.
fn recapture(position: &Position, side: Side, square: u8, victim: Role, left: u64) -> i32 {
    let attackers = position.attackers(side, square, left) & left;
    if !attackers.any() {
        return 0;
    }
    let cheapest = CHEAPEST_FIRST.into_iter().find_map(|role| {
        let from = (attackers & position.pieces(side, role)).squares().next()?;
        Some((role, left ^ u64::only(from)))
    });
    cheapest.map_or(0, |(role, left)| {
        (worth(position, victim) - recapture(position, !side, square, role, left)).max(0)
    })
}
