//! Slow replies, of which each person may have one in hand.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::lock;
use crate::table::PersonId;
use crate::view::Denial;

/// Who is waiting for something slow.
#[derive(Default)]
pub(super) struct Chores(Arc<Mutex<HashSet<PersonId>>>);

/// One person's turn at something slow, which ends when this is dropped.
pub(super) struct Chore(Arc<Mutex<HashSet<PersonId>>>, PersonId);

impl Chores {
    pub(super) fn begin(&self, person: &PersonId) -> Result<Chore, Denial> {
        let is_new = lock(&self.0).insert(person.clone());
        let chore = || Chore(Arc::clone(&self.0), person.clone());
        is_new.then(chore).ok_or(Denial::StillWorking)
    }
}

impl Drop for Chore {
    fn drop(&mut self) {
        lock(&self.0).remove(&self.1);
    }
}
