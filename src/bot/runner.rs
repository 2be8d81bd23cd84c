//! What the bot does by itself: deadlines, heartbeats and tidying.

use super::deadline_waker::POLL_INTERVAL;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, MissedTickBehavior};
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::change::Cause;
use super::error::RequestError;
use crate::store::{self, HEARTBEAT_TIMEOUT, HeartbeatStatus, ShardRange};
use crate::table::{Span, Table, TableId, Time};
use crate::view::RequestRefusal;

const HEARTBEAT_INTERVAL: Span = Span::seconds(5);
const CLEANUP_INTERVAL: Duration = Duration::from_secs(60);
/// Requests are remembered for this long after a start, however old, since a platform may repeat them.
const FIRST_CLEANUP_DELAY: Duration = Duration::from_secs(3600);

impl Bot {
    /// Notes that no platform has been heard from yet, so that no clock is judged until one has.
    pub async fn start(&self) -> store::Result<()> {
        for platform in self.outbox.platforms() {
            self.store
                .beat(platform.shard_range(), self.now(), HeartbeatStatus::Down)
                .await?;
        }
        Ok(())
    }

    /// Keeps time, and takes the computer's turns, until `stop` is cancelled.
    pub async fn run(self: Arc<Self>, stop: CancellationToken) {
        tokio::join!(
            self.deadline_loop(&stop),
            self.computer_loop(&stop),
            self.heartbeat_loop(&stop),
            self.cleanup_loop(&stop)
        );
    }

    /// Does all that has fallen due, and says when the next thing will.
    pub async fn fire_deadlines(self: &Arc<Self>) -> store::Result<Option<Time>> {
        self.update_due_tournaments().await?;
        loop {
            let (now, deadlines) = (self.now(), self.store.deadlines().await?);
            match deadlines.first() {
                Some(&(_, first)) if first <= now => {}
                later => return Ok(later.map(|&(_, at)| at)),
            }
            for (table, _) in deadlines.into_iter().filter(|&(_, at)| at <= now) {
                self.fire(table).await?;
            }
        }
    }

    async fn fire(self: &Arc<Self>, table: TableId) -> store::Result<()> {
        // In a task of its own, so that even a panic harms only this game.
        let bot = Arc::clone(self);
        let correct = |table: &mut Table| {
            table.show_time_given_back();
            Ok(())
        };
        let fired = tokio::spawn(async move { bot.change(table, Cause::default(), correct).await });
        match fired.await {
            // Busy means that other processes keep changing it, and so keep it up to date.
            Ok(Ok(_) | Err(RequestError::Denied(RequestRefusal::Busy))) => Ok(()),
            Ok(Err(RequestError::Store(error @ store::Error::Database(_)))) => Err(error),
            _ => {
                tracing::error!(%table, "cannot bring a game up to date; it is set aside for an hour");
                let mut transaction = self.store.begin(self.now(), None).await?;
                transaction
                    .set_aside(table, self.now() + Span::hours(1))
                    .await?;
                transaction.commit().await
            }
        }
    }

    async fn deadline_loop(self: &Arc<Self>, stop: &CancellationToken) {
        while let Some(fired) = stop.run_until_cancelled(self.fire_deadlines()).await {
            let next = fired.inspect_err(|error| tracing::warn!("cannot keep deadlines: {error}"));
            let rest = next.ok().flatten().map_or(POLL_INTERVAL, |next| {
                POLL_INTERVAL.min((next - self.now()).into())
            });
            stop.run_until_cancelled(self.deadline_waker.sleep(rest))
                .await;
        }
    }

    async fn heartbeat_loop(&self, stop: &CancellationToken) {
        // When each platform that is up was last noted as being so.
        let mut noted = HashMap::<ShardRange, Time>::new();
        let mut ticks = tokio::time::interval(POLL_INTERVAL / 4);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while stop.run_until_cancelled(ticks.tick()).await.is_some() {
            for platform in self.outbox.platforms() {
                let (shard_range, now) = (platform.shard_range(), self.now());
                let status = match (
                    platform.is_up(),
                    noted.get(&shard_range).map(|&at| now - at),
                ) {
                    (false, None) => continue,
                    (false, Some(_)) => HeartbeatStatus::Down,
                    (true, Some(age)) if age < HEARTBEAT_INTERVAL => continue,
                    (true, Some(age)) if age <= HEARTBEAT_TIMEOUT => HeartbeatStatus::Steady,
                    (true, _) => HeartbeatStatus::Resumed,
                };
                match self.store.beat(shard_range, now, status).await {
                    Ok(()) if status == HeartbeatStatus::Down => drop(noted.remove(&shard_range)),
                    Ok(()) => drop(noted.insert(shard_range, now)),
                    Err(error) => tracing::warn!("cannot store a heartbeat: {error}"),
                }
            }
        }
        // A last beat, so that no more is given back than the bot was really away for.
        for (shard_range, at) in noted {
            if self.now() - at <= HEARTBEAT_TIMEOUT {
                let _ = self
                    .store
                    .beat(shard_range, self.now(), HeartbeatStatus::Steady)
                    .await;
            }
        }
    }

    async fn cleanup_loop(&self, stop: &CancellationToken) {
        let started = Instant::now();
        while stop
            .run_until_cancelled(tokio::time::sleep(CLEANUP_INTERVAL))
            .await
            .is_some()
        {
            self.throttle.sweep(self.now());
            self.pads.sweep(self.now());
            if started.elapsed() > FIRST_CLEANUP_DELAY
                && let Err(error) = self.store.tidy(self.now()).await
            {
                tracing::warn!("cannot tidy the database: {error}");
            }
        }
    }
}
