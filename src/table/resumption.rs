//! After an outage, a live game waits until its players are back.

use serde::{Deserialize, Serialize};

use super::{Opening, Reason, Seat, Span, Table, Time};
use crate::games::{BySide, Side};

/// After an outage this long, players may have left. A shorter one only gives its time back.
pub const LONG_OUTAGE: Span = Span::seconds(15);
/// How long a game waits for its players before it is called off.
const RESUMPTION_TIMEOUT: Span = Span::days(1);

/// A wait for the players, in which the clocks stand still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Resumption {
    /// When they were called, in real time. None while the outage lasts.
    called: Option<Time>,
    awaited: BySide<bool>,
}

impl Table {
    /// Whether a player could lose it within minutes of looking away.
    pub fn is_live(&self) -> bool {
        let is_quick =
            !self.state.setup.clock.is_slow() || matches!(self.state.opening, Opening::Free(_));
        self.is_playing() && !self.is_by_vote() && is_quick
    }

    /// Whether it is waiting for its players after an outage.
    pub fn is_resuming(&self) -> bool {
        self.state.resumption.is_some()
    }

    /// The players whom it is waiting for.
    pub fn awaited(&self) -> Vec<Side> {
        let is_awaited = |&side: &Side| self.state.resumption.is_some_and(|it| it.awaited[side]);
        Side::BOTH.into_iter().filter(is_awaited).collect()
    }

    /// When it is called off if they have not come, in real time.
    pub fn resumption_ends(&self) -> Option<Time> {
        Some(self.state.resumption?.called? + RESUMPTION_TIMEOUT)
    }

    pub(super) fn await_players(&mut self) {
        let awaited = BySide::from_fn(|side| matches!(self.state.seats[side], Seat::Player(_)));
        let waiting = Some(Resumption {
            called: None,
            awaited,
        });
        if std::mem::replace(&mut self.state.resumption, waiting) != waiting {
            self.announce_tally();
        }
    }

    /// Calls the players, once, now that the outage is over.
    pub(super) fn call_back_players(&mut self) {
        let now = self.now();
        if let Some(resumption) = self
            .state
            .resumption
            .as_mut()
            .filter(|it| it.called.is_none())
        {
            resumption.called = Some(now);
            self.call(Reason::Turn, self.awaited());
        }
    }

    /// Notes that a player has acted. The clocks run again once nobody is awaited.
    pub(super) fn note_return(&mut self, side: Side) {
        let Some(resumption) = self
            .state
            .resumption
            .as_mut()
            .filter(|it| it.called.is_some() && it.awaited[side])
        else {
            return;
        };
        resumption.awaited[side] = false;
        self.announce();
        if self.awaited().is_empty() {
            self.state.resumption = None;
            self.frozen = false;
            // Whoever came first may have given up waiting.
            if self.state.seats[!side].person().is_some() && !self.has_pad_open[!side] {
                self.call(Reason::Turn, vec![!side]);
            }
        }
    }
}
