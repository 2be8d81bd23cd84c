use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;

use super::Letter;
use crate::view::Message;

/// Draws pictures off the async threads, no more at once than there are cores.
#[derive(Clone, Debug)]
pub struct Studio {
    easels: Arc<Semaphore>,
    /// A permit for each easel that cards may take. One is left for replies, and its core with it.
    for_cards: Arc<Semaphore>,
}

impl Default for Studio {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            easels: Arc::new(Semaphore::new(cores)),
            for_cards: Arc::new(Semaphore::new((cores - 1).max(1))),
        }
    }
}

impl Studio {
    /// Makes a message ready to send.
    pub async fn letter(&self, message: Message) -> Letter {
        let png = match message.picture.clone() {
            Some(picture) => self.draw(move || picture.figure.png()).await,
            None => None,
        };
        Letter { message, png }
    }

    /// Makes a card ready to send, without keeping replies waiting.
    pub(super) async fn card(&self, message: Message) -> Letter {
        let _permit = self.for_cards.acquire().await;
        self.letter(message).await
    }

    /// Does some drawing. There is no result if it panics.
    pub async fn draw<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _easel = self.easels.acquire().await.ok()?;
        tokio::task::spawn_blocking(work).await.ok()
    }
}
