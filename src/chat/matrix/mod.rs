//! Matrix, through matrix-sdk.
//!
//! In: `sync` wakes each room's `reader`, which turns every `event` after its cursor into a
//! `request`. Out: the outbox's cards and the queue of `replies` share the homeserver's `rate_limit`.

mod account;
mod client;
mod content;
mod error;
mod event;
mod folder;
mod heard;
mod html;
mod identity;
mod ids;
mod invitations;
mod markup;
mod members;
mod platform;
mod rate_limit;
mod reader;
mod recent;
mod replies;
mod request;
mod sender;
mod serve;
mod settings;
mod sync;
mod tag;
mod tags;

pub use client::Matrix;
pub use error::Error;
pub use settings::Settings;
