//! The grades of mate.

use super::{KIND, Move, Position, Role};
use crate::games::{Bits, Honour, Rules};

const GRADES: [&str; 6] = [
    "tyro",
    "endurable",
    "tolerably-good",
    "applauded",
    "non-plus-ultra",
    "non-plus-ultra",
];

/// A side's latest moves, for as long as each gave check with the moved piece alone, and that piece
/// was of one kind.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Run {
    role: Option<Role>,
    /// How many different pieces have taken part.
    pieces: u32,
    /// Where they last stood. Another piece can reach such a square only by joining or ending the run.
    squares: u64,
}

impl Run {
    /// The run once its side has played `turn` in `position`.
    pub fn extended(self, position: &Position, turn: Move) -> Self {
        let to = u64::only(turn.to);
        if position.after(turn).checkers(!position.to_move) != to {
            return Self::default();
        }
        let role = Some(turn.becomes());
        let run = if self.role == role {
            self
        } else {
            Self::default()
        };
        Self {
            role,
            pieces: run.pieces + u32::from(!run.squares.has(turn.from)),
            squares: run.squares & !u64::only(turn.from) | to,
        }
    }

    /// Grades the mate that closes this run.
    pub fn honour(self, mated: &Position) -> Option<Honour> {
        let level = |role: Role| -> u8 {
            let pieces = if self.role == Some(role) {
                self.pieces
            } else {
                1
            };
            match role {
                Role::Castle | Role::Queen | Role::Negus => 0,
                Role::Horse | Role::Fers => 1,
                Role::Elephant | Role::Bishop => 2 + u8::from(pieces >= 2),
                Role::Pawn => 4 + u8::from(pieces >= 3),
            }
        };
        let checkers = mated.checkers(mated.to_move).squares();
        let role = checkers
            .filter_map(|square| mated.role_on(square))
            .min_by_key(|&role| level(role))?;
        let level = level(role);
        let words = KIND
            .phrase("honour")
            .with("level", level)
            .with("role", role.name())
            .with("piece", role);
        Some(Honour {
            grade: GRADES[usize::from(level)],
            points: 10 * u32::from(level) + mated.capital_pieces(mated.to_move).count(),
            words,
        })
    }
}
