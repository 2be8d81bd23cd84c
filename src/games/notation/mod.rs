//! The parts of notation that the games share.

pub mod fields;
pub mod route;
pub mod typed;
