//! The platforms. Each translates in and out, and does nothing else.

pub mod console;
pub mod discord;
#[cfg(feature = "matrix")]
pub mod matrix;
