//! The pads that are open on players' screens. A restart forgets them, and loses nothing else.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::{ReplyHandle, lock};
use crate::table::{PersonId, Span, TableId, Time};
use crate::view::{Tap, Viewer};

/// How long a reply can be changed.
const PAD_LIFETIME: Span = Span::minutes(14);

/// A pad that is on somebody's screen.
#[derive(Clone)]
pub(super) struct OpenPad {
    pub table: TableId,
    pub viewer: Viewer,
    pub reply_handle: Arc<dyn ReplyHandle>,
    /// The turn that they are putting together, and the serial that it belongs to.
    pub tap: Option<(u32, Tap)>,
    pub opened: Time,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Drawing {
    Idle,
    Busy,
    /// What is being sent is already out of date.
    Overtaken,
}

#[derive(Default)]
pub(super) struct OpenPads(Mutex<HashMap<PersonId, (OpenPad, Drawing)>>);

impl OpenPads {
    pub(super) fn open(&self, pad: OpenPad) {
        let mut pads = lock(&self.0);
        let person = pad.viewer.actor.person.id.clone();
        // An edit that is on its way may land on top of this pad, which then has to be sent again.
        let is_busy = pads
            .get(&person)
            .is_some_and(|(_, drawing)| *drawing != Drawing::Idle);
        pads.insert(
            person,
            (
                pad,
                if is_busy {
                    Drawing::Overtaken
                } else {
                    Drawing::Idle
                },
            ),
        );
    }

    pub(super) fn is_open(&self, person: &PersonId, table: TableId, now: Time) -> bool {
        lock(&self.0)
            .get(person)
            .is_some_and(|(pad, _)| pad.table == table && now - pad.opened < PAD_LIFETIME)
    }

    pub(super) fn close(&self, person: &PersonId) {
        lock(&self.0).remove(person);
    }

    pub(super) fn sweep(&self, now: Time) {
        lock(&self.0).retain(|_, (pad, _)| now - pad.opened < PAD_LIFETIME);
    }

    /// Marks a pad as out of date, and says whether nobody is drawing it yet.
    pub(super) fn outdate(&self, person: &PersonId, table: TableId) -> bool {
        let mut pads = lock(&self.0);
        let pad = pads.get_mut(person).filter(|(pad, _)| pad.table == table);
        pad.is_some_and(|(_, drawing)| {
            std::mem::replace(drawing, Drawing::Overtaken) == Drawing::Idle
        })
    }

    /// The pad, for as long as it is out of date.
    pub(super) fn take_up(&self, person: &PersonId) -> Option<OpenPad> {
        let mut pads = lock(&self.0);
        let (pad, drawing) = pads.get_mut(person)?;
        let is_due = *drawing == Drawing::Overtaken;
        *drawing = if is_due { Drawing::Busy } else { Drawing::Idle };
        is_due.then(|| pad.clone())
    }
}
