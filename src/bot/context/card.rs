//! Answering with a game's card, where the bot can only reply.

use super::RequestContext;
use crate::bot::reply_cards::CardKey;
use crate::bot::{Input, ReplyCard, lock};
use crate::table::{Person, Reach, Reason, Table, TableId};
use crate::view::Control;

impl RequestContext<'_> {
    /// Notes that the request has changed a table, whose card here may have to go with the reply.
    pub(in crate::bot) fn note_change(&self, table: &Table) {
        *lock(&self.changed_card) = self.card_here(table);
    }

    /// Notes the same of a table whose card may be the message that was tapped.
    pub(super) fn note_look(&self, table: &Table) {
        if let Some(card) = self
            .card_here(table)
            .filter(|_| self.tapped_card() == Some(table.id))
        {
            *lock(&self.tapped_card) = Some(card);
        }
    }

    fn card_here(&self, table: &Table) -> Option<CardKey> {
        let place = &self.request.place;
        let here = table.venue_at(&place.channel, place.parent.as_ref())?;
        (table.state().venues.get(here)?.reach != Reach::Full).then_some((table.id, here))
    }

    fn tapped_card(&self) -> Option<TableId> {
        match &self.request.input {
            Input::Control(id) if !self.is_on_private() => id.parse::<Control>().ok()?.table(),
            _ => None,
        }
    }

    /// The card that was tapped, as it now stands; or a new one, if the last is out of reach or has to call somebody.
    pub(in crate::bot) async fn reply_card(&self) -> Option<ReplyCard> {
        let (changed, tapped) = (*lock(&self.changed_card), *lock(&self.tapped_card));
        let key @ (id, venue) = changed.or(tapped)?;
        let (reply_handle, table) = (
            self.request.reply_handle.as_ref()?,
            self.bot.load(id).await.ok()?.table,
        );
        let (call, answered) = (
            &table.state().call,
            self.bot.reply_cards.call(key, table.now()),
        );
        let replaces_tapped = tapped == Some(key);
        let is_new_call = !replaces_tapped && answered != Some(call.number);
        let pinged: Vec<Person> = (table.called())
            .filter(|&(side, _)| is_new_call && table.card_of(side) == venue)
            .filter(|&(side, _)| {
                call.reason == Reason::Challenge || table.state().unreachable[side]
            })
            .map(|(_, person)| person.clone())
            .collect();
        let needs_new =
            answered.is_none() || !pinged.is_empty() || (is_new_call && call.reposts > 0);
        if !replaces_tapped && (!needs_new || self.request.place.reach == Reach::PrivateReplies) {
            return None;
        }
        // The table is read again once the card follows it, so that no change falls between.
        self.bot.reply_cards.open(&table, venue, reply_handle);
        Some(ReplyCard {
            message: self.bot.reply_card(key, &pinged).await?,
            replaces_tapped,
        })
    }
}
