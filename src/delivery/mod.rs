//! The outbox, and the platforms that it sends through.

mod card;
mod daily;
mod dispatch;
mod language;
mod notice;
mod outbox;
mod platform;
mod render_pool;
mod tournament;

use std::sync::Arc;
use std::time::SystemTime;

pub use language::{person_language, server_language};
pub use outbox::Outbox;
pub use platform::{Platform, PlatformError, SCROLLED_AWAY_AFTER};
pub use render_pool::RenderPool;

use crate::table::Time;

/// Tells the time. Tests put their own in place of the wall clock.
pub type Now = Arc<dyn Fn() -> Time + Send + Sync>;

/// The time by this machine.
pub(crate) fn wall_clock() -> Time {
    Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().into()
}
