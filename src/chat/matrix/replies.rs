//! The queue of replies. Cards have first claim on the rate limit, and people share the rest in turn.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use matrix_sdk::Room;
use matrix_sdk::ruma::{OwnedEventId, OwnedRoomId, OwnedUserId};
use tokio::sync::Notify;
use tokio::time::Instant;

use super::event::{Event, EventKind};
use crate::bot::{Delivery, Reply, lock};
use crate::catalog::GAMES;
use crate::games::Phrase;
use crate::view::RenderedMessage;

/// After this long a refusal only confuses.
const REFUSAL_LIFETIME: Duration = Duration::from_secs(30);
const REPLY_LIFETIME: Duration = Duration::from_secs(120);
/// How many replies may wait for one person. The oldest gives way.
const MAX_QUEUED_PER_PERSON: usize = 40;

/// Whom a reply is for, and where it goes.
#[derive(Clone, Debug)]
pub(super) struct Address {
    pub room: OwnedRoomId,
    pub thread: Option<OwnedEventId>,
    pub person: OwnedUserId,
    pub prompt: Prompt,
}

/// What is being answered.
#[derive(Clone, Debug)]
pub(super) enum Prompt {
    Message(OwnedEventId),
    /// It cannot be replied to, so the reply begins with the person's name.
    Reaction,
    /// It needs no answer.
    Redaction,
    Joining,
}

impl Address {
    pub fn of(room: &Room, event: &Event) -> Self {
        Self {
            room: room.room_id().to_owned(),
            thread: event.thread.clone(),
            person: event.sender.clone(),
            prompt: match event.kind {
                EventKind::Reacted { .. } => Prompt::Reaction,
                EventKind::Redacted(_) => Prompt::Redaction,
                EventKind::Membership { .. } => Prompt::Joining,
                _ => Prompt::Message(event.event_id.clone()),
            },
        }
    }
}

/// A reply in the queue.
pub(super) struct Waiting {
    pub address: Address,
    pub message: RenderedMessage,
    is_refusal: bool,
    lapses: Instant,
}

/// Each person's replies, oldest first. The person at the front is served next.
#[derive(Default)]
struct Queue(VecDeque<(OwnedUserId, VecDeque<Waiting>)>);

impl Queue {
    fn of(&mut self, person: &OwnedUserId) -> &mut VecDeque<Waiting> {
        let place = self.0.iter().position(|(each, _)| each == person);
        let place = place.unwrap_or_else(|| {
            self.0.push_back((person.clone(), VecDeque::new()));
            self.0.len() - 1
        });
        &mut self.0[place].1
    }

    fn push(&mut self, waiting: Waiting) {
        self.0
            .retain(|(_, own)| own.iter().any(|each| each.lapses > Instant::now()));
        let own = self.of(&waiting.address.person);
        if own.len() >= MAX_QUEUED_PER_PERSON {
            own.pop_front();
        }
        own.push_back(waiting);
    }

    /// The next reply that has not lapsed. Its person goes to the back.
    fn pop(&mut self) -> Option<Waiting> {
        loop {
            let (person, mut own) = self.0.pop_front()?;
            own.retain(|each| each.lapses > Instant::now());
            if let Some(next) = own.pop_front() {
                self.0.push_back((person, own));
                return Some(next);
            }
        }
    }

    /// Returns a reply that met the limit to the front. As events are scarce, only the newest of
    /// that person's refusals is kept.
    fn put_back(&mut self, waiting: Waiting) {
        let person = waiting.address.person.clone();
        let mut own = std::mem::take(self.of(&person));
        own.push_front(waiting);
        let mut refusals = own.iter().filter(|each| each.is_refusal).count();
        own.retain(|each| {
            refusals -= usize::from(each.is_refusal);
            !each.is_refusal || refusals == 0
        });
        self.0.retain(|(each, _)| *each != person);
        self.0.push_front((person, own));
    }
}

#[derive(Default)]
pub(super) struct Replies {
    queue: Mutex<Queue>,
    pub added: Notify,
}

impl Replies {
    pub fn add(&self, address: Address, reply: Reply) {
        if reply.delivery == Delivery::Receipt || matches!(address.prompt, Prompt::Redaction) {
            return;
        }
        let is_refusal = reply.delivery == Delivery::Refusal;
        lock(&self.queue).push(Waiting {
            address,
            message: reply.message,
            is_refusal,
            lapses: Instant::now()
                + if is_refusal {
                    REFUSAL_LIFETIME
                } else {
                    REPLY_LIFETIME
                },
        });
        self.added.notify_one();
    }

    pub fn pop(&self) -> Option<Waiting> {
        lock(&self.queue).pop()
    }

    pub fn put_back(&self, waiting: Waiting) {
        lock(&self.queue).put_back(waiting);
    }

    pub fn refuse(&self, address: Address, why: &Phrase) {
        self.add(address, Reply::own(why.clone(), Delivery::Refusal));
    }

    pub fn greet(&self, address: Address) {
        let titles = GAMES.iter().map(|entry| entry.kind.phrase("title"));
        let greeting = Phrase::new("matrix-greeting").with("games", titles.collect::<Vec<_>>());
        self.add(address, Reply::own(greeting, Delivery::Public));
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    fn address(person: &str) -> Address {
        Address {
            room: "!room:a.org".try_into().unwrap(),
            thread: None,
            person: format!("@{person}:a.org").try_into().unwrap(),
            prompt: Prompt::Reaction,
        }
    }

    fn add(replies: &Replies, person: &str, text: &str, delivery: Delivery) {
        replies.add(
            address(person),
            Reply::own(Phrase::verbatim(text), delivery),
        );
    }

    fn drain(replies: &Replies) -> Vec<String> {
        let all = std::iter::from_fn(|| replies.pop());
        all.map(|waiting| waiting.message.text.plain()).collect()
    }

    #[tokio::test(start_paused = true)]
    async fn people_take_turns_and_receipts_are_left_out() {
        let replies = Replies::default();
        for text in ["t1", "t2", "t3"] {
            add(&replies, "troll", text, Delivery::Private);
        }
        add(&replies, "ada", "played", Delivery::Receipt);
        add(&replies, "ada", "a1", Delivery::Refusal);
        assert_eq!(drain(&replies), ["t1", "a1", "t2", "t3"]);
    }

    #[tokio::test(start_paused = true)]
    async fn under_a_limit_only_a_persons_newest_refusal_is_kept() {
        let replies = Replies::default();
        add(&replies, "troll", "no 1", Delivery::Refusal);
        add(&replies, "troll", "help", Delivery::Private);
        add(&replies, "troll", "no 2", Delivery::Refusal);
        add(&replies, "ada", "rules", Delivery::Public);
        let limited = replies.pop().unwrap();
        replies.put_back(limited);
        assert_eq!(drain(&replies), ["help", "rules", "no 2"]);
    }

    #[tokio::test(start_paused = true)]
    async fn the_greeting_names_every_game() {
        let replies = Replies::default();
        replies.greet(address("ada"));
        let greeting = drain(&replies).concat().to_lowercase();
        assert!(GAMES.iter().all(|entry| greeting.contains(entry.kind.name)));
    }

    #[tokio::test(start_paused = true)]
    async fn a_refusal_lapses_sooner_than_an_answer() {
        let replies = Replies::default();
        add(&replies, "ada", "no", Delivery::Refusal);
        add(&replies, "ada", "help", Delivery::Private);
        sleep(REFUSAL_LIFETIME).await;
        assert_eq!(drain(&replies), ["help"]);
    }
}
