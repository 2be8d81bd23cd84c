//! Looking up earlier events, and the marks of the bot's own.

use std::collections::HashMap;
use std::sync::Mutex;

use matrix_sdk::Room;
use matrix_sdk::ruma::{EventId, OwnedEventId};

use super::error;
use super::event::Event;
use super::mark::Mark;
use crate::bot::lock;
use crate::delivery::Failure;

const REMEMBERED: usize = 10_000;

/// The marks of events that were lately sent or asked about.
#[derive(Default)]
pub(super) struct Marks(Mutex<HashMap<OwnedEventId, Option<Mark>>>);

impl Marks {
    pub fn note(&self, event: &EventId, mark: Option<Mark>) {
        let mut known = lock(&self.0);
        if known.len() >= REMEMBERED {
            known.clear();
        }
        known.insert(event.to_owned(), mark);
    }

    /// An event's mark. Anybody can write the field, so only the bot's own events have one.
    pub async fn of(&self, room: &Room, event: Option<&EventId>) -> Result<Option<Mark>, Failure> {
        let Some(id) = event else {
            return Ok(None);
        };
        if let Some(known) = lock(&self.0).get(id) {
            return Ok(*known);
        }
        let own = fetch(room, id)
            .await?
            .filter(|event| event.sender == room.own_user_id());
        let mark = own.and_then(|event| event.mark);
        self.note(id, mark);
        Ok(mark)
    }
}

/// An earlier event, unless the homeserver has none by that id to show.
pub(super) async fn fetch(room: &Room, id: &EventId) -> Result<Option<Event>, Failure> {
    match Box::pin(room.event(id, None)).await.map_err(Failure::from) {
        Ok(event) => Ok(Event::read(event.raw())),
        Err(failure) if error::is_passing(&failure) => Err(failure),
        Err(_) => Ok(None),
    }
}
