//! The real bot, store and outbox, between platforms and a clock that the tests control.

mod chat;
mod world;

mod challenges;
