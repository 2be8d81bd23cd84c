//! Taking requests in.

use std::sync::Arc;
use std::time::Duration;

use super::visit::{Fault, Said, Visit};
use super::{Answer, Bot, Choice, Front, Reply, Request};
use crate::view::Denial;
use crate::view::RenderedMessage;

/// How long a request waits to be served before it is told that the bot is busy.
const PATIENCE: Duration = Duration::from_secs(1);

impl Bot {
    /// Does a request's work when a counter is free, or not at all if that takes too long.
    async fn serve<T>(&self, work: impl Future<Output = Result<T, Fault>>) -> Result<T, Fault> {
        let counter = tokio::time::timeout(PATIENCE, self.counters.acquire()).await;
        let _counter = counter.map_err(|_| Denial::Busy)?;
        work.await
    }
}

impl Front for Bot {
    fn submit(self: Arc<Self>, request: Request) -> Answer<Reply> {
        let Ok(hand) = Arc::clone(&self.hands).try_acquire_owned() else {
            return Box::pin(std::future::ready(denied(Denial::Busy)));
        };
        let ticket = self.channels.join(request.place.channel.clone());
        // A task of its own goes on even if nobody waits for the answer.
        let task = tokio::spawn(async move {
            let ticket = ticket.turn().await;
            let outcome = async { Visit::new(&self, &request).await?.handle().await };
            let mut said = self.serve(outcome).await.unwrap_or_else(Said::from);
            drop(ticket);
            if let Some(work) = said.later.take() {
                said = work.await.unwrap_or_else(Said::from);
            }
            let letter = self.outbox.render(said.message).await;
            drop(hand);
            Reply {
                letter,
                delivery: said.delivery,
            }
        });
        Box::pin(async move { task.await.unwrap_or_else(|_| denied(Denial::Broken)) })
    }

    fn complete(self: Arc<Self>, request: Request, focused: &str) -> Answer<Vec<Choice>> {
        let focused = focused.to_owned();
        Box::pin(async move {
            let Ok(_hand) = self.hands.try_acquire() else {
                return Vec::new();
            };
            let choices = async { Visit::new(&self, &request).await?.complete(&focused).await };
            self.serve(choices).await.unwrap_or_default()
        })
    }
}

fn denied(denial: Denial) -> Reply {
    let Said {
        message, delivery, ..
    } = Fault::from(denial).into();
    Reply {
        letter: RenderedMessage { message, png: None },
        delivery,
    }
}
