//! The outbox, and the platforms that it sends through.

mod card;
mod daily;
mod dispatch;
mod notice;
mod outbox;
mod platform;
mod studio;
mod tournament;

use std::sync::Arc;
use std::time::SystemTime;

pub use outbox::Outbox;
pub use platform::{BURYING, Failure, Platform};
pub use studio::Studio;

use crate::table::Time;

/// Tells the time. Tests put their own in place of the wall clock.
pub type Now = Arc<dyn Fn() -> Time + Send + Sync>;

/// The time by this machine.
pub(crate) fn wall_clock() -> Time {
    Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().into()
}
