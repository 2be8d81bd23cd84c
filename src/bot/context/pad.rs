//! Answering with the pad, which from then on follows its game.

use std::sync::Arc;

use super::RequestContext;
use crate::bot::Delivery;
use crate::bot::pads::OpenPad;
use crate::bot::response::Response;
use crate::games::Phrase;
use crate::table::Table;
use crate::view::{Pad, Tap};

impl RequestContext<'_> {
    /// The person's pad, with a receipt that stands for as long as the turn does.
    pub(in crate::bot) fn pad(
        &self,
        table: &Table,
        tap: Option<&Tap>,
        receipt: Option<Phrase>,
    ) -> Response {
        let open = self.open_pad(table).map(|open| OpenPad {
            tap: tap.cloned(),
            receipt: receipt.clone(),
            ..open
        });
        self.show_pad(table, open, tap, receipt)
    }

    /// The pad with a refusal, which stands until their next tap.
    pub(in crate::bot) fn answering(&self, table: &Table, tap: &Tap, refusal: Phrase) -> Response {
        let open = self.open_pad(table).map(|open| OpenPad {
            tap: Some(tap.clone()),
            refusal: Some(refusal.clone()),
            ..open
        });
        self.show_pad(table, open, Some(tap), Some(refusal))
    }

    /// The pad of a game that has just begun, which comes below its card.
    pub(in crate::bot) fn first_pad(&self, table: &Table, receipt: Option<Phrase>) -> Response {
        let is_new_message = self.request.reply_handle.is_some() && !self.is_on_private();
        let venue = self.actor(table).venue.filter(|_| is_new_message);
        Response {
            below: venue.map(|venue| (table.id, venue)),
            ..self.pad(table, None, receipt)
        }
    }

    /// Has the reply to a challenge become the challenger's pad when it is accepted.
    pub(in crate::bot) fn await_game(&self, table: &Table) {
        if let Some(pad) = self
            .open_pad(table)
            .filter(|_| table.side_of(&self.person.id).is_some())
        {
            self.bot.pads.await_game(pad);
        }
    }

    /// Keeps news from replacing a reply that has taken the pad's place.
    pub(in crate::bot) fn cover_pad(&self, response: &Response) {
        let replaces = self.is_on_private()
            && matches!(response.delivery, Delivery::Private | Delivery::Receipt);
        if let Some(reply_handle) = self
            .request
            .reply_handle
            .as_ref()
            .filter(|_| replaces && !response.is_pad)
        {
            match response.later {
                Some(_) => self.bot.pads.close(&self.person.id),
                None => self
                    .bot
                    .pads
                    .cover(&self.person.id, &response.message, reply_handle),
            }
        }
    }

    fn open_pad(&self, table: &Table) -> Option<OpenPad> {
        Some(OpenPad {
            table: table.id,
            viewer: self.viewer(table),
            language: self.language,
            reply_handle: Arc::clone(
                self.request
                    .reply_handle
                    .as_ref()
                    .filter(|_| self.capabilities.buttons)?,
            ),
            serial: table.state().serial,
            tap: None,
            receipt: None,
            refusal: None,
            cover: None,
            moves_below: false,
            opened: table.now(),
        })
    }

    fn show_pad(
        &self,
        table: &Table,
        open: Option<OpenPad>,
        tap: Option<&Tap>,
        news: Option<Phrase>,
    ) -> Response {
        if open.is_some_and(|open| self.bot.pads.open(open, table)) {
            self.bot.catch_up(&self.person.id);
        }
        let message = Pad {
            table,
            viewer: &self.viewer(table),
        }
        .show(tap, news);
        Response {
            is_pad: true,
            ..Response::private(message)
        }
    }
}
