//! The homeserver's limit on an account's events, which holds across all its rooms.
//!
//! It is learnt from refusals and never assumed, so an account whose limit is lifted never waits.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::{Instant, timeout};
use tokio_util::task::TaskTracker;

use crate::bot::lock;
use crate::delivery::PlatformError;

/// When an event may be sent again, the outbox has this long to claim it before a reply may.
const OUTBOX_HEAD_START: Duration = Duration::from_millis(1500);
/// Events count as scarce for this long after a limit has ended.
const SCARCITY_PERIOD: Duration = Duration::from_secs(30);
const WRITE_TIMEOUT: Duration = Duration::from_secs(10);
/// No limit is believed for longer than this without asking again.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(super) struct RateLimit {
    /// When the latest limit ends, or ended.
    until: Mutex<Option<Instant>>,
    /// Holds a token for each write that is under way.
    writes: TaskTracker,
}

impl RateLimit {
    /// How long it is until an event may be sent.
    pub fn wait(&self) -> Duration {
        let until = *lock(&self.until);
        until.map_or(Duration::ZERO, |until| {
            until.saturating_duration_since(Instant::now())
        })
    }

    /// Whether an event can be spent without a card having to wait for it.
    pub fn is_spare(&self) -> bool {
        let Some(until) = *lock(&self.until) else {
            return true;
        };
        let now = Instant::now();
        now >= until + SCARCITY_PERIOD || now >= until + OUTBOX_HEAD_START && self.writes.is_empty()
    }

    /// Makes one write, unless the limit is known to forbid it.
    pub async fn spend<T>(
        &self,
        write: impl Future<Output = Result<T, PlatformError>>,
    ) -> Result<T, PlatformError> {
        let wait = self.wait();
        if !wait.is_zero() {
            return Err(PlatformError::Later(wait));
        }
        let _under_way = self.writes.token();
        let late = |_| PlatformError::Unreachable("no answer in time".to_owned());
        let written = timeout(WRITE_TIMEOUT, write).await.map_err(late)?;
        if let Err(PlatformError::Later(delay)) = written {
            let before = lock(&self.until).replace(Instant::now() + delay.min(MAX_RETRY_AFTER));
            if before.is_none() {
                tracing::warn!(
                    "the homeserver limits the bot's messages, so cards will lag: \
                     docs/matrix.md says how to lift the limit"
                );
            }
        }
        written
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn after_a_limit_the_outbox_has_the_first_claim() {
        let (rate_limit, limit) = (RateLimit::default(), Duration::from_secs(5));
        assert!(rate_limit.is_spare() && rate_limit.wait().is_zero());
        let refused = rate_limit
            .spend(async { Err::<(), _>(PlatformError::Later(limit)) })
            .await;
        assert_eq!(rate_limit.spend(async { Ok(()) }).await, refused);
        advance(limit).await;
        assert!(rate_limit.wait().is_zero() && !rate_limit.is_spare());
        let slow_card = async {
            advance(OUTBOX_HEAD_START).await;
            Ok(rate_limit.is_spare())
        };
        assert_eq!(rate_limit.spend(slow_card).await, Ok(false));
        assert!(rate_limit.is_spare());
    }
}
