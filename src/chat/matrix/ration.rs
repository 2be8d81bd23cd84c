//! The homeserver's limit on an account's events, which holds across all its rooms.
//!
//! It is learnt from refusals and never assumed, so an account whose limit is lifted never waits.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::{Instant, timeout};
use tokio_util::task::TaskTracker;

use crate::bot::lock;
use crate::delivery::Failure;

/// When an event may be sent again, the outbox has this long to claim it before a reply may.
const HEAD_START: Duration = Duration::from_millis(1500);
/// Events count as scarce for this long after a limit has ended.
const SCARCE: Duration = Duration::from_secs(30);
const LONGEST_WRITE: Duration = Duration::from_secs(10);
/// No limit is believed for longer than this without asking again.
const LONGEST_LIMIT: Duration = Duration::from_secs(600);

#[derive(Default)]
pub(super) struct Ration {
    /// When the latest limit ends, or ended.
    until: Mutex<Option<Instant>>,
    /// Holds a token for each write that is under way.
    writes: TaskTracker,
}

impl Ration {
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
        now >= until + SCARCE || now >= until + HEAD_START && self.writes.is_empty()
    }

    /// Makes one write, unless the limit is known to forbid it.
    pub async fn spend<T>(
        &self,
        write: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let wait = self.wait();
        if !wait.is_zero() {
            return Err(Failure::Later(wait));
        }
        let _under_way = self.writes.token();
        let late = |_| Failure::Unreachable("no answer in time".to_owned());
        let written = timeout(LONGEST_WRITE, write).await.map_err(late)?;
        if let Err(Failure::Later(delay)) = written {
            let before = lock(&self.until).replace(Instant::now() + delay.min(LONGEST_LIMIT));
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
        let (ration, limit) = (Ration::default(), Duration::from_secs(5));
        assert!(ration.is_spare() && ration.wait().is_zero());
        let refused = ration
            .spend(async { Err::<(), _>(Failure::Later(limit)) })
            .await;
        assert_eq!(ration.spend(async { Ok(()) }).await, refused);
        advance(limit).await;
        assert!(ration.wait().is_zero() && !ration.is_spare());
        let slow_card = async {
            advance(HEAD_START).await;
            Ok(ration.is_spare())
        };
        assert_eq!(ration.spend(slow_card).await, Ok(false));
        assert!(ration.is_spare());
    }
}
