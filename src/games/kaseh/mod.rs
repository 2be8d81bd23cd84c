//! Kaseh: draughts in which captured pieces are carried along, as prisoners, beneath their captors.

mod cells;
mod lesson;
mod moves;
mod play;
mod position;
mod set_up;
mod tower;

pub(crate) use cells::{CELLS, CENTRE, DIAGONALS, square};
pub(crate) use moves::Move;
use position::King;
pub use position::Position;
use tower::Tower;

use super::{BySide, Kind};

/// Kaseh's names, and how to begin it.
pub static KIND: Kind = Kind {
    name: "kaseh",
    sides: BySide(["green", "red"]),
    marks: BySide(["🟢", "🔴"]),
    variants: &[
        "scattered",
        "soldiers",
        "lines",
        "kinged-scattered",
        "kinged-soldiers",
        "kinged-lines",
    ],
    wording: concat!(include_str!("wording.ftl"), include_str!("lesson.ftl")),
    lesson: lesson::LESSON,
    set_up: set_up::set_up,
};
