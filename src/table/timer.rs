//! What happens by itself, and the pauses that put it off.
//!
//! Timers are kept in *table time*, which is real time less all the time for which the game has
//! been paused. A pause therefore moves every timer at once, and none has to be rewritten.

use super::crowd::QUORUM_TIMEOUT;
use super::{Abort, Ending, Opening, Reason, Seat, Span, Stage, Table, Time, TimeControl};
use crate::games::Side;

const CHALLENGE_TIMEOUT: Span = Span::days(1);
const READY_TIMEOUT: Span = Span::minutes(10);
const FREE_WERERA_TIMEOUT: Span = Span::minutes(5);
const CROWD_TIMEOUT: Span = Span::days(7);
const IDLE_TIMEOUT: Span = Span::days(60);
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

#[derive(Clone, Copy, Debug)]
enum Timer {
    Lapse,
    StopGathering,
    EndWerera,
    Nudge(Side),
    Remind(Side),
    Flag(Side),
    Abandon,
    StartRound(Side),
    CloseRound(Side),
}

impl Table {
    /// Brings the table up to `now`, giving back whatever part of the time since was paused.
    pub fn settle(&mut self, now: Time, pauses: &[Pause]) {
        let now = now.max(self.state.settled);
        let counts = |pause: &&Pause| {
            !matches!(pause.cause, PauseCause::Away(_)) || self.waits_for_absentees()
        };
        let mut pauses: Vec<_> = pauses.iter().filter(counts).collect();
        pauses.sort_by_key(|pause| pause.since);
        let mut counted = self.state.settled;
        for pause in &pauses {
            let (since, until) = (pause.since.max(counted), pause.until.min(now));
            if since < until {
                self.state.lost += until - since;
                counted = until;
                // Every other pause ends with a card of its own.
                if pause.cause == PauseCause::Outage {
                    self.state.unshown += until - since;
                }
            }
        }
        self.state.settled = now;
        pauses.retain(|pause| pause.since <= now && now < pause.until);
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

    /// Has the cards show the time that outages gave back, if it is enough to notice.
    pub fn show_time_given_back(&mut self) {
        let unshown = self.state.unshown.0.saturating_mul(NOTICEABLE_OUTAGE_RATIO);
        let is_noticeable = |ends: Time| (ends - self.state.unshown - self.now()).0 < unshown;
        if !self.frozen && unshown > 0 && self.ends().is_some_and(is_noticeable) {
            self.announce_tally();
        }
    }

    /// Whether `me away` pauses this game. A crowd or a tournament is not kept waiting.
    fn waits_for_absentees(&self) -> bool {
        let setup = &self.state.setup;
        self.is_playing() && setup.clock.is_slow() && !self.is_by_vote() && setup.fixture.is_none()
    }

    /// Does whatever has fallen due.
    pub fn tick(&mut self) {
        while let Some((_, timer)) = self.next_timer().filter(|&(at, _)| at <= self.table_time()) {
            self.fire(timer);
        }
    }

    /// The earliest real time at which anything could fall due.
    pub fn deadline(&self) -> Option<Time> {
        let due = self.next_timer().map(|(at, _)| self.real_time(at))?;
        if !self.frozen {
            return Some(due);
        }
        // Nobody knows when the pause will end, so look again, but not all the time.
        let is_slow = self.state.setup.clock.is_slow() && !self.is_by_vote();
        Some(match self.state.away {
            Some((_, back)) => due.max(self.now() + Span::hours(1)).min(back),
            None if is_slow => due.max(self.now() + Span::minutes(1)),
            None => due.max(self.now() + Span::seconds(1)),
        })
    }

    /// When the challenge lapses, or this stage of werera, this turn or this round ends.
    pub fn ends(&self) -> Option<Time> {
        let timer = self.timers().into_iter().find(|(_, timer)| match timer {
            Timer::Nudge(_) | Timer::Remind(_) | Timer::Abandon | Timer::StartRound(_) => false,
            Timer::Flag(side) => self.state.seats[*side].crowd().is_none(),
            _ => true,
        });
        timer.map(|(at, _)| self.real_time(at))
    }

    pub(super) fn table_time(&self) -> Time {
        self.state.settled - self.state.lost
    }

    fn real_time(&self, table_time: Time) -> Time {
        table_time + self.state.lost
    }

    fn next_timer(&self) -> Option<(Time, Timer)> {
        self.timers().into_iter().min_by_key(|&(at, _)| at)
    }

    fn timers(&self) -> Vec<(Time, Timer)> {
        let since = self.state.clock.since;
        match (self.state.stage, &self.state.opening, self.mover()) {
            (Stage::Over(_), ..) => Vec::new(),
            (Stage::Challenge, ..) => vec![(since + CHALLENGE_TIMEOUT, Timer::Lapse)],
            (_, Opening::Gathering { .. }, _) => {
                vec![(since + READY_TIMEOUT, Timer::StopGathering)]
            }
            (_, _, None) => vec![(since + FREE_WERERA_TIMEOUT, Timer::EndWerera)],
            (_, _, Some(side)) => match &self.state.seats[side] {
                Seat::Player(_) => self.player_timers(side),
                _ => self.round_timer().into_iter().collect(),
            },
        }
    }

    fn player_timers(&self, side: Side) -> Vec<(Time, Timer)> {
        let (control, clock) = (self.state.setup.clock, &self.state.clock);
        let mut timers = Vec::from_iter(self.state.nudge.map(|at| (at, Timer::Nudge(side))));
        if control == TimeControl::Unlimited {
            timers.push((clock.since + IDLE_TIMEOUT, Timer::Abandon));
            return timers;
        }
        timers.push((clock.flag(side), Timer::Flag(side)));
        if control.is_slow() && !clock.reminded {
            let fifth = Span(clock.banks[side].0 / 5);
            timers.push((clock.flag(side) - fifth, Timer::Remind(side)));
        }
        timers
    }

    fn round_timer(&self) -> Option<(Time, Timer)> {
        let (side, crowd, ballot) = self.round()?;
        let since = self.state.clock.since;
        Some(match crowd.closes {
            Some(closes) => (closes, Timer::CloseRound(side)),
            None if ballot.turnout() > 0 => (since + QUORUM_TIMEOUT, Timer::StartRound(side)),
            None => (since + CROWD_TIMEOUT, Timer::Flag(side)),
        })
    }

    fn fire(&mut self, timer: Timer) {
        match timer {
            Timer::Lapse => self.finish(Ending::Aborted(Abort::Lapsed)),
            Timer::StopGathering => self.begin_paced(),
            Timer::EndWerera => self.run_out_werera(),
            Timer::Nudge(side) => {
                self.state.nudge = None;
                self.call(Reason::Turn, vec![side]);
            }
            Timer::Remind(side) => {
                self.state.clock.reminded = true;
                self.call(Reason::Reminder, vec![side]);
            }
            Timer::Flag(side) if self.history.has_moved(side) => {
                self.finish(Ending::OutOfTime(side))
            }
            Timer::Flag(side) => self.finish(Ending::Aborted(Abort::NoShow(side))),
            Timer::Abandon => self.finish(Ending::Aborted(Abort::Abandoned)),
            Timer::StartRound(side) => self.start_round(side),
            Timer::CloseRound(side) => self.close_round(side),
        }
    }
}
