//! Reading a table from the store, and writing it back.

use super::Bot;
use super::error::Fault;
use crate::store::{self, Stored, Transaction};
use crate::table::TableId;
use crate::view::Denial;

impl Bot {
    pub(super) async fn load(&self, id: TableId) -> Result<Stored, Fault> {
        let stored = self.store.table(id, self.now()).await?;
        Ok(stored.ok_or(Denial::NoSuchTable(id))?)
    }

    /// Writes a table, with its clock held if it has to wait for a card.
    pub(super) async fn write(
        &self,
        transaction: &mut Transaction,
        stored: &mut Stored,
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
    /// coming: they are rationed, or it is for another process to send them.
    fn awaited_venue(&self, stored: &Stored) -> Option<usize> {
        let state = stored.table.state();
        let is_rationed = |&home: &usize| {
            let platform = state
                .venues
                .get(home)
                .and_then(|venue| self.outbox.platform(venue.channel.network));
            platform.is_none_or(|platform| platform.manners().rationed)
        };
        let mut homes = stored
            .table
            .movers()
            .into_iter()
            .map(|side| state.homes[side]);
        homes.find(is_rationed).filter(|_| stored.has_new_turn())
    }
}
