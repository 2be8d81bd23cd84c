//! What becomes of each event that the gateway brings.

use std::sync::Arc;
use std::time::Duration;

use serenity::model::application::{CommandInteraction, ComponentInteraction, Interaction};
use serenity::model::channel::{Attachment, Message, MessageFlags};
use serenity::model::event::Event;
use serenity::model::id::UserId;
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::answer::{Exchange, Ticket};
use super::incoming::{Origin, Slash, outdated};
use super::{Discord, lock};
use crate::bot::commands::{FileFault, Value};
use crate::bot::{Delivery, Front, Input, Reply, Request};
use crate::delivery::Letter;
use crate::games::Phrase;
use crate::view::say;

/// An interaction that has waited this long could be acted on, but no longer answered.
const TOO_OLD: Duration = Duration::from_millis(2_500);
/// Bounds memory when answers cannot be sent as fast as requests come.
const MOST_IN_HAND: usize = 4_096;

/// Hands requests to the bot in the order of their arrival, and sees each one answered.
#[derive(Clone)]
pub(super) struct Inbox {
    pub discord: Arc<Discord>,
    pub front: Arc<dyn Front>,
    pub in_hand: TaskTracker,
}

impl Inbox {
    /// Takes one event. `me` is the bot's own user.
    pub fn receive(&self, event: Event, arrived: Instant, me: UserId) {
        match event {
            Event::InteractionCreate(_)
                if arrived.elapsed() > TOO_OLD || self.in_hand.len() >= MOST_IN_HAND =>
            {
                tracing::warn!("too busy to answer a request from Discord, so it was not acted on");
            }
            Event::InteractionCreate(event) => match event.interaction {
                Interaction::Command(command) => self.command(&command, arrived, me),
                Interaction::Autocomplete(command) => self.complete(&command, arrived, me),
                Interaction::Component(tap) => self.tap(&tap, arrived),
                _ => {}
            },
            Event::MessageCreate(event) if !is_private(&event.message) => {
                let Message { channel_id, id, .. } = event.message;
                lock(&self.discord.traffic).note(channel_id.get(), id.get());
            }
            Event::Unknown(event) if event.kind == "INTERACTION_CREATE" => {
                tracing::warn!("a request from Discord could not be read: update Werera");
            }
            _ => {}
        }
    }

    fn command(&self, command: &CommandInteraction, arrived: Instant, me: UserId) {
        let (origin, exchange) = self.open(command, arrived);
        match Slash::read(&command.data, me) {
            None => self.refuse(exchange, &outdated()),
            Some(Slash {
                flaw: Some(flaw), ..
            }) => self.refuse(exchange, &flaw),
            Some(Slash {
                invocation, files, ..
            }) => {
                let request = origin.request(Input::Command(invocation));
                if files.is_empty() {
                    self.submit(exchange, request);
                } else {
                    self.in_hand
                        .spawn(self.clone().submit_with(files, exchange, request));
                }
            }
        }
    }

    fn complete(&self, command: &CommandInteraction, arrived: Instant, me: UserId) {
        let (origin, exchange) = self.open(command, arrived);
        let choices = match Slash::read(&command.data, me) {
            Some(Slash {
                invocation,
                focused: Some(focused),
                ..
            }) => {
                let request = origin.request(Input::Command(invocation));
                self.front.clone().complete(request, focused)
            }
            _ => Box::pin(async { Vec::new() }),
        };
        self.in_hand
            .spawn(async move { exchange.offer(choices).await });
    }

    fn tap(&self, tap: &ComponentInteraction, arrived: Instant) {
        let origin = Origin {
            id: tap.id,
            user: &tap.user,
            member: tap.member.as_ref(),
            guild: tap.guild_id,
            channel_id: tap.channel_id,
            channel: tap.channel.as_ref(),
            granted: tap.app_permissions,
        };
        let ticket = Ticket {
            application_id: tap.application_id,
            id: tap.id,
            token: tap.token.clone(),
            arrived,
            on_private: is_private(&tap.message),
        };
        let request = origin.request(Input::Control(tap.data.custom_id.clone()));
        self.submit(Exchange::new(self.discord.clone(), ticket), request);
    }

    fn open<'a>(
        &self,
        command: &'a CommandInteraction,
        arrived: Instant,
    ) -> (Origin<'a>, Arc<Exchange>) {
        let origin = Origin {
            id: command.id,
            user: &command.user,
            member: command.member.as_deref(),
            guild: command.guild_id,
            channel_id: command.channel_id,
            channel: command.channel.as_ref(),
            granted: command.app_permissions,
        };
        let ticket = Ticket {
            application_id: command.application_id,
            id: command.id,
            token: command.token.clone(),
            arrived,
            on_private: false,
        };
        (origin, Exchange::new(self.discord.clone(), ticket))
    }

    fn submit(&self, exchange: Arc<Exchange>, mut request: Request) {
        request.window = Some(exchange.clone());
        let answer = self.front.clone().submit(request);
        self.in_hand
            .spawn(async move { exchange.answer(answer).await });
    }

    /// A request with files joins the queue only once they have been fetched.
    async fn submit_with(
        self,
        files: Vec<(&'static str, Attachment)>,
        exchange: Arc<Exchange>,
        mut request: Request,
    ) {
        request.window = Some(exchange.clone());
        let work = async {
            for (option, file) in files {
                let bytes = if file.size as usize > FileFault::LARGEST {
                    Err(FileFault::TooLarge)
                } else {
                    self.discord.rest.download(&file.url).await
                };
                if let Input::Command(invocation) = &mut request.input {
                    invocation.values.push((option, Value::File(bytes)));
                }
            }
            self.front.submit(request).await
        };
        exchange.answer_slowly(work).await;
    }

    fn refuse(&self, exchange: Arc<Exchange>, why: &Phrase) {
        let message = say(why).into();
        let reply = Reply {
            letter: Letter { message, png: None },
            delivery: Delivery::Refusal,
        };
        self.in_hand
            .spawn(async move { exchange.answer(Box::pin(async { reply })).await });
    }
}

fn is_private(message: &Message) -> bool {
    (message.flags).is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}
