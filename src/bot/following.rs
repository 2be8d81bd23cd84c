//! Keeps each player's latest pad in step with their game.

use std::sync::Arc;

use super::Bot;
use crate::table::{ComputerInput, PersonId, Table, TableId};
use crate::view::Pad;

impl Bot {
    /// Has the players' pads show a table's news.
    pub(super) fn follow(self: &Arc<Self>, table: &Table, except: Option<&PersonId>) {
        for player in table
            .state()
            .seats
            .0
            .iter()
            .filter_map(|seat| seat.person())
        {
            if Some(&player.id) != except && self.pads.outdate(&player.id, table.id) {
                tokio::spawn(Arc::clone(self).redraw(player.id.clone()));
            }
        }
    }

    /// Has a pad that has just been opened follow a move that the computer made a moment too soon.
    pub(super) async fn catch_up(self: Arc<Self>, id: TableId, shown: ComputerInput) {
        if let Ok(stored) = self.load(id).await
            && stored.table.computer_input() != shown
        {
            self.follow(&stored.table, None);
        }
    }

    async fn redraw(self: Arc<Self>, person: PersonId) {
        while let Some(open) = self.pads.take_up(&person) {
            let Ok(stored) = self.load(open.table).await else {
                continue;
            };
            let tap = open
                .tap
                .filter(|(serial, _)| *serial == stored.table.state().serial);
            let pad = Pad {
                table: &stored.table,
                viewer: &open.viewer,
            };
            let message = pad.show(tap.as_ref().map(|(_, tap)| tap), None);
            let message = message.suited_to(open.viewer.preferences);
            open.reply_handle
                .show(&self.outbox.render(message).await)
                .await;
        }
    }
}
