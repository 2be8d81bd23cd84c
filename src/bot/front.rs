//! Taking requests in.

use std::sync::Arc;
use std::time::Duration;

use tracing::Instrument;

use super::error::Fault;
use super::response::Said;
use super::visit::Visit;
use super::{Answer, Bot, Choice, Front, Input, Reply, Request};
use crate::view::{Denial, Language};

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
        let language = self.outbox.language;
        let Ok(hand) = Arc::clone(&self.hands).try_acquire_owned() else {
            return Box::pin(std::future::ready(denied(Denial::Busy, language)));
        };
        let ticket = self.channels.join(request.place.channel.clone());
        let span = span(&request);
        let work = async move {
            let ticket = ticket.turn().await;
            let outcome = async { Visit::new(&self, &request).await?.handle().await };
            let mut said = self.serve(outcome).await.unwrap_or_else(Said::from);
            drop(ticket);
            // Held until the reply is rendered, which for a replay is most of the work.
            let (_chore, later) = said.later.take().unzip();
            if let Some(work) = later {
                said = work.await.unwrap_or_else(Said::from);
            }
            let message = self.outbox.render(said.message).await;
            drop(hand);
            tracing::debug!(delivery = ?said.delivery, "answered");
            Reply {
                message,
                delivery: said.delivery,
            }
        };
        // A task of its own goes on even if nobody waits for the answer.
        let task = tokio::spawn(work.instrument(span));
        Box::pin(async move {
            task.await
                .unwrap_or_else(|_| denied(Denial::Broken, language))
        })
    }

    fn complete(self: Arc<Self>, request: Request, focused: &str) -> Answer<Vec<Choice>> {
        let focused = focused.to_owned();
        Box::pin(async move {
            let Ok(_hand) = self.hands.try_acquire() else {
                return Vec::new();
            };
            let choices = async { Visit::new(&self, &request).await?.complete(&focused).await };
            self.serve(choices)
                .instrument(span(&request))
                .await
                .unwrap_or_default()
        })
    }
}

/// The span of all that is logged for a request. It holds nothing that the person typed.
fn span(request: &Request) -> tracing::Span {
    let command = match &request.input {
        Input::Command(given) => given.command.name,
        Input::Control(_) => "control",
    };
    // At the highest level, so that no level of logging leaves it out.
    tracing::error_span!("request", request = %request.id, command)
}

fn denied(denial: Denial, language: Language) -> Reply {
    let said = Said::from(Fault::from(denial));
    Reply {
        message: said.message.render_words(language),
        delivery: said.delivery,
    }
}
