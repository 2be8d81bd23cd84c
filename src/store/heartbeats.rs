//! Heartbeats, which record when each platform's shards were connected.

use super::{Result, Store, Transaction};
use crate::table::{LONG_OUTAGE, NOTICEABLE_OUTAGE_RATIO, Network, Span, Time, Venue};

/// A platform whose heartbeat is older than this has been down since.
pub const HEARTBEAT_TIMEOUT: Span = Span::seconds(15);

/// A platform's connection status, as a heartbeat records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeartbeatStatus {
    /// It has been up since the last beat.
    Steady,
    /// It is up, and may not have been since the last beat.
    Resumed,
    /// It is down.
    Down,
}

/// The part of a platform that one process listens to: a run of its shards, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShardRange {
    /// The platform.
    pub network: Network,
    /// The first shard.
    pub first: u32,
    /// The last.
    pub last: u32,
    /// How many all the processes have together.
    pub total: u32,
}

impl From<Network> for ShardRange {
    /// All of it.
    fn from(network: Network) -> Self {
        Self {
            network,
            first: 0,
            last: 0,
            total: 1,
        }
    }
}

impl ShardRange {
    /// Whether requests made in a venue arrive through these shards.
    pub fn serves(self, venue: &Venue) -> bool {
        let shard = shard_key(venue) % i64::from(self.total.max(1));
        venue.channel.network == self.network
            && (self.first.into()..=self.last.into()).contains(&shard)
    }
}

/// The number whose remainder is a venue's shard, by Discord's rule. Direct messages reach shard 0.
pub(super) fn shard_key(venue: &Venue) -> i64 {
    let server = venue.server.as_ref();
    let number = server.and_then(|server| server.local.parse::<u64>().ok());
    (number.unwrap_or(0) >> 22).cast_signed()
}

impl Store {
    /// Notes how some shards stood at `now`, which is when they were last heard. A database with no room for moves counts as down.
    pub async fn beat(
        &self,
        shard_range: impl Into<ShardRange>,
        now: Time,
        status: HeartbeatStatus,
    ) -> Result<()> {
        let shard_range = shard_range.into();
        let status = match self.has_room().await? {
            true => status,
            false => HeartbeatStatus::Down,
        };
        let mut transaction = self.begin(now, None).await?;
        if status != HeartbeatStatus::Steady {
            transaction.expect_shards(shard_range).await?;
        }
        // A shard has been out since its last beat if it said so, or if it has only just come back.
        // So has a silent shard of another total, which nobody will ever beat for again.
        let statements: &[&'static str] = match status {
            HeartbeatStatus::Down => &["UPDATE heartbeats SET down = 1
                 WHERE network = $1 AND shards = $2 AND shard BETWEEN $3 AND $4"],
            HeartbeatStatus::Steady | HeartbeatStatus::Resumed => &[
                "INSERT INTO outages (network, shard, shards, since, until)
                 SELECT network, shard, shards, beat, $5 FROM heartbeats WHERE network = $1 AND beat < $5 AND
                     CASE WHEN shards = $2 THEN shard BETWEEN $3 AND $4 AND (down = 1 OR $7 = 1)
                          ELSE down = 1 OR beat < $6 END",
                // The deadline runner then corrects the cards whose times are noticeably out.
                "UPDATE tables SET deadline = $5 WHERE deadline > $5 AND deadline <
                     $5 + $8 * (SELECT MAX(until - since) FROM outages WHERE network = $1 AND until = $5)",
                // It also calls the players of live games back.
                "UPDATE tables SET deadline = $5 WHERE live = 1 AND deadline > $5
                 AND EXISTS (SELECT 1 FROM outages WHERE network = $1 AND until = $5 AND until - since >= $9)",
                "DELETE FROM heartbeats WHERE network = $1 AND shards <> $2 AND (down = 1 OR beat < $6)",
                "UPDATE heartbeats SET beat = $5, down = 0
                 WHERE network = $1 AND shards = $2 AND shard BETWEEN $3 AND $4",
            ],
        };
        for &statement in statements {
            (sqlx::query(statement).bind(shard_range.network.name()))
                .bind(i64::from(shard_range.total))
                .bind(i64::from(shard_range.first))
                .bind(i64::from(shard_range.last))
                .bind(now.0)
                .bind((now - HEARTBEAT_TIMEOUT).0)
                .bind(i64::from(status == HeartbeatStatus::Resumed))
                .bind(NOTICEABLE_OUTAGE_RATIO)
                .bind(LONG_OUTAGE.0)
                .execute(&mut *transaction.sql)
                .await?;
        }
        transaction.commit().await
    }
}

impl Transaction {
    /// Counts every shard that has never been heard from as down, since its process may never start.
    async fn expect_shards(&mut self, shard_range: ShardRange) -> Result<()> {
        let insert = sqlx::query(
            "WITH RECURSIVE every (shard) AS (
                 SELECT CAST(0 AS BIGINT) UNION ALL SELECT shard + 1 FROM every WHERE shard + 1 < $2
             )
             INSERT INTO heartbeats SELECT $1, shard, $2, $3, 1 FROM every WHERE true ON CONFLICT DO NOTHING",
        );
        (insert.bind(shard_range.network.name()))
            .bind(i64::from(shard_range.total))
            .bind(self.now.0)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }
}
