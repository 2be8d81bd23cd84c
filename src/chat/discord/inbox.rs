//! Dispatches the gateway's events.

use std::sync::Arc;

use serenity::all::{InteractionType, UserId};
use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::client::Discord;
use super::incoming::{Slash, outdated};
use super::model::{Attachment, Interaction, Message};
use super::reply::{InteractionReply, InteractionToken};
use crate::bot::commands::{FileError, Value};
use crate::bot::{Delivery, Input, Reply, Request, RequestHandler, lock};
use crate::games::Phrase;

/// Bounds memory when answers cannot be sent as fast as requests come.
const MAX_IN_FLIGHT: usize = 4_096;

/// Hands requests to the bot in the order of their arrival, and sees each one answered.
#[derive(Clone)]
pub(super) struct Inbox {
    pub discord: Arc<Discord>,
    pub handler: Arc<dyn RequestHandler>,
    pub in_flight: TaskTracker,
}

impl Inbox {
    /// Takes the event with this name and JSON. `me` is the bot's own user.
    pub fn receive(&self, name: &str, json: &str, me: UserId) {
        match name {
            "INTERACTION_CREATE" if self.in_flight.len() >= MAX_IN_FLIGHT => {
                tracing::warn!("too busy to answer a request from Discord, so it was not acted on");
            }
            "INTERACTION_CREATE" => {
                let interaction = serde_json::from_str(json).ok();
                if interaction.and_then(|it| self.interact(&it, me)).is_none() {
                    tracing::warn!("a request from Discord could not be read: update Werera");
                }
            }
            "MESSAGE_CREATE" => {
                let message = serde_json::from_str::<Message>(json).ok();
                if let Some(message) = message.filter(|message| !message.is_private()) {
                    lock(&self.discord.recent_messages)
                        .note(message.channel_id.get(), message.id.get());
                }
            }
            _ => {}
        }
    }

    fn interact(&self, interaction: &Interaction, me: UserId) -> Option<()> {
        let interaction_token = InteractionToken {
            application_id: interaction.application_id,
            id: interaction.id,
            token: interaction.token.clone(),
            arrived: Instant::now(),
            on_private: interaction
                .message
                .as_ref()
                .is_some_and(Message::is_private),
        };
        let responder = InteractionReply::new(self.discord.clone(), interaction_token);
        let slash = || Slash::read(&interaction.data, me);
        match interaction.kind {
            InteractionType::Command => match slash() {
                None => self.refuse(responder, &outdated()),
                Some(Slash {
                    refusal: Some(refusal),
                    ..
                }) => self.refuse(responder, &refusal),
                Some(Slash {
                    invocation, files, ..
                }) => {
                    let request = interaction.request(Input::Command(invocation))?;
                    if files.is_empty() {
                        self.submit(responder, request);
                    } else {
                        self.in_flight
                            .spawn(self.clone().submit_with(files, responder, request));
                    }
                }
            },
            InteractionType::Autocomplete => {
                let choices = match slash() {
                    Some(Slash {
                        invocation,
                        focused: Some(focused),
                        ..
                    }) => {
                        let request = interaction.request(Input::Command(invocation))?;
                        self.handler.clone().complete(request, focused)
                    }
                    _ => Box::pin(async { Vec::new() }),
                };
                self.in_flight
                    .spawn(async move { responder.offer(choices).await });
            }
            InteractionType::Component => {
                let control = Input::Control(interaction.data.custom_id.clone());
                self.submit(responder, interaction.request(control)?);
            }
            _ => {}
        }
        Some(())
    }

    fn submit(&self, responder: Arc<InteractionReply>, mut request: Request) {
        request.reply_handle = Some(responder.clone());
        let answer = self.handler.clone().submit(request);
        self.in_flight
            .spawn(async move { responder.answer(answer).await });
    }

    /// A request with files joins the queue only once they have been fetched.
    async fn submit_with(
        self,
        files: Vec<(&'static str, Attachment)>,
        responder: Arc<InteractionReply>,
        mut request: Request,
    ) {
        request.reply_handle = Some(responder.clone());
        let work = async {
            for (option, file) in files {
                let bytes = if file.size > FileError::MAX_BYTES {
                    Err(FileError::TooLarge)
                } else {
                    self.discord.rest.download(&file.url).await
                };
                if let Input::Command(invocation) = &mut request.input {
                    invocation.values.push((option, Value::File(bytes)));
                }
            }
            self.handler.submit(request).await
        };
        responder.answer_slowly(work).await;
    }

    fn refuse(&self, responder: Arc<InteractionReply>, why: &Phrase) {
        let reply = Reply::own(why.clone(), Delivery::Refusal);
        self.in_flight
            .spawn(async move { responder.answer(Box::pin(async { reply })).await });
    }
}
