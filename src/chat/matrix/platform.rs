//! The outbox's writes.

use std::sync::atomic::Ordering;
use std::time::Duration;

use async_trait::async_trait;
use matrix_sdk::Room;
use matrix_sdk::ruma::{OwnedEventId, TransactionId};
use serde_json::{Value, json};

use super::client::Matrix;
use super::ids::{self, address, id};
use super::mark::{self, Mark};
use super::{content, members};
use crate::bot::lock;
use crate::delivery::{BURYING, Failure, Platform};
use crate::table::{ChannelId, Network, PersonId};
use crate::view::RenderedMessage;
use crate::view::{Manners, Piece, Text};

/// How many push a card off a phone's screen. That comes soon where every move is a message.
const SCROLLING_AWAY: usize = 8;
/// How soon to ask again while the bot is not signed in.
const SIGNING_IN: Duration = Duration::from_millis(250);

impl Matrix {
    /// Sends a new message with this content, and remembers what it stands for.
    async fn send(
        &self,
        room: &Room,
        mut content: Value,
        mark: Option<Mark>,
        once: &TransactionId,
    ) -> Result<OwnedEventId, Failure> {
        if let Some(mark) = mark {
            content[mark::FIELD] = json!(mark);
        }
        let sending = room.send_raw("m.room.message", content);
        let event = sending.with_transaction_id(once).await?.response.event_id;
        self.marks.note(&event, mark);
        lock(&self.recent).note(room.room_id(), &event);
        Ok(event)
    }
}

#[async_trait]
impl Platform for Matrix {
    fn network(&self) -> Network {
        Network::Matrix
    }

    fn manners(&self) -> Manners {
        Manners {
            buttons: false,
            private_replies: false,
            rationed: true,
        }
    }

    fn is_up(&self) -> bool {
        self.is_syncing.load(Ordering::SeqCst) && !self.is_catching_up()
    }

    fn is_catching_up(&self) -> bool {
        !self.catching_up.is_empty()
    }

    fn wait(&self, _: Option<&ChannelId>) -> Duration {
        self.client().map_or(SIGNING_IN, |_| self.ration.wait())
    }

    fn is_buried(&self, channel: &ChannelId, message: &str) -> bool {
        address(channel).is_ok_and(|(room, _)| lock(&self.recent).follow(room, message, BURYING))
    }

    async fn post(
        &self,
        channel: &ChannelId,
        rendered: &RenderedMessage,
        once: &str,
    ) -> Result<String, Failure> {
        let (room, thread) = address(channel)?;
        let room = self.room(room)?;
        let post = async {
            let mut content = content::message(&room, rendered, &self.uploads).await?;
            content::relate(&mut content, thread, None);
            let mark = rendered.subject.map(Mark::from);
            self.send(&room, content, mark, once.into()).await
        };
        Ok(self.ration.spend(post).await?.to_string())
    }

    async fn edit(
        &self,
        channel: &ChannelId,
        message: &str,
        rendered: &RenderedMessage,
    ) -> Result<(), Failure> {
        let room = self.room(address(channel)?.0)?;
        let original = message.try_into().map_err(|_| Failure::MessageGone)?;
        let edit = async {
            // Reactions stay on a message through its edits, and nobody can send the same one
            // twice. So each turn needs a card of its own, which costs no more than an edit.
            let shown = self.marks.of(&room, Some(original)).await?;
            let is_out_of_sight =
                lock(&self.recent).follow(room.room_id(), message, SCROLLING_AWAY);
            if is_out_of_sight || shown != rendered.subject.map(Mark::from) {
                return Err(Failure::MessageGone);
            }
            let new = content::message(&room, rendered, &self.uploads).await?;
            room.send_raw("m.room.message", content::edit(original, new))
                .await?;
            Ok(())
        };
        self.ration.spend(edit).await
    }

    async fn remove(&self, channel: &ChannelId, message: &str) -> Result<(), Failure> {
        let room = self.room(address(channel)?.0)?;
        let message = message.try_into().map_err(|_| Failure::MessageGone)?;
        let redact = async { Ok(room.redact(message, None, None).await?) };
        self.ration.spend(redact).await.map(drop)
    }

    async fn direct_channel(&self, person: &PersonId) -> Result<ChannelId, Failure> {
        let client = self.client()?;
        let user = ids::user(person).ok_or(Failure::Forbidden)?;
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

    async fn open_thread(&self, channel: &ChannelId, title: &str) -> Result<ChannelId, Failure> {
        let room = self.room(address(channel)?.0)?;
        let message = Text(vec![Piece::Strong(title.to_owned())]).into();
        let open = async {
            let content = content::message(&room, &message, &self.uploads).await?;
            self.send(&room, content, Some(Mark::Thread), &TransactionId::new())
                .await
        };
        let root = self.ration.spend(open).await?;
        Ok(ids::channel(room.room_id(), Some(&root)))
    }
}
