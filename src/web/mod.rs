//! The live board: its page, who may open it, and a socket that keeps it current.
//!
//! A page's actions become requests to the bot, as chat's do. It knows no rules.

mod access;
mod address;
mod connection;
mod hub;
mod moves;
mod outgoing;
mod page;
mod permitted;
mod protocol;
mod replies;
mod requests;
mod room;
mod routes;
mod server;
mod shut;
mod standalone;

pub use address::Address;
pub use routes::{probe, serve};
pub use server::{Server, Settings};
pub use standalone::{Standalone, host_link};
