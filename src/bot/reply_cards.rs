//! Cards where the bot can only reply. Each is sent with a reply, and follows its game for as long as
//! that can be changed. A restart forgets them, and the next tap brings each up to date.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use futures_util::future::join_all;

use super::change::Cause;
use super::following::REDRAW_INTERVAL;
use super::pads::{Drawing, PAD_LIFETIME};
use super::{Bot, ReplyHandle, lock};
use crate::games::{Phrase, Side};
use crate::table::{Person, Pings, Reach, Table, TableId, Time};
use crate::view::RenderedMessage;

/// A game, and one of its venues.
pub(super) type CardKey = (TableId, usize);

struct OpenCard {
    reply_handle: Arc<dyn ReplyHandle>,
    opened: Time,
    /// The number of the call that it answered.
    call: u32,
    drawing: Drawing,
}

#[derive(Default)]
pub(super) struct ReplyCards(Mutex<HashMap<CardKey, OpenCard>>);

impl ReplyCards {
    /// Notes a card that is about to be sent.
    pub(super) fn open(&self, table: &Table, venue: usize, reply_handle: &Arc<dyn ReplyHandle>) {
        let mut cards = lock(&self.0);
        // An edit that is on its way may land on top of this card, which then has to be sent again.
        let is_busy = cards
            .get(&(table.id, venue))
            .is_some_and(|old| old.drawing != Drawing::Idle);
        let card = OpenCard {
            reply_handle: Arc::clone(reply_handle),
            opened: table.now(),
            call: table.state().call.number,
            drawing: if is_busy { Drawing::Due } else { Drawing::Idle },
        };
        cards.insert((table.id, venue), card);
    }

    /// The call that a card answered, if the card can still be changed.
    pub(super) fn call(&self, key: CardKey, now: Time) -> Option<u32> {
        lock(&self.0)
            .get(&key)
            .filter(|card| now - card.opened < PAD_LIFETIME)
            .map(|card| card.call)
    }

    pub(super) fn sweep(&self, now: Time) {
        lock(&self.0).retain(|_, card| now - card.opened < PAD_LIFETIME);
    }

    /// Marks a card as out of date, and says whether nobody is drawing it yet.
    fn outdate(&self, key: CardKey) -> bool {
        lock(&self.0)
            .get_mut(&key)
            .is_some_and(|card| card.drawing.outdate())
    }

    /// The way to change a card, for as long as it is out of date.
    fn take_up(&self, key: CardKey) -> Option<Arc<dyn ReplyHandle>> {
        let mut cards = lock(&self.0);
        let card = cards.get_mut(&key)?;
        card.drawing
            .take_up()
            .then(|| Arc::clone(&card.reply_handle))
    }

    fn close(&self, key: CardKey, reply_handle: &Arc<dyn ReplyHandle>) {
        let mut cards = lock(&self.0);
        if cards
            .get(&key)
            .is_some_and(|card| Arc::ptr_eq(&card.reply_handle, reply_handle))
        {
            cards.remove(&key);
        }
    }
}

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
