use std::time::Duration;

use async_trait::async_trait;

use crate::store::ShardRange;
use crate::table::{ChannelId, Network, PersonId};
use crate::view::{Capabilities, RenderedMessage};

/// After this many newer messages, a card has scrolled out of sight.
pub const SCROLLED_AWAY_AFTER: usize = 20;

/// A chat platform, as the outbox needs it.
///
/// A write never sleeps out a channel's rate limit. It fails with [`PlatformError::Later`], so that what
/// is sent in the end is the newest state. Every call ends within about ten seconds.
#[async_trait]
pub trait Platform: Send + Sync {
    /// Which platform this is.
    fn network(&self) -> Network;

    /// The part of it that this process listens to.
    fn shard_range(&self) -> ShardRange {
        self.network().into()
    }

    /// What it can do.
    fn capabilities(&self) -> Capabilities;

    /// Whether people's requests are reaching the bot. While they are not, clocks stand still.
    fn is_up(&self) -> bool;

    /// Whether requests that were missed are being handed over, and so come faster than they were made.
    fn is_catching_up(&self) -> bool {
        false
    }

    /// How long it is until anything may be written, in `channel` if one is given.
    fn wait(&self, channel: Option<&ChannelId>) -> Duration;

    /// Whether [`SCROLLED_AWAY_AFTER`] messages have followed this one.
    fn is_scrolled_away(&self, channel: &ChannelId, message: &str) -> bool;

    /// Sends a new message, and returns its id. A repeat with the same `once`, which has at most
    /// 25 characters, makes no second message where the platform can help it.
    async fn post(
        &self,
        channel: &ChannelId,
        rendered: &RenderedMessage,
        dedup_key: &str,
    ) -> Result<String, PlatformError>;

    /// Replaces all of a message. This notifies nobody.
    async fn edit(
        &self,
        channel: &ChannelId,
        message: &str,
        rendered: &RenderedMessage,
    ) -> Result<(), PlatformError>;

    /// Deletes a message.
    async fn remove(&self, channel: &ChannelId, message: &str) -> Result<(), PlatformError>;

    /// The channel in which the bot and one person are alone.
    async fn direct_channel(&self, person: &PersonId) -> Result<ChannelId, PlatformError>;

    /// Opens a public thread in a channel.
    async fn open_thread(
        &self,
        channel: &ChannelId,
        title: &str,
    ) -> Result<ChannelId, PlatformError>;
}

/// Why a write failed. No variant holds a secret.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlatformError {
    /// A rate limit: try again after this long.
    #[error("rate limited for {0:?}")]
    Later(Duration),
    /// A time-out, a lost connection or a server's error: try again some time.
    #[error("unreachable: {0}")]
    Unreachable(String),
    /// The message is deleted, too old to edit or in an archived thread. A new one may be posted.
    #[error("the message can no longer be edited")]
    MessageGone,
    /// The channel is deleted, or the bot has left it.
    #[error("the channel is gone")]
    ChannelGone,
    /// A permission is missing, the thread is locked, or the person takes no direct messages.
    #[error("not allowed")]
    Forbidden,
    /// The platform will never take this message.
    #[error("rejected: {0}")]
    Rejected(String),
}
