//! Changing a reply, and the card that went with it, while the interaction's token lasts.

use std::sync::atomic::Ordering;
use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use tokio::time::timeout;

use super::error::RestError;
use super::reply::{EDIT_TIMEOUT, InteractionReply, Shown, Slot, or_text};
use crate::bot::ReplyHandle;
use crate::view::RenderedMessage;

const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60 - 10);

impl InteractionReply {
    async fn replace(&self, slot: &Slot, rendered: &RenderedMessage) -> bool {
        let turn = slot.edits_asked.fetch_add(1, Ordering::Relaxed) + 1;
        let mut changes = slot.shown.subscribe();
        let sent = changes.wait_for(|shown| !matches!(shown, Shown::NotYet));
        if timeout(EDIT_TIMEOUT, sent).await.is_err() {
            return true;
        }
        let _editing = slot.editing.lock().await;
        let shown = *slot.shown.borrow();
        if matches!(shown, Shown::Nowhere) || self.interaction_token.arrived.elapsed() > TOKEN_LIFE
        {
            return false;
        }
        if turn < slot.edits_asked.load(Ordering::Relaxed) {
            // Something newer is waiting to take its place.
            return true;
        }
        let edited = or_text(rendered.clone(), |message| async move {
            self.edit(shown, &self.discord.payload(&message)).await
        });
        let gone = matches!(edited.await, Err(RestError::Refused { status: ..500, .. }));
        if gone {
            slot.shown.send_replace(Shown::Nowhere);
        }
        !gone
    }
}

#[async_trait]
impl ReplyHandle for InteractionReply {
    async fn show(&self, rendered: &RenderedMessage) -> bool {
        self.replace(&self.reply, rendered).await
    }

    async fn show_card(&self, rendered: &RenderedMessage) -> bool {
        self.replace(&self.card, rendered).await
    }

    async fn show_below(&self, rendered: &RenderedMessage) -> bool {
        let editing = self.reply.editing.lock().await;
        let old = *self.reply.shown.borrow();
        let is_alive = matches!(old, Shown::Original | Shown::FollowUp(_))
            && self.interaction_token.arrived.elapsed() < TOKEN_LIFE;
        if is_alive
            && let Ok(new) = self
                .follow_up(self.discord.payload(rendered).private())
                .await
        {
            self.reply.shown.send_replace(new);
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
