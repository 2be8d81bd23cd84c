//! Reading a table from the store, and writing it back.

use super::Bot;
use super::error::RequestError;
use crate::store::{self, StoredTable, Transaction};
use crate::table::TableId;
use crate::view::RequestRefusal;

impl Bot {
    pub(super) async fn load(&self, id: TableId) -> Result<StoredTable, RequestError> {
        let stored = self.store.table(id, self.now()).await?;
        Ok(stored.ok_or(RequestRefusal::NoSuchTable(id))?)
    }

    /// Writes a table, with its clock held if it has to wait for a card.
    pub(super) async fn write(
        &self,
        transaction: &mut Transaction,
        stored: &mut StoredTable,
    ) -> store::Result<()> {
        transaction.save(stored).await?;
        if let Some(venue) = self.awaited_venue(stored) {
            transaction
                .hold(stored.table.id, venue, stored.version, stored.table.now())
                .await?;
        }
        Ok(())
    }

    /// The venue whose card a new turn's clock waits for, because cards there may be a long time
    /// coming: they are rate-limited, or it is for another process to send them.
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
        homes
            .find(is_rate_limited)
            .filter(|_| stored.has_new_turn())
    }
}
