//! The rules, notation and records of the three games.

mod cases;
mod data;
mod free_play;
mod library;
mod modern;
mod notation;
mod placement;
mod properties;
mod records;
mod search;
mod words;
