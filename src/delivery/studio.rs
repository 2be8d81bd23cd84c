use std::num::NonZero;
use std::sync::Arc;

use tokio::sync::Semaphore;

use super::Letter;
use crate::view::Message;

/// Draws pictures off the async threads, no more at once than there are cores.
#[derive(Clone, Debug)]
pub struct Studio {
    easels: Arc<Semaphore>,
}

impl Default for Studio {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            easels: Arc::new(Semaphore::new(cores)),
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

    /// Does some drawing. There is no result if it panics.
    pub async fn draw<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let _easel = self.easels.acquire().await.ok()?;
        tokio::task::spawn_blocking(work).await.ok()
    }
}
