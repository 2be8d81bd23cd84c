//! The limit on how many commands one person may give.

use super::{Bot, Request};
use crate::view::RequestRefusal;

impl Bot {
    /// Counts a command against the person's limit, unless it is part of a backlog.
    pub(super) fn count(&self, request: &Request) -> Result<(), RequestRefusal> {
        let platform = self.outbox.platform(request.id.network);
        if platform.is_some_and(|platform| platform.is_catching_up()) {
            return Ok(());
        }
        self.throttle
            .count(&request.person.id, self.now(), self.limits.commands)
    }
}
