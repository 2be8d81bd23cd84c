//! The rules, notation and records of the three games.

mod cases;
mod data;
