//! The bot's side of [`RequestHandler`]: admission, queueing, and rendering the reply.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tracing::Instrument;

use super::context::RequestContext;
use super::error::RequestError;
use super::response::Response;
use super::{Bot, Choice, Input, Reply, Request, RequestHandler};
use crate::view::{Language, RequestRefusal};

/// How long a request waits to be served before it is told that the bot is busy.
const QUEUE_TIMEOUT: Duration = Duration::from_secs(1);

impl Bot {
    /// Does a request's work once it has a database permit, or not at all if that takes too long.
    async fn serve<T>(
        &self,
        work: impl Future<Output = Result<T, RequestError>>,
    ) -> Result<T, RequestError> {
        let permit = tokio::time::timeout(QUEUE_TIMEOUT, self.db_permits.acquire()).await;
        let _permit = permit.map_err(|_| RequestRefusal::Busy)?;
        work.await
    }
}

impl RequestHandler for Bot {
    fn submit(self: Arc<Self>, request: Request) -> BoxFuture<'static, Reply> {
        let language = self.outbox.language;
        let Ok(in_flight) = Arc::clone(&self.in_flight).try_acquire_owned() else {
            return Box::pin(std::future::ready(denied(RequestRefusal::Busy, language)));
        };
        let ticket = self.channels.join(request.place.channel.clone());
        let span = span(&request);
        let work = async move {
            let ticket = ticket.turn().await;
            let outcome = async { RequestContext::new(&self, &request).await?.handle().await };
            let mut response = self.serve(outcome).await.unwrap_or_else(Response::from);
            drop(ticket);
            // Held until the reply is rendered, which for a replay is most of the work.
            let (_slow_permit, later) = response.later.take().unzip();
            if let Some(work) = later {
                response = work.await.unwrap_or_else(Response::from);
            }
            let message = self.outbox.render(response.message).await;
            drop(in_flight);
            tracing::debug!(delivery = ?response.delivery, "answered");
            Reply {
                message,
                delivery: response.delivery,
            }
        };
        // A task of its own goes on even if nobody waits for the answer.
        let task = tokio::spawn(work.instrument(span));
        Box::pin(async move {
            task.await
                .unwrap_or_else(|_| denied(RequestRefusal::Broken, language))
        })
    }

    fn complete(
        self: Arc<Self>,
        request: Request,
        focused: &str,
    ) -> BoxFuture<'static, Vec<Choice>> {
        let focused = focused.to_owned();
        Box::pin(async move {
            let Ok(_in_flight) = self.in_flight.try_acquire() else {
                return Vec::new();
            };
            let choices = async {
                RequestContext::new(&self, &request)
                    .await?
                    .complete(&focused)
                    .await
            };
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

fn denied(refusal: RequestRefusal, language: Language) -> Reply {
    let response = Response::from(RequestError::from(refusal));
    Reply {
        message: response.message.render_words(language),
        delivery: response.delivery,
    }
}
