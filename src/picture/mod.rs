//! A position and its marks, as a PNG.
//!
//! Each game supplies a `Look`: its colours, its empty board and its pieces. The frame, the marks
//! and the encoding are shared. Pieces and empty boards are drawn once, when first needed, and a
//! picture is put together from copies of them.

mod easel;
mod frame;
mod grid;
mod kaseh;
mod look;
mod marks;
mod paint;
mod painter;
mod scene;
mod seega;
mod senterej;

pub use kaseh::KASEH;
pub use painter::Painter;
pub use scene::{Scene, Suggestion, Trace};
pub use seega::SEEGA;
pub use senterej::SENTEREJ;
