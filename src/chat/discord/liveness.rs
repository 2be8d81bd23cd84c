//! Which of this process's shards are connected, and when each was last heard.

use std::collections::HashMap;
use std::sync::Mutex;

use tokio::sync::watch;

use crate::bot::lock;
use crate::table::Time;

#[derive(Default)]
pub(super) struct Liveness {
    /// Empty until it is known which they are.
    shards: Mutex<HashMap<u32, Shard>>,
    /// Changes whenever the bot wants to hear from the gateway.
    pub probes: watch::Sender<()>,
}

#[derive(Default)]
struct Shard {
    heard: Time,
    /// Since when it has been heard without a break. None while it is down.
    connected: Option<Time>,
}

impl Liveness {
    /// Notes that a shard has handed over all that was sent to it before `now`.
    pub fn hear(&self, shard: u32, now: Time) {
        let mut shards = lock(&self.shards);
        let shard = shards.entry(shard).or_default();
        (shard.heard, shard.connected) = (now, shard.connected.or(Some(now)));
    }

    pub fn lose(&self, shard: u32) {
        lock(&self.shards).entry(shard).or_default().connected = None;
    }

    pub fn lose_all(&self) {
        lock(&self.shards)
            .values_mut()
            .for_each(|shard| shard.connected = None);
    }

    pub fn is_up(&self) -> bool {
        let shards = lock(&self.shards);
        !shards.is_empty() && shards.values().all(|shard| shard.connected.is_some())
    }

    /// When the shard that has been silent longest was heard.
    pub fn heard(&self) -> Time {
        lock(&self.shards)
            .values()
            .map(|shard| shard.heard)
            .min()
            .unwrap_or_default()
    }

    /// When the shard that was last to connect did so.
    pub fn reconnected(&self) -> Option<Time> {
        lock(&self.shards)
            .values()
            .filter_map(|shard| shard.connected)
            .max()
    }
}
