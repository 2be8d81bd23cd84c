//! The outbox, and the platforms that it sends through.

mod platform;

pub use platform::{Failure, Letter, Platform};
