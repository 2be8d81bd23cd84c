//! Answering one interaction: once, within three seconds, and then by edits while its token lasts.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use futures_util::future::BoxFuture;
use reqwest::Method;
use serde_json::json;
use serenity::builder::{CreateAutocompleteResponse, CreateInteractionResponse};
use serenity::model::id::{ApplicationId, GenericId, InteractionId};
use tokio::sync::{Mutex, watch};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::client::Discord;
use super::commands::{MAX_CHOICES, MAX_DESCRIPTION};
use super::error::RestError;
use super::markdown::{cut, length};
use super::payload::Payload;
use super::rest::{Created, Response};
use crate::bot::{Choice, Delivery, Reply, ReplyHandle};
use crate::games::Phrase;
use crate::view::{Message, RenderedMessage};

/// How much of Discord's three seconds the bot gets. The rest is for the two journeys.
const DEFER_AFTER: Duration = Duration::from_millis(1_500);
/// Choices cannot be deferred, so they get a little longer.
const AUTOCOMPLETE_TIMEOUT: Duration = Duration::from_millis(2_200);
const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60 - 10);
/// A heavier reply might still be on its way when the three seconds end.
const MAX_UNDEFERRED_BYTES: usize = 256 << 10;
/// The longest wait for a rate limit, or for the reply that is to be changed.
const EDIT_TIMEOUT: Duration = Duration::from_secs(6);

/// The kinds of first answer, by Discord's numbers.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    DeferMessage = 5,
    DeferUpdate = 6,
    Update = 7,
}

/// Where the reply is.
#[derive(Clone, Copy)]
enum Shown {
    NotYet,
    Original,
    FollowUp(GenericId),
    Nowhere,
}

impl Shown {
    /// The message's part of a webhook's address.
    fn path(self) -> String {
        match self {
            Self::FollowUp(id) => format!("/messages/{id}"),
            _ => "/messages/@original".to_owned(),
        }
    }
}

/// What identifies an interaction and allows it to be answered.
pub(super) struct InteractionToken {
    pub application_id: ApplicationId,
    pub id: InteractionId,
    pub token: String,
    pub arrived: Instant,
    /// Whether it is a tap on a message that only the tapper sees.
    pub on_private: bool,
}

/// One interaction, from its arrival until its reply can no longer be changed.
pub(super) struct InteractionReply {
    discord: Arc<Discord>,
    interaction_token: InteractionToken,
    shown: watch::Sender<Shown>,
    /// Held during an edit, so that an older one cannot land last.
    editing: Mutex<()>,
    edits_asked: AtomicU64,
}

impl InteractionReply {
    pub fn new(discord: Arc<Discord>, interaction_token: InteractionToken) -> Arc<Self> {
        Arc::new(Self {
            discord,
            interaction_token,
            shown: watch::Sender::new(Shown::NotYet),
            editing: Mutex::new(()),
            edits_asked: AtomicU64::new(0),
        })
    }

    /// Sends the reply directly if it comes in time, and otherwise after a deferral.
    pub async fn answer(&self, mut answer: BoxFuture<'static, Reply>) {
        let shown =
            match timeout_at(self.interaction_token.arrived + DEFER_AFTER, &mut answer).await {
                Ok(reply) => self.reply(&reply, false).await,
                Err(_) => match tokio::join!(self.defer(), answer) {
                    (Ok(()), reply) => self.reply(&reply, true).await,
                    (Err(error), _) => Err(error),
                },
            };
        self.settle(shown);
    }

    /// Defers at once, and starts the work only if that succeeds.
    pub async fn answer_slowly(&self, work: impl Future<Output = Reply>) {
        let shown = async {
            self.defer().await?;
            self.reply(&work.await, true).await
        };
        self.settle(shown.await);
    }

    /// Offers ways to finish an option, or none if they come too late.
    pub async fn offer(&self, choices: BoxFuture<'static, Vec<Choice>>) {
        let choices = timeout_at(
            self.interaction_token.arrived + AUTOCOMPLETE_TIMEOUT,
            choices,
        )
        .await;
        // A label can be shortened, but a shortened value would mean something else.
        let usable = choices.unwrap_or_default().into_iter().filter(|choice| {
            (1..=MAX_DESCRIPTION).contains(&length(&choice.value))
                && !choice.label.trim().is_empty()
        });
        let list =
            usable
                .take(MAX_CHOICES)
                .fold(CreateAutocompleteResponse::new(), |list, choice| {
                    list.add_string_choice(cut(&choice.label, MAX_DESCRIPTION), choice.value)
                });
        let payload = json!(CreateInteractionResponse::Autocomplete(list)).into();
        if let Err(error) = self.acknowledge(payload).await {
            tracing::debug!("choices did not reach Discord: {error}");
        }
    }

    fn settle(&self, shown: Result<Shown, RestError>) {
        self.shown.send_replace(shown.unwrap_or_else(|error| {
            tracing::warn!("a reply did not reach Discord: {error}");
            Shown::Nowhere
        }));
    }

    fn replaces_tapped(&self, reply: &Reply) -> bool {
        self.interaction_token.on_private
            && matches!(reply.delivery, Delivery::Private | Delivery::Receipt)
    }

    /// Sends a reply, with its picture in text if Discord refuses it as it stands.
    async fn reply(&self, reply: &Reply, mut is_deferred: bool) -> Result<Shown, RestError> {
        if !is_deferred && self.discord.payload(&reply.message).weight() > MAX_UNDEFERRED_BYTES {
            self.defer().await?;
            is_deferred = true;
        }
        let mut reply = Cow::Borrowed(reply);
        loop {
            let sent = match is_deferred {
                true => self.reply_late(&reply).await,
                false => self.reply_directly(&reply).await,
            };
            match (&sent, reply.message.without_picture()) {
                (Err(error), Some(plain)) if error.may_be_the_picture() => {
                    reply.to_mut().message = plain
                }
                _ => return sent,
            }
        }
    }

