//! Storing when each platform was last heard, which is what an outage is dated from.

use std::collections::HashMap;

use tokio::time::MissedTickBehavior;
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::deadline_waker::POLL_INTERVAL;
use crate::delivery::Platform;
use crate::store::{self, HEARTBEAT_TIMEOUT, HeartbeatStatus, ShardRange};
use crate::table::{Span, Time};

const HEARTBEAT_INTERVAL: Span = Span::seconds(4);

impl Bot {
    /// Notes that no platform has been heard from yet, so that no clock is judged until one has.
    pub async fn start(&self) -> store::Result<()> {
        for platform in self.outbox.platforms() {
            self.store
                .beat(platform.shard_range(), self.now(), HeartbeatStatus::Down)
                .await?;
        }
        for person in self
            .or_damaged(self.store.live_seekers().await)
            .await?
            .unwrap_or_default()
        {
            self.live_seekers.add(person, self.now());
        }
        Ok(())
    }

    /// Up to when every request from a platform has arrived, and any that may be a move been decided.
    fn heard_from(&self, platform: &dyn Platform) -> Time {
        let moments = platform
            .heard()
            .into_iter()
            .chain(self.admissions.earliest());
        moments.fold(self.now(), Time::min)
    }

    pub(super) async fn heartbeat_loop(&self, stop: &CancellationToken) {
        // The last heartbeat stored for each platform that is up.
        let mut noted = HashMap::<ShardRange, Time>::new();
        let mut ticks = tokio::time::interval(POLL_INTERVAL / 4);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while stop.run_until_cancelled(ticks.tick()).await.is_some() {
            for platform in self.outbox.platforms() {
                let (shards, heard) = (platform.shard_range(), self.heard_from(platform.as_ref()));
                let last = noted.get(&shards).copied();
                let age = last.map(|last| self.now() - last);
                let reconnected = platform.reconnected().filter(|&at| Some(at) > last);
                let status = match (platform.is_up(), age) {
                    (false, None) => continue,
                    (false, Some(_)) => HeartbeatStatus::Down,
                    (true, Some(age)) if age < HEARTBEAT_INTERVAL && reconnected.is_none() => {
                        continue;
                    }
                    (true, _)
                        if self.now() - heard >= HEARTBEAT_INTERVAL
                            || Some(heard) < reconnected =>
                    {
                        platform.probe();
                        continue;
                    }
                    (true, Some(age)) if age <= HEARTBEAT_TIMEOUT && reconnected.is_none() => {
                        HeartbeatStatus::Steady
                    }
                    (true, _) => HeartbeatStatus::Resumed,
                };
                match self.store.beat(shards, heard, status).await {
                    Ok(()) if status == HeartbeatStatus::Down => drop(noted.remove(&shards)),
                    Ok(()) => drop(noted.insert(shards, heard)),
                    Err(error) => tracing::warn!("cannot store a heartbeat: {error}"),
                }
            }
        }
        // A last beat, so that no more is given back than the bot was really away for.
        for platform in self.outbox.platforms() {
            let (shards, heard) = (platform.shard_range(), self.heard_from(platform.as_ref()));
            if noted
                .get(&shards)
                .is_some_and(|&last| last < heard && self.now() - last <= HEARTBEAT_TIMEOUT)
            {
                let _ = self
                    .store
                    .beat(shards, heard, HeartbeatStatus::Steady)
                    .await;
            }
        }
    }
}
