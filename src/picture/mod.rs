//! A position and its marks, as a PNG.

mod scene;

pub use scene::{Scene, Suggestion, Trace};