    async fn reply_directly(&self, reply: &Reply) -> Result<Shown, RestError> {
        let payload = self.discord.payload(&reply.message);
        match reply.delivery {
            _ if self.replaces_tapped(reply) => self.call_back(Callback::Update, payload).await?,
            Delivery::Public => self.call_back(Callback::Message, payload).await?,
            _ => self.call_back(Callback::Message, payload.private()).await?,
        }
        Ok(Shown::Original)
    }

    async fn defer(&self) -> Result<(), RestError> {
        let empty = Payload::from(json!({}));
        if self.interaction_token.on_private {
            self.call_back(Callback::DeferUpdate, empty).await
        } else {
            self.call_back(Callback::DeferMessage, empty.private())
                .await
        }
    }

    async fn reply_late(&self, reply: &Reply) -> Result<Shown, RestError> {
        let payload = self.discord.payload(&reply.message);
        match (reply.delivery, self.interaction_token.on_private) {
            (Delivery::Public, true) => self.follow_up(payload).await,
            (Delivery::Public, false) => {
                // A first follow-up would only fill the deferral, which is private for good.
                let pointer = Message::from(Phrase::new("discord-see-channel"));
                let pointer = pointer.render(reply.message.language);
                self.edit(Shown::Original, &self.discord.payload(&pointer))
                    .await?;
                self.follow_up(payload).await
            }
            (Delivery::Refusal, true) => self.follow_up(payload.private()).await,
            _ => (self.edit(Shown::Original, &payload).await).map(|()| Shown::Original),
        }
    }

    async fn call_back(&self, kind: Callback, mut payload: Payload<'_>) -> Result<(), RestError> {
        payload.json = json!({ "type": kind as u8, "data": payload.json });
        self.acknowledge(payload).await
    }

    async fn acknowledge(&self, payload: Payload<'_>) -> Result<(), RestError> {
        let InteractionToken { id, token, .. } = &self.interaction_token;
        let route = format!("interactions/{id}/{token}/callback");
        let sent = self.discord.rest.send(Method::POST, &route, Some(&payload));
        sent.await?.check()
    }

    async fn follow_up(&self, payload: Payload<'_>) -> Result<Shown, RestError> {
        let response = self.webhook(Method::POST, "", Some(&payload)).await?;
        Ok(Shown::FollowUp(response.read::<Created>()?.id))
    }

    async fn edit(&self, shown: Shown, payload: &Payload<'_>) -> Result<(), RestError> {
        self.webhook(Method::PATCH, &shown.path(), Some(payload))
            .await?
            .check()
    }

    /// Calls the interaction's webhook. Each has a rate limit of its own, so waiting that out delays
    /// nobody else.
    async fn webhook(
        &self,
        method: Method,
        path: &str,
        payload: Option<&Payload<'_>>,
    ) -> Result<Response, RestError> {
        let InteractionToken {
            application_id,
            token,
            ..
        } = &self.interaction_token;
        let route = format!("webhooks/{application_id}/{token}{path}");
        let send = || self.discord.rest.send(method.clone(), &route, payload);
        let response = send().await?;
        match response.check() {
            Err(RestError::Limited { wait, .. }) if wait <= EDIT_TIMEOUT => sleep(wait).await,
            _ => return Ok(response),
        }
        send().await
    }
}

#[async_trait]
impl ReplyHandle for InteractionReply {
    async fn show(&self, rendered: &RenderedMessage) -> bool {
        let turn = self.edits_asked.fetch_add(1, Ordering::Relaxed) + 1;
        let mut news = self.shown.subscribe();
        let sent = news.wait_for(|shown| !matches!(shown, Shown::NotYet));
        if timeout(EDIT_TIMEOUT, sent).await.is_err() {
            return true;
        }
        let _editing = self.editing.lock().await;
        let shown = *self.shown.borrow();
        if matches!(shown, Shown::Nowhere) || self.interaction_token.arrived.elapsed() > TOKEN_LIFE
        {
            return false;
        }
        if turn < self.edits_asked.load(Ordering::Relaxed) {
            // Something newer is waiting to take its place.
            return true;
        }
        let mut edited = self.edit(shown, &self.discord.payload(rendered)).await;
        if edited.as_ref().is_err_and(RestError::may_be_the_picture)
            && let Some(plain) = rendered.without_picture()
        {
            edited = self.edit(shown, &self.discord.payload(&plain)).await;
        }
        let gone = matches!(edited, Err(RestError::Refused { status: ..500, .. }));
        if gone {
            self.shown.send_replace(Shown::Nowhere);
        }
        !gone
    }

    async fn show_below(&self, rendered: &RenderedMessage) -> bool {
        let editing = self.editing.lock().await;
        let old = *self.shown.borrow();
        let is_alive = matches!(old, Shown::Original | Shown::FollowUp(_))
            && self.interaction_token.arrived.elapsed() < TOKEN_LIFE;
        if is_alive
            && let Ok(new) = self
                .follow_up(self.discord.payload(rendered).private())
                .await
        {
            self.shown.send_replace(new);
            // One that stays does no harm: its buttons are checked when they are used.
            self.webhook(Method::DELETE, &old.path(), None).await.ok();
            return true;
        }
        drop(editing);
        self.show(rendered).await
    }

    fn is_on_private(&self) -> bool {
        self.interaction_token.on_private
    }
}

/// Leaves out the token.
impl fmt::Debug for InteractionReply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "InteractionReply({})", self.interaction_token.id)
    }
}
