//! Discord, against a strict stand-in: first the adapter alone, then the whole bot.

mod adapter;
mod bot;
mod installed;
#[path = "../bot/postgres.rs"]
mod postgres;
mod process;
mod stand_in;
