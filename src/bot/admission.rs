//! Letting requests in: each person's share of the bot, and when each request arrived.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::commands::{Verb, typed};
use super::{Input, lock};
use crate::table::{PersonId, State, Time};
use crate::view::{Attempt, ButtonAction, Control, Limit, RequestRefusal};

/// Autocomplete is let in only while a person has fewer requests in flight than this, so that it
/// never costs them a move.
const MAX_BESIDE_AUTOCOMPLETE: usize = 3;

/// Which queue a request waits in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Queue {
    /// It may act on a game, so it keeps its place among its channel's, and then its game's.
    Play,
    /// It may be slow, so it waits behind only the same person's.
    Personal,
}

impl Queue {
    fn of(verb: Verb) -> Self {
        use Verb::*;
        match verb {
            Accept | Decline | Ready | Move | Withdraw | Formation | Suggest | Vote | Join
            | Follow | Draw | Takeback | Resign | Abort | GiveTime | CloseRound => Self::Play,
            _ => Self::Personal,
        }
    }
}

impl Input {
    /// Whether it may act on a game, and so has to keep its place among other people's requests.
    pub fn is_play(&self) -> bool {
        self.queue() == Queue::Play
    }

    pub(super) fn queue(&self) -> Queue {
        match self {
            Self::Command(given) => Queue::of(given.command.verb),
            Self::Action(..) => Queue::Play,
            Self::Control(id) => match id.parse() {
                Ok(Control::Command(text)) => typed::find(&text)
                    .map_or(Queue::Personal, |(command, _)| Queue::of(command.verb)),
                Ok(Control::Attempt(..) | Control::Trial { .. }) | Err(_) => Queue::Personal,
                Ok(_) => Queue::Play,
            },
        }
    }

    /// Whether it counts against the limit on commands. Finding one's way round a pad does not.
    pub(super) fn is_counted(&self) -> bool {
        use ButtonAction::{AskResign, Menu, Next, Pad};
        let Self::Control(id) = self else {
            return true;
        };
        !matches!(
            id.parse(),
            Ok(Control::Tap { .. }
                | Control::Trial { .. }
                | Control::Attempt(
                    _,
                    Attempt::Tap(_)
                        | Attempt::Again
                        | Attempt::Hint
                        | Attempt::Solution
                        | Attempt::Withdraw
                )
                | Control::ButtonAction {
                    button_action: Pad | Next | Menu | AskResign,
                    ..
                })
        )
    }
}

type Arrivals = Mutex<HashMap<PersonId, Vec<(Queue, Time)>>>;

/// Each person's requests in flight, and when they arrived.
#[derive(Default)]
pub(super) struct Admissions(Arc<Arrivals>);

/// One request's place among them, given up when it is dropped.
pub(super) struct Admission {
    arrivals: Arc<Arrivals>,
    person: PersonId,
    entry: (Queue, Time),
}

impl Admissions {
    /// Lets a request in, unless its person has `most` in flight already.
    pub(super) fn admit(
        &self,
        person: &PersonId,
        queue: Queue,
        now: Time,
        most: usize,
    ) -> Result<Admission, RequestRefusal> {
        let mut arrivals = lock(&self.0);
        if arrivals.get(person).map_or(0, Vec::len) >= most {
            return Err(RequestRefusal::PastLimit(Limit::Requests, most));
        }
        arrivals
            .entry(person.clone())
            .or_default()
            .push((queue, now));
        Ok(Admission {
            arrivals: Arc::clone(&self.0),
            person: person.clone(),
            entry: (queue, now),
        })
    }

    pub(super) fn admit_autocomplete(
        &self,
        person: &PersonId,
        now: Time,
        most: usize,
    ) -> Option<Admission> {
        self.admit(
            person,
            Queue::Personal,
            now,
            most.min(MAX_BESIDE_AUTOCOMPLETE),
        )
        .ok()
    }

    /// When the oldest request arrived that may be a move by one of a game's players.
    pub(super) fn earliest_at(&self, state: &State) -> Option<Time> {
        let arrivals = lock(&self.0);
        let players = state.seats.0.iter().filter_map(|seat| seat.person());
        earliest(
            players
                .filter_map(|player| arrivals.get(&player.id))
                .flatten(),
        )
    }

    /// The same, for anybody.
    pub(super) fn earliest(&self) -> Option<Time> {
        earliest(lock(&self.0).values().flatten())
    }
}

fn earliest<'a>(entries: impl Iterator<Item = &'a (Queue, Time)>) -> Option<Time> {
    entries
        .filter(|(queue, _)| *queue == Queue::Play)
        .map(|&(_, at)| at)
        .min()
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut arrivals = lock(&self.arrivals);
        if let Some(own) = arrivals.get_mut(&self.person) {
            if let Some(index) = own.iter().position(|each| *each == self.entry) {
                own.swap_remove(index);
            }
            if own.is_empty() {
                arrivals.remove(&self.person);
            }
        }
    }
}
