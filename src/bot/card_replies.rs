//! Drawing the cards that go with replies, and telling their players where notices will come.

use std::sync::Arc;

use futures_util::future::join_all;

use super::Bot;
use super::change::Cause;
use super::following::REDRAW_INTERVAL;
use super::reply_cards::CardKey;
use crate::games::{Phrase, Side};
use crate::table::{Person, Pings, Reach, Table};
use crate::view::RenderedMessage;

impl Bot {
    /// Has the cards that were sent as replies show a table's news.
    pub(super) fn follow_with_cards(self: &Arc<Self>, table: &Table) {
        for (index, venue) in table.state().venues.iter().enumerate() {
            if venue.reach != Reach::Full && self.reply_cards.outdate((table.id, index)) {
                tokio::spawn(Arc::clone(self).redraw_card((table.id, index)));
            }
        }
    }

    async fn redraw_card(self: Arc<Self>, key: CardKey) {
        while let Some(reply_handle) = self.reply_cards.take_up(key) {
            if let Some(card) = self.reply_card(key, &[]).await
                && !reply_handle.show_card(&card).await
            {
                self.reply_cards.close(key, &reply_handle);
            }
            tokio::time::sleep(REDRAW_INTERVAL).await;
        }
    }

    /// A card as it now stands.
    pub(super) async fn reply_card(
        &self,
        (id, venue): CardKey,
        pinged: &[Person],
    ) -> Option<RenderedMessage> {
        let stored = self.load(id).await.ok()?;
        let table = &stored.table;
        let capabilities = self.capabilities(table.state().venues.get(venue)?.channel.network)?;
        let card = self.outbox.card(table, venue, capabilities, pinged);
        let language = self.outbox.card_language(&stored, venue).await;
        Some(self.outbox.render(card, language).await)
    }

    /// Tells the players of a game that has just begun where their turn notices will come, if their
    /// card cannot call them, and has it say so of anybody who cannot be told.
    pub(super) async fn greet_players(self: &Arc<Self>, table: Table) -> Table {
        let greet = async |side: Side| {
            let state = table.state();
            let needs_notices = state.venues.get(state.homes[side])?.reach != Reach::Full;
            let person = state.seats[side].person().filter(|_| needs_notices)?;
            let wants_them = self.store.preferences(&person.id).await.ok()?.pings != Pings::None;
            let greeting = Phrase::new("notices-here")
                .with("game", table.kind().phrase("title"))
                .with("id", table.id);
            (wants_them && self.outbox.is_unreachable(&person.id, greeting).await).then_some(side)
        };
        let unreachable: Vec<_> = join_all(Side::BOTH.map(greet))
            .await
            .into_iter()
            .flatten()
            .collect();
        if unreachable.is_empty() {
            return table;
        }
        let note = |table: &mut Table| {
            unreachable
                .iter()
                .for_each(|&side| table.note_unreachable(side));
            Ok(())
        };
        // The game has begun, whether or not this is saved.
        self.change(table.id, Cause::default(), note)
            .await
            .unwrap_or(table)
    }
}
