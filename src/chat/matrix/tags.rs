//! Looking up earlier events, and the tags of the bot's own.

use std::collections::HashMap;
use std::sync::Mutex;

use matrix_sdk::Room;
use matrix_sdk::ruma::{EventId, OwnedEventId};

use super::error;
use super::event::Event;
use super::tag::EventTag;
use crate::bot::lock;
use crate::delivery::PlatformError;

const CACHE_SIZE: usize = 10_000;

/// The tags of events that were lately sent or asked about.
#[derive(Default)]
pub(super) struct EventTags(Mutex<HashMap<OwnedEventId, Option<EventTag>>>);

impl EventTags {
    pub fn note(&self, event: &EventId, tag: Option<EventTag>) {
        let mut known = lock(&self.0);
        if known.len() >= CACHE_SIZE {
            known.clear();
        }
        known.insert(event.to_owned(), tag);
    }

    /// An event's tag. Anybody can write the field, so only the bot's own events have one.
    pub async fn of(
        &self,
        room: &Room,
        event: Option<&EventId>,
    ) -> Result<Option<EventTag>, PlatformError> {
        let Some(id) = event else {
            return Ok(None);
        };
        if let Some(known) = lock(&self.0).get(id) {
            return Ok(*known);
        }
        let own = fetch(room, id)
            .await?
            .filter(|event| event.sender == room.own_user_id());
        let tag = own.and_then(|event| event.tag);
        self.note(id, tag);
        Ok(tag)
    }
}

/// An earlier event, unless the homeserver has none by that id to show.
pub(super) async fn fetch(room: &Room, id: &EventId) -> Result<Option<Event>, PlatformError> {
    match Box::pin(room.event(id, None))
        .await
        .map_err(PlatformError::from)
    {
        Ok(event) => Ok(Event::read(event.raw())),
        Err(failure) if error::is_passing(&failure) => Err(failure),
        Err(_) => Ok(None),
    }
}
