//! The real bot, store and outbox, between platforms and a clock that the tests control.

mod chat;
mod database;
mod postgres;
mod pseudo_locale;
mod who;
mod world;

mod attention;
mod audience;
mod challenges;
mod clocks;
mod compatibility;
mod completion;
mod computer;
mod crowds;
mod fair_play;
mod forgiving;
mod languages;
mod lessons;
mod limits;
mod module_cycles;
mod offers;
mod opening;
mod pads;
mod privacy;
mod project;
mod puzzles;
mod ratings;
mod reviewing;
mod simulation;
mod storage_faults;
mod store;
mod store_copies;
mod store_sharing;
mod tournaments;
mod without_buttons;
