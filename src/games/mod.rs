//! The rules, notation and records of the games.

mod board;
mod game;
mod kind;
mod outcome;
mod phrase;
mod side;
mod square;
mod turn;

pub use board::{Board, Piece, Stack};
pub use game::{FreePlay, Game, Misread, Reading};
pub use kind::Kind;
pub use outcome::{Honour, Outcome};
pub use phrase::{Arg, Phrase};
pub use side::{BySide, Side};
pub use square::Square;
pub use turn::{Motion, Next, Partial, Step, Turn};
