//! Acting on a table, and answering with a receipt or the pad.

use std::sync::Arc;

use super::Visit;
use crate::bot::change::Cause;
use crate::bot::error::Fault;
use crate::bot::lock;
use crate::bot::pads::OpenPad;
use crate::bot::response::{Outcome, Said};
use crate::games::Phrase;
use crate::table::{Action, Event, Refusal, Table};
use crate::view::{self, Control, Pad, Tap};

impl Visit<'_> {
    /// Acts on a table that has been looked at. With a serial, only if that is still the turn.
    pub(in crate::bot) async fn act(
        &self,
        table: &Table,
        serial: Option<u32>,
        action: &Action,
    ) -> Result<(Table, Event), Fault> {
        self.permit(table, action).await?;
        let cause = Cause {
            moves: matches!(action, Action::Play(_)),
            ..self.cause()
        };
        let decide = |table: &mut Table| {
            if serial.is_some_and(|serial| serial != table.state().serial) {
                return Err(Fault::Stale(Box::new(table.clone())));
            }
            let event = table.act(&self.actor(table), action);
            event.map_err(|why| Fault::refused(table, why))
        };
        let loaded = lock(&self.looked_at).take_if(|stored| stored.table.id == table.id);
        self.bot.act(table.id, loaded, cause, &decide).await
    }

    /// Acts on a table, and says what came of it.
    pub(in crate::bot) async fn act_and_say(&self, table: &Table, action: &Action) -> Outcome {
        let (table, event) = self.act(table, None, action).await?;
        Ok(self.report(&table, &event))
    }

    /// What came of an action, in words; with the pad, for somebody who has just sat down.
    pub(in crate::bot) fn report(&self, table: &Table, event: &Event) -> Said {
        let receipt = view::receipt(table, event);
        match event {
            Event::Accepted(_) | Event::Opened | Event::Waiting | Event::Joined(_)
                if self.manners.buttons =>
            {
                self.pad(table, None, Some(receipt))
            }
            // The card shows none of these.
            Event::Played(_, Some(_))
            | Event::Invited(_)
            | Event::Following(_)
            | Event::Waiting
            | Event::Joined(_) => Said::private(receipt),
            _ => Said::receipt(receipt),
        }
    }

    /// The person's pad, which from now on follows the game if they play in it.
    pub(in crate::bot) fn pad(
        &self,
        table: &Table,
        tap: Option<&Tap>,
        news: Option<Phrase>,
    ) -> Said {
        let viewer = self.viewer(table);
        let message = Pad {
            table,
            viewer: &viewer,
        }
        .show(tap, news);
        if let (Some(window), Some(_)) = (&self.request.window, table.side_of(&self.person.id)) {
            self.bot.pads.open(OpenPad {
                table: table.id,
                viewer,
                window: Arc::clone(window),
                tap: tap.map(|tap| (table.state().serial, tap.clone())),
                opened: table.now(),
            });
            if table.computer_due().is_some() {
                tokio::spawn(Arc::clone(self.bot).catch_up(table.id, table.cue()));
            }
        }
        Said::private(message)
    }

    /// Acts on the turn that was shown, and answers with the pad.
    pub(in crate::bot) async fn press(
        &self,
        table: &Table,
        action: &Action,
        then: Option<&Tap>,
    ) -> Outcome {
        let (table, event) = self.act(table, Some(table.state().serial), action).await?;
        let is_concerned = table.side_of(&self.person.id).is_some()
            || then.is_some()
            || matches!(action, Action::Unvote(_));
        Ok(
            match is_concerned && self.manners.buttons && table.has_begun() {
                true => self.pad(&table, then, Some(view::receipt(&table, &event))),
                false => self.report(&table, &event),
            },
        )
    }

    /// Plays a suggestion, for the player that it was made to.
    pub(in crate::bot) async fn adopt(&self, table: &Table, number: u32, is_sure: bool) -> Outcome {
        let viewer = self.viewer(table);
        let side = table
            .side_of(&self.person.id)
            .ok_or_else(|| Fault::refused(table, Refusal::NotAPlayer))?;
        let suggestion = table
            .ballot_for(&viewer.actor)
            .and_then(|ballot| ballot.suggestion(number));
        let suggestion =
            suggestion.ok_or_else(|| Fault::refused(table, Refusal::NoSuchSuggestion(number)))?;
        if suggestion.side != side {
            return Err(Fault::refused(table, Refusal::NotYourSuggestion));
        }
        let what = suggestion.as_move();
        let turns = table
            .preview(side, &what)
            .map_err(|why| Fault::refused(table, why))?;
        let yes = Control::Adopt {
            table: table.id,
            serial: table.state().serial,
            number,
        };
        match view::confirmation(
            &Pad {
                table,
                viewer: &viewer,
            },
            &turns,
            &yes,
        ) {
            Some(question) if !is_sure => Ok(Said::private(question)),
            _ => self.press(table, &Action::Play(what), None).await,
        }
    }
}
