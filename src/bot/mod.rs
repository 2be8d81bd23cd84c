//! The commands, and the deadline runner that acts as they do.

pub mod commands;
mod request;

pub use request::{Answer, Choice, Delivery, Front, Input, Member, Place, Reply, Request, Window};
