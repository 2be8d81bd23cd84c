//! What happens by itself.
//!
//! Timers are kept in *table time*, which is real time less all the time for which the game has
//! been paused. A pause therefore moves every timer at once, and none has to be rewritten.

use super::{Abort, Ending, Opening, Reason, Seat, Span, Stage, Table, Time, TimeControl};
use crate::games::Side;

const CHALLENGE_TIMEOUT: Span = Span::days(1);
const READY_TIMEOUT: Span = Span::minutes(10);
const FREE_WERERA_TIMEOUT: Span = Span::minutes(5);
/// In free werera, how long a side may do nothing before it is pinged.
const IDLE_CALL_DELAY: Span = Span::seconds(30);
const CROWD_TIMEOUT: Span = Span::days(7);
const IDLE_TIMEOUT: Span = Span::days(60);

#[derive(Clone, Copy, Debug)]
enum Timer {
    Lapse,
    StopGathering,
    EndWerera,
    CallIdle,
    Nudge(Side),
    Remind(Side),
    Flag(Side),
    Abandon,
    StartRound(Side),
    CloseRound(Side),
}

impl Table {
    /// Does whatever has fallen due, as far as the platform has been heard.
    pub fn tick(&mut self) {
        // A pause is known already, so what fell due before it needs no more news.
        let heard = self
            .heard
            .filter(|_| !self.frozen)
            .map_or(self.now(), |heard| heard.min(self.now()));
        while let Some((_, timer)) = self
            .next_timer()
            .filter(|&(at, _)| self.real_time(at) <= heard)
        {
            self.fire(timer);
        }
        if self
            .resumption_ends()
            .is_some_and(|ends| ends <= self.now())
        {
            self.finish(Ending::Aborted(Abort::NotResumed));
        }
    }

    /// The earliest real time at which anything could fall due.
    pub fn deadline(&self) -> Option<Time> {
        if let Some(ends) = self.resumption_ends() {
            return Some(ends);
        }
        let due = self.next_timer().map(|(at, _)| self.real_time(at))?;
        if !self.frozen {
            return Some(due);
        }
        // Nobody knows when the pause will end, so look again, but not all the time.
        let is_slow = self.state.setup.clock.is_slow() && !self.is_by_vote();
        Some(match self.state.away {
            Some((_, back)) => due.max(self.now() + Span::hours(1)).min(back),
            None if is_slow && !self.is_live() => due.max(self.now() + Span::minutes(1)),
            None => due.max(self.now() + Span::seconds(1)),
        })
    }

    /// When the challenge lapses, or this stage of werera, this turn or this round ends.
    pub fn ends(&self) -> Option<Time> {
        let timer = self.timers().into_iter().find(|(_, timer)| match timer {
            Timer::CallIdle
            | Timer::Nudge(_)
            | Timer::Remind(_)
            | Timer::Abandon
            | Timer::StartRound(_) => false,
            Timer::Flag(side) => self.state.seats[*side].crowd().is_none(),
            _ => true,
        });
        timer.map(|(at, _)| self.real_time(at))
    }

    /// What a side has on its clock just now, if it has one that has begun to count.
    pub fn time_left(&self, side: Side) -> Option<Span> {
        let has_clock = self.state.setup.clock != TimeControl::Unlimited
            && matches!(self.state.seats[side], Seat::Player(_));
        let left = match self.mover() == Some(side) {
            true => self.state.clock.flag(side) - self.table_time(),
            false => self.state.clock.banks[side],
        };
        (has_clock && self.is_playing()).then(|| left.max(Span::ZERO))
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
            (_, opening, None) => {
                let is_uncalled = matches!(opening, Opening::Free(free) if !free.has_called_idle);
                let mut timers = vec![(since + FREE_WERERA_TIMEOUT, Timer::EndWerera)];
                if is_uncalled && !self.idle_players().is_empty() {
                    timers.push((since + IDLE_CALL_DELAY, Timer::CallIdle));
                }
                timers
            }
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
            None if ballot.turnout() > 0 => (since + self.quorum_wait(), Timer::StartRound(side)),
            None => (since + CROWD_TIMEOUT, Timer::Flag(side)),
        })
    }

    fn fire(&mut self, timer: Timer) {
        match timer {
            Timer::Lapse => self.finish(Ending::Aborted(Abort::Lapsed)),
            Timer::StopGathering => match self.state.opening {
                // Strangers have asked for a live game, and no other.
                Opening::Gathering { absent } if self.state.setup.between_strangers => {
                    self.finish(Ending::Aborted(Abort::NoShow(absent)))
                }
                _ => self.begin_paced(),
            },
            Timer::EndWerera => self.run_out_werera(),
            Timer::CallIdle => self.call_idle_players(),
            Timer::Nudge(side) => {
                self.state.nudge = None;
                self.call(Reason::Turn, vec![side]);
            }
            Timer::Remind(side) => {
                self.state.clock.reminded = true;
                self.call(Reason::Reminder, vec![side]);
            }
            Timer::Flag(side) if self.has_had_turn(side) => self.finish(Ending::OutOfTime(side)),
            Timer::Flag(side) => self.finish(Ending::Aborted(Abort::NoShow(side))),
            Timer::Abandon => self.finish(Ending::Aborted(Abort::Abandoned)),
            Timer::StartRound(side) => self.start_round(side),
            Timer::CloseRound(side) => self.close_round(side, 0),
        }
    }
}
