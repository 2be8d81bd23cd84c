//! Reading a table from the store, and writing it back.

use super::Bot;
use super::error::RequestError;
use crate::games::{BySide, Side};
use crate::store::{self, StoredTable, Transaction};
use crate::table::{Span, State, TableId, Time};
use crate::view::RequestRefusal;

/// How soon to look again at a deadline that cannot be judged yet.
const RECHECK_DELAY: Span = Span(200);

impl Bot {
    /// A table as it stood when the oldest request of its players' that is still in flight arrived,
    /// so that nobody runs out of time with their move waiting in the bot.
    pub(super) async fn load(&self, id: TableId) -> Result<StoredTable, RequestError> {
        let now = self.now();
        let moment = |state: &State| {
            self.admissions
                .earliest_at(state)
                .map_or(now, |at| at.min(now))
        };
        let stored = self.store.table_as_of(id, &moment).await?;
        let mut stored = stored.ok_or(RequestRefusal::NoSuchTable(id))?;
        let table = &stored.table;
        let sides = table.mover().map_or(Side::BOTH.into(), |side| vec![side]);
        let heard = sides
            .into_iter()
            .filter_map(|side| self.heard(&stored, side))
            .min();
        let is_held_back = table.now() < now || heard.is_some_and(|heard| heard < now);
        stored.recheck = is_held_back.then(|| now + RECHECK_DELAY);
        stored.table.has_pad_open = BySide::from_fn(|side| {
            table.state().seats[side]
                .person()
                .is_some_and(|player| self.pads.shown_to(&player.id, now) == Some(id))
        });
        stored.table.at_live_board = self.at_live_board(&stored.table);
        stored.table.heard = heard;
        Ok(stored)
    }

    /// Up to when a side's requests are known to have arrived, here or at another process.
    fn heard(&self, stored: &StoredTable, side: Side) -> Option<Time> {
        let state = stored.table.state();
        let home = state.venues.get(state.homes[side])?;
        match self.outbox.platform(home.channel.network) {
            // After a break, only once its outage has been stored.
            Some(platform)
                if platform.shard_range().serves(home)
                    && platform.reconnected() <= stored.heartbeats[side] =>
            {
                platform.heard()
            }
            _ => stored.heartbeats[side],
        }
    }

    /// What was read, or nothing if it is damaged, in which case it is set aside.
    pub(super) async fn or_damaged<T>(&self, read: store::Result<T>) -> store::Result<Option<T>> {
        match read {
            Err(error) if error.is_damage() => {
                self.store.report(&error, self.now()).await;
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    /// Writes a table, with its time held if a turn or a threat has to wait for a card.
    pub(super) async fn write(
        &self,
        transaction: &mut Transaction,
        stored: &mut StoredTable,
    ) -> store::Result<()> {
        transaction.save(stored).await?;
        let threatened = stored
            .table
            .newly_threatened()
            .map(|side| stored.table.state().homes[side]);
        if let Some(venue) = self.awaited_venue(stored).or(threatened) {
            transaction
                .hold(stored.table.id, venue, stored.version, stored.table.now())
                .await?;
        }
        Ok(())
    }

    /// The venue whose card a new turn's clock waits for, because cards there may be a long time
    /// coming: they are rate-limited, they are many, or it is for another process to send them.
    fn awaited_venue(&self, stored: &StoredTable) -> Option<usize> {
        let state = stored.table.state();
        let is_rate_limited = |&home: &usize| {
            let platform = state
                .venues
                .get(home)
                .and_then(|venue| self.outbox.platform(venue.channel.network));
            platform.is_none_or(|platform| platform.capabilities().rate_limited)
        };
        let mut homes = stored
            .table
            .movers()
            .into_iter()
            .map(|side| state.homes[side]);
        // A round's cards all fall due at once, in one channel.
        let is_in_a_rush = state.setup.fixture.is_some() && stored.has_just_begun();
        homes
            .find(|home| is_in_a_rush || is_rate_limited(home))
            .filter(|_| stored.has_new_turn())
    }
}
