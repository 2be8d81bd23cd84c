//! Which parts of which platforms are being heard.

use super::{Result, Store, Transaction};
use crate::table::{NOTICEABLE, Network, Span, Time, Venue};

/// A platform whose heartbeat is older than this has been down since.
pub const STALE_BEAT: Span = Span::seconds(15);

/// What a heartbeat says of a platform.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pulse {
    /// It has been up since the last beat.
    Steady,
    /// It is up, and may not have been since the last beat.
    Resumed,
    /// It is down.
    Down,
}

/// The part of a platform that one process listens to: a run of its shards, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Share {
    /// The platform.
    pub network: Network,
    /// The first shard.
    pub first: u32,
    /// The last.
    pub last: u32,
    /// How many all the processes have together.
    pub total: u32,
}

impl From<Network> for Share {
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

/// The number whose remainder is a venue's shard, by Discord's rule. Direct messages reach shard 0.
pub(super) fn shard_key(venue: &Venue) -> i64 {
    let server = venue.server.as_ref();
    let number = server.and_then(|server| server.local.parse::<u64>().ok());
    (number.unwrap_or(0) >> 22).cast_signed()
}

impl Store {
    /// Notes how a share of a platform stands. A database with no room for moves counts as down.
    pub async fn beat(&self, share: impl Into<Share>, now: Time, pulse: Pulse) -> Result<()> {
        let share = share.into();
        let pulse = match self.has_room().await? {
            true => pulse,
            false => Pulse::Down,
        };
        let mut transaction = self.begin(now, None).await?;
        if pulse != Pulse::Steady {
            transaction.expect_shards(share).await?;
        }
        // A share has been out since its last beat if it said so, or if it has only just come back.
        // So has a silent share of another total, which nobody will ever beat for again.
        let statements: &[&'static str] = match pulse {
            Pulse::Down => &["UPDATE heartbeats SET down = 1
                 WHERE network = $1 AND shards = $2 AND shard BETWEEN $3 AND $4"],
            Pulse::Steady | Pulse::Resumed => &[
                "INSERT INTO outages (network, shard, shards, since, until)
                 SELECT network, shard, shards, beat, $5 FROM heartbeats WHERE network = $1 AND beat < $5 AND
                     CASE WHEN shards = $2 THEN shard BETWEEN $3 AND $4 AND (down = 1 OR $7 = 1)
                          ELSE down = 1 OR beat < $6 END",
                // The deadline runner then corrects the cards whose times are noticeably out.
                "UPDATE tables SET deadline = $5 WHERE deadline > $5 AND deadline <
                     $5 + $8 * (SELECT MAX(until - since) FROM outages WHERE network = $1 AND until = $5)",
                "DELETE FROM heartbeats WHERE network = $1 AND shards <> $2 AND (down = 1 OR beat < $6)",
                "UPDATE heartbeats SET beat = $5, down = 0
                 WHERE network = $1 AND shards = $2 AND shard BETWEEN $3 AND $4",
            ],
        };
        for &statement in statements {
            (sqlx::query(statement).bind(share.network.name()))
                .bind(i64::from(share.total))
                .bind(i64::from(share.first))
                .bind(i64::from(share.last))
                .bind(now.0)
                .bind((now - STALE_BEAT).0)
                .bind(i64::from(pulse == Pulse::Resumed))
                .bind(NOTICEABLE)
                .execute(&mut *transaction.sql)
                .await?;
        }
        transaction.commit().await
    }
}

impl Transaction {
    /// Counts every shard that has never been heard from as down, since its process may never start.
    async fn expect_shards(&mut self, share: Share) -> Result<()> {
        let insert = sqlx::query(
            "WITH RECURSIVE every (shard) AS (
                 SELECT CAST(0 AS BIGINT) UNION ALL SELECT shard + 1 FROM every WHERE shard + 1 < $2
             )
             INSERT INTO heartbeats SELECT $1, shard, $2, $3, 1 FROM every WHERE true ON CONFLICT DO NOTHING",
        );
        (insert.bind(share.network.name()))
            .bind(i64::from(share.total))
            .bind(self.now.0)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }
}
