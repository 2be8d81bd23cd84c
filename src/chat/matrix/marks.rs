//! What the bot's own events stand for. Each carries its mark, which so outlasts any restart.

use std::collections::HashMap;
use std::sync::Mutex;

use matrix_sdk::Room;
use matrix_sdk::ruma::{EventId, OwnedEventId};
use serde::{Deserialize, Serialize};

use super::event::Event;
use super::{error, lock};
use crate::delivery::Failure;
use crate::table::TableId;
use crate::view::Subject;

/// The field of an event's content that holds the mark.
pub(super) const FIELD: &str = "bot.werera.mark";
const REMEMBERED: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub(super) enum Mark {
    /// A card, and the turn that it shows.
    Card { table: TableId, serial: u32 },
    /// The first event of a thread that the bot opened, which counts as a channel.
    Thread,
}

impl From<Subject> for Mark {
    fn from(Subject { table, serial }: Subject) -> Self {
        Self::Card { table, serial }
    }
}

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
        let mark = own.and_then(|event| Mark::deserialize(event.content.get(FIELD)?).ok());
        self.note(id, mark);
        Ok(mark)
    }
}

/// An earlier event, unless the homeserver has none by that id to show.
pub(super) async fn fetch(room: &Room, id: &EventId) -> Result<Option<Event>, Failure> {
    match room.event(id, None).await.map_err(Failure::from) {
        Ok(event) => Ok(Event::of(&event)),
        Err(failure) if error::is_passing(&failure) => Err(failure),
        Err(_) => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Events stay in their rooms for good.
    #[test]
    fn a_mark_keeps_its_spelling() {
        let kept = r#"{"bot.werera.mark":[{"is":"card","table":12,"serial":3},{"is":"thread"}]}"#;
        let kept: HashMap<String, Vec<Mark>> = serde_json::from_str(kept).unwrap();
        let card = Mark::Card {
            table: TableId(12),
            serial: 3,
        };
        assert_eq!(kept[FIELD], [card, Mark::Thread]);
    }
}
