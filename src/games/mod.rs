//! The rules, notation and records of the games.
//!
//! A game's position implements [`Rules`], for search, and [`Playable`], for people. [`Play`] makes
//! a [`Game`] of the two, and that is all that the rest of the bot sees.

pub mod kaseh;
pub mod seega;
pub mod senterej;

mod bits;
mod board;
mod drill;
mod encoding;
mod game;
mod kind;
mod notation;
mod origins;
mod outcome;
mod phrase;
mod play;
mod playable;
mod record;
mod rules;
mod side;
mod square;
mod turn;

pub use bits::Bits;
pub use board::{Board, Piece, Stack};
pub use drill::{Drill, Leeway};
pub use encoding::decode;
pub use game::{FreePlay, Game, Misread, Reading};
pub use kind::Kind;
pub use outcome::{Honour, Outcome};
pub use phrase::{Arg, Phrase};
pub use play::{Play, QUIET_LIMIT};
pub use playable::Playable;
pub use record::Record;
pub use rules::{Ending, Rules, perft};
pub use side::{BySide, Side};
pub use square::Square;
pub use turn::{Motion, Next, Partial, Step, Turn};

/// The part of the Fluent catalogue that the games share.
pub const WORDING: &str = include_str!("wording.ftl");
