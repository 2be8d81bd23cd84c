//! Time that is given back: outages, undelivered cards and absences.

use super::{LONG_OUTAGE, Table, Time};
use crate::games::Side;

/// An outage is worth correcting a card for once it is one part in this many of the time left.
pub const NOTICEABLE_OUTAGE_RATIO: i64 = 20;

/// A stretch of real time that does not count against anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    /// When it began.
    pub since: Time,
    /// When it ended, or will at the latest.
    pub until: Time,
    /// Why.
    pub cause: PauseCause,
}

/// Why a game is paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PauseCause {
    /// The bot or a platform is down.
    Outage,
    /// A card has not been delivered.
    Undelivered,
    /// This side's player is away, which pauses slow games only.
    Away(Side),
}

impl Table {
    /// Brings the table up to `now`, giving back whatever part of the time since was paused.
    pub fn settle(&mut self, now: Time, pauses: &[Pause]) {
        let (before, now) = (self.state.settled, now.max(self.state.settled));
        let counts = |pause: &&Pause| {
            !matches!(pause.cause, PauseCause::Away(_)) || self.waits_for_absentees()
        };
        let mut pauses: Vec<_> = pauses.iter().filter(counts).copied().collect();
        let counted = self.state.last_paused.unwrap_or(before);
        let is_long = |pause: &&Pause| {
            pause.cause == PauseCause::Outage
                && counted < pause.until
                && pause.until.min(now) - pause.since >= LONG_OUTAGE
        };
        let long_outage = pauses
            .iter()
            .filter(is_long)
            .map(|pause| pause.since)
            .min()
            .filter(|_| self.is_live());
        let waiting_since = long_outage
            .into_iter()
            .chain(self.is_resuming().then_some(before))
            .min();
        let is_current = |pause: &Pause| pause.since <= now && now < pause.until;
        let is_out = pauses
            .iter()
            .any(|pause| pause.cause == PauseCause::Outage && is_current(pause));
        if long_outage.is_some() {
            self.await_players();
        }
        pauses.extend(waiting_since.map(|since| Pause {
            since,
            until: Time(i64::MAX),
            cause: PauseCause::Outage,
        }));
        self.give_back(&mut pauses, now);
        if !is_out {
            self.call_back_players();
        }
        pauses.retain(is_current);
        self.frozen = !pauses.is_empty();
        let away = pauses.iter().filter_map(|pause| match pause.cause {
            PauseCause::Away(side) => Some((side, pause.until)),
            PauseCause::Outage | PauseCause::Undelivered => None,
        });
        let away = away.max_by_key(|&(_, until)| until);
        let was_away = std::mem::replace(&mut self.state.away, away);
        if was_away != away {
            self.announce();
        }
        // Somebody whose absence has run out by itself may not know that their clock is running.
        if let (Some((side, back)), None) = (was_away, away)
            && back <= now
            && self.mover() == Some(side)
        {
            self.state.nudge = Some(self.table_time());
        }
    }

    /// Moves the table on to `now`, with none of the time in between counted against anyone.
    pub fn skip_to(&mut self, now: Time) {
        if now > self.state.settled {
            self.state.lost += now - self.state.settled;
            (self.state.last_paused, self.state.settled) = (Some(now), now);
        }
    }

    /// Adds to `lost` the paused time that it does not count yet, and moves the table on to `now`.
    fn give_back(&mut self, pauses: &mut [Pause], now: Time) {
        let state = &mut self.state;
        let mut counted = state.last_paused.unwrap_or(state.settled);
        pauses.sort_by_key(|pause| pause.since);
        for pause in pauses {
            // An outage is dated from the last thing heard, which may be before the last save.
            let is_outage = pause.cause == PauseCause::Outage;
            let earliest = if is_outage {
                state.settled - LONG_OUTAGE
            } else {
                state.settled
            };
            let (since, until) = (pause.since.max(earliest).max(counted), pause.until.min(now));
            if since < until {
                state.lost += until - since;
                counted = until;
                // Every other pause ends with a card of its own.
                if is_outage {
                    state.unshown += until - since;
                }
            }
        }
        (state.last_paused, state.settled) = (Some(counted), now);
    }

    /// Has the cards show the time that outages gave back, if it is enough to notice.
    pub fn show_time_given_back(&mut self) {
        let unshown = self.state.unshown.0.saturating_mul(NOTICEABLE_OUTAGE_RATIO);
        let is_noticeable = |ends: Time| (ends - self.state.unshown - self.now()).0 < unshown;
        if !self.frozen && unshown > 0 && self.ends().is_some_and(is_noticeable) {
            self.announce_tally();
        }
    }

    /// Whether `me away` pauses this game. A crowd, a tournament or free werera is not kept waiting.
    fn waits_for_absentees(&self) -> bool {
        let is_shared = self.is_by_vote() || self.state.setup.fixture.is_some();
        self.is_playing() && !self.is_live() && !is_shared
    }
}
