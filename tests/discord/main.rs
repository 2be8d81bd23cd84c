//! Discord, against a strict stand-in: first the adapter alone, then the whole bot.

mod adapter;
mod stand_in;
