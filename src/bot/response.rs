use futures_util::future::BoxFuture;

use super::error::RequestError;
use super::slow_requests::SlowRequestPermit;
use super::{Delivery, ReplyCard};
use crate::games::Phrase;
use crate::store;
use crate::table::{Preferences, TableId};
use crate::view::{self, Language, Message, RequestRefusal};

/// A handler's reply, which has yet to be rendered.
pub(super) struct Response {
    pub message: Message,
    pub delivery: Delivery,
    /// Slow work, done once the request has left its queue, whose outcome is said instead.
    pub later: Option<(SlowRequestPermit, BoxFuture<'static, HandlerResult>)>,
    /// Whether it is a pad, which follows its game.
    pub is_pad: bool,
    /// The game and venue of a card that is on its way, and that it belongs below.
    pub below: Option<(TableId, usize)>,
    /// The card that goes with it, where the bot can only reply.
    pub card: Option<ReplyCard>,
    /// Its language, once that is known.
    pub language: Option<Language>,
}

impl Response {
    fn new(message: Message, delivery: Delivery) -> Self {
        Self {
            message,
            delivery,
            later: None,
            is_pad: false,
            below: None,
            card: None,
            language: None,
        }
    }

    pub(super) fn private(message: impl Into<Message>) -> Self {
        Self::new(message.into(), Delivery::Private)
    }

    pub(super) fn receipt(message: impl Into<Message>) -> Self {
        Self::new(message.into(), Delivery::Receipt)
    }

    pub(super) fn public(message: impl Into<Message>) -> Self {
        Self::new(message.into(), Delivery::Public)
    }

    pub(super) fn suited_to(self, preferences: Preferences) -> Self {
        Self {
            message: self.message.suited_to(preferences),
            ..self
        }
    }
}

/// What a handler returns.
pub(super) type HandlerResult = Result<Response, RequestError>;

impl From<RequestError> for Response {
    fn from(error: RequestError) -> Self {
        let denied = |refusal: RequestRefusal| Message::from(&refusal);
        let message = match error {
            RequestError::Denied(RequestRefusal::Repeated)
            | RequestError::Store(store::Error::Repeated) => {
                return Self::receipt(denied(RequestRefusal::Repeated));
            }
            RequestError::Denied(refusal) => denied(refusal),
            RequestError::Refused(refused) => view::refused(&refused.0, &refused.1),
            RequestError::Stale(_) => Phrase::new("stale-briefly").into(),
            RequestError::Store(store::Error::DamagedGame(id, _)) => {
                denied(RequestRefusal::DamagedGame(id))
            }
            RequestError::Store(store::Error::DamagedTournament(id, _)) => {
                denied(RequestRefusal::DamagedTournament(id))
            }
            RequestError::Store(error) => {
                tracing::error!("a request failed: {error}");
                denied(match error {
                    store::Error::Damaged(_) => RequestRefusal::Broken,
                    _ => RequestRefusal::NotSaved,
                })
            }
        };
        Self::new(message, Delivery::Refusal)
    }
}
