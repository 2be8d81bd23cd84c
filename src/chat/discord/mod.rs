//! Discord: slash commands and buttons in, messages with pictures out.
//!
//! serenity supplies the builders, ids, flags and codes. Its transports are not used. Behind a
//! proxy its HTTP client loses the rate-limit headers, and otherwise it retries without bound and
//! lets an older edit land last. Its gateway runner lets events overtake one another, and tells of
//! most close codes only in its log.

mod client;
mod command_ids;
mod commands;
mod edits;
mod error;
mod gateway;
mod ids;
mod inbox;
mod incoming;
mod installation;
mod liveness;
mod markdown;
mod model;
mod payload;
mod permissions;
mod platform;
mod rate_limits;
mod recent;
mod reply;
mod rest;
mod session;

pub use client::{Discord, Settings, Shards};
pub use error::Error;
pub use rest::bare_token;
