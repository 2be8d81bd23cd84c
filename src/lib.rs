//! Seega, Senterej and Kaseh, and the chat bot that hosts them.

pub mod games;
pub mod picture;
