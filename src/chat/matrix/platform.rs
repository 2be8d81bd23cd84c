//! Matrix as a [`Platform`] for the outbox.

use std::sync::atomic::Ordering;
use std::time::Duration;

use async_trait::async_trait;
use matrix_sdk::Room;
use matrix_sdk::ruma::{OwnedEventId, TransactionId};
use serde_json::{Value, json};

use super::client::Matrix;
use super::ids::{self, address, id};
use super::tag::{self, EventTag};
use super::{content, members};
use crate::bot::lock;
use crate::delivery::{Platform, PlatformError, SCROLLED_AWAY_AFTER};
use crate::table::{ChannelId, Network, PersonId, Time};
use crate::view::RenderedMessage;
use crate::view::{Capabilities, Piece, Text};

/// How many push a card off a phone's screen. That comes soon where every move is a message.
const MESSAGES_PER_SCREEN: usize = 8;
/// How soon to ask again while the bot is not signed in.
const SIGN_IN_POLL_INTERVAL: Duration = Duration::from_millis(250);

impl Matrix {
    /// Sends a new message with this content, and remembers what it stands for.
    async fn send(
        &self,
        room: &Room,
        mut content: Value,
        tag: Option<EventTag>,
        dedup_key: &TransactionId,
    ) -> Result<OwnedEventId, PlatformError> {
        if let Some(tag) = tag {
            content[tag::FIELD] = json!(tag);
        }
        let sending = room.send_raw("m.room.message", content);
        let event = sending
            .with_transaction_id(dedup_key)
            .await?
            .response
            .event_id;
        self.tags.note(&event, tag);
        lock(&self.recent).note(room.room_id(), &event);
        Ok(event)
    }
}

#[async_trait]
impl Platform for Matrix {
    fn network(&self) -> Network {
        Network::Matrix
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities {
            buttons: false,
            private_replies: false,
            rate_limited: true,
        }
    }

    fn is_up(&self) -> bool {
        self.is_syncing.load(Ordering::SeqCst) && !self.is_catching_up()
    }

    fn heard(&self) -> Option<Time> {
        Some(self.heard.until())
    }

    fn is_catching_up(&self) -> bool {
        !self.catching_up.is_empty()
    }

    fn wait(&self, _: Option<&ChannelId>) -> Duration {
        self.client()
            .map_or(SIGN_IN_POLL_INTERVAL, |_| self.rate_limit.wait())
    }

    fn is_scrolled_away(&self, channel: &ChannelId, message: &str) -> bool {
        address(channel)
            .is_ok_and(|(room, _)| lock(&self.recent).follow(room, message, SCROLLED_AWAY_AFTER))
    }

    async fn post(
        &self,
        channel: &ChannelId,
        rendered: &RenderedMessage,
        dedup_key: &str,
    ) -> Result<String, PlatformError> {
        let (room, thread) = address(channel)?;
        let room = self.room(room)?;
        let post = async {
            let mut content = content::message(&room, rendered, &self.uploads).await?;
            content::relate(&mut content, thread, None);
            let tag = rendered.subject.map(EventTag::from);
            self.send(&room, content, tag, dedup_key.into()).await
        };
        Ok(self.rate_limit.spend(post).await?.to_string())
    }

    async fn edit(
        &self,
        channel: &ChannelId,
        message: &str,
        rendered: &RenderedMessage,
    ) -> Result<(), PlatformError> {
        let room = self.room(address(channel)?.0)?;
        let original = message.try_into().map_err(|_| PlatformError::MessageGone)?;
        let edit = async {
            // Reactions stay on a message through its edits, and nobody can send the same one
            // twice. So each turn needs a card of its own, which costs no more than an edit.
            let shown = self.tags.of(&room, Some(original)).await?;
            let is_out_of_sight =
                lock(&self.recent).follow(room.room_id(), message, MESSAGES_PER_SCREEN);
            if is_out_of_sight || shown != rendered.subject.map(EventTag::from) {
                return Err(PlatformError::MessageGone);
            }
            let new = content::message(&room, rendered, &self.uploads).await?;
            room.send_raw("m.room.message", content::edit(original, new))
                .await?;
            Ok(())
        };
        self.rate_limit.spend(edit).await
    }

    async fn remove(&self, channel: &ChannelId, message: &str) -> Result<(), PlatformError> {
        let room = self.room(address(channel)?.0)?;
        let message = message.try_into().map_err(|_| PlatformError::MessageGone)?;
        let redact = async { Ok(room.redact(message, None, None).await?) };
        self.rate_limit.spend(redact).await.map(drop)
    }

    async fn direct_channel(&self, person: &PersonId) -> Result<ChannelId, PlatformError> {
        let client = self.client()?;
        let user = ids::user(person).ok_or(PlatformError::Forbidden)?;
        // A room that is not counted yet has a count of nought.
        let small = client
            .joined_rooms()
            .into_iter()
            .filter(|room| room.joined_members_count() <= 2);
        for room in small {
            let present = members::present(&room).await?;
            if present.len() == 2 && present.iter().any(|each| each == user) {
                return Ok(id(room.room_id()));
            }
        }
        Ok(id(client.create_dm(user).await?.room_id()))
    }

    async fn open_thread(
        &self,
        channel: &ChannelId,
        title: &str,
    ) -> Result<ChannelId, PlatformError> {
        let room = self.room(address(channel)?.0)?;
        let message = Text(vec![Piece::Strong(title.to_owned())]).into();
        let open = async {
            let content = content::message(&room, &message, &self.uploads).await?;
            self.send(
                &room,
                content,
                Some(EventTag::Thread),
                &TransactionId::new(),
            )
            .await
        };
        let root = self.rate_limit.spend(open).await?;
        Ok(ids::channel(room.room_id(), Some(&root)))
    }
}
