//! The real bot, store and outbox, between platforms and a clock that the tests control.

mod chat;
mod world;

mod attention;
mod audience;
mod challenges;
mod clocks;
mod computer;
mod crowds;
mod lessons;
mod offers;
mod opening;
mod pads;
mod project;
mod ratings;
mod reviewing;
mod tournaments;
