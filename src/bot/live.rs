//! What the bot tells the live board, and asks of it.

use std::sync::Arc;

use super::{Bot, Member, Place, Request};
use crate::games::BySide;
use crate::store::{self, Broadcast, Standing, StoredTable, Transaction};
use crate::table::{Network, PersonId, Span, Table, TableId};
use crate::view::{self, Capabilities};

/// How long a link can be used.
pub const LINK_LIFETIME: Span = Span::minutes(10);
/// The id of whoever started `werera web`.
pub const HOST: &str = "host";

/// The pages that are open on this process.
pub trait LiveBoard: Send + Sync {
    /// The page's public address, which ends in a slash.
    fn url(&self) -> &str;

    /// Whether that address works only on this machine.
    fn is_local(&self) -> bool;

    /// Whether a player is looking at their game's page.
    fn is_at(&self, table: TableId, person: &PersonId) -> bool;

    /// Shows a table that has just been saved.
    fn show(&self, stored: &StoredTable);

    /// Has a person's pages prove again that they may be open.
    fn recheck(&self, person: &PersonId);
}

impl From<&Request> for Standing {
    fn from(Request { place, member, .. }: &Request) -> Self {
        Self {
            channel: place.channel.clone(),
            parent: place.parent.clone(),
            server: place.server.clone(),
            reach: place.reach,
            moderator: member.moderator,
            roles: member.roles.clone(),
            joined: member.joined,
        }
    }
}

impl From<Standing> for (Place, Member) {
    fn from(standing: Standing) -> Self {
        let Standing {
            channel,
            parent,
            server,
            reach,
            moderator,
            roles,
            joined,
        } = standing;
        let place = Place {
            channel,
            parent,
            server,
            reach,
            lacks: Vec::new(),
            lacks_for_threads: Vec::new(),
            is_aside: false,
        };
        (
            place,
            Member {
                moderator,
                roles,
                joined,
            },
        )
    }
}

impl Bot {
    /// Has the bot give out links to a live board, and keep its pages current. Only the first counts.
    pub fn set_live_board(&self, live_board: Arc<dyn LiveBoard>) {
        self.live_board.get_or_init(|| live_board);
    }

    /// What the platform that a request came through can do. Any process may serve anybody's page.
    pub(super) fn capabilities(&self, network: Network) -> Option<Capabilities> {
        match network {
            Network::Web => Some(view::live::CAPABILITIES),
            _ => Some(self.outbox.platform(network)?.capabilities()),
        }
    }

    pub(super) fn at_live_board(&self, table: &Table) -> BySide<bool> {
        BySide::from_fn(|side| {
            let player = table.state().seats[side].person();
            player
                .zip(self.live_board.get())
                .is_some_and(|(player, pages)| pages.is_at(table.id, &player.id))
        })
    }

    /// Commits a table's change, and has its pages show it, here and at every other process.
    pub(super) async fn commit_and_show(
        &self,
        mut transaction: Transaction,
        stored: &StoredTable,
    ) -> store::Result<()> {
        if self.store.is_shared() {
            let (table, follows) = (stored.table.id, stored.table.state().setup.rematch_of);
            transaction
                .broadcast(&Broadcast::Saved {
                    table,
                    version: stored.version,
                    follows,
                    is_open: stored.table.state().is_open(),
                })
                .await?;
        }
        transaction.commit().await?;
        if let Some(pages) = self.live_board.get() {
            pages.show(stored);
        }
        Ok(())
    }

    /// Has a person's pages prove again that they may be open, here and at every other process.
    pub async fn recheck_pages(&self, person: &PersonId) {
        if let Some(pages) = self.live_board.get() {
            pages.recheck(person);
        }
        if let Err(error) = self
            .store
            .broadcast(&Broadcast::Rights(person.clone()))
            .await
        {
            tracing::warn!("cannot tell other processes of a change of rights: {error}");
        }
    }
}
