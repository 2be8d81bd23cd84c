//! Feeds the project's own parsers with damaged copies of real input.
//!
//! As it stands, each gets a few hundred inputs, the same every time. To search for longer, or elsewhere:
//!
//! ```sh
//! FUZZ_SECONDS=120 FUZZ_SEED=7 cargo test --test fuzz -- --nocapture
//! ```
//!
//! Each fault that has been found has a test of its own, beside its parser's.

#[allow(dead_code)]
#[path = "../games/data.rs"]
mod data;
mod mutate;
mod run;

mod clocks;
mod commands;
mod controls;
mod moves;
mod positions;
mod records;
